/* The network in C, against the float model's kept outputs and against itself. */
#include "../core/support.h"
#include "evidence/network/pass.h"
#include "trials.h"

#include <stdio.h>

enum {
    KEPT_PIXELS = KEPT_WIDTH * KEPT_HEIGHT,
    KEPT_CELLS = (KEPT_WIDTH + 3) / 4 * ((KEPT_HEIGHT + 3) / 4)
};

/* As tools/train/export.py writes it. */
static struct {
    uint8_t inputs[4][KEPT_PIXELS], hedge[KEPT_PIXELS], outside[KEPT_PIXELS];
    uint8_t hints[MIZ_HINTS][KEPT_CELLS];
} kept;

static miz_job job;

static uint64_t digest_in_tiles(const miz_image *picture, const miz_kernel *kernel, int side,
                                int threads)
{
    miz_job own = {.threads = threads};
    MIZ_SCOPED(miz_network_output) output = {0};
    require(picture && miz_run_network_in_tiles(&own, picture, false, kernel, side, &output));
    assert_int_equal(own.threads, threads);
    return digest_output(&output);
}

static uint64_t digest_of(const miz_image *picture, bool negative)
{
    MIZ_SCOPED(miz_network_output) output = {0};
    require(picture && miz_run_network(&job, picture, negative, &output));
    return digest_output(&output);
}

static void inputs_are_within_a_unit_of_the_float_ones(void **state)
{
    (void)state;
    miz_image *picture = draw_hedges(&job, KEPT_WIDTH, KEPT_HEIGHT);
    miz_pass pass = {.inputs.picture = picture};
    require(picture && miz_find_layers(&job, &pass.layers));
    miz_box whole = {0, 0, KEPT_WIDTH, KEPT_HEIGHT};
    MIZ_SCOPED_MEMORY uint8_t *memory = miz_alloc(&job, miz_pass_plan(&pass, whole, NULL), 1);
    require(memory);
    miz_pass_plan(&pass, whole, memory);
    for (int y = pass.inputs.summed.top; y < pass.inputs.summed.bottom; y++)
        miz_inputs_sum(&pass.inputs, y);
    for (int y = pass.inputs.levelled.top; y < pass.inputs.levelled.bottom; y++)
        miz_inputs_level(&pass.inputs, y);
    for (int y = pass.prepared.box.top; y < pass.prepared.box.bottom; y++)
        miz_inputs_prepare(&pass.inputs, &pass.prepared, y);
    int differing = 0;
    for (int i = 0; i < KEPT_PIXELS; i++) {
        int x = MIZ_NETWORK_RIM + i % KEPT_WIDTH, y = MIZ_NETWORK_RIM + i / KEPT_WIDTH;
        const uint8_t *pixel =
            miz_tensor_cell(&pass.prepared, x / 2, y / 2) + y % 2 * 8 + x % 2 * 4;
        assert_close(pixel[0], kept.inputs[0][i], 1);
        differing += pixel[0] != kept.inputs[0][i];
        for (int input = 1; input < 4; input++)
            assert_int_equal(pixel[input], kept.inputs[input][i]);
    }
    assert_true(differing < KEPT_PIXELS / 50);
    miz_image_free(picture);
}

/* In bytes, of which eight make a logit. */
static void assert_near(const miz_plane *plane, const uint8_t *wanted, int count)
{
    assert_int_equal(plane->width * plane->height, count);
    int total = 0, worst = 0;
    for (int i = 0; i < count; i++) {
        total += abs(plane->values[i] - wanted[i]);
        worst = miz_max(worst, abs(plane->values[i] - wanted[i]));
    }
    print_message("off by %.2f on average and %d at most\n", (double)total / count, worst);
    assert_true(total <= count);
    assert_true(worst <= MIZ_LOGIT_UNIT);
}

static void outputs_are_near_the_float_ones(void **state)
{
    (void)state;
    miz_image *picture = draw_hedges(&job, KEPT_WIDTH, KEPT_HEIGHT);
    MIZ_SCOPED(miz_network_output) output = {0};
    require(picture && miz_run_network(&job, picture, false, &output));
    assert_near(&output.hedge, kept.hedge, KEPT_PIXELS);
    assert_near(&output.outside, kept.outside, KEPT_PIXELS);
    for (int hint = 0; hint < MIZ_HINTS; hint++)
        assert_near(&output.hints[hint], kept.hints[hint], KEPT_CELLS);
    miz_image_free(picture);
}

static void assert_within_bounds(const miz_layer *layer)
{
    for (int i = 0; i < miz_window_bytes(layer) * layer->outputs; i += 2)
        require(abs(layer->weights[i] + layer->weights[i + 1]) <= 128 &&
                layer->weights[i] != INT8_MIN && layer->weights[i + 1] != INT8_MIN);
    for (int i = 0; i < layer->outputs; i++) {
        const uint8_t *bytes = layer->scales + i * sizeof(float);
        uint32_t bits = (uint32_t)bytes[3] << 24 | bytes[2] << 16 | bytes[1] << 8 | bytes[0];
        float scale;
        memcpy(&scale, &bits, sizeof scale);
        require(scale >= 0 && scale <= 1);
    }
}

static void no_weights_can_saturate_a_kernel(void **state)
{
    (void)state;
    miz_layers layers;
    require(miz_find_layers(&job, &layers));
    for (int i = 0; i < MIZ_DEPTH; i++)
        assert_within_bounds(&layers.chain[i].layer);
    for (int level = 0; level < MIZ_LEVELS - 1; level++)
        assert_within_bounds(&layers.narrow[level]);
    assert_within_bounds(&layers.classes);
    assert_within_bounds(&layers.hidden);
    assert_within_bounds(&layers.hints);
}

static void kernels_give_the_same_bytes(void **state)
{
    (void)state;
    miz_image *picture = draw_noise(&job, 139, 23, MIZ_LAYOUT_RGB);
    uint64_t whole = digest_in_tiles(picture, miz_kernel_plain(), MIZ_TILE_SIDE, 1);
    uint64_t layers = digest_layers(&job, miz_kernel_plain());
    require(layers != 0);
    for (int rank = 0; miz_kernel_ranked(rank) != miz_kernel_plain(); rank++) {
        print_message("%s\n", miz_kernel_ranked(rank)->name);
        assert_int_equal(digest_layers(&job, miz_kernel_ranked(rank)), layers);
        assert_int_equal(digest_in_tiles(picture, miz_kernel_ranked(rank), MIZ_TILE_SIDE, 1),
                         whole);
    }
    miz_image_free(picture);
}

/* One byte differs, in each place in turn, from a background that is all the same. */
static void only_windows_that_repeat_are_spared(void **state)
{
    (void)state;
    enum { CELLS = 27, CHANNELS = 32, STRIDE = (2 * CELLS + 1) * CHANNELS };
    miz_layers layers;
    require(miz_find_layers(&job, &layers));
    const miz_kernel *kernel = miz_kernel_ranked(0);
    for (int trial = 0; trial < 2 * 3 * STRIDE / CHANNELS; trial++) {
        const miz_layer *layer = &layers.chain[1 + trial % 2].layer; /* of either stride */
        uint8_t input[3 * STRIDE], wanted[CELLS * MIZ_MOST_CHANNELS], spared[sizeof wanted];
        memset(input, 40, sizeof input);
        input[trial / 2 * CHANNELS + trial / 2 % CHANNELS] = UINT8_MAX;
        kernel->convolve(layer, input, STRIDE, CELLS, wanted);
        miz_convolve_sparingly(kernel, layer, input, STRIDE, CELLS, spared);
        assert_memory_equal(spared, wanted, (size_t)(CELLS * layer->outputs));
    }
}

static void threads_give_the_same_bytes(void **state)
{
    (void)state;
    miz_image *picture = draw_hedges(&job, 301, 222);
    uint64_t alone = digest_in_tiles(picture, miz_kernel_ranked(0), MIZ_TILE_SIDE, 1);
    for (int threads = 2; threads <= 8; threads += threads / 2)
        assert_int_equal(digest_in_tiles(picture, miz_kernel_ranked(0), MIZ_TILE_SIDE, threads),
                         alone);
    miz_image_free(picture);
}

/* The large pictures have tiles that do not see the canvas's edge. */
static void tiles_give_the_same_bytes(void **state)
{
    (void)state;
    const int trials[][3] = {{1, 1, 4},     {13, 6, 4},     {64, 32, 28},
                             {977, 9, 100}, {10, 901, 132}, {750, 731, 252}};
    for (size_t i = 0; i < MIZ_COUNT(trials); i++) {
        miz_image *picture = draw_noise(&job, trials[i][0], trials[i][1], MIZ_LAYOUT_RGB);
        assert_int_equal(digest_in_tiles(picture, miz_kernel_ranked(0), trials[i][2], 2),
                         digest_of(picture, false));
        miz_image_free(picture);
    }
}

static void grey_reads_as_colour_and_negative_as_inverted(void **state)
{
    (void)state;
    enum { WIDTH = 267, HEIGHT = 11 };
    miz_image *grey = draw_noise(&job, WIDTH, HEIGHT, MIZ_LAYOUT_GREY);
    miz_image *rgb = miz_image_new(&job, WIDTH, HEIGHT, MIZ_LAYOUT_RGB);
    require(grey && rgb);
    for (int i = 0; i < 3 * WIDTH * HEIGHT; i++)
        rgb->pixels[i] = (uint8_t)(255 - grey->pixels[i / 3]);
    assert_int_equal(digest_of(grey, false), digest_of(rgb, true));
    assert_int_equal(digest_of(grey, true), digest_of(rgb, false));
    assert_int_not_equal(digest_of(grey, false), digest_of(grey, true));
    miz_image_free(grey);
    miz_image_free(rgb);
}

typedef struct {
    int reports, stop_at;
    double fraction;
} listener;

static bool hear(void *user, const char *stage, double fraction)
{
    listener *heard = user;
    assert_string_equal(stage, "evidence");
    assert_true(fraction >= heard->fraction && fraction < 1);
    heard->fraction = fraction;
    return ++heard->reports != heard->stop_at;
}

/* With threads, the caller's is sure of a report only at the start of each tile. */
static void it_stops_when_told(void **state)
{
    (void)state;
    miz_image *picture = draw_hedges(&job, 300, 200);
    require(picture);
    for (int trial = 0; trial < 4; trial++) {
        listener heard = {.stop_at = 1 + trial % 2};
        miz_job own = {.progress = hear, .user = &heard, .threads = trial < 2 ? 1 : 3};
        miz_network_output output;
        assert_false(
            miz_run_network_in_tiles(&own, picture, false, miz_kernel_ranked(0), 200, &output));
        assert_int_equal(own.error.status, MIZ_ERROR_CANCELLED);
        assert_int_equal(heard.reports, heard.stop_at);
        assert_null(output.hedge.values);
    }
    miz_image_free(picture);
}

static bool read_kept(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    bool whole = fread(&kept, sizeof kept, 1, file) == 1 && fgetc(file) == EOF;
    return fclose(file) == 0 && whole;
}

int main(int argc, char **argv)
{
    if (argc != 2 || !read_kept(argv[1])) {
        fputs("usage: test_network KEPT\n", stderr);
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inputs_are_within_a_unit_of_the_float_ones),
        cmocka_unit_test(outputs_are_near_the_float_ones),
        cmocka_unit_test(no_weights_can_saturate_a_kernel),
        cmocka_unit_test(kernels_give_the_same_bytes),
        cmocka_unit_test(only_windows_that_repeat_are_spared),
        cmocka_unit_test(threads_give_the_same_bytes),
        cmocka_unit_test(tiles_give_the_same_bytes),
        cmocka_unit_test(grey_reads_as_colour_and_negative_as_inverted),
        cmocka_unit_test(it_stops_when_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
