/* JPEG, through libjpeg-turbo. */
#include "base/geometry.h"
#include "codec/encode.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

enum { QUALITY = 92, BUFFER_SIZE = 16 << 10 /* bytes */ };

typedef struct {
    struct jpeg_compress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_destination_mgr output;
    jmp_buf escape;
    miz_job *job;
    miz_writer *writer;
    uint8_t *slab;
    JOCTET buffer[BUFFER_SIZE];
} encoder;

static void on_error(j_common_ptr jpeg)
{
    encoder *self = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    if (jpeg->err->msg_code == JERR_OUT_OF_MEMORY)
        miz_fail(self->job, MIZ_ERROR_MEMORY, "out of memory");
    else
        miz_fail(self->job, MIZ_ERROR_FILE, "cannot write JPEG (%s)", message);
    longjmp(self->escape, 1);
}

static void on_message(j_common_ptr jpeg, int level)
{
    (void)jpeg;
    (void)level;
}

static void on_start(j_compress_ptr jpeg)
{
    encoder *self = jpeg->client_data;
    self->output.next_output_byte = self->buffer;
    self->output.free_in_buffer = sizeof self->buffer;
}

static void flush(encoder *self, size_t size)
{
    if (!miz_write(self->job, self->writer, self->buffer, size))
        longjmp(self->escape, 1);
}

static boolean on_full(j_compress_ptr jpeg)
{
    flush(jpeg->client_data, BUFFER_SIZE);
    on_start(jpeg);
    return TRUE;
}

static void on_end(j_compress_ptr jpeg)
{
    flush(jpeg->client_data, BUFFER_SIZE - jpeg->dest->free_in_buffer);
}

static void compress_slab(encoder *self, const miz_raster *raster, int top, int count)
{
    free(self->slab);
    self->slab = miz_raster_draw(self->job, raster, top, count);
    if (!self->slab)
        longjmp(self->escape, 1);
    for (size_t y = 0; y < (size_t)count; y++) {
        JSAMPROW row =
            self->slab + y * self->jpeg.image_width * (size_t)self->jpeg.input_components;
        jpeg_write_scanlines(&self->jpeg, &row, 1);
    }
}

static void compress(encoder *self, const miz_raster *raster)
{
    struct jpeg_compress_struct *jpeg = &self->jpeg;
    jpeg_create_compress(jpeg);
    self->output = (struct jpeg_destination_mgr){
        .init_destination = on_start, .empty_output_buffer = on_full, .term_destination = on_end};
    jpeg->dest = &self->output;
    jpeg->image_width = (JDIMENSION)raster->width;
    jpeg->image_height = (JDIMENSION)raster->height;
    jpeg->input_components = miz_raster_channels(raster);
    jpeg->in_color_space = jpeg->input_components == 1 ? JCS_GRAYSCALE : JCS_RGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, QUALITY, TRUE);
    /* Colour is kept at full size, so that a thin route stays crisp. */
    jpeg->comp_info[0].h_samp_factor = jpeg->comp_info[0].v_samp_factor = 1;
    jpeg_start_compress(jpeg, TRUE);
    for (int top = 0, rows = miz_slab_height(raster); top < raster->height; top += rows)
        compress_slab(self, raster, top, miz_min(rows, raster->height - top));
    jpeg_finish_compress(jpeg);
}

static bool compress_guarded(encoder *self, const miz_raster *raster)
{
    if (setjmp(self->escape))
        return false;
    compress(self, raster);
    return true;
}

bool miz_encode_jpeg(miz_job *job, miz_writer *writer, const miz_raster *raster)
{
    if (miz_min(raster->width, raster->height) < 1 ||
        miz_max(raster->width, raster->height) > JPEG_MAX_DIMENSION)
        return miz_fail_unwritable(job, raster, "JPEG");
    encoder self = {.job = job, .writer = writer};
    self.jpeg.client_data = &self;
    self.jpeg.err = jpeg_std_error(&self.errors);
    self.errors.error_exit = on_error;
    self.errors.emit_message = on_message;
    bool written = compress_guarded(&self, raster);
    free(self.slab);
    jpeg_destroy_compress(&self.jpeg);
    return written;
}
