/* JPEG, through libjpeg-turbo. */
#include "codec/decode.h"
#include "codec/orient.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

/* Each scan of a progressive file costs a pass over the picture. Encoders write about ten. */
enum { MOST_SCANS = 200 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr input;
    struct jpeg_progress_mgr monitor;
    jmp_buf escape;
    miz_job *job;
    miz_source *source;
    int orientation;
    uint8_t *inks; /* a row of CMYK */
    miz_image *image;
} reader;

static _Noreturn void give_up(reader *self)
{
    longjmp(self->escape, 1);
}

static void on_error(j_common_ptr jpeg)
{
    reader *self = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    switch (jpeg->err->msg_code) {
    case JERR_OUT_OF_MEMORY:
        miz_fail(self->job, MIZ_ERROR_MEMORY, "out of memory");
        break;
    case JWRN_HIT_MARKER:
        miz_fail_cut_short(self->job, "JPEG");
        break;
    case JERR_BAD_PRECISION:
    case JERR_SOF_UNSUPPORTED:
        miz_fail_unsupported(self->job, "JPEG", message);
        break;
    default:
        miz_fail_damaged(self->job, "JPEG", message);
    }
    give_up(self);
}

/* After most warnings libjpeg makes up the pixels that it could not read. These few lose none. */
static void on_message(j_common_ptr jpeg, int level)
{
    int code = jpeg->err->msg_code;
    bool harmless = code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR ||
                    code == JWRN_ADOBE_XFORM || code == JWRN_NOT_SEQUENTIAL;
    if (level < 0 && !harmless)
        on_error(jpeg);
}

static void on_progress(j_common_ptr jpeg)
{
    reader *self = jpeg->client_data;
    if (self->jpeg.input_scan_number > MOST_SCANS) {
        miz_fail(self->job, MIZ_ERROR_LIMIT, "the JPEG file has more than %d scans", MOST_SCANS);
        give_up(self);
    }
}

static boolean on_fill(j_decompress_ptr jpeg)
{
    reader *self = jpeg->client_data;
    self->input.next_input_byte = miz_source_peek(self->source, 1, &self->input.bytes_in_buffer);
    self->source->at += self->input.bytes_in_buffer;
    if (self->input.bytes_in_buffer == 0) {
        miz_fail_cut_short(self->job, "JPEG");
        give_up(self);
    }
    return TRUE;
}

static void on_skip(j_decompress_ptr jpeg, long count)
{
    reader *self = jpeg->client_data;
    if (count > 0) {
        self->source->at = self->source->at - self->input.bytes_in_buffer + (uint64_t)count;
        self->input.bytes_in_buffer = 0;
    }
}

static void do_nothing(j_decompress_ptr jpeg)
{
    (void)jpeg;
}

static void read_header(reader *self)
{
    jpeg_create_decompress(&self->jpeg);
    self->input = (struct jpeg_source_mgr){.init_source = do_nothing,
                                           .fill_input_buffer = on_fill,
                                           .skip_input_data = on_skip,
                                           .resync_to_restart = jpeg_resync_to_restart,
                                           .term_source = do_nothing};
    self->monitor.progress_monitor = on_progress;
    self->jpeg.src = &self->input;
    self->jpeg.progress = &self->monitor;
    jpeg_save_markers(&self->jpeg, JPEG_APP0 + 1, 0xFFFF);
    jpeg_read_header(&self->jpeg, TRUE);
    self->orientation = 1;
    for (jpeg_saved_marker_ptr marker = self->jpeg.marker_list; marker; marker = marker->next)
        if (self->orientation == 1)
            self->orientation = miz_exif_orientation(marker->data, marker->data_length);
}

/* Adobe's programs store how much light each ink leaves, and others how much it takes. */
static void inks_to_rgb(const uint8_t *inks, size_t count, bool adobe, uint8_t *rgb)
{
    unsigned flip = adobe ? 0 : 255;
    for (size_t i = 0; i < count; i++)
        for (size_t c = 0; c < 3; c++)
            rgb[3 * i + c] =
                (uint8_t)(((inks[4 * i + c] ^ flip) * (inks[4 * i + 3] ^ flip) + 127) / 255);
}

static bool read_rows(reader *self)
{
    for (int y = 0; y < self->image->height; y++) {
        uint8_t *row = miz_image_row(self->image, y);
        JSAMPROW into = self->inks ? self->inks : row;
        jpeg_read_scanlines(&self->jpeg, &into, 1);
        if (self->inks)
            inks_to_rgb(into, self->jpeg.output_width, self->jpeg.saw_Adobe_marker, row);
        if (!miz_decoded_row(self->job, self->image, y))
            return false;
    }
    return true;
}

static bool read_jpeg(reader *self, const miz_settings *settings)
{
    struct jpeg_decompress_struct *jpeg = &self->jpeg;
    read_header(self);
    if (jpeg->out_color_space == JCS_UNKNOWN)
        return miz_fail_damaged(self->job, "JPEG", "its colours are of no known kind");
    miz_layout layout = jpeg->out_color_space == JCS_GRAYSCALE ? MIZ_LAYOUT_GREY : MIZ_LAYOUT_RGB;
    self->image =
        miz_admit_image(self->job, settings, jpeg->image_width, jpeg->image_height, layout);
    if (self->image && jpeg->out_color_space == JCS_CMYK)
        self->inks = miz_alloc_raw(self->job, jpeg->image_width, 4);
    if (!self->image || self->job->error.status != MIZ_OK)
        return false;
    jpeg_start_decompress(jpeg);
    return read_rows(self) && jpeg_finish_decompress(jpeg);
}

static bool read_guarded(reader *self, const miz_settings *settings)
{
    if (setjmp(self->escape))
        return false;
    return read_jpeg(self, settings);
}

miz_image *miz_decode_jpeg(miz_job *job, miz_source *source, const miz_settings *settings)
{
    reader self = {.job = job, .source = source};
    self.jpeg.client_data = &self;
    self.jpeg.err = jpeg_std_error(&self.errors);
    self.errors.error_exit = on_error;
    self.errors.emit_message = on_message;
    bool sound = read_guarded(&self, settings);
    jpeg_destroy_decompress(&self.jpeg);
    free(self.inks);
    return miz_image_if(sound && miz_orient(job, self.image, self.orientation), self.image);
}
