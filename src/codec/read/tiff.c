/* TIFF, through libtiff. It is read a row at a time where it can be, since a whole page is often a
 * single strip. */
#include "codec/decode.h"
#include "codec/read/orient.h"
#include "codec/read/tiff_samples.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tiffio.h>

enum {
    MOST_DIRECTORIES = 65535,
    MOST_STRETCH = 8, /* times: past this the resolutions are taken to be nonsense */
    /* A fax may lose so many lines together, half a millimetre, and one in so many altogether. */
    MOST_LOST_TOGETHER = 4,
    LINES_FOR_EACH_LOST = 50,
    SPARE_TILE = 2048 /* pixels by which a tile may be wider or taller than its picture */
};

typedef struct {
    miz_job *job;
    miz_source *source;
    TIFF *tiff;
    bool starved;    /* a read passed the end of the file */
    char cause[200]; /* libtiff's first complaint since this was last cleared */
    uint32_t width, height;
    uint32_t block_width, block_height; /* of a tile or a strip */
    miz_tiff_samples kind;
    miz_image *image;
} reader;

/* ---- Callbacks --------------------------------------------------------------------------- */

static tmsize_t on_read(thandle_t handle, void *bytes, tmsize_t wanted)
{
    reader *self = handle;
    size_t count = miz_source_read(self->source, bytes, (size_t)wanted);
    self->starved |= count < (size_t)wanted;
    return (tmsize_t)count;
}

static tmsize_t on_write(thandle_t handle, void *bytes, tmsize_t size)
{
    (void)handle;
    (void)bytes;
    (void)size;
    return -1;
}

static toff_t on_size(thandle_t handle)
{
    return miz_source_size(((reader *)handle)->source);
}

static toff_t on_seek(thandle_t handle, toff_t offset, int whence)
{
    miz_source *source = ((reader *)handle)->source;
    source->at = offset + (whence == SEEK_CUR   ? source->at
                           : whence == SEEK_END ? on_size(handle)
                                                : 0);
    return source->at;
}

static int on_close(thandle_t handle)
{
    (void)handle;
    return 0;
}

#if TIFFLIB_VERSION >= 20221213 /* 4.5 gives each file its own handlers */

MIZ_PRINTF(4, 0)
static int on_error(TIFF *tiff, void *user, const char *module, const char *format, va_list values)
{
    (void)tiff;
    (void)module;
    reader *self = user;
    if (errno == ENOMEM)
        miz_fail(self->job, MIZ_ERROR_MEMORY, "out of memory");
    if (!self->cause[0])
        (void)vsnprintf(self->cause, sizeof self->cause, format, values);
    self->cause[strcspn(self->cause, "\r\n")] = '\0';
    return 1;
}

/* The fax and JPEG decoders only warn when they make up pixels. */
MIZ_PRINTF(4, 0)
static int on_warning(TIFF *tiff, void *user, const char *module, const char *format,
                      va_list values)
{
    bool lossy = module && (strncmp(module, "Fax", 3) == 0 || strcmp(module, "JPEGLib") == 0);
    return lossy ? on_error(tiff, user, module, format, values) : 1;
}

static TIFF *open_tiff(reader *self)
{
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    if (!options) {
        miz_fail(self->job, MIZ_ERROR_MEMORY, "out of memory");
        return NULL;
    }
    TIFFOpenOptionsSetErrorHandlerExtR(options, on_error, self);
    TIFFOpenOptionsSetWarningHandlerExtR(options, on_warning, self);
    TIFF *tiff = TIFFClientOpenExt("TIFF", "rm", self, on_read, on_write, on_seek, on_close,
                                   on_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    return tiff;
}

#else

static TIFF *open_tiff(reader *self)
{
    TIFFSetErrorHandler(NULL);
    TIFFSetWarningHandler(NULL);
    return TIFFClientOpen("TIFF", "rm", self, on_read, on_write, on_seek, on_close, on_size, NULL,
                          NULL);
}

#endif

/* Whether a call that `succeeded` also drew no complaint. */
static bool went_well(const reader *self, bool succeeded)
{
    if (self->starved)
        return miz_fail_cut_short(self->job, "TIFF");
    return (succeeded && !self->cause[0]) ||
           miz_fail_damaged(self->job, "TIFF",
                            self->cause[0] ? self->cause : "it cannot be decoded");
}

/* ---- Pixels ------------------------------------------------------------------------------ */

/* From `left` on, as far as the block reaches. */
static void put_pixels(const reader *self, uint32_t left, uint32_t y, const uint8_t *const *rows)
{
    miz_image *image = self->image;
    uint32_t count =
        self->width - left < self->block_width ? self->width - left : self->block_width;
    uint8_t *row = miz_image_row(image, (int)y);
    if (image->layout != MIZ_LAYOUT_BIT) {
        miz_tiff_convert(&self->kind, rows, count,
                         row + (size_t)left * (image->layout == MIZ_LAYOUT_RGB ? 3 : 1));
        return;
    }
    memcpy(row + left / 8, rows[0], (count + 7) / 8);
    if (left + count == self->width)
        miz_put_bit_row(image, (int)y, row, self->kind.photometric == PHOTOMETRIC_MINISBLACK);
}

typedef struct {
    uint16_t compression;
    uint32_t first, count;
    uint32_t together; /* up to the latest row */
} lost_lines;

/* As a fax machine does, a bad line is replaced by the one above. Group 3 finds its place again at
 * the next line, but the other codings only at the next strip. */
static bool read_fax_line(reader *self, uint32_t y, uint8_t *scanline, lost_lines *lost)
{
    bool adrift =
        lost->together && lost->compression != COMPRESSION_CCITTFAX3 && y % self->block_height != 0;
    char earlier[sizeof self->cause];
    memcpy(earlier, self->cause, sizeof earlier);
    self->cause[0] = '\0';
    if (!adrift && TIFFReadScanline(self->tiff, scanline, y, 0) > 0 && !self->cause[0]) {
        lost->together = 0;
        put_pixels(self, 0, y, (const uint8_t *[]){scanline});
        return went_well(self, true);
    }
    if (!self->cause[0])
        memcpy(self->cause, earlier, sizeof earlier);
    if (lost->count++ == 0)
        lost->first = y;
    if (self->starved || ++lost->together > MOST_LOST_TOGETHER ||
        lost->count > self->height / LINES_FOR_EACH_LOST)
        return went_well(self, false);
    if (y > 0) {
        memcpy(miz_image_row(self->image, (int)y), miz_image_row(self->image, (int)y - 1),
               self->image->stride);
    } else {
        memset(scanline, self->kind.photometric == PHOTOMETRIC_MINISBLACK ? 255 : 0,
               (self->width + 7) / 8);
        put_pixels(self, 0, y, (const uint8_t *[]){scanline});
    }
    return true;
}

static bool is_fax(uint16_t compression)
{
    return compression == COMPRESSION_CCITTFAX3 || compression == COMPRESSION_CCITTFAX4 ||
           compression == COMPRESSION_CCITTRLE || compression == COMPRESSION_CCITTRLEW;
}

/* Whether libtiff's idea of a row holds all the samples that will be taken from it. */
static bool is_long_enough(const reader *self, uint64_t row_size)
{
    const miz_tiff_samples *kind = &self->kind;
    uint64_t bits = (uint64_t)self->block_width * kind->depth * (kind->channels / kind->planes);
    return row_size >= (bits + 7) / 8 ||
           miz_fail_damaged(self->job, "TIFF", "its rows make no sense");
}

static bool read_scanlines(reader *self)
{
    lost_lines lost = {0};
    TIFFGetField(self->tiff, TIFFTAG_COMPRESSION, &lost.compression);
    bool fax = is_fax(lost.compression) && self->image->layout == MIZ_LAYOUT_BIT;
    uint64_t size = TIFFScanlineSize64(self->tiff);
    MIZ_SCOPED_MEMORY uint8_t *scanline =
        is_long_enough(self, size) ? miz_alloc(self->job, size, 1) : NULL;
    bool sound = scanline != NULL;
    for (uint32_t y = 0; sound && y < self->height; y++) {
        if (fax) {
            sound = read_fax_line(self, y, scanline, &lost);
        } else {
            sound = went_well(self, TIFFReadScanline(self->tiff, scanline, y, 0) > 0);
            put_pixels(self, 0, y, (const uint8_t *[]){scanline});
        }
        sound = sound && miz_decoded_row(self->job, self->image, (int)y);
    }
    if (lost.count)
        miz_note(self->image,
                 "The fax has %u bad line%s, %s %.0f%% of the way down the page as it was sent. "
                 "The line above stands in.",
                 lost.count, lost.count > 1 ? "s" : "", lost.count > 1 ? "the first" : "at",
                 100.0 * lost.first / self->height);
    return sound;
}

/* One tile, or one strip, of each plane. */
static bool read_block(reader *self, uint32_t left, uint32_t top, size_t stride, uint8_t *blocks)
{
    TIFF *tiff = self->tiff;
    size_t size = stride * self->block_height;
    for (uint16_t plane = 0; plane < (uint16_t)self->kind.planes; plane++) {
        uint8_t *block = blocks + plane * size;
        tmsize_t count = TIFFIsTiled(tiff)
                             ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, left, top, 0, plane),
                                                   block, (tmsize_t)size)
                             : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, top, plane), block,
                                                    (tmsize_t)size);
        if (!went_well(self, count > 0))
            return false;
    }
    for (uint32_t y = 0; y < self->block_height && top + y < self->height; y++) {
        const uint8_t *rows[MIZ_TIFF_MOST_CHANNELS] = {blocks + y * stride};
        for (size_t plane = 1; plane < self->kind.planes; plane++)
            rows[plane] = rows[plane - 1] + size;
        put_pixels(self, left, top + y, rows);
    }
    return true;
}

static bool read_blocks(reader *self)
{
    uint64_t stride =
        TIFFIsTiled(self->tiff) ? TIFFTileRowSize64(self->tiff) : TIFFScanlineSize64(self->tiff);
    MIZ_SCOPED_MEMORY uint8_t *blocks =
        is_long_enough(self, stride)
            ? miz_alloc(self->job, self->kind.planes * self->block_height, stride)
            : NULL;
    bool sound = blocks != NULL;
    for (uint32_t top = 0; sound && top < self->height; top += self->block_height) {
        for (uint32_t left = 0; sound && left < self->width; left += self->block_width)
            sound = read_block(self, left, top, stride, blocks);
        sound = sound && miz_progress(self->job, "decoding", (double)top / self->height);
    }
    return sound;
}

/* Every other kind of colour is left to libtiff, which gives it with any alpha multiplied in. */
static bool read_bands(reader *self, TIFFRGBAImage *colours)
{
    uint32_t band = self->block_height < self->height ? self->block_height : self->height;
    MIZ_SCOPED_MEMORY uint32_t *abgr = miz_alloc(self->job, band, self->width * sizeof *abgr);
    colours->req_orientation = colours->orientation; /* as stored: libtiff cannot transpose */
    for (uint32_t top = 0; abgr && top < self->height; top += band) {
        uint32_t count = band < self->height - top ? band : self->height - top;
        colours->row_offset = (int)top;
        if (!went_well(self, TIFFRGBAImageGet(colours, abgr, self->width, count)) ||
            !miz_progress(self->job, "decoding", (double)top / self->height))
            return false;
        uint8_t *rgb = miz_image_row(self->image, (int)top);
        for (size_t i = 0; i < (size_t)count * self->width; i++)
            for (size_t c = 0; c < 3; c++)
                rgb[3 * i + c] = (uint8_t)miz_min(
                    (int)((abgr[i] >> 8 * c & 255) + 255 - TIFFGetA(abgr[i])), 255);
    }
    return abgr != NULL;
}

static bool read_rare_kind(reader *self, const miz_settings *settings)
{
    if (self->kind.channels > MIZ_TIFF_MOST_CHANNELS)
        return miz_fail_unsupported(self->job, "TIFF", "too many channels");
    TIFFRGBAImage colours;
    char why[1024] = ""; /* the size that libtiff writes to */
    if (!TIFFRGBAImageBegin(&colours, self->tiff, true, why))
        return miz_fail_unsupported(self->job, "TIFF", why);
    self->cause[0] = '\0';
    self->image = miz_admit_image(self->job, settings, self->width, self->height, MIZ_LAYOUT_RGB);
    bool sound = self->image && read_bands(self, &colours);
    TIFFRGBAImageEnd(&colours);
    return sound;
}

static bool measure_blocks(reader *self)
{
    bool tiled = TIFFIsTiled(self->tiff);
    self->block_width = self->width;
    if (tiled)
        TIFFGetField(self->tiff, TIFFTAG_TILEWIDTH, &self->block_width);
    TIFFGetFieldDefaulted(self->tiff, tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP,
                          &self->block_height);
    if (!tiled && self->block_height > self->height)
        self->block_height = self->height;
    return (self->block_width > 0 && self->block_height > 0 &&
            (!tiled || self->block_width % 8 == 0) &&
            self->block_width <= self->width + SPARE_TILE &&
            self->block_height <= self->height + SPARE_TILE) ||
           miz_fail_damaged(self->job, "TIFF", "its tiles or strips make no sense");
}

static bool read_pixels(reader *self, const miz_settings *settings)
{
    if (!measure_blocks(self))
        return false;
    if (!miz_tiff_describe_samples(self->tiff, &self->kind))
        return read_rare_kind(self, settings);
    self->cause[0] = '\0';
    self->image =
        miz_admit_image(self->job, settings, self->width, self->height, self->kind.layout);
    bool by_row = !TIFFIsTiled(self->tiff) && self->kind.planes == 1;
    return self->image && (by_row ? read_scanlines(self) : read_blocks(self));
}

/* ---- Pages ------------------------------------------------------------------------------- */

/* The size at which the page's pixels are square. */
static void find_true_size(const reader *self, uint64_t *width, uint64_t *height)
{
    TIFF *tiff = self->tiff;
    float across = 0;
    float down = 0;
    TIFFGetField(tiff, TIFFTAG_XRESOLUTION, &across);
    TIFFGetField(tiff, TIFFTAG_YRESOLUTION, &down);
    double ratio = across > 0 && down > 0 ? (double)across / down : 1;
    const double unseen = 0.01; /* a stretch that is not worth repeating a line for */
    if (!(ratio <= MOST_STRETCH && ratio >= 1.0 / MOST_STRETCH) || fabs(ratio - 1) < unseen)
        ratio = 1;
    *width = (uint64_t)llround(self->width * fmax(1, 1 / ratio));
    *height = (uint64_t)llround(self->height * fmax(1, ratio));
}

static bool read_page(reader *self, const miz_settings *settings)
{
    uint16_t orientation = ORIENTATION_TOPLEFT;
    TIFFGetField(self->tiff, TIFFTAG_IMAGEWIDTH, &self->width);
    TIFFGetField(self->tiff, TIFFTAG_IMAGELENGTH, &self->height);
    TIFFGetField(self->tiff, TIFFTAG_ORIENTATION, &orientation);
    uint64_t width;
    uint64_t height;
    find_true_size(self, &width, &height);
    return miz_admit_size(self->job, settings, width, height) && read_pixels(self, settings) &&
           miz_stretch(self->job, self->image, (int)width, (int)height) &&
           miz_orient(self->job, self->image, orientation);
}

/* Thumbnails and masks are not pages, though a file of nothing else has its first as one. */
static int count_pages(TIFF *tiff, int wanted, tdir_t *directory)
{
    int pages = 0;
    int index = 0;
    do {
        uint32_t kind = 0;
        TIFFGetField(tiff, TIFFTAG_SUBFILETYPE, &kind);
        if (!(kind & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) && ++pages == wanted)
            *directory = (tdir_t)index;
    } while (++index < MOST_DIRECTORIES && TIFFReadDirectory(tiff));
    return miz_max(pages, 1);
}

static bool read_tiff(reader *self, const miz_settings *settings)
{
    tdir_t directory = 0;
    int pages = count_pages(self->tiff, miz_max(settings->page, 1), &directory);
    self->cause[0] = '\0';
    if (!went_well(self, true) || !miz_admit_page(self->job, settings, pages))
        return false;
    if (!TIFFSetDirectory(self->tiff, directory))
        return went_well(self, false);
    if (!read_page(self, settings))
        return false;
    self->image->pages = pages;
    return true;
}

miz_image *miz_decode_tiff(miz_job *job, miz_source *source, const miz_settings *settings)
{
    reader self = {.job = job, .source = source};
    errno = 0;
    self.tiff = open_tiff(&self);
    bool sound = self.tiff ? read_tiff(&self, settings) : went_well(&self, false);
    float density = 0;
    uint16_t unit = RESUNIT_NONE;
    if (sound && self.image && TIFFGetField(self.tiff, TIFFTAG_XRESOLUTION, &density) &&
        TIFFGetFieldDefaulted(self.tiff, TIFFTAG_RESOLUTIONUNIT, &unit) && density < 1e5)
        self.image->sheet.density =
            density * (unit == RESUNIT_CENTIMETER ? 2.54 : unit == RESUNIT_INCH);
    if (self.tiff)
        TIFFClose(self.tiff);
    return miz_image_if(sound, self.image);
}
