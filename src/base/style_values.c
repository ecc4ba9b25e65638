#include "base/style_values.h"

#include "base/values.h"

static bool scan_hex_colour(const char **text, uint32_t *rgb)
{
    const char *digits = miz_skip_blanks(*text);
    digits += *digits == '#';
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    for (size_t i = 0; i < 6 && (count == 3 || count == 6); i++) {
        char digit[] = {digits[i * count / 6], '\0'};
        *rgb = *rgb << 4 | (uint32_t)strtoul(digit, NULL, 16);
    }
    *text = digits + count;
    return count == 3 || count == 6;
}

bool miz_parse_route_colour(miz_parse *value)
{
    static const struct {
        const char *name;
        uint32_t rgb;
    } named[] = {{"black", 0x000000},  {"grey", 0x808080},   {"gray", 0x808080},
                 {"white", 0xFFFFFF},  {"red", 0xFF0000},    {"green", 0x008000},
                 {"blue", 0x0000FF},   {"orange", 0xFFA500}, {"purple", 0x800080},
                 {"yellow", 0xFFFF00}, {"cyan", 0x00FFFF},   {"magenta", 0xFF00FF}}; /* as in CSS */
    miz_print_style *style = &value->draft->style;
    style->colour.given = true;
    for (size_t i = 0; i < MIZ_COUNT(named); i++) {
        if (miz_scan_word(&value->text, named[i].name)) {
            style->colour.rgb = named[i].rgb;
            return true;
        }
    }
    return scan_hex_colour(&value->text, &style->colour.rgb);
}

bool miz_parse_route_width(miz_parse *value)
{
    miz_print_style *style = &value->draft->style;
    if (!miz_scan_number(&value->text, &style->width.value))
        return false;
    style->width.percent = miz_scan_sign(&value->text, '%');
    if (!style->width.percent)
        miz_scan_word(&value->text, "px");
    return style->width.value >= value->setting->least &&
           style->width.value <= value->setting->most;
}

bool miz_parse_style(miz_parse *value)
{
    value->draft->style.clean = miz_scan_word(&value->text, "clean");
    return value->draft->style.clean || miz_scan_word(&value->text, "marked");
}

bool miz_parse_ink(miz_parse *value)
{
    value->draft->style.black = miz_scan_word(&value->text, "black");
    return value->draft->style.black || miz_scan_word(&value->text, "colour") ||
           miz_scan_word(&value->text, "color");
}

bool miz_parse_cut(miz_parse *value)
{
    miz_cut_to *cut = &value->draft->style.cut;
    *cut = miz_scan_word(&value->text, "crop")   ? MIZ_CUT_TO_CROP
           : miz_scan_word(&value->text, "maze") ? MIZ_CUT_TO_MAZE
                                                 : MIZ_CUT_NOTHING;
    return *cut != MIZ_CUT_NOTHING || miz_scan_word(&value->text, "none");
}

bool miz_parse_layers(miz_parse *value)
{
    do {
        miz_layer layer = MIZ_LAYER_PICTURE;
        while (layer < MIZ_LAYERS && !miz_scan_word(&value->text, miz_layer_name(layer)))
            layer++;
        if (layer == MIZ_LAYERS)
            return false;
        value->draft->style.layers |= 1U << layer;
    } while (miz_scan_sign(&value->text, ','));
    return true;
}
