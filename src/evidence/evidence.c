#include "evidence/evidence.h"

/* The network gives the odds of outside against alley alone. */
static void weigh_outside(miz_evidence *evidence)
{
    int either[256]; /* the odds of hedge or alley against alley */
    for (int byte = 0; byte < 256; byte++)
        either[byte] = (int)(MIZ_LOGIT_UNIT * miz_surprise(-miz_logit_of(byte)) + 0.5);
    uint8_t *outside = evidence->outside.values;
    const uint8_t *hedge = evidence->hedge.values;
    for (size_t i = 0; i < miz_plane_area(&evidence->hedge); i++)
        outside[i] = (uint8_t)(outside[i] == 255 ? 255 : miz_max(outside[i] - either[hedge[i]], 0));
}

static void turn_round(uint8_t *rows, int width, int height, size_t stride, int channels)
{
    for (int y = 0; y <= (height - 1) / 2; y++) {
        uint8_t *first = rows + (size_t)y * stride;
        uint8_t *last =
            rows + (size_t)(height - 1 - y) * stride + (size_t)(width - 1) * (size_t)channels;
        for (int x = 0; x < width && first < last; x++, first += channels, last -= channels) {
            for (int i = 0; i < channels; i++) {
                uint8_t byte = first[i];
                first[i] = last[i];
                last[i] = byte;
            }
        }
    }
}

static void turn_plane(miz_plane *plane)
{
    turn_round(plane->values, plane->width, plane->height, (size_t)plane->width, 1);
}

bool miz_evidence_take(miz_job *job, miz_extract *extract, miz_window window, bool negative,
                       bool turned, miz_evidence *evidence)
{
    miz_network_output output = {0};
    miz_image *view = miz_extract_view(job, extract, window);
    if (view && turned)
        turn_round(view->pixels, view->width, view->height, view->stride,
                   view->layout == MIZ_LAYOUT_RGB ? 3 : 1);
    bool ok = view && miz_run_network(job, view, negative, &output);
    miz_image_free(view);
    *evidence = (miz_evidence){window, negative, turned, output.hedge, output.outside, {{0}}};
    memcpy(evidence->hints, output.hints, sizeof evidence->hints);
    if (!ok)
        return false;
    for (int i = 0; turned && i < MIZ_HINTS + 2; i++)
        turn_plane(i < MIZ_HINTS    ? &evidence->hints[i]
                   : i == MIZ_HINTS ? &evidence->hedge
                                    : &evidence->outside);
    weigh_outside(evidence);
    return true;
}

void miz_evidence_free(miz_evidence *evidence)
{
    miz_plane_free(&evidence->hedge);
    miz_plane_free(&evidence->outside);
    for (int hint = 0; hint < MIZ_HINTS; hint++)
        miz_plane_free(&evidence->hints[hint]);
}

#define SUITS 0.75 /* octaves from the usual pitch, at which a look has half its say */

/* Where `shares` is NULL, the two have an equal say. */
static bool blend_plane(miz_job *job, miz_plane *plane, const miz_plane *other, miz_frame within,
                        const miz_plane *shares)
{
    MIZ_SCOPED(miz_plane) aligned = {0};
    if (!miz_plane_resample(job, other, (miz_window){within, plane->width, plane->height},
                            &aligned))
        return false;
    for (size_t i = 0; i < miz_plane_area(plane); i++) {
        int share = shares ? shares->values[i] : 128;
        plane->values[i] =
            (uint8_t)((plane->values[i] * (256 - share) + aligned.values[i] * share + 128) >> 8);
    }
    return true;
}

/* The coarser look's say, in 256ths, from the pitch in the finer's cells. */
static void find_shares(double octaves_apart, miz_plane *pitch)
{
    uint8_t shares[256];
    for (int byte = 0; byte < 256; byte++) {
        double fine = (double)(byte - MIZ_EVEN) / MIZ_PITCH_UNIT / SUITS;
        double coarse = fine - octaves_apart / SUITS;
        shares[byte] = (uint8_t)(255 / (1 + exp2(coarse * coarse - fine * fine)));
    }
    for (size_t i = 0; i < miz_plane_area(pitch); i++)
        pitch->values[i] = shares[pitch->values[i]];
}

bool miz_evidence_blend(miz_job *job, miz_evidence *evidence, const miz_evidence *coarser)
{
    MIZ_SCOPED(miz_plane) shares = {0};
    miz_frame fine = miz_frame_within(coarser->window.frame, evidence->window.frame);
    miz_frame hints = miz_frame_within(miz_hint_frame(coarser), miz_hint_frame(evidence));
    miz_window window = evidence->window;
    window.frame = miz_frame_within(miz_hint_frame(evidence), window.frame);
    if (!miz_plane_resample(job, &evidence->hints[MIZ_HINT_PITCH], window, &shares))
        return false;
    find_shares(-log2(fine.cell), &shares);
    bool ok = blend_plane(job, &evidence->hedge, &coarser->hedge, fine, &shares) &&
              blend_plane(job, &evidence->outside, &coarser->outside, fine, &shares);
    for (int hint = 0; ok && hint < MIZ_HINTS; hint++)
        if (hint != MIZ_HINT_PITCH) /* that one is in each look's own cells */
            ok = blend_plane(job, &evidence->hints[hint], &coarser->hints[hint], hints, NULL);
    return ok;
}

double miz_hint_near(const miz_evidence *evidence, miz_hint hint, miz_point at, int reach)
{
    const miz_plane *plane = &evidence->hints[hint];
    miz_cell cell = miz_cell_of(miz_to_grid(miz_hint_frame(evidence), at));
    cell =
        (miz_cell){miz_clamp(cell.x, 0, plane->width - 1), miz_clamp(cell.y, 0, plane->height - 1)};
    int highest = 0;
    for (int y = cell.y - reach; y <= cell.y + reach; y++)
        for (int x = cell.x - reach; x <= cell.x + reach; x++)
            highest = miz_max(highest, miz_plane_at(plane, x, y));
    return miz_logit_of(highest);
}

enum { SURE = 2 * MIZ_LOGIT_UNIT }; /* from even */

double miz_evidence_unsure(const miz_evidence *evidence)
{
    size_t inside = 1;
    size_t unsure = 0;
    ptrdiff_t down = evidence->hedge.width;
    for (int y = 1; y + 1 < evidence->hedge.height; y++) {
        const uint8_t *hedge = miz_plane_row(&evidence->hedge, y);
        const uint8_t *outside = miz_plane_row(&evidence->outside, y);
        for (int x = 1; x + 1 < down; x++) {
            const uint8_t *at = hedge + x;
            int surest = miz_max(miz_max(abs(at[-1] - MIZ_EVEN), abs(at[1] - MIZ_EVEN)),
                                 miz_max(abs(at[-down] - MIZ_EVEN), abs(at[down] - MIZ_EVEN)));
            inside += outside[x] < MIZ_EVEN;
            unsure += (outside[x] < MIZ_EVEN) & (miz_max(surest, abs(*at - MIZ_EVEN)) < SURE);
        }
    }
    return (double)unsure / (double)inside;
}
