/* Telling a PDF that is only untidy from one that has lost part of its page. */
#include "base/file.h"
#include "codec/convert/pdf.h"

#include <dirent.h>
#include <errno.h>

enum { TAIL_SIZE = 512 }; /* bytes: poppler looks for the index in the last 1,024 */

/* Where the last `word` ends, or 0. */
static size_t end_of_last(const uint8_t *bytes, size_t size, const char *word)
{
    size_t length = strlen(word);
    for (size_t end = size; end >= length; end--)
        if (bytes[end - length] == (uint8_t)word[0] &&
            memcmp(bytes + end - length, word, length) == 0)
            return end;
    return 0;
}

miz_pdf_ending miz_pdf_find_ending(miz_source *source, miz_source *trimmed)
{
    uint64_t size = miz_source_size(source);
    source->at = size > TAIL_SIZE ? size - TAIL_SIZE : 0;
    size_t count;
    const uint8_t *bytes = miz_source_peek(source, TAIL_SIZE, &count);
    if (end_of_last(bytes, count, "%%EOF") > end_of_last(bytes, count, " obj"))
        return MIZ_PDF_CLOSED;
    source->at = 0;
    bytes = miz_source_peek(source, (size_t)size, &count);
    size_t closed = end_of_last(bytes, count, "%%EOF");
    size_t opened = end_of_last(bytes, count, " obj");
    if (closed <= opened)
        return end_of_last(bytes, count, "endobj") > opened ? MIZ_PDF_UNCLOSED : MIZ_PDF_CUT;
    *trimmed = miz_source_of(source->job, bytes, closed);
    return MIZ_PDF_PADDED;
}

bool miz_pdf_check_complaints(miz_job *job, const char *complaints, miz_image *image)
{
    /* Its words for a stream that it cannot decode, and for a picture or contents that are gone. */
    static const char *const losses[] = {"flate stream",
                                         "LZW stream",
                                         "ASCIIHex stream",
                                         "CCITTFax",
                                         "JBIG2",
                                         "JPX Stream.",
                                         "start of jpeg data",
                                         "Unknown filter",
                                         "Bad 'Filter'",
                                         "XObject '",
                                         "Bad image parameters",
                                         "Weird page contents",
                                         "End of file inside"};
    for (size_t i = 0; i < MIZ_COUNT(losses); i++) {
        const char *line = strstr(complaints, losses[i]);
        if (!line)
            continue;
        while (line > complaints && line[-1] != '\n')
            line--;
        return miz_fail(job, MIZ_ERROR_FORMAT, "the PDF file is damaged (%.*s)",
                        miz_plain_length(line), line);
    }
    const char *error = strstr(complaints, "Syntax Error");
    image->sheet.damaged = error != NULL;
    if (error)
        miz_note(image, "Part of the page may be missing: %s says \"%.*s\".", MIZ_PDF_PROGRAM,
                 miz_plain_length(error), error);
    return true;
}

static bool check_jpeg(const miz_pdf_page *page, const char *folder, const char *name)
{
    MIZ_SCOPED_MEMORY char *path = miz_format(page->job, "%s/%s", folder, name);
    miz_source jpeg;
    if (!path || !miz_source_open(page->job, path, &jpeg))
        return false;
    bool lost = false;
    bool checked = miz_check_jpeg_pixels(page->job, &jpeg, page->settings, &lost);
    miz_source_close(&jpeg);
    return checked &&
           (!lost || miz_fail_damaged(page->job, "PDF", "a JPEG picture on the page is not whole"));
}

static bool check_folder(const miz_pdf_page *page, const char *folder)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return miz_fail_system(page->job, "cannot read a temporary folder", errno);
    bool sound = true;
    for (const struct dirent *entry; sound && (entry = readdir(listing)) != NULL;)
        if (strstr(entry->d_name, ".jpg"))
            sound = check_jpeg(page, folder, entry->d_name);
    (void)closedir(listing);
    return sound;
}

bool miz_pdf_check_jpegs(const miz_pdf_page *page)
{
    /* Every picture is written out, not only these, which could fill the disk. */
    if (!page->has_jpeg || page->pixels > MIZ_DEFAULT_MAX_PIXELS)
        return true;
    char *folder = miz_scratch_new(page->job, page->source);
    MIZ_SCOPED_MEMORY char *stem = folder ? miz_format(page->job, "%s/picture", folder) : NULL;
    MIZ_SCOPED(miz_output) chatter = {0};
    bool sound = stem &&
                 miz_pdf_run(page, "pdfimages", (const char *[]){"-j", "-jp2", "-", stem, NULL},
                             miz_converter_seconds(page->pixels, 1), &chatter) &&
                 check_folder(page, folder);
    miz_scratch_remove(folder);
    return sound;
}
