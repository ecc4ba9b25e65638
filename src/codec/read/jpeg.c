/* JPEG, through libjpeg-turbo. */
#include "codec/decode.h"
#include "codec/read/orient.h"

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
    bool ran_out; /* the file ended, and libjpeg was given an end marker in place of more */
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
    int code = jpeg->err->msg_code;
    switch (self->ran_out && code != JERR_OUT_OF_MEMORY ? JWRN_HIT_MARKER : code) {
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

/* After most warnings libjpeg makes up the pixels that it could not read. These few lose none.
 * But stray bytes with no end marker after them are filler, which may have passed for pixels. */
static void on_message(j_common_ptr jpeg, int level)
{
    const reader *self = jpeg->client_data;
    int code = jpeg->err->msg_code;
    bool harmless = (code == JWRN_EXTRANEOUS_DATA && !self->ran_out) || code == JWRN_JFIF_MAJOR ||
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
        static const JOCTET end_marker[] = {0xFF, JPEG_EOI};
        self->input.next_input_byte = end_marker;
        self->input.bytes_in_buffer = sizeof end_marker;
        self->ran_out = true;
    }
    return TRUE;
}

static void on_skip(j_decompress_ptr jpeg, long count)
{
    reader *self = jpeg->client_data;
    if (count > 0 && !self->ran_out) {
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

/* libjpeg warns of a scan that stops early, unless it is arithmetic; but not of scans that never
 * come. Ask once they have all been taken in. */
static bool has_every_scan(const struct jpeg_decompress_struct *jpeg)
{
    for (int c = 0; c < jpeg->num_components; c++) {
        if (!jpeg->comp_info[c].quant_table) /* which it gets with its first scan */
            return false;
        for (int i = 0; jpeg->coef_bits && i < DCTSIZE2; i++)
            if (jpeg->coef_bits[c][i] != 0)
                return false;
    }
    return !jpeg->arith_code;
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
    self->image->sheet.density =
        jpeg->X_density * (jpeg->density_unit == 2 ? 2.54 : jpeg->density_unit == 1);
    jpeg_start_decompress(jpeg);
    bool complete = has_every_scan(jpeg);
    if (!read_rows(self) || !jpeg_finish_decompress(jpeg))
        return false;
    if (self->ran_out)
        miz_note_lost_ending(self->image, "JPEG");
    return complete || !self->ran_out || miz_fail_cut_short(self->job, "JPEG");
}

static bool read_guarded(reader *self, const miz_settings *settings)
{
    if (setjmp(self->escape))
        return false;
    return read_jpeg(self, settings);
}

/* Leaves a picture to be freed if the header was sound. */
static bool read_as_stored(reader *self, const miz_settings *settings)
{
    self->jpeg.client_data = self;
    self->jpeg.err = jpeg_std_error(&self->errors);
    self->errors.error_exit = on_error;
    self->errors.emit_message = on_message;
    bool sound = read_guarded(self, settings);
    jpeg_destroy_decompress(&self->jpeg);
    free(self->inks);
    return sound;
}

miz_image *miz_decode_jpeg(miz_job *job, miz_source *source, const miz_settings *settings)
{
    reader self = {.job = job, .source = source};
    bool sound = read_as_stored(&self, settings);
    return miz_image_if(sound && miz_orient(job, self.image, self.orientation), self.image);
}

bool miz_check_jpeg_pixels(miz_job *job, miz_source *source, const miz_settings *settings,
                           bool *lost)
{
    miz_job trial = *job;
    reader self = {.job = &trial, .source = source};
    read_as_stored(&self, settings);
    miz_status status = trial.error.status;
    *lost = self.image && status == MIZ_ERROR_FORMAT;
    miz_image_free(self.image);
    return (status != MIZ_ERROR_MEMORY && status != MIZ_ERROR_CANCELLED) ||
           miz_fail(job, status, "%s", trial.error.message);
}
