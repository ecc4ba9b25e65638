/* The overlay of a page: the solutions of all its mazes, and what proofreading found. */
#include "draw/overlays/overlay.h"
#include "puzzles/proof/proof.h"

static const double UNREACHED_OPACITY = 0.35;

static bool add_faults(miz_job *job, miz_drawing *drawing, const miz_proved *proved, bool unique)
{
    const miz_solved *solved = proved->solved;
    miz_drawing_layer(drawing, MIZ_LAYER_UNREACHED);
    if (proved->unreached.words && !miz_add_wash(job, drawing, &solved->maze, &proved->unreached,
                                                 miz_faded(MIZ_PURPLE, UNREACHED_OPACITY)))
        return false;
    if (!unique || proved->second.count == 0)
        return true;
    double width = miz_route_pen(drawing, solved).width;
    miz_pen pen = {.colour = MIZ_BLUE, .width = width, .dash = width, .gap = 2 * width};
    miz_drawing_layer(drawing, MIZ_LAYER_DETOUR);
    return miz_add_line(job, drawing, proved->second.items, proved->second.count, pen);
}

/* A maze may have a pen of its own. All else of the style is the page's. */
static miz_settings with_own_pen(const miz_settings *page, const miz_settings *maze)
{
    miz_settings view = *miz_settings_or_defaults(page);
    if (maze->style.colour.given)
        view.style.colour = maze->style.colour;
    if (maze->style.width.value > 0)
        view.style.width = maze->style.width;
    view.style.no_arrows |= maze->style.no_arrows;
    view.unique |= maze->unique;
    return view;
}

static bool add_proofs(miz_job *job, miz_drawing *drawing, const miz_proof *const *proofs,
                       size_t count, const miz_settings *settings)
{
    for (size_t i = 0; i < count; i++) {
        const miz_proved *proved = (const miz_proved *)proofs[i];
        miz_settings own = with_own_pen(settings, proved->solved->settings);
        miz_styled_plan(drawing, proved->solved, &own);
        if ((i > 0 && !miz_add_corrections(job, drawing, proved->solved)) ||
            !add_faults(job, drawing, proved, own.unique) ||
            !miz_add_solution(job, drawing, proved->solved))
            return false;
    }
    return true;
}

static miz_drawing *drawing_for(miz_job *job, const miz_image *page, const miz_proof *const *proofs,
                                size_t count)
{
    int zoom = 1;
    for (size_t i = 0; i < count; i++) {
        if (!MIZ_GIVEN(job, proofs) || !MIZ_GIVEN(job, proofs[i]))
            return NULL;
        const miz_solved *solved = ((const miz_proved *)proofs[i])->solved;
        if (solved->image != page) {
            miz_fail(job, MIZ_ERROR_ARGUMENT, "a proof is of another picture");
            return NULL;
        }
        zoom = miz_max(zoom, miz_plan_zoom(solved));
    }
    return count ? miz_drawing_of_zoomed_plan(job, ((const miz_proved *)proofs[0])->solved, zoom)
                 : miz_drawing_of_image(job, page, zoom);
}

miz_drawing *miz_draw_page(const miz_image *page, const miz_proof *const *proofs, size_t count,
                           const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_drawing *drawing = MIZ_GIVEN(&job, page) ? drawing_for(&job, page, proofs, count) : NULL;
    if (miz_drawing_styled(drawing, settings))
        add_proofs(&job, drawing, proofs, count, settings);
    return miz_drawing_end(&job, drawing, error);
}
