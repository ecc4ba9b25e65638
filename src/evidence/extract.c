#include "evidence/extract.h"

#include "image/mount.h"

#define KEPT_PIXELS 1.3e6 /* in the reduced copy: enough for a maze of 60 by 60 alleys */

bool miz_crop_box(miz_job *job, const miz_image *image, const miz_settings *settings, miz_box *box)
{
    *box = (miz_box){0, 0, image->width, image->height};
    if (!settings->crop_from.given)
        return true;
    miz_point corners[2];
    miz_crop_corners(settings, image->width, image->height, corners);
    miz_point low = {fmax(corners[0].x, 0), fmax(corners[0].y, 0)};
    miz_point high = {fmin(corners[1].x, image->width - 1), fmin(corners[1].y, image->height - 1)};
    if (low.x > high.x || low.y > high.y)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "the crop is off the picture, which is %d x %d",
                        image->width, image->height);
    miz_cell first = miz_cell_of(low);
    miz_cell last = miz_cell_of(high);
    *box = (miz_box){first.x, first.y, last.x + 1, last.y + 1};
    return true;
}

static bool is_off(const miz_image *image, miz_box box, miz_place place)
{
    miz_point at = miz_position_in(place.at, image->width, image->height);
    return place.given && !miz_box_holds(box, miz_cell_of(at));
}

bool miz_box_to_read(miz_job *job, const miz_image *image, const miz_settings *settings,
                     miz_box *box)
{
    if (!miz_crop_box(job, image, settings, box))
        return false;
    miz_box inner = settings->crop_from.given ? *box : miz_within_mount(image);
    if (!is_off(image, inner, settings->from) && !is_off(image, inner, settings->to))
        *box = inner;
    return true;
}

bool miz_extract_open(miz_job *job, const miz_image *image, const miz_settings *settings,
                      miz_extract *extract)
{
    *extract = (miz_extract){.image = image};
    return miz_box_to_read(job, image, settings, &extract->box);
}

void miz_extract_free(miz_extract *extract)
{
    miz_image_free(extract->reduced);
    extract->reduced = NULL;
}

static miz_image *view_of(miz_job *job, const miz_image *image, miz_frame frame, miz_window window)
{
    window.frame = miz_frame_within(frame, window.frame);
    return miz_image_resample(job, image, window);
}

/* The pixels under a window, and at least one. */
static miz_box box_under(const miz_extract *extract, miz_window window)
{
    miz_cell first = miz_cell_of(miz_to_picture(window.frame, (miz_point){-0.5, -0.5}));
    miz_cell end = miz_cell_of(
        miz_to_picture(window.frame, (miz_point){window.width - 0.5, window.height - 0.5}));
    miz_box all = extract->box;
    int left = miz_clamp(first.x, all.left, all.right - 1);
    int top = miz_clamp(first.y, all.top, all.bottom - 1);
    return (miz_box){left, top, miz_clamp(end.x, left + 1, all.right),
                     miz_clamp(end.y, top + 1, all.bottom)};
}

miz_image *miz_extract_view(miz_job *job, miz_extract *extract, miz_window window)
{
    int kept =
        (int)fmin(ceil(sqrt(miz_box_area(extract->box) / KEPT_PIXELS)), MIZ_LARGEST_REDUCTION);
    if (kept > 1 && window.frame.cell >= kept) {
        if (!extract->reduced)
            extract->reduced = miz_image_reduce(job, extract->image, extract->box, kept);
        miz_frame frame = miz_window_on(extract->box, kept).frame;
        return extract->reduced ? view_of(job, extract->reduced, frame, window) : NULL;
    }
    /* Averaging twice blurs, unless the first cells are far the smaller or just the same. */
    double cell = window.frame.cell;
    int factor = kept == 1 ? 1 : miz_max(1, (int)(cell == floor(cell) ? cell : cell / 2));
    miz_box box = box_under(extract, window);
    if (factor == 1 && extract->image->layout != MIZ_LAYOUT_BIT) {
        miz_image pixels = miz_image_part(extract->image, box);
        return view_of(job, &pixels, miz_window_on(box, 1).frame, window);
    }
    miz_image *part = miz_image_reduce(job, extract->image, box, factor);
    miz_image *view = part ? view_of(job, part, miz_window_on(box, factor).frame, window) : NULL;
    miz_image_free(part);
    return view;
}
