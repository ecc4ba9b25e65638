/* A page of a PDF, measured by pdfinfo and pdfimages, and drawn by pdftoppm. */
#include "codec/convert/pdf.h"

#include "base/values.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    POINTS_AN_INCH = 72,
    USUAL_DPI = 200, /* a printed hairline is then a pixel wide */
    /* Pixels at that: a page with no longer side is no true size. Most likely it has a /UserUnit,
     * which poppler neither obeys nor reports. */
    SMALL_SIDE = 512
};

bool miz_pdf_run(const miz_pdf_page *page, const char *program, const char *const *rest,
                 double seconds, miz_output *output)
{
    const char *arguments[10] = {program, "-f", page->number, "-l", page->number};
    for (size_t i = 0; rest[i]; i++)
        arguments[5 + i] = rest[i];
    miz_converter converter = {"PDF",     program, MIZ_PDF_PACKAGE,
                               arguments, seconds, .writes = false};
    return miz_run_converter(page->job, &converter, page->source, output);
}

/* What follows the last `label`, since the document's title comes first and may say anything. */
static const char *after_last(const char *text, const char *label)
{
    const char *after = "";
    while ((text = strstr(text, label)) != NULL)
        after = text += strlen(label);
    return after;
}

static bool parse_pages(const char *report, miz_pdf_page *found)
{
    const char *text = after_last(report, "Pages:");
    if (!miz_scan_number(&text, &found->count) || found->count < 1 || found->count > INT32_MAX)
        return false;
    text = strstr(text, " size:");
    text = text ? text + strlen(" size:") : "";
    if (!miz_scan_number(&text, &found->width))
        return false;
    text += strspn(text, " x");
    if (!miz_scan_number(&text, &found->height))
        return false;
    found->width /= POINTS_AN_INCH;
    found->height /= POINTS_AN_INCH;
    return found->width > 0 && found->height > 0;
}

static void read_box(const char *report, const char *label, double box[4])
{
    const char *text = after_last(report, label);
    for (int i = 0; i < 4; i++)
        (void)miz_scan_number(&text, &box[i]);
}

/* As the page is shown, which is turned clockwise. */
static void parse_trim(const char *report, miz_pdf_page *found)
{
    double crop[4] = {0};
    double trim[4] = {0};
    double angle = 0;
    const char *text = after_last(report, " rot:");
    (void)miz_scan_number(&text, &angle);
    read_box(report, "CropBox:", crop);
    read_box(report, "TrimBox:", trim);
    double inset[] = {trim[0] - crop[0], crop[3] - trim[3], crop[2] - trim[2], trim[1] - crop[1]};
    int turns = angle == 90 ? 1 : angle == 180 ? 2 : angle == 270 ? 3 : 0;
    double size[] = {found->width, found->height};
    for (int i = 0; i < 4; i++) {
        double inches = inset[(i + 4 - turns) % 4] / POINTS_AN_INCH;
        found->trim[i] = i < 2 ? inches : size[(i + turns) % 2] - inches;
    }
}

static bool measure(miz_pdf_page *page, int number)
{
    (void)snprintf(page->number, sizeof page->number, "%d", number);
    MIZ_SCOPED(miz_output) report = {0};
    if (!miz_pdf_run(page, "pdfinfo", (const char *[]){"-box", "-", NULL},
                     miz_converter_seconds(0, 0), &report))
        return false;
    if (!parse_pages(report.result.items, page))
        return miz_fail_damaged(page->job, "PDF", "the page has no size");
    parse_trim(report.result.items, page);
    return true;
}

static const char *word_at(const char *line, int index)
{
    line += strspn(line, " ");
    for (; index > 0; index--) {
        line += strcspn(line, " \n");
        line += strspn(line, " ");
    }
    return line;
}

static double number_at(const char *line, int index)
{
    const char *word = word_at(line, index);
    double number = 0;
    return *word != '\n' && miz_scan_number(&word, &number) ? number : 0;
}

/* One line of pdfimages' table. An inline picture has one word for its object, and others two. */
static void count_picture(miz_pdf_page *page, const char *line)
{
    enum { WIDTH = 3, HEIGHT = 4, ENCODING = 8, OBJECT = 10 };
    int resolution = OBJECT + (*word_at(line, OBJECT) == '[' ? 1 : 2);
    double pixels = number_at(line, WIDTH) * number_at(line, HEIGHT);
    double across = number_at(line, resolution);
    double down = number_at(line, resolution + 1);
    page->pixels += pixels;
    page->has_jpeg |= strncmp(word_at(line, ENCODING), "jpeg ", 5) == 0;
    if (pixels > 1 && pixels >= across * down * page->width * page->height / 2)
        page->scan_dpi = fmax(page->scan_dpi, fmax(across, down));
}

static bool list_pictures(miz_pdf_page *page)
{
    MIZ_SCOPED(miz_output) table = {0};
    if (!miz_pdf_run(page, "pdfimages", (const char *[]){"-list", "-", NULL},
                     miz_converter_seconds(0, 0), &table))
        return false;
    for (const char *line = table.result.items; (line = strchr(line, '\n')) != NULL;)
        count_picture(page, ++line);
    return true;
}

static double choose_dpi(const miz_pdf_page *page)
{
    const double most_dpi = 1e9; /* that a plan file can record */
    double longer = fmax(page->width, page->height);
    double dpi = USUAL_DPI;
    /* A scan is best at its own resolution. Lines get the pixels of a printed sheet. */
    if (longer * dpi < SMALL_SIDE)
        dpi = page->scan_dpi >= dpi ? page->scan_dpi
                                    : dpi * ceil(2 * MIZ_ENLARGED_SIDE / (longer * dpi));
    double fitting = floor(sqrt(MIZ_USUAL_MOST_PIXELS / (page->width * page->height)));
    return fmax(1, fmin(dpi, fmin(fitting, most_dpi)));
}

static miz_image *draw(const miz_pdf_page *page)
{
    miz_job *job = page->job;
    double dpi = page->settings->dpi > 0 ? page->settings->dpi : choose_dpi(page);
    double width = page->width * dpi;
    double height = page->height * dpi;
    miz_numeral resolution = miz_numeral_of(dpi);
    MIZ_SCOPED(miz_output) output = {0};
    if (!miz_admit_drawn_size(job, page->settings, width, height) ||
        !miz_pdf_run(page, MIZ_PDF_PROGRAM,
                     (const char *[]){"-r", resolution.text, "-cropbox", "-", NULL},
                     miz_converter_seconds(width, height), &output))
        return NULL;
    miz_image *image =
        miz_decode_output(job, MIZ_PDF_PROGRAM, &output, miz_decode_pnm, page->settings);
    if (!image)
        return NULL;
    image->pages = (int)page->count;
    image->dpi = dpi;
    image->sheet = (miz_sheet){.is_pdf = true,
                               .trim = {{page->trim[0] * dpi, page->trim[1] * dpi},
                                        {page->trim[2] * dpi, page->trim[3] * dpi}}};
    /* With no memory for the page, pdftoppm gives one pixel and reports success. */
    if (image->width == 1 && image->height == 1 && fmax(width, height) >= 2)
        return miz_image_if(miz_fail(job, MIZ_ERROR_LIMIT,
                                     "the page is too large for %s: lower --dpi", MIZ_PDF_PROGRAM),
                            image);
    return miz_image_if(miz_pdf_check_complaints(job, output.complaints.items, image), image);
}

static miz_image *read_page(miz_job *job, miz_source *source, const miz_settings *settings)
{
    miz_pdf_page page = {.job = job, .source = source, .settings = settings};
    bool sound = measure(&page, 1) && miz_admit_page(job, settings, (int)page.count) &&
                 (settings->page <= 1 || measure(&page, settings->page)) && list_pictures(&page);
    miz_image *image = sound ? draw(&page) : NULL;
    return miz_image_if(image && miz_pdf_check_jpegs(&page), image);
}

/* Whatever poppler finds wrong with a file that stops early, that is the likely cause. */
static miz_image *read_unclosed(miz_job *job, miz_source *source, const miz_settings *settings)
{
    miz_job trial = *job;
    miz_image *image = read_page(&trial, source, settings);
    if (image && !image->note[0]) {
        miz_note_lost_ending(image, "PDF");
        return image;
    }
    if (image || trial.error.status == MIZ_ERROR_FORMAT)
        miz_fail_cut_short(job, "PDF");
    else
        miz_fail(job, trial.error.status, "%s", trial.error.message);
    return miz_image_if(false, image);
}

miz_image *miz_decode_pdf(miz_job *job, miz_source *source, const miz_settings *settings)
{
    miz_source trimmed;
    miz_pdf_ending ending = miz_pdf_find_ending(source, &trimmed);
    if (ending == MIZ_PDF_CUT) {
        miz_fail_cut_short(job, "PDF");
        return NULL;
    }
    if (ending == MIZ_PDF_UNCLOSED)
        return read_unclosed(job, source, settings);
    miz_image *image = read_page(job, ending == MIZ_PDF_PADDED ? &trimmed : source, settings);
    if (image && ending == MIZ_PDF_PADDED && !image->note[0])
        miz_note(image, "The PDF file is padded after its end; the padding was passed over.");
    return image;
}
