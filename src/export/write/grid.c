/* Hedge black and all else white, at the picture's size. */
#include "codec/encode.h"
#include "export/write/encoding.h"

static double hedge_between(const miz_bits *hedge, int x, int y, double across)
{
    return miz_bit(hedge, x, y) * (1 - across) + miz_bit(hedge, x + 1, y) * across;
}

/* Interpolated, so that cells larger than pixels leave no stairs; and a tie is hedge, so that
 * hedges still hold together at corners. */
static bool is_hedge(const miz_grids *grids, int x, int y)
{
    miz_point at = miz_to_grid(grids->frame, (miz_point){x, y});
    if (grids->frame.cell <= 1)
        return miz_bit_near(&grids->hedge, at);
    int left = (int)floor(at.x);
    int top = (int)floor(at.y);
    return hedge_between(&grids->hedge, left, top, at.x - left) * (top + 1 - at.y) +
               hedge_between(&grids->hedge, left, top + 1, at.x - left) * (at.y - top) >=
           0.49;
}

static bool fill_rows(miz_job *job, void *context, int top, int count, uint8_t *rows)
{
    (void)job;
    const miz_solved *solved = context;
    for (int y = top; y < top + count; y++)
        for (int x = 0; x < solved->image->width; x++)
            *rows++ = !is_hedge(&solved->maze, x, y);
    return true;
}

static bool write_png(miz_job *job, miz_writer *writer, const void *what)
{
    static const uint8_t black_and_white[] = {0, 0, 0, 255, 255, 255};
    const miz_solved *solved = what;
    miz_raster raster = {.width = solved->image->width,
                         .height = solved->image->height,
                         .samples = MIZ_SAMPLES_INDEX,
                         .palette = black_and_white,
                         .colours = 2,
                         .rows = fill_rows,
                         .context = (void *)solved};
    return miz_encode_png(job, writer, &raster);
}

static bool write_pbm(miz_job *job, miz_writer *writer, const void *what)
{
    const miz_solved *solved = what;
    const miz_image *image = solved->image;
    size_t size = ((size_t)image->width + 7) / 8;
    MIZ_SCOPED_MEMORY uint8_t *row = miz_alloc(job, size, 1);
    bool ok = row && miz_write_text(job, writer, "P4\n%d %d\n", image->width, image->height);
    for (int y = 0; ok && y < image->height; y++) {
        memset(row, 0, size);
        for (int x = 0; x < image->width; x++)
            row[x / 8] |= (uint8_t)(is_hedge(&solved->maze, x, y) << (7 - x % 8));
        ok = miz_write(job, writer, row, size);
    }
    return ok;
}

miz_bytes *miz_grid_encode(const miz_solution *solution, const char *format,
                           const miz_settings *settings, miz_error *error)
{
    static const miz_file_format formats[] = {{"png", write_png}, {"pbm", write_pbm}};
    miz_job job = miz_job_begin(settings);
    miz_subject subject = {0};
    if (MIZ_GIVEN(&job, solution))
        miz_subject_of(&job, solution, &subject);
    return miz_encode_as(&job, formats, format, subject.solved, error);
}
