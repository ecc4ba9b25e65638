#include "draw/save/svg.h"

#include "draw/edges.h"
#include "draw/save/painter.h"

#include <stdlib.h>

typedef struct {
    miz_job *job;
    miz_writer *writer;
    const miz_drawing *drawing;
    const miz_svg_page *page; /* NULL, unless it is for print */
    int groups[MIZ_LAYERS];   /* written so far, of each layer */
} document;

/* To hundredths, written out by hand so that no locale changes the point. */
static bool write_number(const document *svg, const char *before, double value)
{
    long long hundredths = llround(fabs(value) * 100);
    const char *sign = value < 0 && hundredths > 0 ? "-" : "";
    if (hundredths % 100 == 0)
        return miz_write_text(svg->job, svg->writer, "%s%s%lld", before, sign, hundredths / 100);
    return miz_write_text(svg->job, svg->writer, "%s%s%lld.%02lld", before, sign, hundredths / 100,
                          hundredths % 100);
}

static bool write_plain(const document *svg, const char *text)
{
    return miz_write_text(svg->job, svg->writer, "%s", text);
}

static bool write_base64(const document *svg, const uint8_t *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char text[4096];
    for (size_t done = 0; done < size;) {
        size_t length = 0;
        for (; done < size && length < sizeof text; done += 3) {
            uint32_t group = 0;
            for (size_t i = 0; i < 3; i++)
                group = group << 8 | (done + i < size ? bytes[done + i] : 0);
            for (size_t i = 0; i < 4; i++)
                text[length++] =
                    (char)(done + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=');
        }
        if (!miz_write(svg->job, svg->writer, text, length))
            return false;
    }
    return true;
}

/* The ground and the first `count` shapes, as pixels. */
static bool write_embedded(const document *svg, size_t count)
{
    miz_drawing under = *svg->drawing;
    under.shapes.count = count;
    if (svg->page && count == 0 && !under.square_cells) {
        under.zoom = 1;
        under.width = under.image->width;
        under.height = under.image->height;
    }
    miz_writer *png = miz_writer_in_memory(svg->job);
    bool ok =
        png && miz_write_painted(svg->job, png, &under,
                                 svg->page ? MIZ_FOR_FULL_COLOUR : MIZ_FOR_OPAQUE, miz_encode_png);
    if (ok) {
        size_t size;
        const uint8_t *bytes = miz_writer_bytes(png, &size);
        ok = miz_write_text(svg->job, svg->writer,
                            "<image id=\"plan\" width=\"%d\" height=\"%d\" "
                            "xlink:href=\"data:image/png;base64,",
                            svg->drawing->width, svg->drawing->height) &&
             write_base64(svg, bytes, size) && write_plain(svg, "\"/>\n");
    }
    miz_writer_free(png);
    return ok;
}

/* A sheet of several panels has each layer several times: "route", "route-2" and so on. */
static bool open_layer(document *svg, miz_layer layer)
{
    const char *name = miz_layer_name(layer);
    int number = ++svg->groups[layer];
    return miz_write_text(svg->job, svg->writer, "<g id=\"%s", name) &&
           (number == 1 || miz_write_text(svg->job, svg->writer, "-%d", number)) &&
           miz_write_text(svg->job, svg->writer,
                          "\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\">\n", name);
}

static bool write_ground(document *svg, size_t shape_count)
{
    const miz_drawing *drawing = svg->drawing;
    if ((drawing->no_ground && shape_count == 0) || (svg->page && svg->page->bare))
        return true;
    return open_layer(svg, MIZ_LAYER_PICTURE) &&
           (drawing->image || shape_count > 0
                ? write_embedded(svg, shape_count)
                : miz_write_text(svg->job, svg->writer,
                                 "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
                                 drawing->width, drawing->height, (unsigned)drawing->colour)) &&
           write_plain(svg, "</g>\n");
}

static bool write_path(const document *svg, const miz_shape *shape)
{
    bool ok = write_plain(svg, "<path d=\"");
    for (size_t i = 0; ok && i < shape->count; i++) {
        const miz_vertex *vertex = &svg->drawing->vertices.items[shape->first + i];
        ok = write_number(svg, vertex->joined ? "L" : "M", vertex->x) &&
             write_number(svg, " ", vertex->y);
    }
    return ok;
}

static bool write_circle(const document *svg, const miz_vertex *centre, double radius)
{
    return write_number(svg, "<circle cx=\"", centre->x) &&
           write_number(svg, "\" cy=\"", centre->y) && write_number(svg, "\" r=\"", radius);
}

static bool write_loop(miz_job *job, void *context, const miz_points *loop)
{
    (void)job;
    bool ok = true;
    for (size_t i = 0; ok && i < loop->count; i++)
        ok = write_number(context, i ? "L" : "M", loop->items[i].x) &&
             write_number(context, " ", loop->items[i].y);
    return ok && write_plain(context, "Z");
}

static bool write_tint(document *svg, const miz_shape *tint)
{
    return write_plain(svg, "<path d=\"") &&
           miz_each_tint_edge(svg->job, svg->drawing, tint, write_loop, svg);
}

/* Each attribute leaves its closing quote to the next. */
static bool write_shape(document *svg, const miz_shape *shape)
{
    bool tint = shape->kind == MIZ_SHAPE_TINT;
    const miz_vertex *first = tint ? NULL : &svg->drawing->vertices.items[shape->first];
    bool disc = !tint && shape->kind == MIZ_SHAPE_STROKE && shape->count == 2 &&
                first[0].x == first[1].x && first[0].y == first[1].y;
    bool filled = tint || disc || shape->kind == MIZ_SHAPE_POLYGON;
    bool ok = tint                            ? write_tint(svg, shape)
              : disc                          ? write_circle(svg, first, shape->half_width)
              : shape->kind == MIZ_SHAPE_RING ? write_circle(svg, first, shape->radius)
                                              : write_path(svg, shape);
    unsigned opacity = miz_opacity(shape->colour);
    return ok &&
           miz_write_text(svg->job, svg->writer, "\" %s=\"#%06x", filled ? "fill" : "stroke",
                          (unsigned)miz_opaque(shape->colour)) &&
           (filled || write_number(svg, "\" stroke-width=\"", 2 * shape->half_width)) &&
           (opacity == 255 || write_number(svg, "\" opacity=\"", opacity / 255.0)) &&
           write_plain(svg, "\"/>\n");
}

static bool write_size(const document *svg)
{
    const miz_drawing *drawing = svg->drawing;
    miz_svg_page page =
        svg->page ? *svg->page
                  : (miz_svg_page){.most = {drawing->width, drawing->height}, .points = 1};
    miz_point size = {page.most.x - page.least.x, page.most.y - page.least.y};
    const char *unit = svg->page ? "pt" : "";
    return write_number(svg, "width=\"", size.x * page.points) && write_plain(svg, unit) &&
           write_number(svg, "\" height=\"", size.y * page.points) && write_plain(svg, unit) &&
           write_number(svg, "\" viewBox=\"", page.least.x) &&
           write_number(svg, " ", page.least.y) && write_number(svg, " ", size.x) &&
           write_number(svg, " ", size.y) && write_plain(svg, "\">\n");
}

bool miz_write_svg(miz_job *job, miz_writer *writer, const miz_drawing *drawing)
{
    return miz_write_svg_page(job, writer, drawing, NULL);
}

bool miz_write_svg_page(miz_job *job, miz_writer *writer, const miz_drawing *drawing,
                        const miz_svg_page *page)
{
    document svg = {job, writer, drawing, page, {0}};
    size_t flat = miz_shapes_as_pixels(drawing);
    /* In SVG, 0,0 is the corner of the first pixel and not its middle. */
    bool ok = miz_write_text(job, writer,
                             "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                             "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                             "xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
                             "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" ") &&
              write_size(&svg) && write_ground(&svg, flat) &&
              write_plain(&svg, "<g id=\"overlay\" transform=\"translate(0.5 0.5)\" fill=\"none\" "
                                "stroke-linecap=\"round\" stroke-linejoin=\"round\">\n");
    const miz_shape *shapes = drawing->shapes.items;
    for (size_t i = flat; ok && i < drawing->shapes.count; i++) {
        bool opens = i == flat || shapes[i - 1].layer != shapes[i].layer;
        bool closes = i + 1 == drawing->shapes.count || shapes[i + 1].layer != shapes[i].layer;
        ok = (!opens || open_layer(&svg, shapes[i].layer)) && write_shape(&svg, &shapes[i]) &&
             (!closes || write_plain(&svg, "</g>\n"));
    }
    return ok && write_plain(&svg, "</g>\n</svg>\n");
}
