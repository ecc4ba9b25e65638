#include "cli/terminal.h"

#include "base/parallel.h"
#include "cli/verb.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double FIRST_PROGRESS = 0.25;   /* seconds: a shorter wait feels instant */
static const double PROGRESS_INTERVAL = 0.1; /* seconds: faster only flickers */

enum { BAR_CELLS = 20 };

static bool is_terminal(FILE *stream)
{
    const char *kind = getenv("TERM");
    return isatty(fileno(stream)) && !(kind && strcmp(kind, "dumb") == 0);
}

bool stream_takes_colour(FILE *stream)
{
    const char *refusal = getenv("NO_COLOR");
    return is_terminal(stream) && !(refusal && *refusal);
}

const char *tone_escape(tone colour)
{
    static const char *const escapes[] = {
        [PLAIN] = "\033[0m",  [GOOD] = "\033[32m", [WARNING] = "\033[33m",
        [BAD] = "\033[1;31m", [BOLD] = "\033[1m",
    };
    return escapes[colour];
}

static void vcomplain(const char *format, va_list arguments) MIZ_PRINTF(1, 0);
static void vcomplain(const char *format, va_list arguments)
{
    text line = {0};
    text_vformat_printable(&line, format, arguments);
    fprintf(stderr, "mizmaze: %s\n", line.failed ? "out of memory" : text_string(&line));
    text_free(&line);
}

void complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vcomplain(format, arguments);
    va_end(arguments);
}

exit_status usage_error(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vcomplain(format, arguments);
    va_end(arguments);
    return EXIT_USAGE;
}

exit_status complain_of(const miz_error *error)
{
    complain("%s", error->message);
    return status_of_error(error);
}

bool print_text(FILE *stream, const text *what)
{
    if (what->failed) {
        complain("out of memory");
        return false;
    }
    if (fwrite(text_string(what), 1, what->length, stream) == what->length && fflush(stream) == 0)
        return true;
    if (errno != EINTR) /* Ctrl-C needs no explaining */
        complain("standard %s: %s", stream == stdout ? "output" : "error", strerror(errno));
    return false;
}

progress_line progress_begin(void)
{
    return (progress_line){.enabled = is_terminal(stderr), .due = miz_seconds() + FIRST_PROGRESS};
}

void progress_show(progress_line *line, const char *what, double fraction)
{
    if (!line->enabled || miz_seconds() < line->due)
        return;
    line->due = miz_seconds() + PROGRESS_INTERVAL;
    line->showing = true;
    double share = fraction > 1 ? 1 : fraction > 0 ? fraction : 0;
    char bar[BAR_CELLS + 1] = {0};
    memset(bar, '#', (size_t)(share * BAR_CELLS));
    fprintf(stderr, "\r[%-*s] %3.0f%% %s\033[K", BAR_CELLS, bar, 100 * share, what);
}

void progress_clear(progress_line *line)
{
    if (line->showing)
        fputs("\r\033[K", stderr);
    line->showing = false;
}
