#include "draw/colours.h"

#include "base/job.h"

miz_colour miz_hue(size_t index)
{
    static const miz_colour hues[] = {MIZ_VERMILION, MIZ_BLUE, MIZ_GREEN, MIZ_ORANGE,
                                      MIZ_PURPLE,    MIZ_SKY,  MIZ_YELLOW};
    return hues[index % MIZ_COUNT(hues)];
}

miz_colour miz_mix(miz_colour from, miz_colour to, double share)
{
    return miz_blend(from, to, miz_opacity(miz_faded(to, share)));
}
