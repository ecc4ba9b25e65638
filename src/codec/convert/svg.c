/* SVG, measured and drawn by rsvg-convert. */
#include "codec/convert/converter.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SPACES " \t\r\n"

enum {
    HEAD_SIZE = 16 << 10, /* bytes in which the opening tag is looked for */
    PIXELS_AN_INCH = 96,  /* as a browser shows it */
    /* A drawing whose longer side is under this is probably measured in cells, with lines much
     * thinner than a pixel. */
    SMALL_SIDE = 256,
    /* One that is larger than any scan which it might hold is probably measured in fine units. */
    LARGE_PIXELS = 2 * MIZ_USUAL_MOST_PIXELS,
    LONGEST_SIDE = 32767 /* that rsvg-convert draws */
};

typedef struct {
    bool is_svg;
    bool has_definitions; /* its DOCTYPE may define entities */
} prologue;

/* Declarations and comments are passed, as far as the first element. */
static prologue read_prologue(const uint8_t *head, size_t size)
{
    char copy[HEAD_SIZE + 1] = "";
    memcpy(copy, head, size < HEAD_SIZE ? size : HEAD_SIZE);
    prologue found = {0};
    const char *text = copy + (strncmp(copy, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0);
    text += strspn(text, SPACES);
    while (text && text[0] == '<' && (text[1] == '?' || text[1] == '!')) {
        if (strncmp(text, "<!DOCTYPE", 9) == 0)
            found.has_definitions |= text[1 + strcspn(text + 1, "[<")] == '[';
        const char *closing = text[1] == '?' ? "?>" : strncmp(text, "<!--", 4) == 0 ? "-->" : "";
        text = strstr(text + 1, closing);
        text = text ? strchr(text, '<') : NULL;
    }
    if (!text || text[0] != '<')
        return found;
    const char *end = text + strcspn(text, SPACES "/>");
    found.is_svg =
        end - text >= 4 && (memcmp(end - 4, "<svg", 4) == 0 || memcmp(end - 4, ":svg", 4) == 0);
    return found;
}

bool miz_is_svg(const uint8_t *head, size_t size)
{
    return read_prologue(head, size).is_svg;
}

typedef struct {
    miz_job *job;
    miz_source *source;
    const char *path; /* NULL for standard input */
    bool unlimited;
} drawing;

/* `most_side` is NULL, or a length to which a larger result is reduced. */
static miz_image *draw(const drawing *svg, double zoom, const char *most_side, double seconds,
                       const miz_settings *settings)
{
    miz_numeral times = miz_numeral_of(zoom);
    const char *arguments[12] = {MIZ_SVG_PROGRAM, "--background-color=white", "--zoom", times.text};
    size_t count = 4;
    if (most_side) {
        const char *const box[] = {"--width", most_side, "--height", most_side};
        memcpy(arguments + count, box, sizeof box);
        count += MIZ_COUNT(box);
    }
    if (svg->unlimited)
        arguments[count++] = "--unlimited";
    arguments[count] = svg->path;
    miz_converter rsvg = {"SVG",     MIZ_SVG_PROGRAM, MIZ_SVG_PACKAGE,
                          arguments, seconds,         .writes = false};
    MIZ_SCOPED(miz_output) output = {0};
    return miz_run_converter(svg->job, &rsvg, svg->source, &output)
               ? miz_decode_output(svg->job, MIZ_SVG_PROGRAM, &output, miz_decode_png_as_stored,
                                   settings)
               : NULL;
}

typedef struct {
    miz_point least, most; /* in pixels at zoom 1 */
} extent;

/* The size may come from attributes, a style sheet or what is drawn, and rsvg-convert tells it only
 * by drawing. So it draws thumbnails, until one is neither a dot nor reduced to fit. */
static bool measure(const drawing *svg, extent *size)
{
    enum { STEP = 32, DOT_SIDE = SMALL_SIDE / STEP, BOX_SIDE = 1024, MOST_TRIES = 6 };
    const double nearly = 0.999999; /* at a zoom of exactly 1 it would fill the box */
    char box[16];
    (void)snprintf(box, sizeof box, "%d", BOX_SIDE);
    double zoom = 1.0 / STEP;
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        miz_image *thumbnail = draw(svg, zoom * nearly, box, miz_converter_seconds(0, 0),
                                    miz_settings_or_defaults(NULL));
        if (!thumbnail)
            return false;
        int width = thumbnail->width;
        int height = thumbnail->height;
        miz_image_free(thumbnail);
        *size = (extent){{(width - 1) / zoom, (height - 1) / zoom}, {width / zoom, height / zoom}};
        if (miz_max(width, height) <= DOT_SIDE)
            zoom *= STEP;
        else if (miz_max(width, height) >= BOX_SIDE)
            zoom /= STEP;
        else
            break;
    }
    return true;
}

/* By a whole number of times either way, and within what a plan file can record. */
static double choose_dpi(miz_point size)
{
    const double most_times = 1e5;
    double longer = fmax(size.x, size.y);
    if (longer < SMALL_SIDE)
        return PIXELS_AN_INCH * fmin(ceil(MIZ_ENLARGED_SIDE / longer), most_times);
    if (size.x * size.y <= LARGE_PIXELS && longer <= LONGEST_SIDE)
        return PIXELS_AN_INCH;
    double times = fmax(sqrt(size.x * size.y / MIZ_USUAL_MOST_PIXELS), longer / LONGEST_SIDE);
    return PIXELS_AN_INCH / fmin(ceil(times), most_times / 2);
}

miz_image *miz_decode_svg(miz_job *job, miz_source *source, const miz_settings *settings)
{
    /* Given the name, it finds pictures that the drawing links to. "./" makes it no flag or URL. */
    const char *name = source->path;
    MIZ_SCOPED_MEMORY char *path =
        name ? miz_format(job, "%s%s", name[0] == '/' ? "" : "./", name) : NULL;
    /* An embedded photograph passes the XML parser's limits; but they are also all that keeps
     * entities from growing without end. */
    size_t count;
    const uint8_t *head = miz_source_peek(source, HEAD_SIZE, &count);
    drawing svg = {job, source, path, .unlimited = !read_prologue(head, count).has_definitions};
    extent size = {0};
    if ((name && !path) || !measure(&svg, &size))
        return NULL;
    double dpi = settings->dpi > 0 ? settings->dpi : choose_dpi(size.most);
    double zoom = dpi / PIXELS_AN_INCH;
    if (!miz_admit_drawn_size(job, settings, fmax(1, size.least.x * zoom),
                              fmax(1, size.least.y * zoom)))
        return NULL;
    double seconds = miz_converter_seconds(size.most.x * zoom, size.most.y * zoom);
    miz_image *image = draw(&svg, zoom, NULL, seconds, settings);
    if (image)
        image->dpi = dpi;
    return image;
}
