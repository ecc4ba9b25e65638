/* Loops that a compiler vectorises, built also for AVX2 and chosen when the program starts. The two
 * builds come from one source and do no floating-point contraction, so their results are equal.
 * It is for static functions alone: the library would export any other. */
#ifndef MIZ_BASE_VECTOR_H
#define MIZ_BASE_VECTOR_H

#include <stdint.h>

/* The choice needs glibc's indirect functions, which run before a sanitizer is ready. */
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) && \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define MIZ_VECTOR __attribute__((target_clones("default", "avx2")))
#else
#define MIZ_VECTOR
#endif

#endif
