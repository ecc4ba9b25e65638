/* cmocka, and seeded chance. */
#ifndef TESTS_CORE_SUPPORT_H
#define TESTS_CORE_SUPPORT_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

extern const char *running_test;

#define TEST(name)                 \
    static void run_##name(void);  \
    static void name(void **state) \
    {                              \
        (void)state;               \
        running_test = #name;      \
        run_##name();              \
    }                              \
    static void run_##name(void)

/* Unlike cmocka's own, this ends the path for the static analyser too. */
#define require(condition)              \
    do {                                \
        if (!(condition)) {             \
            fail_msg("%s", #condition); \
            abort();                    \
        }                               \
    } while (0)

#define assert_close(value, wanted, slack)                                                      \
    do {                                                                                        \
        double value_ = (value);                                                                \
        double wanted_ = (wanted);                                                              \
        if (!(fabs(value_ - wanted_) <= (slack)))                                               \
            fail_msg("%s is %.2f, not %.2f +- %.2f", #value, value_, wanted_, (double)(slack)); \
    } while (0)

/* From `least` to `most`, both included. */
static inline int pick(uint64_t *seed, int least, int most)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return least + (int)((*seed >> 33) % (uint64_t)(most - least + 1));
}

#endif
