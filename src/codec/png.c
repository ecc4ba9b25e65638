/* PNG, through libpng's row interface, which leaves the stored values as they are. */
#include "codec/decode.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    miz_job *job;
    miz_source *source;
    const miz_settings *settings;
    png_structp png;
    png_infop info;
    uint8_t *row;
    miz_image *image;
} reader;

static void on_error(png_structp png, png_const_charp message)
{
    const reader *self = png_get_error_ptr(png);
    miz_fail_damaged(self->job, "PNG", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static png_voidp on_allocate(png_structp png, png_alloc_size_t size)
{
    const reader *self = png_get_mem_ptr(png);
    return miz_alloc_raw(self->job, size, 1);
}

static void on_read(png_structp png, png_bytep bytes, size_t size)
{
    const reader *self = png_get_io_ptr(png);
    if (miz_source_read(self->source, bytes, size) < size) {
        miz_fail_cut_short(self->job, "PNG");
        png_longjmp(png, 1);
    }
}

static bool read_png(reader *self)
{
    png_structp png = self->png;
    png_set_read_fn(png, self, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, self->info);
    uint32_t width = png_get_image_width(png, self->info);
    uint32_t height = png_get_image_height(png, self->info);
    if (!miz_admit_size(self->job, self->settings, width, height))
        return false;
    png_set_expand(png);
    png_set_scale_16(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, self->info);
    int channels = png_get_channels(png, self->info);
    size_t stride = png_get_rowbytes(png, self->info);
    self->image = miz_image_new(self->job, (int)width, (int)height,
                                channels < 3 ? MIZ_LAYOUT_GREY : MIZ_LAYOUT_RGB);
    self->row = miz_alloc(self->job, passes > 1 ? height : 1, stride);
    if (!self->image || !self->row)
        return false;
    for (int pass = 1; pass <= passes; pass++)
        for (int y = 0; y < (int)height; y++) {
            uint8_t *row = self->row + (passes > 1 ? (size_t)y * stride : 0);
            png_read_row(png, row, NULL);
            if (pass == passes)
                miz_flatten(row, channels, width, miz_image_row(self->image, y));
        }
    png_read_end(png, self->info);
    return true;
}

static bool read_guarded(reader *self)
{
    if (setjmp(png_jmpbuf(self->png)))
        return false;
    return read_png(self);
}

miz_image *miz_decode_png(miz_job *job, miz_source *source, const miz_settings *settings)
{
    reader self = {.job = job, .source = source, .settings = settings};
    self.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &self, on_error, on_warning, &self,
                                        on_allocate, NULL);
    self.info = png_create_info_struct(self.png);
    bool sound = self.info ? read_guarded(&self) : miz_fail(job, MIZ_ERROR_MEMORY, "out of memory");
    png_destroy_read_struct(&self.png, &self.info, NULL);
    free(self.row);
    return miz_image_if(sound, self.image);
}
