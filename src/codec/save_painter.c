#include "codec/save_painter.h"

bool miz_painter_new(miz_job *job, const miz_drawing *drawing, miz_painter *painter)
{
    *painter = (miz_painter){.area = miz_drawing_box(drawing)};
    return miz_easel_new(job, drawing, &painter->easel);
}

void miz_painter_free(miz_painter *painter)
{
    miz_easel_free(&painter->easel);
}

static bool paint_rows(miz_job *job, void *context, int top, int count, uint8_t *rows)
{
    (void)job;
    const miz_painter *painter = context;
    miz_box band = painter->area;
    band.top += top;
    band.bottom = band.top + count;
    miz_easel_render(&painter->easel, band, 3, rows, (size_t)(band.right - band.left) * 3);
    return true;
}

miz_raster miz_painter_raster(miz_painter *painter)
{
    return (miz_raster){.width = painter->area.right - painter->area.left,
                        .height = painter->area.bottom - painter->area.top,
                        .samples = MIZ_SAMPLES_RGB,
                        .rows = paint_rows,
                        .context = painter};
}
