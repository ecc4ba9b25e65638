/* How a picture is drawn: the settings for print. All zero is the usual overlay. */
#ifndef MIZ_BASE_STYLE_H
#define MIZ_BASE_STYLE_H

#include "base/job.h"

/* In the order of painting. */
typedef enum miz_layer {
    MIZ_LAYER_PICTURE, /* the ground, and what stands for it on a blank sheet */
    MIZ_LAYER_STROKES,
    MIZ_LAYER_REACH,
    MIZ_LAYER_UNREACHED,
    MIZ_LAYER_SHADING,
    MIZ_LAYER_ISLANDS,
    MIZ_LAYER_CIRCLES,
    MIZ_LAYER_MENDS,
    MIZ_LAYER_HIGHLIGHT,
    MIZ_LAYER_DETOUR,
    MIZ_LAYER_ROUTE,
    MIZ_LAYER_MARKS,
    MIZ_LAYER_WARNINGS,
    MIZ_LAYER_MARKERS,
    MIZ_LAYER_LETTERS,
    MIZ_LAYER_BADGES,
    MIZ_LAYERS
} miz_layer;

static inline const char *miz_layer_name(miz_layer layer)
{
    static const char names[MIZ_LAYERS][sizeof "highlight"] = {
        "picture",   "strokes", "reach", "unreached", "shading",  "islands", "circles", "mends",
        "highlight", "detour",  "route", "marks",     "warnings", "markers", "letters", "badges"};
    return names[layer];
}

typedef enum miz_cut_to { MIZ_CUT_NOTHING, MIZ_CUT_TO_CROP, MIZ_CUT_TO_MAZE } miz_cut_to;

typedef struct miz_print_style {
    struct {
        bool given;
        uint32_t rgb;
    } colour;
    struct {
        double value; /* 0: not given */
        bool percent; /* of an alley, and not pixels of the picture */
    } width;
    bool no_arrows, no_markers, clean, black;
    miz_cut_to cut;
    unsigned layers; /* a bit for each that is drawn; 0: not given */
} miz_print_style;

#endif
