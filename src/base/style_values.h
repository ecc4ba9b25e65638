/* Parsing the values of the settings for print. */
#ifndef MIZ_BASE_STYLE_VALUES_H
#define MIZ_BASE_STYLE_VALUES_H

#include "base/settings_table.h"

bool miz_parse_route_colour(miz_parse *value);
bool miz_parse_route_width(miz_parse *value);
bool miz_parse_style(miz_parse *value);
bool miz_parse_ink(miz_parse *value);
bool miz_parse_cut(miz_parse *value);
bool miz_parse_layers(miz_parse *value);

#endif
