/* The kernel for AVX-512 VNNI: one instruction takes a group of inputs to a block of outputs. */
#include "evidence/network/loops.h"

#ifdef __x86_64__

#include "evidence/network/merge_sse2.h"

#include <immintrin.h>

#define VNNI __attribute__((target("avx512f,avx512bw,avx512vnni"))) MIZ_UNCHECKED

/* 24 sums, the weights and an input fill the 32 registers. */
enum { MOST_CELLS = 8, MOST_BLOCKS = 3 };

/* Given _mm512_dpbusd_epi32, GCC 12 keeps each sum twice over, and runs at half the speed. */
MIZ_INLINED VNNI __m512i add_dot(__m512i sums, __m512i inputs, __m512i factors)
{
    __asm__("vpdpbusd %2, %1, %0" : "+v"(sums) : "v"(inputs), "v"(factors));
    return sums;
}

MIZ_INLINED VNNI __m512i scaled(__m512i sums, const uint8_t *scales)
{
    return _mm512_cvtps_epi32(_mm512_mul_ps(_mm512_cvtepi32_ps(sums), _mm512_loadu_ps(scales)));
}

/* Packing works within each quarter of a register, so the bytes have to be put back in order. */
MIZ_INLINED VNNI void store(const __m512i *sums, int blocks, const uint8_t *scales, uint8_t *cell)
{
    __m512i first = scaled(sums[0], scales);
    __m512i second = blocks > 1 ? scaled(sums[1], scales + sizeof first) : first;
    __m512i third = blocks > 2 ? scaled(sums[2], scales + 2 * sizeof first) : first;
    __m512i low = _mm512_packs_epi32(first, second);
    __m512i bytes = _mm512_packus_epi16(low, blocks > 2 ? _mm512_packs_epi32(third, third) : low);
    __m512i order = _mm512_setr_epi32(0, 4, 8, 12, 1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15);
    bytes = _mm512_permutexvar_epi32(order, bytes);
    if (blocks == 1)
        _mm_storeu_si128((void *)cell, _mm512_castsi512_si128(bytes));
    else
        _mm256_storeu_si256((void *)cell, _mm512_castsi512_si256(bytes));
    if (blocks == 3)
        _mm_storeu_si128((void *)(cell + 2 * MIZ_BLOCK), _mm512_extracti32x4_epi32(bytes, 2));
}

/* `blocks` blocks of outputs from `first` on, for `cells` cells. */
MIZ_INLINED VNNI void patch(const miz_layer *layer, const uint8_t *input, size_t stride, int first,
                            int blocks, int cells, uint8_t *output)
{
    ptrdiff_t step = layer->stride * layer->inputs, outputs = layer->outputs;
    ptrdiff_t block_bytes = MIZ_BLOCK * miz_window_bytes(layer);
    const int8_t *weights = layer->weights + first * miz_window_bytes(layer);
    const uint8_t *biases = layer->biases + first * sizeof(int32_t);
    const uint8_t *scales = layer->scales + first * sizeof(float);
    __m512i sums[MOST_CELLS][MOST_BLOCKS], factors[MOST_BLOCKS];
    MIZ_UNROLLED (x, cells)
        MIZ_UNROLLED (b, blocks)
            sums[x][b] = _mm512_loadu_si512(biases + b * sizeof(__m512i));
    miz_window window = miz_window_at(layer, input, stride);
    for (int n = miz_window_groups(layer); n > 0; n--, weights += MIZ_GROUP_BYTES) {
        const uint8_t *group = miz_window_next(&window);
        MIZ_UNROLLED (b, blocks)
            factors[b] = _mm512_loadu_si512(weights + b * block_bytes);
        MIZ_UNROLLED (x, cells) {
            __m512i inputs = _mm512_set1_epi32(miz_group_at(group + x * step));
            MIZ_UNROLLED (b, blocks)
                sums[x][b] = add_dot(sums[x][b], inputs, factors[b]);
        }
    }
    MIZ_UNROLLED (x, cells)
        store(sums[x], blocks, scales, output + x * outputs + first);
}

/* The outputs from `first` to before `end`. */
MIZ_INLINED VNNI void sweep(const miz_layer *layer, const uint8_t *input, size_t stride, int blocks,
                            int first, int end, int count, uint8_t *output)
{
    int step = layer->stride * layer->inputs, outputs = layer->outputs;
    for (; first < end; first += blocks * MIZ_BLOCK) {
        int x = 0;
        for (; x + MOST_CELLS <= count; x += MOST_CELLS)
            patch(layer, input + x * step, stride, first, blocks, MOST_CELLS, output + x * outputs);
        for (; x + 2 <= count; x += 2)
            patch(layer, input + x * step, stride, first, blocks, 2, output + x * outputs);
        if (x < count)
            patch(layer, input + x * step, stride, first, blocks, 1, output + x * outputs);
    }
}

/* Three blocks at once are the quickest, and one alone by far the slowest. */
static VNNI void convolve(const miz_layer *layer, const uint8_t *input, size_t stride, int count,
                          uint8_t *output)
{
    int blocks = layer->outputs / MIZ_BLOCK;
    if (blocks == 1) {
        sweep(layer, input, stride, 1, 0, MIZ_BLOCK, count, output);
        return;
    }
    int in_threes = (blocks - 2 * (2 * blocks % 3)) * MIZ_BLOCK;
    sweep(layer, input, stride, 3, 0, in_threes, count, output);
    sweep(layer, input, stride, 2, in_threes, layer->outputs, count, output);
}

const miz_kernel *miz_kernel_vnni(void)
{
    static const miz_kernel kernel = {"avx512-vnni", convolve, miz_merge_sse2};
    bool usable = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni");
    return usable ? &kernel : NULL;
}

#else

const miz_kernel *miz_kernel_vnni(void)
{
    return NULL;
}

#endif
