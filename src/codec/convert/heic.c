/* HEIC and AVIF, decoded by heif-convert. Its boxes are walked here first, for the size. */
#include "codec/bytes.h"
#include "codec/convert/converter.h"

#include <stdlib.h>
#include <unistd.h>

enum { BOX_HEADER = 8, VERSION_SIZE = 4 };

typedef struct {
    miz_job *job;
    miz_source *source;
    const miz_settings *settings;
    const char *format; /* its name */
    double pixels;      /* in its largest picture */
    char *folder;       /* that the pictures are written to */
} reader;

typedef struct {
    char type[4];
    uint64_t end;
} box;

/* Leaves the cursor at the box's contents. False if its header is not all there. */
static bool open_box(miz_source *source, box *found)
{
    uint64_t start = source->at;
    uint8_t head[BOX_HEADER];
    if (miz_source_read(source, head, sizeof head) < sizeof head)
        return false;
    memcpy(found->type, head + 4, sizeof found->type);
    uint64_t size = miz_get_be32(head);
    if (size == 1 && miz_source_read(source, head, sizeof head) == sizeof head)
        size = (uint64_t)miz_get_be32(head) << 32 | miz_get_be32(head + 4);
    else if (size == 0)
        size = miz_source_size(source) - start;
    found->end = start + size;
    return found->end >= source->at;
}

static bool is_a(const box *found, const char *type)
{
    return memcmp(found->type, type, sizeof found->type) == 0;
}

/* Admit the size of every picture, tile and thumbnail, and find the most pixels in any. The boxes
 * that lead to the sizes are entered by not skipping them. */
static bool check_boxes(reader *self)
{
    miz_source *source = self->source;
    while (miz_source_holds(source, 1)) {
        box found;
        if (!open_box(source, &found) || !miz_source_holds(source, found.end - source->at))
            return miz_fail_cut_short(self->job, self->format);
        uint8_t size[VERSION_SIZE + 8];
        if (is_a(&found, "ispe") && miz_source_read(source, size, sizeof size) == sizeof size) {
            uint32_t width = miz_get_be32(size + VERSION_SIZE);
            uint32_t height = miz_get_be32(size + VERSION_SIZE + 4);
            if (!miz_admit_size(self->job, self->settings, width, height))
                return false;
            self->pixels = fmax(self->pixels, (double)width * height);
        }
        if (is_a(&found, "meta"))
            source->at += VERSION_SIZE;
        else if (!is_a(&found, "iprp") && !is_a(&found, "ipco"))
            source->at = found.end;
    }
    return true;
}

/* heif-convert writes page.png, or of several pictures page-1.png, page-2.png and so on. */
static char *page_path(miz_job *job, const char *folder, int page)
{
    return page ? miz_format(job, "%s/page-%d.png", folder, page)
                : miz_format(job, "%s/page.png", folder);
}

static int count_numbered_pages(miz_job *job, const char *folder)
{
    for (int count = 0;; count++) {
        char *path = page_path(job, folder, count + 1);
        bool found = path && access(path, F_OK) == 0;
        free(path);
        if (!found)
            return count;
    }
}

static bool run(const reader *self, const char *const *arguments, miz_output *output)
{
    miz_converter heif = {self->format,
                          arguments[0],
                          MIZ_HEIC_PACKAGE,
                          arguments,
                          miz_converter_seconds(self->pixels, 1),
                          .writes = false};
    return miz_run_converter(self->job, &heif, self->source, output);
}

/* heif-info lists the pictures in the order that heif-convert numbers them, each in a line such as
 * "image: 858x402 (id=4), primary". Returns 0 on failure. */
static int find_primary(const reader *self, int pages)
{
    static const char label[] = "\nimage: ";
    static const char mark[] = "), primary";
    MIZ_SCOPED(miz_output) report = {0};
    if (!run(self, (const char *[]){"heif-info", "/dev/stdin", NULL}, &report))
        return 0;
    const char *line = report.result.items;
    for (int page = 1; page <= pages && (line = strstr(line, label)) != NULL; page++) {
        line += 1 + strcspn(line + 1, ")\n");
        if (strncmp(line, mark, strlen(mark)) == 0)
            return page;
    }
    return 1;
}

static miz_image *read_page(const reader *self)
{
    miz_job *job = self->job;
    int numbered = count_numbered_pages(job, self->folder);
    int pages = miz_max(numbered, 1);
    int page = self->settings->page;
    if (page == 0)
        page = pages > 1 ? find_primary(self, pages) : 1;
    if (page == 0 || !miz_admit_page(job, self->settings, pages))
        return NULL;
    MIZ_SCOPED_MEMORY char *path = page_path(job, self->folder, numbered ? page : 0);
    miz_image *image = NULL;
    miz_source written;
    if (path && access(path, F_OK) != 0) {
        miz_fail(job, MIZ_ERROR_FORMAT, "%s found no picture in it", MIZ_HEIC_PROGRAM);
    } else if (path && miz_source_open(job, path, &written)) {
        image = miz_decode_png_as_stored(job, &written, self->settings);
        miz_source_close(&written);
    }
    if (image) {
        image->pages = pages;
        image->page = page;
    }
    return image;
}

static bool convert(const reader *self)
{
    MIZ_SCOPED_MEMORY char *path = page_path(self->job, self->folder, 0);
    MIZ_SCOPED(miz_output) chatter = {0};
    return path &&
           run(self, (const char *[]){MIZ_HEIC_PROGRAM, "/dev/stdin", path, NULL}, &chatter);
}

static miz_image *decode(miz_job *job, miz_source *source, const miz_settings *settings,
                         const char *format)
{
    reader self = {job, source, settings, .format = format};
    self.folder = check_boxes(&self) ? miz_scratch_new(job, source) : NULL;
    miz_image *image = self.folder && convert(&self) ? read_page(&self) : NULL;
    miz_scratch_remove(self.folder);
    return image;
}

miz_image *miz_decode_heic(miz_job *job, miz_source *source, const miz_settings *settings)
{
    return decode(job, source, settings, "HEIC");
}

miz_image *miz_decode_avif(miz_job *job, miz_source *source, const miz_settings *settings)
{
    return decode(job, source, settings, "AVIF");
}
