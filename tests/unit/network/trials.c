#include "trials.h"

#include "base/geometry.h"

enum { CELLS = 15 }; /* enough for each kernel's widest patch and all the narrower ones */

static int chance(uint64_t *seed, int least, int most)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return least + (int)((*seed >> 33) % (uint64_t)(most - least + 1));
}

static void fill_with_extremes(uint64_t *seed, uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        bytes[i] = (uint8_t)miz_clamp(chance(seed, -128, 383), 0, UINT8_MAX);
}

miz_image *draw_hedges(miz_job *job, int width, int height)
{
    miz_image *picture = miz_image_new(job, width, height, MIZ_LAYOUT_RGB);
    for (int y = 0; picture && y < height; y++) {
        for (int x = 0; x < width; x++) {
            int column = x / 11, row = y / 11;
            bool upright = (column * column + 3 * row + column * row / 2) % 2;
            bool hedge = (upright ? x : y) % 11 < 3 && x >= 11 && y < height - 12;
            int grain = (x % 9 * x * 7 + y % 9 * y * 13 + x % 9 * y * 5) % 9;
            const int ink[] = {30, 80, 50};
            const int paper[] = {240 - x / 4 % 64, 230 - y / 4 % 64, 200 + x / 8 % 32};
            for (int i = 0; i < 3; i++)
                miz_image_row(picture, y)[3 * x + i] = (uint8_t)((hedge ? ink : paper)[i] + grain);
        }
    }
    return picture;
}

miz_image *draw_noise(miz_job *job, int width, int height, miz_layout layout)
{
    miz_image *picture = miz_image_new(job, width, height, layout);
    uint64_t seed = 1;
    if (picture)
        fill_with_extremes(&seed, picture->pixels, picture->stride * (size_t)height);
    return picture;
}

/* FNV-1a. */
static uint64_t digest_bytes(uint64_t digest, const uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        digest = (digest ^ bytes[i]) * 0x100000001B3U;
    return digest;
}

static uint64_t digest_plane(uint64_t digest, const miz_plane *plane)
{
    return digest_bytes(digest, plane->values, (size_t)plane->width * (size_t)plane->height);
}

uint64_t digest_output(const miz_network_output *output)
{
    uint64_t digest = digest_plane(digest_plane(1, &output->hedge), &output->outside);
    for (int hint = 0; hint < MIZ_HINTS; hint++)
        digest = digest_plane(digest, &output->hints[hint]);
    return digest;
}

static void put_word(uint8_t *words, int index, uint32_t word)
{
    for (int i = 0; i < 4; i++)
        words[4 * index + i] = (uint8_t)(word >> 8 * i);
}

static void choose_weights(uint64_t *seed, int8_t *weights, int count)
{
    for (int i = 0; i < count; i += 2) {
        int first = chance(seed, 1, 127), sign = chance(seed, 0, 1) ? 1 : -1;
        weights[i] = (int8_t)(sign * first);
        weights[i + 1] = (int8_t)(sign * (chance(seed, 0, 1) ? 128 - first : -127));
    }
}

/* Scales that are powers of two put sums halfway between two bytes, or far past both ends. */
static void choose_scales(uint64_t *seed, uint8_t *biases, uint8_t *scales, int count)
{
    for (int i = 0; i < count; i++) {
        float scale = i % 2 ? 1 / (float)chance(seed, 300, 9000) : 1 / (float)(1 << i % 13);
        int bias = i % 8 == 4 ? chance(seed, -1000, 1000) * 1000000 : (int)(128 / scale);
        uint32_t bits;
        memcpy(&bits, &scale, sizeof bits);
        put_word(scales, i, bits);
        put_word(biases, i, (uint32_t)bias);
    }
}

/* Each array has exactly its size, so that a sanitizer sees a step past its end. */
static uint64_t digest_layer(miz_job *job, const miz_kernel *kernel, miz_layer layer, uint64_t seed)
{
    size_t outputs = (size_t)layer.outputs;
    size_t stride = (size_t)((CELLS - 1) * layer.stride + layer.side) * (size_t)layer.inputs;
    MIZ_SCOPED_MEMORY int8_t *weights = miz_alloc(job, outputs, (size_t)miz_window_bytes(&layer));
    MIZ_SCOPED_MEMORY uint8_t *biases = miz_alloc(job, outputs, sizeof(int32_t));
    MIZ_SCOPED_MEMORY uint8_t *scales = miz_alloc(job, outputs, sizeof(float));
    MIZ_SCOPED_MEMORY uint8_t *input = miz_alloc(job, (size_t)layer.side, stride);
    MIZ_SCOPED_MEMORY uint8_t *output = miz_alloc(job, CELLS, outputs);
    if (!weights || !biases || !scales || !input || !output)
        return 0;
    choose_weights(&seed, weights, layer.outputs * miz_window_bytes(&layer));
    choose_scales(&seed, biases, scales, layer.outputs);
    fill_with_extremes(&seed, input, (size_t)layer.side * stride);
    layer.weights = weights;
    layer.biases = biases;
    layer.scales = scales;
    uint64_t digest = seed;
    for (int count = 1; count <= CELLS; count++) {
        memset(output, count, CELLS * outputs);
        kernel->convolve(&layer, input, stride, count, output);
        digest = digest_bytes(digest, output, CELLS * outputs);
    }
    return digest;
}

static uint64_t digest_merge(const miz_kernel *kernel, int channels, uint64_t seed)
{
    uint8_t changes[2 * CELLS * MIZ_MOST_CHANNELS], row[sizeof changes];
    fill_with_extremes(&seed, changes, sizeof changes);
    fill_with_extremes(&seed, row, sizeof row);
    kernel->merge(changes, channels, CELLS, row);
    return digest_bytes(seed, row, sizeof row);
}

uint64_t digest_layers(miz_job *job, const miz_kernel *kernel)
{
    miz_layers layers;
    if (!miz_find_layers(job, &layers))
        return 0;
    uint64_t digest = digest_layer(job, kernel, layers.classes, 1);
    digest = digest_layer(job, kernel, layers.hidden, digest);
    digest = digest_layer(job, kernel, layers.chain[0].layer, digest);
    for (int level = 0; level < MIZ_LEVELS - 1; level++) {
        miz_layer skip = layers.chain[layers.skips[level]].layer;
        digest = digest_layer(job, kernel, skip, digest);
        digest = digest_layer(job, kernel, layers.chain[layers.skips[level] + 1].layer, digest);
        digest = digest_layer(job, kernel, layers.narrow[level], digest);
        digest = digest_merge(kernel, skip.outputs, digest);
    }
    return job->error.status == MIZ_OK ? digest : 0;
}
