#include "base/settings_table.h"

#include "base/style_values.h"
#include "base/values.h"

static const double WIDEST_STROKE = 10000; /* pixels: wider than any sheet's alleys */

enum { ALL_CHECKS = MIZ_CHECK_SEALED | MIZ_CHECK_STRICT | MIZ_CHECK_WIDTH };

static bool parse_place(miz_parse *value)
{
    miz_place *place = value->field;
    place->given = true;
    return miz_scan_position(&value->text, &place->at);
}

static bool parse_listed_place(miz_parse *value)
{
    return miz_scan_position(&value->text, &value->place);
}

static bool parse_crop(miz_parse *value)
{
    miz_settings *draft = value->draft;
    draft->crop_from.given = draft->crop_to.given = true;
    return miz_scan_position(&value->text, &draft->crop_from.at) &&
           miz_scan_sign(&value->text, ',') && miz_scan_position(&value->text, &draft->crop_to.at);
}

static bool parse_ground(miz_parse *value)
{
    bool light = miz_scan_word(&value->text, "light");
    value->draft->path = light ? MIZ_GROUND_LIGHT : MIZ_GROUND_DARK;
    return light || miz_scan_word(&value->text, "dark");
}

static bool parse_switch(miz_parse *value)
{
    return miz_scan_switch(&value->text, value->field);
}

static bool parse_converters(miz_parse *value)
{
    bool allowed = true;
    bool parsed = miz_scan_switch(&value->text, &allowed);
    value->draft->no_converters = !allowed;
    return parsed;
}

static bool scan_in_range(miz_parse *value, double *number)
{
    return miz_scan_number(&value->text, number) && *number >= value->setting->least &&
           *number <= value->setting->most;
}

static bool scan_whole_in_range(miz_parse *value, double *number)
{
    return scan_in_range(value, number) && *number == floor(*number);
}

static bool parse_number(miz_parse *value)
{
    miz_number *number = value->field;
    number->given = true;
    return scan_in_range(value, &number->value);
}

static bool parse_pixels(miz_parse *value)
{
    bool parsed = parse_number(value);
    miz_scan_word(&value->text, "px");
    return parsed;
}

static bool parse_whole_number(miz_parse *value)
{
    miz_number *number = value->field;
    number->given = true;
    return scan_whole_in_range(value, &number->value);
}

static bool parse_int(miz_parse *value)
{
    double number = 0;
    if (!scan_whole_in_range(value, &number))
        return false;
    *(int *)value->field = (int)number;
    return true;
}

static bool parse_dpi(miz_parse *value)
{
    return scan_in_range(value, &value->draft->dpi);
}

static bool parse_max_pixels(miz_parse *value)
{
    double number = 0;
    if (!scan_whole_in_range(value, &number))
        return false;
    value->draft->max_pixels = (uint64_t)number;
    return true;
}

static bool parse_seed(miz_parse *value)
{
    return miz_scan_whole(&value->text, &value->draft->seed);
}

static bool parse_checks(miz_parse *value)
{
    unsigned chosen = 0;
    if (miz_scan_word(&value->text, "all")) {
        chosen = ALL_CHECKS;
    } else if (!miz_scan_word(&value->text, "none")) {
        do {
            if (miz_scan_word(&value->text, "sealed"))
                chosen |= MIZ_CHECK_SEALED;
            else if (miz_scan_word(&value->text, "strict"))
                chosen |= MIZ_CHECK_STRICT;
            else if (miz_scan_word(&value->text, "width"))
                chosen |= MIZ_CHECK_WIDTH;
            else
                return false;
        } while (miz_scan_sign(&value->text, ','));
    }
    value->draft->skipped_checks = ALL_CHECKS & ~chosen;
    return true;
}

static bool parse_scale(miz_parse *value)
{
    static const struct {
        const char *word, *unit;
    } units[] = {{"m", "m"},     {"metre", "m"}, {"meter", "m"}, {"ft", "ft"},
                 {"foot", "ft"}, {"yd", "yd"},   {"yard", "yd"}};
    if (!scan_in_range(value, &value->draft->scale.pixels))
        return false;
    miz_scan_word(&value->text, "px");
    if (!miz_scan_sign(&value->text, '/'))
        return false;
    for (size_t i = 0; i < MIZ_COUNT(units); i++) {
        if (miz_scan_word(&value->text, units[i].word)) {
            value->draft->scale.unit = units[i].unit;
            return true;
        }
    }
    return false;
}

static bool parse_hedge(miz_parse *value)
{
    miz_stroke *stroke = &value->stroke;
    do {
        miz_position point;
        if (!miz_scan_position(&value->text, &point) ||
            !MIZ_PUSH(value->job, &stroke->points, point))
            return false;
    } while (miz_scan_sign(&value->text, ','));
    if (miz_scan_sign(&value->text, ':') && !(miz_scan_number(&value->text, &stroke->width) &&
                                              stroke->width > 0 && stroke->width <= WIDEST_STROKE))
        return false;
    return stroke->points.count >= 2;
}

static bool parse_erase(miz_parse *value)
{
    value->stroke.erase = true;
    return parse_hedge(value);
}

#define FIELD(name) offsetof(miz_settings, name), sizeof(((miz_settings *)NULL)->name)
#define CORNERS offsetof(miz_settings, crop_from), 2 * sizeof(miz_place)
#define POSITION "a position such as 120,45 or 50%,98%"
#define PIXELS "a number of pixels from 0 to 10000"
#define STROKE "two or more points and perhaps a width, such as 10,20,90,20 or 10,20,90,20:3"

_Static_assert(offsetof(miz_settings, crop_to) ==
                   offsetof(miz_settings, crop_from) + sizeof(miz_place),
               "CORNERS spans both");

const miz_setting miz_setting_table[] = {
    {"from", parse_place, FIELD(from), 0, 0, POSITION},
    {"to", parse_place, FIELD(to), 0, 0, POSITION},
    {"via", parse_listed_place, offsetof(miz_settings, via), 0, 0, 0, POSITION},
    {"any-order", parse_switch, FIELD(any_order), 0, 0, "yes or no"},
    {"bridge", parse_listed_place, offsetof(miz_settings, bridges), 0, 0, 0, POSITION},
    {"crop", parse_crop, CORNERS, 0, 0, "two corners, such as 10,20,400,300 or 0,0,50%,100%"},
    {"path", parse_ground, FIELD(path), 0, 0, "light or dark"},
    {"threshold", parse_whole_number, FIELD(threshold), 0, 255, "a whole number from 0 to 255"},
    {"strict", parse_switch, FIELD(strict), 0, 0, "yes or no"},
    {"raw", parse_switch, FIELD(raw), 0, 0, "yes or no"},
    {"mend", parse_pixels, FIELD(mend), 0, 1e4, PIXELS},
    {"speck", parse_pixels, FIELD(speck), 0, 1e4, PIXELS},
    {"clearance", parse_pixels, FIELD(clearance), 0, 1e4, PIXELS},
    {"alley", parse_pixels, FIELD(alley), 1, 1e4, "a number of pixels from 1 to 10000"},
    {"hedge", parse_hedge, 0, 0, 0, 0, STROKE},
    {"erase", parse_erase, 0, 0, 0, 0, STROKE},
    {"checks", parse_checks, FIELD(skipped_checks), 0, 0,
     "all, none, or some of sealed,strict,width"},
    {"scale", parse_scale, FIELD(scale), 1e-6, 1e9,
     "so many pixels to a metre, foot or yard, such as 12.5/m, 4/ft or 12/yd"},
    {"page", parse_int, FIELD(page), 1, 1e6, "a page number from 1 to 1000000"},
    {"dpi", parse_dpi, FIELD(dpi), 1e-3, 1e9, "a number from 0.001 to 1e9"},
    {"max-pixels", parse_max_pixels, FIELD(max_pixels), 1, 1e15,
     "a whole number of pixels from 1 to 1e15, such as 800000000 or 8e8"},
    {"seed", parse_seed, FIELD(seed), 0, 0, "a whole number from 0 to 2^64 - 1"},
    {"unique", parse_switch, FIELD(unique), 0, 0, "yes or no"},
    {"no-revisit", parse_switch, FIELD(no_revisit), 0, 0, "yes or no"},
    {"time-limit", parse_number, FIELD(time_limit), 0, 1e9, "a number of seconds from 0 to 1e9"},
    {"max-tours", parse_whole_number, FIELD(max_tours), 0, 1e9, "a whole number from 0 to 1e9"},
    {"threads", parse_int, FIELD(threads), 0, 1024, "a whole number from 0 (all cores) to 1024"},
    {"converters", parse_converters, FIELD(no_converters), 0, 0, "yes or no"},
    {"route-colour", miz_parse_route_colour, FIELD(style.colour), 0, 0,
     "a colour such as red, blue, black or d55e00"},
    {"route-width", miz_parse_route_width, FIELD(style.width), 0.1, 1000,
     "from 0.1 to 1000 pixels, such as 4, or a share of the alley, such as 25%"},
    {"no-arrows", parse_switch, FIELD(style.no_arrows), 0, 0, "yes or no"},
    {"no-markers", parse_switch, FIELD(style.no_markers), 0, 0, "yes or no"},
    {"style", miz_parse_style, FIELD(style.clean), 0, 0, "marked or clean"},
    {"ink", miz_parse_ink, FIELD(style.black), 0, 0, "colour or black"},
    {"cut", miz_parse_cut, FIELD(style.cut), 0, 0, "none, crop or maze"},
    {"layers", miz_parse_layers, FIELD(style.layers), 0, 0,
     "some of "
     "picture,route,detour,markers,shading,islands,marks,letters,reach,unreached,strokes,mends,"
     "circles,highlight,warnings,badges"},
};

const size_t miz_setting_count = MIZ_COUNT(miz_setting_table);
