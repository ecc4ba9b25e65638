/* PNG, through libpng's row interface, which leaves the stored values as they are. */
#include "codec/decode.h"
#include "codec/read/orient.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { READ_SIZE = 64 << 10 }; /* bytes given to zlib at a time */

typedef struct {
    miz_job *job;
    miz_source *source;
    const miz_settings *settings;
    png_structp png;
    png_infop info;
    int orientation;
    int depth, channels; /* of the rows as they are read */
    size_t row_size;
    bool indexed;
    miz_palette palette;
    uint8_t *row; /* room for one such row and one of the picture's */
    miz_image *image;
    bool whole; /* every row has been read, and has passed its checksum */
} reader;

static void on_error(png_structp png, png_const_charp message)
{
    const reader *self = png_get_error_ptr(png);
    if (!self->whole)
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

static void on_free(png_structp png, png_voidp memory)
{
    (void)png;
    free(memory);
}

static void on_read(png_structp png, png_bytep bytes, size_t size)
{
    const reader *self = png_get_io_ptr(png);
    if (miz_source_read(self->source, bytes, size) < size) {
        if (!self->whole)
            miz_fail_cut_short(self->job, "PNG");
        png_longjmp(png, 1);
    }
}

/* ---- From stored rows to the picture's ---------------------------------------------------- */

static void read_palette(reader *self)
{
    png_colorp colours = NULL;
    png_bytep alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(self->png, self->info, &colours, &colour_count);
    png_get_tRNS(self->png, self->info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < colour_count; i++) {
        const uint8_t rgba[] = {colours[i].red, colours[i].green, colours[i].blue,
                                alphas && i < alpha_count ? alphas[i] : 255};
        miz_flatten(rgba, 4, 1, self->palette.colours[i]);
    }
}

static void make_grey_palette(reader *self)
{
    int white = (1 << self->depth) - 1;
    for (int i = 0; i <= white; i++)
        memset(self->palette.colours[i], i * 255 / white, 3);
}

static void choose_samples(reader *self)
{
    bool has_palette = png_get_color_type(self->png, self->info) == PNG_COLOR_TYPE_PALETTE;
    if (png_get_bit_depth(self->png, self->info) == 16 ||
        (!has_palette && png_get_valid(self->png, self->info, PNG_INFO_tRNS))) {
        png_set_expand(self->png);
        png_set_scale_16(self->png);
    }
    png_read_update_info(self->png, self->info);
    self->depth = png_get_bit_depth(self->png, self->info);
    self->channels = png_get_channels(self->png, self->info);
    self->row_size = png_get_rowbytes(self->png, self->info);
    self->indexed = has_palette || self->depth < 8;
    if (has_palette)
        read_palette(self);
    else if (self->indexed)
        make_grey_palette(self);
}

static miz_layout choose_layout(const reader *self, bool interlaced)
{
    if (!self->indexed)
        return self->channels < 3 ? MIZ_LAYOUT_GREY : MIZ_LAYOUT_RGB;
    miz_layout layout = miz_palette_layout(&self->palette);
    bool black_and_white = layout == MIZ_LAYOUT_GREY &&
                           abs(self->palette.colours[0][0] - self->palette.colours[1][0]) == 255;
    return self->depth == 1 && black_and_white && !interlaced ? MIZ_LAYOUT_BIT : layout;
}

static void convert(const reader *self, const uint8_t *row, size_t count, uint8_t *pixels)
{
    if (self->indexed)
        miz_palette_apply(&self->palette, row, self->depth, count, self->image->layout, pixels);
    else
        miz_flatten(row, self->channels, count, pixels);
}

static bool put_row(const reader *self, int y, const uint8_t *row)
{
    if (self->image->layout == MIZ_LAYOUT_BIT)
        miz_put_bit_row(self->image, y, row, self->palette.colours[1][0] != 0);
    else
        convert(self, row, (size_t)self->image->width, miz_image_row(self->image, y));
    return miz_decoded_row(self->job, self->image, y);
}

static bool read_rows(const reader *self)
{
    for (int y = 0; y < self->image->height; y++) {
        png_read_row(self->png, self->row, NULL);
        if (!put_row(self, y, self->row))
            return false;
    }
    return true;
}

/* Each pass is a small picture, whose pixels go straight to their places. */
static bool read_passes(const reader *self)
{
    miz_image *image = self->image;
    size_t pixel_size = image->layout == MIZ_LAYOUT_RGB ? 3 : 1;
    uint8_t *pixels = self->row + self->row_size;
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; pass++) {
        int count = PNG_PASS_COLS(image->width, pass);
        for (int i = 0; count > 0 && i < PNG_PASS_ROWS(image->height, pass); i++) {
            png_read_row(self->png, self->row, NULL);
            convert(self, self->row, (size_t)count, pixels);
            uint8_t *row = miz_image_row(image, PNG_ROW_FROM_PASS_ROW(i, pass));
            for (size_t x = 0; x < (size_t)count; x++)
                for (size_t c = 0; c < pixel_size; c++)
                    row[PNG_COL_FROM_PASS_COL(x, pass) * pixel_size + c] =
                        pixels[x * pixel_size + c];
        }
        if (!miz_progress(self->job, "decoding", (pass + 1.0) / PNG_INTERLACE_ADAM7_PASSES))
            return false;
    }
    return true;
}

/* ---- The file ----------------------------------------------------------------------------- */

static void read_header(reader *self)
{
    png_set_read_fn(self->png, self, on_read);
    png_set_compression_buffer_size(self->png, READ_SIZE);
    /* Some encoders state a smaller window than they use. */
    png_set_option(self->png, PNG_MAXIMUM_INFLATE_WINDOW, PNG_OPTION_ON);
    png_set_user_limits(self->png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Skip text and colour profiles, which can inflate without bound. */
    png_set_keep_unknown_chunks(self->png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_keep_unknown_chunks(self->png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                (png_const_bytep) "eXIf\0pHYs", 2);
    png_read_info(self->png, self->info);
    png_uint_32 size = 0;
    png_bytep exif = NULL;
    if (png_get_eXIf_1(self->png, self->info, &size, &exif))
        self->orientation = miz_exif_orientation(exif, size);
}

static bool read_png(reader *self)
{
    read_header(self);
    uint32_t width = png_get_image_width(self->png, self->info);
    uint32_t height = png_get_image_height(self->png, self->info);
    if (!miz_admit_size(self->job, self->settings, width, height))
        return false;
    bool interlaced = png_get_interlace_type(self->png, self->info) != PNG_INTERLACE_NONE;
    choose_samples(self);
    self->image =
        miz_admit_image(self->job, self->settings, width, height, choose_layout(self, interlaced));
    self->row = self->image ? miz_alloc(self->job, self->row_size + self->image->stride, 1) : NULL;
    if (!self->row || !(interlaced ? read_passes(self) : read_rows(self)))
        return false;
    self->image->sheet.density = png_get_pixels_per_inch(self->png, self->info);
    self->whole = true;
    png_read_end(self->png, self->info);
    return true;
}

static bool read_guarded(reader *self)
{
    if (setjmp(png_jmpbuf(self->png))) {
        if (self->whole)
            miz_note_lost_ending(self->image, "PNG");
        return self->whole;
    }
    return read_png(self);
}

static miz_image *decode(miz_job *job, miz_source *source, const miz_settings *settings,
                         bool orient)
{
    reader self = {.job = job, .source = source, .settings = settings, .orientation = 1};
    self.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &self, on_error, on_warning, &self,
                                        on_allocate, on_free);
    self.info = png_create_info_struct(self.png);
    bool sound = self.info ? read_guarded(&self) : miz_fail(job, MIZ_ERROR_MEMORY, "out of memory");
    png_destroy_read_struct(&self.png, &self.info, NULL);
    free(self.row);
    return miz_image_if(sound && (!orient || miz_orient(job, self.image, self.orientation)),
                        self.image);
}

miz_image *miz_decode_png(miz_job *job, miz_source *source, const miz_settings *settings)
{
    return decode(job, source, settings, true);
}

miz_image *miz_decode_png_as_stored(miz_job *job, miz_source *source, const miz_settings *settings)
{
    return decode(job, source, settings, false);
}
