/* The settings, parsed. All zero is the defaults. */
#ifndef MIZ_BASE_SETTINGS_H
#define MIZ_BASE_SETTINGS_H

#include "base/geometry.h"
#include "base/style.h"

#define MIZ_DEFAULT_MAX_PIXELS 500000000U

/* A position as it was written: each coordinate in pixels, or in hundredths of the picture. */
typedef struct miz_position {
    double x, y;
    bool x_percent, y_percent;
} miz_position;

typedef struct miz_place {
    bool given;
    miz_position at;
} miz_place;

typedef MIZ_LIST(miz_position) miz_positions;

typedef struct miz_number {
    bool given;
    double value;
} miz_number;

typedef struct miz_stroke {
    bool erase;   /* paints path, not hedge */
    double width; /* in pixels; 0 leaves it to the reader */
    miz_positions points;
} miz_stroke;

/* In cells of `cell` pixels, as `alley` and `line` are. */
static inline double miz_stroke_width(const miz_stroke *stroke, double cell, double alley,
                                      double line)
{
    const double eraser = 0.6; /* alleys: room to pass, and clear of the hedges on each side */
    if (stroke->width > 0)
        return stroke->width / cell;
    return stroke->erase ? eraser * alley : line;
}

typedef enum miz_ground { MIZ_GROUND_FIND, MIZ_GROUND_LIGHT, MIZ_GROUND_DARK } miz_ground;

enum { MIZ_CHECK_SEALED = 1, MIZ_CHECK_STRICT = 2, MIZ_CHECK_WIDTH = 4 };

typedef struct miz_scale {
    double pixels;    /* to one unit; 0: not given */
    const char *unit; /* "m", "ft" or "yd" */
} miz_scale;

/* A setting as it was written, for miz_settings_get. */
typedef struct miz_written {
    const char *name;
    char *value;
} miz_written;

struct miz_settings {
    miz_place from, to;
    miz_place crop_from, crop_to; /* opposite corners, both inside the box */
    miz_positions via, bridges;
    bool any_order;
    miz_ground path;
    miz_number threshold, mend, speck, clearance;
    miz_number alley; /* the width of an alley in pixels, in place of the measured one */
    bool strict, raw;
    MIZ_LIST(miz_stroke) strokes; /* painted in order */
    unsigned skipped_checks;
    miz_scale scale; /* for reports and labels: the library's lengths are always in pixels */

    miz_print_style style;

    int page;            /* from 1; 0: not given */
    double dpi;          /* 0: not given */
    int *pages_counted;  /* if set, decoding stops once it has put the number of pages here */
    uint64_t max_pixels; /* 0: MIZ_DEFAULT_MAX_PIXELS */
    bool no_converters;  /* start no other program, and so read no PDF, SVG, HEIC or AVIF */

    uint64_t seed;
    bool unique;
    bool no_revisit;
    miz_number time_limit; /* seconds */
    miz_number max_tours;

    int threads; /* 0: one for each core */
    miz_progress_fn *progress;
    void *user;

    MIZ_LIST(miz_written) written;
};

/* The name of the index-th setting that there is, or NULL past the last. */
const char *miz_setting_name(size_t index);

/* A copy that lacks the named settings. The names end with NULL. */
miz_settings *miz_settings_without(miz_job *job, const miz_settings *original,
                                   const char *const *names);

/* A stroke may run over the picture's edge, but one that lies all beyond an edge is a mistake.
 * `culprit`, which may be NULL, is then its number. */
bool miz_check_strokes(miz_job *job, const miz_settings *settings, int width, int height,
                       size_t *culprit);

static inline const miz_settings *miz_settings_or_defaults(const miz_settings *settings)
{
    static const miz_settings defaults = {0};
    return settings ? settings : &defaults;
}

/* 0% is the first pixel and 100% the last. */
static inline miz_point miz_position_in(miz_position at, int width, int height)
{
    return (miz_point){at.x_percent ? at.x / 100 * (width - 1) : at.x,
                       at.y_percent ? at.y / 100 * (height - 1) : at.y};
}

/* The top left and the bottom right corner of a crop that is given. */
void miz_crop_corners(const miz_settings *settings, int width, int height, miz_point corners[2]);

#endif
