/* Which pages of an input are read. */
#include "base/settings.h"
#include "base/values.h"
#include "cli/arguments.h"
#include "cli/book/book.h"
#include "cli/interrupt.h"
#include "cli/task/batch.h"

enum { LAST_PAGE = 1000000 };

static bool scan_page(const char **at, int *page)
{
    double number = 0;
    bool whole = miz_scan_number(at, &number) && number >= 1 && number <= LAST_PAGE &&
                 number == floor(number);
    *page = whole ? (int)number : 0;
    *at = miz_skip_blanks(*at);
    return whole;
}

/* "3", "2-5" or "4-". */
static bool parse_pages(miz_job *job, const char *range, int *first, int *last)
{
    const char *at = range;
    bool ok = scan_page(&at, first);
    *last = *first;
    if (ok && *at == '-') {
        at = miz_skip_blanks(at + 1);
        *last = LAST_PAGE;
        ok = !*at || scan_page(&at, last);
    }
    return (ok && !*at && *last >= *first) ||
           miz_fail(job, MIZ_ERROR_ARGUMENT,
                    "--page: \"%.20s\" is not a page or a range of pages, such as 3, 2-5 or 4-",
                    range);
}

static void count_pages(const char *input, miz_settings *settings, volume *opened)
{
    opened->pages = 1;
    settings->pages_counted = &opened->pages;
    interrupt_defer(true);
    miz_image_free(opened->bytes ? miz_image_decode(opened->bytes, opened->size, settings, NULL)
                                 : miz_image_load(input, settings, NULL));
    interrupt_defer(false);
}

bool open_volume(miz_job *job, const invocation *call, const char *input, bool keep_bytes,
                 volume *opened)
{
    const char *range = flag_value(call, "page");
    bool all = flag_is_on(call, "all");
    if (all) {
        opened->first = 1;
        opened->last = LAST_PAGE;
    }
    miz_settings *settings = miz_settings_new(NULL, &job->error);
    bool ok = settings && apply_flags(job, call, false, settings) &&
              !(all && range && !parse_pages(job, range, &opened->first, &opened->last));
    if (ok && (all || keep_bytes) && is_stream(input))
        ok = (opened->bytes = read_picture_bytes(job, input, settings, &opened->size)) != NULL;
    if (ok && all) {
        count_pages(input, settings, opened);
        opened->last = miz_max(opened->first, miz_min(opened->last, opened->pages));
    }
    miz_settings_free(settings);
    return ok;
}
