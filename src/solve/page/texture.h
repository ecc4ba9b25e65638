/* Pictures that are the same all over. They hold no maze, and have so many pieces that reading them
 * would take far longer than reading one. */
#ifndef MIZ_SOLVE_PAGE_TEXTURE_H
#define MIZ_SOLVE_PAGE_TEXTURE_H

#include "base/settings.h"
#include "image/image.h"

/* Noise everywhere, or one small tile repeated exactly. Never, if the settings give an end. Any
 * other picture is told at a glance. */
bool miz_is_texture(const miz_image *image, const miz_settings *settings);

#endif
