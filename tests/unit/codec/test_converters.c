/* PDF, SVG and HEIC. Tests that need a real converter are skipped where it is not installed. */
#include "codec/convert/converter.h"
#include "support.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <zlib.h>

#define SVG(attributes)                                                         \
    "<svg xmlns='http://www.w3.org/2000/svg' " attributes "><rect width='50%' " \
    "height='100%'/></svg>"

static miz_error run(const char *const *arguments, double seconds, miz_progress_fn *progress)
{
    miz_job job = miz_job_begin(&(miz_settings){.progress = progress});
    miz_source source = miz_source_of(&job, "", 0);
    miz_output output = {0};
    miz_run_converter(&job, &(miz_converter){"X", "x", "package", arguments, seconds, false},
                      &source, &output);
    miz_output_free(&output);
    return job.error;
}

static void need(const char *program)
{
    if (run((const char *[]){program, "--help", NULL}, 60, NULL).status == MIZ_ERROR_FILE)
        skip();
}

static void append_number(blob *file, const char *before, size_t number, const char *after)
{
    char text[200];
    append(file, text, (size_t)snprintf(text, sizeof text, "%s%010zu%s", before, number, after));
}

/* The first object is the catalogue, and the last the title. All are spent. */
static blob pdf_of(const blob *objects, size_t count)
{
    blob file = blob_of_text("%PDF-1.4\n");
    blob index = {0};
    append_number(&index, "xref\n0 ", count + 1, "\n0000000000 65535 f \n");
    for (size_t i = 0; i < count; i++) {
        append_number(&index, "", file.count, " 00000 n \n");
        append_number(&file, "", i + 1, " 0 obj\n");
        append(&file, objects[i].items, objects[i].count);
        append(&file, "\nendobj\n", 8);
        free(objects[i].items);
    }
    append_number(&index, "trailer<</Root 1 0 R/Size ", count + 1, "");
    append_number(&index, "/Info ", count, " 0 R>>\n");
    append_number(&index, "startxref\n", file.count, "\n%%EOF");
    append(&file, index.items, index.count);
    free(index.items);
    return file;
}

static blob stream_of(const char *entries, blob spent)
{
    blob object = blob_of_text(entries);
    append_number(&object, "/Length ", spent.count, ">>stream\n");
    append(&object, spent.items, spent.count);
    append(&object, "\nendstream", 10);
    free(spent.items);
    return object;
}

/* The left half of the first page is black. The second is twice as wide, and the title tells lies.
 */
static blob two_pages(void)
{
    const blob objects[] = {
        blob_of_text("<</Type/Catalog/Pages 2 0 R>>"),
        blob_of_text("<</Type/Pages/Kids[3 0 R 4 0 R]/Count 2>>"),
        blob_of_text("<</Type/Page/Parent 2 0 R/MediaBox[0 0 216 72]/Contents 5 0 R>>"),
        blob_of_text("<</Type/Page/Parent 2 0 R/MediaBox[0 0 432 72]/Contents 5 0 R>>"),
        stream_of("<<", blob_of_text("0 0 108 72 re f")),
        blob_of_text("<</Title(\\nPages: 9\\nPage 1 size: 1 x 1)>>")};
    return pdf_of(objects, MIZ_COUNT(objects));
}

enum { SCAN_WIDTH = 600, SCAN_HEIGHT = 300 };

/* `entries` give the page's size, and `contents` may draw the picture /I. */
static blob one_page(const char *entries, const char *contents, const char *filter, blob spent)
{
    char page[200];
    char picture[200];
    (void)snprintf(page, sizeof page,
                   "<</Type/Page/Parent 2 0 R%s/Contents 4 0 R/Resources<</XObject<</I 5 0 R>>>>>>",
                   entries);
    (void)snprintf(
        picture, sizeof picture,
        "<</Subtype/Image/Width %d/Height %d/ColorSpace/DeviceGray/BitsPerComponent 8/Filter%s",
        SCAN_WIDTH, SCAN_HEIGHT, filter);
    const blob objects[] = {blob_of_text("<</Type/Catalog/Pages 2 0 R>>"),
                            blob_of_text("<</Type/Pages/Kids[3 0 R]/Count 1>>"),
                            blob_of_text(page),
                            stream_of("<<", blob_of_text(contents)),
                            stream_of(picture, spent),
                            blob_of_text("<<>>")};
    return pdf_of(objects, MIZ_COUNT(objects));
}

static blob scanned_page(const char *filter, blob spent)
{
    return one_page("/MediaBox[0 0 216 108]", "216 0 0 108 0 0 cm /I Do", filter, spent);
}

/* Black on the left and white on the right, with noise between. */
static blob scan(bool as_jpeg)
{
    miz_image *picture = noise(SCAN_WIDTH, SCAN_HEIGHT, MIZ_LAYOUT_GREY, 1);
    for (int y = 0; y < SCAN_HEIGHT; y++) {
        memset(miz_image_row(picture, y), 0, SCAN_WIDTH / 3);
        memset(miz_image_row(picture, y) + SCAN_WIDTH * 2 / 3, 255, SCAN_WIDTH / 3);
    }
    miz_raster raster = raster_of(picture);
    uLongf size = (uLongf)SCAN_WIDTH * SCAN_HEIGHT;
    blob stream = as_jpeg ? encode(miz_encode_jpeg, &raster, 1) : blob_of(picture->pixels, size);
    if (!as_jpeg) {
        assert_int_equal(compress(stream.items, &size, picture->pixels, size), Z_OK);
        stream.count = size;
    }
    miz_image_free(picture);
    return stream;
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
    assert_drawn(two_pages(), (miz_settings){0}, 600, 200, 200);
    assert_drawn(two_pages(), (miz_settings){.page = 2, .dpi = 50}, 300, 50, 50);
    assert_refused(two_pages(), &(miz_settings){.page = 3}, MIZ_ERROR_ARGUMENT, "has 2 pages");
    blob file = two_pages();
    assert_limit_is_exact(file);
    free(file.items);
    assert_refused(blob_of_text("%PDF-1.4 nonsense %%EOF"), NULL, MIZ_ERROR_FORMAT, "cannot read");
}

static void a_pdf_page_in_large_units_is_enlarged(void **state)
{
    (void)state;
    need(MIZ_PDF_PROGRAM);
    const char *size = "/MediaBox[0 0 18 9]/UserUnit 12";
    assert_drawn(one_page(size, "18 0 0 9 0 0 cm /I Do", "/FlateDecode", scan(false)),
                 (miz_settings){0}, SCAN_WIDTH, SCAN_HEIGHT, 2400);
    assert_drawn(one_page(size, "0 0 9 9 re f /I Do", "/FlateDecode", scan(false)),
                 (miz_settings){0}, 2050, 1025, 8200);
}

static void half_a_pdf_page_is_never_given(void **state)
{
    need(MIZ_PDF_PROGRAM);
    setenv("TMPDIR", *state, 1);
    for (int as_jpeg = 0; as_jpeg < 2; as_jpeg++) {
        const char *filter = as_jpeg ? "/DCTDecode" : "/FlateDecode";
        assert_drawn(scanned_page(filter, scan(as_jpeg)), (miz_settings){0}, SCAN_WIDTH,
                     SCAN_HEIGHT, 200);
        blob half = scan(as_jpeg);
        half.count /= 2;
        assert_refused(scanned_page(filter, half), NULL, MIZ_ERROR_FORMAT,
                       "the PDF file is damaged");
    }
    assert_refused(one_page("/MediaBox[0 0 216 108]", "/Gone Do", "/FlateDecode", scan(false)),
                   NULL, MIZ_ERROR_FORMAT, "damaged (Syntax Error");
    blob file = two_pages();
    for (size_t size = 20; size < file.count - 80; size += 13) /* as far as the trailer */
        assert_refused(blob_of(file.items, size), NULL, MIZ_ERROR_FORMAT, "cut short");
    free(file.items);
    unsetenv("TMPDIR");
    assert_int_equal(count_files("."), 0);
}

static void an_untidy_pdf_gives_a_note(void **state)
{
    (void)state;
    need(MIZ_PDF_PROGRAM);
    blob file = scanned_page("/FlateDecode", scan(false));
    miz_image *whole = decode(file, NULL);
    assert_string_equal(whole->note, "");
    assert_noted(blob_of(file.items, file.count - strlen("%%EOF")), whole,
                 "lacks its proper ending");
    append(&file, (uint8_t[70000]){0}, 70000);
    save(blob_of(file.items, file.count), "padded.pdf");
    miz_image *padded = miz_image_load("padded.pdf", NULL, NULL);
    assert_non_null(padded);
    assert_alike(padded, whole, 0);
    miz_image_free(padded);
    assert_noted(file, whole, "padded");
    assert_noted(one_page("/MediaBox[0 0 216 108]", "odd 216 0 0 108 0 0 cm /I Do", "/FlateDecode",
                          scan(false)),
                 whole, "Unknown operator 'odd'");
    miz_image_free(whole);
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
    assert_drawn(blob_of_text(SVG("style='width:400px;height:200px' viewBox='0 0 40 20'")),
                 (miz_settings){0}, 400, 200, 96);
    assert_refused(blob_of(SVG("width='9' height='9'"), 70), NULL, MIZ_ERROR_FORMAT, "cannot read");
    /* Drawing it would fail in another way, so this was refused beforehand. */
    assert_refused(blob_of_text(SVG("width='9000' height='9000'")), &(miz_settings){.dpi = 960},
                   MIZ_ERROR_LIMIT, "max-pixels");
}

/* A plan file records the dpi that was chosen, and must give the same picture with it. */
static void assert_redrawn(const char *svg, int width, int height, double dpi)
{
    assert_drawn(blob_of_text(svg), (miz_settings){0}, width, height, dpi);
    char text[32];
    (void)snprintf(text, sizeof text, "%.15g", dpi);
    miz_settings *settings = miz_settings_new(NULL, NULL);
    assert_true(miz_settings_set(settings, "dpi", text, NULL));
    assert_drawn(blob_of_text(svg), *settings, width, height, dpi);
    miz_settings_free(settings);
}

static void svg_of_an_unlikely_size_is_drawn_at_a_useful_one(void **state)
{
    (void)state;
    need(MIZ_SVG_PROGRAM);
    assert_redrawn(SVG("viewBox='0,0 128 16'"), 1024, 128, 96 * 8);
    assert_redrawn(SVG("viewBox='0 0 2 1'"), 1024, 512, 96 * 512);
    assert_redrawn(
        "<svg xmlns='http://www.w3.org/2000/svg'><path d='M0 0h8v8H0zM15 7h1v1h-1z'/></svg>", 1024,
        512, 96 * 64);
    assert_redrawn(SVG("viewBox='0 0 4000000 8000'"), 32259, 65, 96.0 / 124);
    assert_drawn(blob_of_text(SVG("viewBox='0 0 16000 16000'")), (miz_settings){0}, 4000, 4000, 24);
}

static blob long_svg(const char *doctype)
{
    enum { PAST_THE_LIMIT = 11 << 20 }; /* bytes in one attribute, as a photograph has */
    blob file = blob_of_text(doctype);
    const char *start =
        "<svg xmlns='http://www.w3.org/2000/svg' width='300' height='100' data-photo='";
    const char *end = "'><rect width='50%' height='100%'/></svg>";
    append(&file, start, strlen(start));
    while (file.count < PAST_THE_LIMIT)
        append(&file, "abcdefghijklmnopqrstuvwxyzABCDEF", 32);
    append(&file, end, strlen(end));
    return file;
}

static void svg_may_hold_a_photograph_unless_it_defines_entities(void **state)
{
    (void)state;
    need(MIZ_SVG_PROGRAM);
    assert_drawn(long_svg("<!DOCTYPE svg><!-- [1] -->"), (miz_settings){0}, 300, 100, 96);
    assert_refused(long_svg("<?note <svg ?><!DOCTYPE svg [<!ENTITY a 'b'>]>"), NULL,
                   MIZ_ERROR_FORMAT, "cannot read");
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

/* Skips the test if heif-enc cannot make it. */
static blob heif_of(const char *name, const char *second_picture)
{
    need(MIZ_HEIC_PROGRAM);
    for (int width = 96; width <= 128; width += 32) {
        miz_image *picture = slopes(width, 64);
        miz_raster raster = raster_of(picture);
        save(encode(miz_encode_png, &raster, 1), width == 96 ? "narrow.png" : "wide.png");
        miz_image_free(picture);
    }
    const char *const arguments[] = {"heif-enc", "-q",         "95",           "-o",
                                     name,       "narrow.png", second_picture, NULL};
    if (run(arguments, 60, NULL).status != MIZ_OK)
        skip();
    return blob_of_file(name);
}

static void heic_with_no_litter(void **state)
{
    blob file = heif_of("made.heic", NULL);
    miz_image *picture = slopes(96, 64);
    setenv("TMPDIR", *state, 1);
    miz_image *back = decode(file, NULL);
    assert_alike(back, picture, 12);
    assert_limit_is_exact(file);
    assert_refused(blob_of(file.items, file.count - 1), NULL, MIZ_ERROR_FORMAT,
                   "HEIC file is cut short");
    assert_refused(file, &(miz_settings){.page = 2}, MIZ_ERROR_ARGUMENT, "has 1 page");
    unsetenv("TMPDIR");
    assert_int_equal(count_files("."), 3);
    miz_image_free(back);
    miz_image_free(picture);
}

static void assert_page(blob file, int asked, int given, int width)
{
    miz_image *image = decode(file, &(miz_settings){.page = asked});
    assert_int_equal(image->pages, 2);
    assert_int_equal(image->page, given);
    assert_int_equal(image->width, width);
    miz_image_free(image);
}

/* Of the 16-bit number that follows the box's version. */
static uint8_t *low_byte_in(blob file, const char *box)
{
    size_t at = 0;
    while (memcmp(file.items + at, box, 4) != 0)
        assert_true(++at < file.count - 10);
    return file.items + at + 9;
}

static void heic_gives_its_primary_picture(void **state)
{
    (void)state;
    blob file = heif_of("made.heic", "wide.png");
    assert_page(file, 0, 1, 96);
    /* Each picture is half of the items, which are numbered in order. */
    *low_byte_in(file, "pitm") += *low_byte_in(file, "iinf") / 2;
    assert_page(file, 0, 2, 128);
    assert_page(file, 1, 1, 96);
    free(file.items);
}

static void avif_is_read_by_the_same_program(void **state)
{
    (void)state;
    blob file = heif_of("made.avif", NULL);
    miz_image *picture = slopes(96, 64);
    miz_image *back = decode(file, NULL);
    assert_alike(back, picture, 12);
    miz_image_free(back);
    miz_image_free(picture);
    free(file.items);
}

static void each_format_is_called_by_its_name(void **state)
{
    (void)state;
    assert_refused(blob_of("\0\0\0\30ftypavif", 12), NULL, MIZ_ERROR_FORMAT, "AVIF file is cut");
    assert_refused(blob_of("\0\0\0\30ftypmif1\0\0\0\0avif", 20), NULL, MIZ_ERROR_FORMAT,
                   "AVIF file is cut");
    assert_refused(blob_of("\xFF\x0A\xFA\x7F", 4), NULL, MIZ_ERROR_FORMAT, "does not read JPEG XL");
    assert_refused(blob_of("\0\0\0\14JXL \r\n\x87\n", 12), NULL, MIZ_ERROR_FORMAT, "JPEG XL");
    assert_refused(blob_of("\0\0\0\14jP  \r\n\x87\n", 12), NULL, MIZ_ERROR_FORMAT, "JPEG 2000");
}

/* With no program to be found, any other refusal shows that it came before one was run. */
static void a_missing_or_forbidden_program_is_named(void **state)
{
    blob path = blob_of_text(getenv("PATH"));
    append(&path, "", 1);
    setenv("PATH", *state, 1);
    assert_refused(two_pages(), NULL, MIZ_ERROR_FILE, "install the package poppler-utils");
    assert_refused(blob_of_text(SVG("")), NULL, MIZ_ERROR_FILE, "install the package librsvg2-bin");
    assert_refused(blob_of("\0\0\0\14ftypheic", 12), NULL, MIZ_ERROR_FILE,
                   "install the package libheif-examples");
    assert_refused(blob_of("\0\0\0\14ftypheic\0\0\0\24ispe\0\0\0\0\0\1\0\0\0\1\0", 32), NULL,
                   MIZ_ERROR_LIMIT, "65536 x 65536");
    miz_settings *settings = miz_settings_new(NULL, NULL);
    assert_true(miz_settings_set(settings, "converters", "no", NULL));
    const blob files[] = {two_pages(), blob_of_text(SVG("")), blob_of("\0\0\0\14ftypheic", 12),
                          blob_of("\0\0\0\14ftypavif", 12)};
    for (size_t i = 0; i < MIZ_COUNT(files); i++)
        assert_refused(files[i], settings, MIZ_ERROR_FORMAT, "\"converters\" is no");
    miz_image_free(decode((blob){(uint8_t[]){"P1 1 1 0"}, 8, 8}, settings));
    assert_true(miz_settings_set(settings, "converters", "yes", NULL));
    assert_refused(two_pages(), settings, MIZ_ERROR_FILE, "install the package");
    miz_settings_free(settings);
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
        scratch_test(a_pdf_page_in_large_units_is_enlarged),
        scratch_test(half_a_pdf_page_is_never_given),
        scratch_test(an_untidy_pdf_gives_a_note),
        scratch_test(svg_by_its_own_size_or_dpi),
        scratch_test(svg_of_an_unlikely_size_is_drawn_at_a_useful_one),
        scratch_test(svg_may_hold_a_photograph_unless_it_defines_entities),
        scratch_test(a_name_is_never_a_flag_or_a_command),
        scratch_test(heic_with_no_litter),
        scratch_test(heic_gives_its_primary_picture),
        scratch_test(avif_is_read_by_the_same_program),
        scratch_test(each_format_is_called_by_its_name),
        scratch_test(a_missing_or_forbidden_program_is_named),
        scratch_test(a_converter_that_hangs_is_killed),
        scratch_test(a_complaint_becomes_one_plain_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
