/* PDF, SVG and HEIC. Tests that need a real converter are skipped where it is not installed. */
#include "codec/converter.h"
#include "support.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#define SVG(attributes)                                                         \
    "<svg xmlns='http://www.w3.org/2000/svg' " attributes "><rect width='50%' " \
    "height='100%'/></svg>"

static miz_error run(const char *const *arguments, double seconds, miz_progress_fn *progress)
{
    miz_job job = miz_job_begin(&(miz_settings){.progress = progress});
    miz_source source = miz_source_of(&job, "", 0);
    miz_output output = {0};
    miz_run_converter(&job, &(miz_converter){"X", "x", "package", arguments, seconds}, &source,
                      &output);
    free(output.items);
    return job.error;
}

static void need(const char *program)
{
    if (run((const char *[]){program, "--help", NULL}, 60, NULL).status == MIZ_ERROR_FILE)
        skip();
}

/* The left half of each page is black. The second is twice as wide, and the title tells lies. */
static blob two_pages(void)
{
    static const char *const objects[] = {
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 72 36]/Contents 5 0 R>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 144 36]/Contents 5 0 R>>",
        "<</Length 14>>stream\n0 0 36 36 re f\nendstream",
        "<</Title(\\nPages: 9\\nPage 1 size: 1 x 1)>>"};
    miz_job job = miz_job_begin(NULL);
    miz_writer *pdf = miz_writer_in_memory(&job);
    size_t offsets[MIZ_COUNT(objects) + 1];
    miz_write_text(&job, pdf, "%%PDF-1.4\n");
    miz_writer_bytes(pdf, &offsets[0]);
    for (size_t i = 0; i < MIZ_COUNT(objects); i++) {
        miz_write_text(&job, pdf, "%zu 0 obj\n%s\nendobj\n", i + 1, objects[i]);
        miz_writer_bytes(pdf, &offsets[i + 1]);
    }
    miz_write_text(&job, pdf, "xref\n0 7\n0000000000 65535 f \n");
    for (size_t i = 0; i < MIZ_COUNT(objects); i++)
        miz_write_text(&job, pdf, "%010zu 00000 n \n", offsets[i]);
    miz_write_text(&job, pdf, "trailer<</Size 7/Root 1 0 R/Info 6 0 R>>\nstartxref\n%zu\n%%%%EOF",
                   offsets[MIZ_COUNT(objects)]);
    size_t size;
    const uint8_t *bytes = miz_writer_bytes(pdf, &size);
    blob file = blob_of(bytes, size);
    miz_writer_free(pdf);
    return file;
}

static void assert_drawn(blob spent, miz_settings settings, int width, int height, double dpi)
{
    miz_image *image = decode(spent, &settings);
    assert_int_equal(image->width, width);
    assert_int_equal(image->height, height);
    assert_float_equal(image->dpi, dpi, 1e-9);
    assert_int_equal(pixel_at(image, width / 8, height / 2), 0);
    assert_int_equal(pixel_at(image, width * 7 / 8, height / 2), 0xFFFFFF);
    miz_image_free(image);
    free(spent.items);
}

static void pdf_by_page_and_dpi(void **state)
{
    (void)state;
    need(MIZ_PDF_PROGRAM);
    assert_drawn(two_pages(), (miz_settings){0}, 200, 100, 200);
    assert_drawn(two_pages(), (miz_settings){.page = 2, .dpi = 50}, 100, 25, 50);
    assert_refused(two_pages(), &(miz_settings){.page = 3}, MIZ_ERROR_ARGUMENT, "has 2 pages");
    blob file = two_pages();
    assert_limit_is_exact(file);
    assert_no_part_is_taken(file, 0);
    free(file.items);
    assert_refused(blob_of_text("%PDF-1.4 nonsense %%EOF"), NULL, MIZ_ERROR_FORMAT, "cannot read");
}

static void svg_by_its_own_size_or_dpi(void **state)
{
    (void)state;
    need(MIZ_SVG_PROGRAM);
    assert_drawn(blob_of_text("\xEF\xBB\xBF<?xml version='1.0'?>\n<!-- <a> -->" SVG(
                     "width='4in' height='96'")),
                 (miz_settings){0}, 384, 96, 96);
    assert_drawn(blob_of_text(SVG("width='300' height='100'")), (miz_settings){.dpi = 48}, 150, 50,
                 48);
    assert_drawn(blob_of_text(SVG("viewBox='0,0 128 16'")), (miz_settings){0}, 1024, 128, 768);
    assert_refused(blob_of(SVG("width='9' height='9'"), 70), NULL, MIZ_ERROR_FORMAT, "cannot read");
}

static void a_name_is_never_a_flag_or_a_command(void **state)
{
    (void)state;
    need(MIZ_SVG_PROGRAM);
    const char *name = "--version; touch 'litter' $(touch more).svg";
    save(blob_of_text(SVG("width='300' height='100'")), name);
    miz_image *image = miz_image_load(name, NULL, NULL);
    assert_non_null(image);
    assert_int_equal(count_files("."), 1);
    miz_image_free(image);
}

static void heic_with_no_litter(void **state)
{
    need(MIZ_HEIC_PROGRAM);
    miz_image *picture = slopes(96, 64);
    miz_raster raster = raster_of(picture);
    save(encode(miz_encode_png, &raster, 1), "made.png");
    miz_error made = run(
        (const char *[]){"heif-enc", "-q", "95", "-o", "made.heic", "made.png", NULL}, 60, NULL);
    if (made.status != MIZ_OK) {
        miz_image_free(picture);
        skip();
    }
    blob file = blob_of_file("made.heic");
    setenv("TMPDIR", *state, 1);
    miz_image *back = decode(file, NULL);
    assert_alike(back, picture, 12);
    assert_limit_is_exact(file);
    assert_refused(blob_of(file.items, file.count - 1), NULL, MIZ_ERROR_FORMAT, "cut short");
    assert_refused(file, &(miz_settings){.page = 2}, MIZ_ERROR_ARGUMENT, "has 1 page");
    unsetenv("TMPDIR");
    assert_int_equal(count_files("."), 2);
    miz_image_free(back);
    miz_image_free(picture);
}

/* With no program to be found, a refusal for size shows that it came before any drawing. */
static void a_missing_program_names_its_package(void **state)
{
    blob path = blob_of_text(getenv("PATH"));
    append(&path, "", 1);
    setenv("PATH", *state, 1);
    assert_refused(two_pages(), NULL, MIZ_ERROR_FILE, "install the package poppler-utils");
    assert_refused(blob_of_text(SVG("")), NULL, MIZ_ERROR_FILE, "install the package librsvg2-bin");
    assert_refused(blob_of("\0\0\0\14ftypheic", 12), NULL, MIZ_ERROR_FILE,
                   "install the package libheif-examples");
    assert_refused(blob_of_text(SVG("width='10000mm' viewBox='0 0 1 1'")), NULL, MIZ_ERROR_LIMIT,
                   "--max-pixels");
    assert_refused(blob_of("\0\0\0\14ftypheic\0\0\0\24ispe\0\0\0\0\0\1\0\0\0\1\0", 32), NULL,
                   MIZ_ERROR_LIMIT, "65536 x 65536");
    setenv("PATH", (char *)path.items, 1);
    free(path.items);
}

static bool cancel(void *user, const char *stage, double fraction)
{
    (void)user;
    (void)stage;
    (void)fraction;
    return false;
}

static void a_converter_that_hangs_is_killed(void **state)
{
    (void)state;
    const char *const hangs[] = {"sleep", "1000", NULL};
    const char *const hangs_in_silence[] = {"sh", "-c", "exec sleep 1000 >&- 2>&-", NULL};
    assert_int_equal(run(hangs, 0.05, NULL).status, MIZ_ERROR_LIMIT);
    assert_int_equal(run(hangs_in_silence, 0.05, NULL).status, MIZ_ERROR_LIMIT);
    assert_int_equal(run(hangs, 1000, cancel).status, MIZ_ERROR_CANCELLED);
    assert_int_equal(waitpid(-1, NULL, WNOHANG), -1); /* no child is left */
}

static void a_complaint_becomes_one_plain_line(void **state)
{
    (void)state;
    const char *const fails[] = {"sh", "-c", "printf '\\nno good\\033[2J\\nmore' >&2; exit 1",
                                 NULL};
    miz_error error = run(fails, 60, NULL);
    assert_string_equal(error.message, "sh cannot read this X file (no good)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(pdf_by_page_and_dpi),
        scratch_test(svg_by_its_own_size_or_dpi),
        scratch_test(a_name_is_never_a_flag_or_a_command),
        scratch_test(heic_with_no_litter),
        scratch_test(a_missing_program_names_its_package),
        scratch_test(a_converter_that_hangs_is_killed),
        scratch_test(a_complaint_becomes_one_plain_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
