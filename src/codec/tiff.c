/* TIFF, through libtiff. Its RGBA interface knows every kind of colour; it is given one row at a
 * time where it can be, since a whole page is often a single strip. */
#include "codec/decode.h"
#include "codec/orient.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tiffio.h>

enum {
    MOST_DIRECTORIES = 65535,
    MOST_STRETCH = 8, /* times: past this the resolutions are taken to be nonsense */
    SPARE_TILE = 2048 /* pixels by which a tile may be wider or taller than its picture */
};

typedef struct {
    miz_job *job;
    miz_source *source;
    TIFF *tiff;
    bool starved;    /* a read passed the end of the file */
    char cause[200]; /* libtiff's first complaint since this was last cleared */
    TIFFRGBAImage colours;
    enum { OPAQUE, STRAIGHT, PREMULTIPLIED } alpha;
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

static bool is_grey(const TIFFRGBAImage *colours)
{
    return colours->photometric == PHOTOMETRIC_MINISWHITE ||
           colours->photometric == PHOTOMETRIC_MINISBLACK;
}

/* libtiff multiplies straight alpha in, except for interleaved grey. */
static void find_alpha(reader *self)
{
    uint16_t count = 0;
    uint16_t *kinds = NULL;
    if (!TIFFGetField(self->tiff, TIFFTAG_EXTRASAMPLES, &count, &kinds) || count == 0 ||
        kinds[0] == EXTRASAMPLE_UNSPECIFIED)
        self->alpha = OPAQUE;
    else if (kinds[0] == EXTRASAMPLE_UNASSALPHA && self->colours.isContig &&
             is_grey(&self->colours))
        self->alpha = STRAIGHT;
    else
        self->alpha = PREMULTIPLIED;
}

static bool put_row(const reader *self, int y, const uint32_t *abgr)
{
    size_t channels = self->image->layout == MIZ_LAYOUT_RGB ? 3 : 1;
    uint8_t *row = miz_image_row(self->image, y);
    for (size_t x = 0, width = (size_t)self->image->width; x < width; x++) {
        uint8_t rgba[] = {TIFFGetR(abgr[x]), TIFFGetG(abgr[x]), TIFFGetB(abgr[x]),
                          TIFFGetA(abgr[x])};
        if (self->alpha == STRAIGHT)
            miz_flatten(rgba, 4, 1, rgba);
        int paper = self->alpha == PREMULTIPLIED ? 255 - rgba[3] : 0;
        for (size_t c = 0; c < channels; c++)
            row[x * channels + c] = (uint8_t)miz_min(rgba[c] + paper, 255);
    }
    return miz_decoded_row(self->job, self->image, y);
}

/* libtiff drops the alpha of 16-bit grey. */
static void restore_alpha(const TIFFRGBAImage *colours, const uint16_t *samples, uint32_t *abgr)
{
    for (size_t x = 0; x < colours->width; x++)
        abgr[x] = (abgr[x] & 0xFFFFFF) | (uint32_t)(samples[x * colours->samplesperpixel + 1] >> 8)
                                             << 24;
}

static bool convert_scanline(reader *self, int y, void *scanline, uint32_t *abgr)
{
    TIFFRGBAImage *colours = &self->colours;
    if (self->image->layout == MIZ_LAYOUT_BIT) {
        miz_put_bit_row(self->image, y, scanline, colours->photometric == PHOTOMETRIC_MINISBLACK);
        return miz_decoded_row(self->job, self->image, y);
    }
    colours->put.contig(colours, abgr, 0, (uint32_t)y, colours->width, 1, 0, 0, scanline);
    if (self->alpha != OPAQUE && is_grey(colours) && colours->bitspersample == 16 &&
        colours->samplesperpixel > 1)
        restore_alpha(colours, scanline, abgr);
    return put_row(self, y, abgr);
}

static bool read_scanlines(reader *self, uint32_t *abgr)
{
    void *scanline = miz_alloc(self->job, TIFFScanlineSize64(self->tiff), 1);
    bool sound = scanline != NULL;
    for (int y = 0; sound && y < self->image->height; y++)
        sound = went_well(self, TIFFReadScanline(self->tiff, scanline, (uint32_t)y, 0) > 0) &&
                convert_scanline(self, y, scanline, abgr);
    free(scanline);
    return sound;
}

/* Each row of tiles is joined into scanlines. libtiff 4.5's own way refuses small uncompressed
 * tiles and shears grey ones that have alpha. */
static bool read_tiles(reader *self, uint32_t tile_width, uint32_t tile_height, uint32_t *abgr)
{
    size_t tile_stride = TIFFTileRowSize64(self->tiff);
    size_t across = (self->colours.width - 1) / tile_width + 1;
    uint8_t *tiles = miz_alloc(self->job, across * tile_height, tile_stride);
    uint8_t *scanline = tiles ? miz_alloc_raw(self->job, across, tile_stride) : NULL;
    bool sound = scanline != NULL;
    for (uint32_t y = 0; sound && y < self->colours.height; y++) {
        for (size_t i = 0; sound && i < across; i++) {
            uint8_t *tile = tiles + i * tile_height * tile_stride;
            if (y % tile_height == 0)
                sound = went_well(
                    self, TIFFReadTile(self->tiff, tile, (uint32_t)i * tile_width, y, 0, 0) > 0);
            memcpy(scanline + i * tile_stride, tile + y % tile_height * tile_stride, tile_stride);
        }
        sound = sound && convert_scanline(self, (int)y, scanline, abgr);
    }
    free(tiles);
    free(scanline);
    return sound;
}

/* Separate planes and subsampled colour have no plain scanlines, and come a band at a time. */
static bool read_bands(reader *self, uint32_t band, uint32_t *abgr)
{
    uint32_t width = self->colours.width;
    uint32_t height = self->colours.height;
    bool sound = true;
    for (uint32_t top = 0; sound && top < height; top += band) {
        uint32_t count = band < height - top ? band : height - top;
        self->colours.row_offset = (int)top;
        sound = went_well(self, TIFFRGBAImageGet(&self->colours, abgr, width, count));
        for (uint32_t y = 0; sound && y < count; y++)
            sound = put_row(self, (int)(top + y), abgr + (size_t)y * width);
    }
    return sound;
}

static bool has_scanlines(const TIFFRGBAImage *colours)
{
    return colours->isContig && colours->photometric != PHOTOMETRIC_YCBCR;
}

static bool read_rows(reader *self)
{
    uint32_t width = self->colours.width;
    uint32_t height = self->colours.height;
    uint32_t tile_width = 0;
    uint32_t band = 0;
    bool tiled = TIFFIsTiled(self->tiff);
    TIFFGetField(self->tiff, TIFFTAG_TILEWIDTH, &tile_width);
    TIFFGetFieldDefaulted(self->tiff, tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, &band);
    if (band == 0 || (tiled && (tile_width == 0 || tile_width % 8 != 0 ||
                                tile_width > width + SPARE_TILE || band > height + SPARE_TILE)))
        return miz_fail_damaged(self->job, "TIFF", "its tiles or strips make no sense");
    bool by_band = !has_scanlines(&self->colours);
    if (by_band && band > height)
        band = height;
    uint32_t *abgr = miz_alloc(self->job, by_band ? band : 1, width * sizeof *abgr);
    bool sound = abgr && (by_band ? read_bands(self, band, abgr)
                          : tiled ? read_tiles(self, tile_width, band, abgr)
                                  : read_scanlines(self, abgr));
    free(abgr);
    return sound;
}

static bool read_pixels(reader *self, const miz_settings *settings)
{
    enum { MOST_SAMPLES = 8 }; /* a pixel: four inks, alpha, and a few to spare */
    TIFFRGBAImage *colours = &self->colours;
    if (colours->samplesperpixel > MOST_SAMPLES)
        return miz_fail_unsupported(self->job, "TIFF", "too many channels");
    colours->req_orientation = colours->orientation; /* as stored: libtiff cannot transpose */
    find_alpha(self);
    miz_layout layout = is_grey(colours) ? MIZ_LAYOUT_GREY : MIZ_LAYOUT_RGB;
    if (has_scanlines(colours) && is_grey(colours) &&
        colours->bitspersample * colours->samplesperpixel == 1)
        layout = MIZ_LAYOUT_BIT;
    self->image = miz_admit_image(self->job, settings, colours->width, colours->height, layout);
    return self->image && read_rows(self);
}

/* ---- Pages ------------------------------------------------------------------------------- */

/* The size at which the page's pixels are square. */
static void find_true_size(TIFF *tiff, uint64_t *width, uint64_t *height)
{
    uint32_t columns = 0;
    uint32_t rows = 0;
    float across = 0;
    float down = 0;
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &columns);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &rows);
    TIFFGetField(tiff, TIFFTAG_XRESOLUTION, &across);
    TIFFGetField(tiff, TIFFTAG_YRESOLUTION, &down);
    double ratio = across > 0 && down > 0 ? (double)across / down : 1;
    const double unseen = 0.01; /* a stretch that is not worth repeating a line for */
    if (!(ratio <= MOST_STRETCH && ratio >= 1.0 / MOST_STRETCH) || fabs(ratio - 1) < unseen)
        ratio = 1;
    *width = (uint64_t)llround(columns * fmax(1, 1 / ratio));
    *height = (uint64_t)llround(rows * fmax(1, ratio));
}

static bool read_page(reader *self, const miz_settings *settings)
{
    uint64_t width;
    uint64_t height;
    find_true_size(self->tiff, &width, &height);
    if (!miz_admit_size(self->job, settings, width, height))
        return false;
    char why[1024] = ""; /* the size that libtiff writes to */
    if (!TIFFRGBAImageBegin(&self->colours, self->tiff, true, why))
        return miz_fail_unsupported(self->job, "TIFF", why);
    self->cause[0] = '\0';
    int orientation = self->colours.orientation;
    bool sound = read_pixels(self, settings);
    TIFFRGBAImageEnd(&self->colours);
    return sound && miz_stretch(self->job, self->image, (int)width, (int)height) &&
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
    if (self.tiff)
        TIFFClose(self.tiff);
    return miz_image_if(sound, self.image);
}
