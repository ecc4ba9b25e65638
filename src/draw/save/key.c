/* The answer key. Cairo writes each page, from SVG and through rsvg-convert; qpdf joins them to
 * the pages of vectors, and binds all. As programs, neither costs anything to a run that has no
 * key. */
#include "base/file.h"

#include "codec/convert/converter.h"
#include "draw/edges.h"
#include "draw/save/svg.h"
#include "mizmaze_book.h"

#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

#define BINDER "qpdf"
#define POINTS_AN_INCH 72.0
#define SCREEN_DPI 96.0 /* a file that claims no more than this has seldom been told its size */
#define A4_LENGTH 842.0 /* points */

typedef struct {
    char *path;
    const void *bytes;
    size_t size;
} volume;

typedef struct {
    bool added;
    int under;     /* the page that it is laid over; 0 if it holds its own picture */
    size_t volume; /* the file that has that page */
} leaf;

struct miz_key {
    miz_writer *writer;
    char *scratch;
    leaf *leaves;
    size_t count;
    MIZ_LIST(volume) volumes;
    pthread_mutex_t lock; /* over the copies of the inputs */
};

static bool run(miz_job *job, const char *const *arguments, miz_source *input, miz_output *output)
{
    enum { SECONDS = 3600 };
    bool binds = strcmp(arguments[0], BINDER) == 0;
    miz_converter program = {"PDF",     arguments[0], binds ? BINDER : MIZ_SVG_PACKAGE,
                             arguments, SECONDS,      .writes = true};
    miz_source nothing = miz_source_of(job, "", 0);
    return miz_run_converter(job, &program, input ? input : &nothing, output);
}

static bool is_installed(miz_job *job, const char *program)
{
    MIZ_SCOPED(miz_output) output = {0};
    return run(job, (const char *[]){program, "--version", NULL}, NULL, &output);
}

static bool open_key(miz_job *job, const char *path, size_t page_count, miz_key *key)
{
    miz_source nothing = miz_source_of(job, "", 0);
    *key = (miz_key){.count = page_count, .lock = PTHREAD_MUTEX_INITIALIZER};
    return is_installed(job, MIZ_SVG_PROGRAM) && is_installed(job, BINDER) &&
           (key->leaves = miz_alloc(job, page_count, sizeof *key->leaves)) &&
           (key->writer = miz_writer_open(job, path)) &&
           (key->scratch = miz_scratch_new(job, &nothing));
}

miz_key *miz_key_new(const char *path, size_t page_count, const miz_settings *settings,
                     miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_key *key = MIZ_GIVEN(&job, path) ? miz_alloc(&job, 1, sizeof *key) : NULL;
    if (key && !open_key(&job, path, page_count, key)) {
        miz_key_free(key);
        key = NULL;
    }
    miz_job_end(&job, error);
    return key;
}

void miz_key_free(miz_key *key)
{
    if (!key)
        return;
    miz_writer_free(key->writer);
    if (key->scratch)
        miz_scratch_remove(key->scratch);
    for (size_t i = 0; i < key->volumes.count; i++)
        free(key->volumes.items[i].path);
    free(key->volumes.items);
    free(key->leaves);
    free(key);
}

static char *scratch_file(miz_job *job, const miz_key *key, const char *word, size_t number)
{
    return miz_format(job, "%s/%s-%zu.pdf", key->scratch, word, number);
}

static bool convert(miz_job *job, miz_source *svg, const char *path)
{
    MIZ_SCOPED(miz_output) output = {0};
    return run(job, (const char *[]){MIZ_SVG_PROGRAM, "--unlimited", "-f", "pdf", "-o", path, NULL},
               svg, &output);
}

static bool link_to(miz_job *job, const char *input, const char *path)
{
    MIZ_SCOPED_MEMORY char *whole = realpath(input, NULL);
    return (whole && symlink(whole, path) == 0) ||
           miz_fail_system(job, "cannot make a temporary link", errno);
}

/* The file as a PDF, under a name that qpdf cannot take for an option. */
static bool copy_volume(miz_job *job, volume file, bool is_pdf, const char *copy)
{
    if (is_pdf)
        return file.path ? link_to(job, file.path, copy)
                         : miz_write_file(job, copy, file.bytes, file.size);
    miz_source svg = miz_source_of(job, file.bytes, file.size);
    if (file.path && !miz_source_open(job, file.path, &svg))
        return false;
    bool ok = convert(job, &svg, copy);
    miz_source_close(&svg);
    return ok;
}

/* Once for all its pages, so that they go on sharing their fonts. */
static bool keep_volume(miz_job *job, miz_key *key, const char *path, volume file, bool is_pdf,
                        size_t *number)
{
    for (*number = 0; *number < key->volumes.count; ++*number) {
        volume kept = key->volumes.items[*number];
        if (path ? kept.path && strcmp(kept.path, path) == 0
                 : !kept.path && kept.bytes == file.bytes)
            return true;
    }
    MIZ_SCOPED_MEMORY char *copy = scratch_file(job, key, "input", *number);
    if (copy && (!path || (file.path = miz_format(job, "%s", path))) &&
        copy_volume(job, file, is_pdf, copy) && MIZ_PUSH(job, &key->volumes, file))
        return true;
    free(file.path);
    return false;
}

/* qpdf takes of a page only its trim box, and centres that. So the routes get a page of just that
 * size, and the original is laid under it. The other way round, an off-centre page would move. */
static miz_svg_page overlay_page(const miz_drawing *drawing)
{
    const miz_sheet *sheet = &drawing->page->sheet;
    double zoom = drawing->zoom;
    miz_svg_page page = {.least = {zoom * sheet->trim[0].x, zoom * sheet->trim[0].y},
                         .most = {zoom * sheet->trim[1].x, zoom * sheet->trim[1].y},
                         .bare = true};
    if (!sheet->is_pdf)
        page.most = (miz_point){drawing->width, drawing->height};
    page.points = POINTS_AN_INCH / drawing->page->dpi / zoom;
    return page;
}

static miz_svg_page whole_page(const miz_drawing *drawing, const miz_image *image,
                               const miz_settings *settings)
{
    miz_svg_page page = {.most = {drawing->width, drawing->height}};
    double told = image ? image->sheet.density : 0;
    double dpi = image && image->dpi > 0 ? image->dpi
                 : settings->dpi > 0     ? settings->dpi
                 : told > SCREEN_DPI + 1 ? told
                                         : 0;
    page.points = dpi > 0 && drawing->zoom > 0 ? POINTS_AN_INCH / dpi / drawing->zoom
                                               : fmin(POINTS_AN_INCH / SCREEN_DPI,
                                                      A4_LENGTH / fmax(page.most.x, page.most.y));
    return page;
}

static bool can_be_laid_over(const miz_drawing *drawing, const miz_image *image)
{
    return image && image->dpi > 0 && drawing->page == image && !drawing->part.right &&
           drawing->width == image->width * drawing->zoom &&
           drawing->height == image->height * drawing->zoom && miz_shapes_as_pixels(drawing) == 0;
}

static bool write_leaf(miz_job *job, const miz_key *key, size_t index, const miz_drawing *drawing,
                       miz_svg_page page)
{
    MIZ_SCOPED_MEMORY char *path = scratch_file(job, key, "page", index);
    miz_writer *svg = path ? miz_writer_in_memory(job) : NULL;
    bool ok = svg && miz_write_svg_page(job, svg, drawing, &page);
    if (ok) {
        size_t size;
        const uint8_t *bytes = miz_writer_bytes(svg, &size);
        miz_source source = miz_source_of(job, bytes, size);
        ok = convert(job, &source, path);
    }
    miz_writer_free(svg);
    return ok;
}

bool miz_key_add(miz_key *key, size_t index, const miz_drawing *drawing, const miz_image *image,
                 const char *path, const void *bytes, size_t size, const miz_settings *settings,
                 miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    if (!MIZ_GIVEN(&job, key) || !MIZ_GIVEN(&job, drawing))
        return miz_job_end(&job, error);
    bool over = (path || bytes) && can_be_laid_over(drawing, image);
    leaf added = {true, over ? miz_max(image->page, 1) : 0, 0};
    if (index >= key->count) {
        miz_fail(&job, MIZ_ERROR_ARGUMENT, "the key has only %zu pages", key->count);
    } else if (write_leaf(&job, key, index, drawing,
                          over ? overlay_page(drawing)
                               : whole_page(drawing, image, miz_settings_or_defaults(settings)))) {
        pthread_mutex_lock(&key->lock);
        if (!over || keep_volume(&job, key, path, (volume){NULL, bytes, size}, image->sheet.is_pdf,
                                 &added.volume))
            key->leaves[index] = added;
        pthread_mutex_unlock(&key->lock);
    }
    return miz_job_end(&job, error);
}

static bool list_pages(miz_job *job, const miz_key *key, miz_writer *list, bool originals)
{
    bool ok = miz_write_text(job, list, "--pages\n");
    for (size_t i = 0; ok && i < key->count; i++) {
        leaf each = key->leaves[i];
        if (each.added && !originals)
            ok = miz_write_text(job, list, "%s/page-%zu.pdf\n1\n", key->scratch, i);
        else if (each.under > 0)
            ok = miz_write_text(job, list, "%s/input-%zu.pdf\n%d\n", key->scratch, each.volume,
                                each.under);
    }
    return ok && miz_write_text(job, list, "--\n");
}

static bool list_overlaid(miz_job *job, const miz_key *key, miz_writer *list)
{
    const char *before = "--to=";
    bool ok = miz_write_text(job, list, "--underlay\n%s/originals-0.pdf\n", key->scratch);
    for (size_t i = 0, number = 0; ok && i < key->count; i++) {
        number += key->leaves[i].added;
        if (key->leaves[i].under > 0) {
            ok = miz_write_text(job, list, "%s%zu", before, number);
            before = ",";
        }
    }
    return ok && miz_write_text(job, list, "\n--\n");
}

/* The pages of vectors alone, or the key. A book has more pages than a command line has room for,
 * so the arguments are in a file. */
static bool bind_pages(miz_job *job, const miz_key *key, bool originals)
{
    MIZ_SCOPED(miz_output) output = {0};
    MIZ_SCOPED_MEMORY char *name = miz_format(job, "@%s/arguments", key->scratch);
    miz_writer *list = name ? miz_writer_open(job, name + 1) : NULL;
    bool ok =
        list && list_pages(job, key, list, originals) &&
        (originals || key->volumes.count == 0 || list_overlaid(job, key, list)) &&
        miz_write_text(job, list, "%s/%s-0.pdf\n", key->scratch, originals ? "originals" : "key") &&
        miz_writer_commit(job, list);
    miz_writer_free(list);
    return ok && run(job, (const char *[]){BINDER, "--warning-exit-0", "--empty", name, NULL}, NULL,
                     &output);
}

static bool copy_out(miz_job *job, miz_key *key)
{
    MIZ_SCOPED_MEMORY char *path = scratch_file(job, key, "key", 0);
    miz_source source;
    if (!path || !miz_source_open(job, path, &source))
        return false;
    char bytes[1 << 14];
    for (size_t size; (size = miz_source_read(&source, bytes, sizeof bytes)) > 0;)
        if (!miz_write(job, key->writer, bytes, size))
            break;
    miz_source_close(&source);
    return job->error.status == MIZ_OK && miz_progress(job, "write", 1) &&
           miz_writer_commit(job, key->writer);
}

bool miz_key_save(miz_key *key, const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    bool any = false;
    for (size_t i = 0; MIZ_GIVEN(&job, key) && i < key->count; i++)
        any |= key->leaves[i].added;
    if (any && (key->volumes.count == 0 || bind_pages(&job, key, true)) &&
        bind_pages(&job, key, false))
        copy_out(&job, key);
    return miz_job_end(&job, error);
}
