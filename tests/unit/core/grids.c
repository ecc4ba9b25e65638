#include "grids.h"

miz_job job;

miz_bits blank_bits(int width, int height)
{
    miz_bits bits;
    require(miz_bits_new(&job, width, height, &bits));
    return bits;
}

miz_box random_box(uint64_t *seed, const miz_bits *bits)
{
    int left = pick(seed, -70, bits->width);
    int top = pick(seed, -5, bits->height);
    int width = pick(seed, 1, 140);
    return (miz_box){left, top, left + width, top + pick(seed, 1, 30)};
}

miz_cell random_cell(uint64_t *seed, const miz_bits *bits)
{
    int x = pick(seed, 0, bits->width - 1);
    return (miz_cell){x, pick(seed, 0, bits->height - 1)};
}

miz_bits random_bits_of_size(uint64_t *seed, int width, int height)
{
    static const int percentages[] = {0, 2, 30, 50, 70, 85, 98, 100};
    miz_bits bits = blank_bits(width, height);
    int percentage = percentages[pick(seed, 0, MIZ_COUNT(percentages) - 1)];
    EACH_CELL (bits, x, y)
        miz_bit_put(&bits, x, y, pick(seed, 0, 99) < percentage);
    for (int boxes = pick(seed, -8, 8); boxes > 0; boxes--) {
        miz_box box = random_box(seed, &bits);
        EACH_CELL (bits, x, y)
            if (miz_box_holds(box, (miz_cell){x, y}))
                miz_bit_put(&bits, x, y, boxes % 2);
    }
    return bits;
}

miz_bits random_bits(uint64_t *seed)
{
    static const int awkward[] = {1, 2, 63, 64, 65, 127, 128, 129};
    int width = awkward[pick(seed, 0, MIZ_COUNT(awkward) - 1)];
    if (pick(seed, 0, 1))
        width = pick(seed, 1, 150);
    return random_bits_of_size(seed, width, pick(seed, 1, 30));
}

void assert_same_bits(const miz_bits *bits, const miz_bits *wanted)
{
    assert_int_equal(bits->width, wanted->width);
    assert_int_equal(bits->height, wanted->height);
    assert_memory_equal(bits->words, wanted->words,
                        wanted->stride * (size_t)wanted->height * sizeof *wanted->words);
}
