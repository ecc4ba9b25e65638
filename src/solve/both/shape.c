#include "solve/both/shape.h"

#include "solve/both/compare.h"

/* The ratio of two lengths: ends that are near may have a hedge between them. */
#define ALIKE 1.15
enum { MARGIN = 16 }; /* cells */

static miz_image *draw_clean(miz_job *job, const miz_bits *drawn)
{
    miz_image *image =
        miz_image_new(job, drawn->width + 2 * MARGIN, drawn->height + 2 * MARGIN, MIZ_LAYOUT_GREY);
    for (int y = 0; image && y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            image->pixels[(size_t)y * image->stride + (size_t)x] =
                miz_bit(drawn, x - MARGIN, y - MARGIN) ? 0 : 255;
    return image;
}

static miz_point in_picture(const miz_reading *reading, miz_point at)
{
    return miz_reading_pixel(reading, (miz_point){at.x - MARGIN, at.y - MARGIN});
}

bool miz_has_ends_by_shape(miz_job *job, const miz_solved *evidence, bool *same)
{
    const miz_answer *answer = ((const miz_whole_solution *)evidence)->attempt.answer;
    if (!miz_is_routed(evidence) || evidence->maze.one_pixel || answer->features[MIZ_GIVEN] > 0)
        return true;
    const miz_grids *grids = &answer->reading->grids;
    bool road = miz_is_road(grids);
    miz_settings settings = {.path = road ? MIZ_GROUND_DARK : MIZ_GROUND_LIGHT,
                             .skipped_checks = ~0U};
    miz_image *clean = draw_clean(job, road ? &grids->path : &grids->hedge);
    miz_solved *shape = clean ? miz_solve_by_rules(job, clean, &settings) : NULL;
    *same = shape && shape->public.verdict == MIZ_SOLVED &&
            fabs(log(shape->public.length * grids->frame.cell / evidence->public.length)) <
                log(ALIKE) &&
            miz_joins(answer, in_picture(answer->reading, shape->public.route[0]),
                      in_picture(answer->reading, shape->public.goal));
    if (shape)
        miz_free_by_rules(shape);
    miz_image_free(clean);
    return shape != NULL;
}
