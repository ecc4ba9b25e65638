#include "draw/tours/parts.h"

enum { TITLE_SIZE = 17, NOTE_SIZE = 11, NOTE_DROP = 30 }; /* pixels */

/* In roads. */
static const double ROAD_WIDTH = 0.05;
static const double TOWN_RADIUS = 0.17;
static const double BAR_REACH = 0.2; /* to each side of a closed road */
static const double TOUR_WIDTH = 0.13;
static const double CASING = 0.02;
static const double END_RADIUS = 0.27;
static const double ARROW_WIDTH = 0.42;
static const double ARROW_SPACING = 5; /* whole, so that arrows keep their place between towns */

miz_drawing *miz_begin_tour_page(miz_job *job, const miz_tours *tours, const char *note, int width,
                                 int height)
{
    const char *title = tours->summary;
    double words = fmax(miz_text_width(title, TITLE_SIZE), miz_text_width(note, NOTE_SIZE));
    miz_drawing *drawing =
        miz_drawing_new(job, miz_max(width, (int)ceil(words)) + 2 * MIZ_PAGE_MARGIN,
                        height + MIZ_PAGE_HEADING + 2 * MIZ_PAGE_MARGIN, MIZ_WHITE);
    miz_point at = {MIZ_PAGE_MARGIN, MIZ_PAGE_MARGIN + TITLE_SIZE / 2.0};
    miz_lettering large = {.colour = MIZ_CHARCOAL, .size = TITLE_SIZE, .bold = true};
    miz_lettering small = {.colour = MIZ_CHARCOAL, .size = NOTE_SIZE};
    return miz_drawing_done(
        drawing, drawing && miz_add_text(job, drawing, at, title, large) &&
                     miz_add_text(job, drawing, (miz_point){at.x, at.y + NOTE_DROP}, note, small));
}

static miz_point plain_place(miz_town town)
{
    return (miz_point){town.column, town.row};
}

bool miz_add_bars(miz_job *job, miz_drawing *drawing, const miz_map *map, double reach)
{
    for (size_t i = 0; i < map->closed_count; i++) {
        miz_point from = plain_place(map->closed[2 * i]);
        miz_point to = plain_place(map->closed[2 * i + 1]);
        miz_point middle = miz_between(from, to, 0.5);
        miz_point across = {reach * (to.y - from.y), reach * (to.x - from.x)};
        miz_point bar[2] = {{middle.x - across.x, middle.y - across.y},
                            {middle.x + across.x, middle.y + across.y}};
        if (!miz_add_line(job, drawing, bar, 2,
                          (miz_pen){.colour = MIZ_CHARCOAL, .width = 2 * ROAD_WIDTH}))
            return false;
    }
    return true;
}

static bool add_road(miz_job *job, miz_drawing *drawing, const miz_map *map, miz_town from,
                     miz_town to)
{
    miz_point ends[2] = {plain_place(from), plain_place(to)};
    return !miz_map_holds(map, to) || miz_road_closed(map, from, to) ||
           miz_add_line(job, drawing, ends, 2,
                        (miz_pen){.colour = MIZ_SILVER, .width = ROAD_WIDTH});
}

bool miz_add_plain_map(miz_job *job, miz_drawing *drawing, const miz_map *map)
{
    for (size_t i = 0; i < miz_town_count(map); i++) {
        miz_town town = miz_town_at(map, i);
        if (!add_road(job, drawing, map, town, (miz_town){town.column + 1, town.row}) ||
            !add_road(job, drawing, map, town, (miz_town){town.column, town.row + 1}) ||
            !miz_add_disc(job, drawing, plain_place(town), TOWN_RADIUS, MIZ_SILVER))
            return false;
    }
    return miz_add_bars(job, drawing, map, BAR_REACH);
}

static miz_point place_of(const miz_map *map, const miz_point *places, miz_town town)
{
    return places ? places[miz_town_index(map, town)] : plain_place(town);
}

/* As on a maze: a green disc for the start, and a blue target for the end. */
static bool add_ends(miz_job *job, miz_drawing *drawing, miz_point start, miz_point end,
                     double pitch)
{
    double radius = END_RADIUS * pitch;
    return miz_add_disc(job, drawing, end, radius + CASING * pitch, MIZ_WHITE) &&
           miz_add_disc(job, drawing, end, radius, MIZ_BLUE) &&
           miz_add_disc(job, drawing, end, 2 * radius / 3, MIZ_WHITE) &&
           miz_add_disc(job, drawing, end, radius / 3, MIZ_BLUE) &&
           miz_add_disc(job, drawing, start, radius + CASING * pitch, MIZ_WHITE) &&
           miz_add_disc(job, drawing, start, radius, MIZ_GREEN);
}

/* A plain map is drawn in roads, and not in the pixels that a width is given in. */
static miz_pen tour_pen(const miz_drawing *drawing, miz_pen pen, double pitch, bool on_scan)
{
    const miz_print_style *style = miz_drawing_style(drawing);
    pen = miz_styled_pen(drawing, pen, pitch);
    if (!on_scan && style->width.value > 0 && !style->width.percent) {
        pen.width *= miz_drawing_pixel(drawing);
        pen.arrow *= miz_drawing_pixel(drawing);
    }
    return pen;
}

bool miz_add_tour(miz_job *job, miz_drawing *drawing, const miz_map *map, const miz_point *places,
                  double pitch, miz_town start, const char *tour)
{
    /* Through every town, since the rows of a scan are not quite straight. */
    miz_point points[MIZ_MOST_LINES];
    size_t count = 0;
    miz_town town = start;
    points[count++] = place_of(map, places, town);
    for (miz_town turn = start; (tour = miz_tour_follow(tour, &turn));) {
        while (!miz_same_town(town, turn)) {
            town = miz_town_towards(town, turn);
            points[count++] = place_of(map, places, town);
        }
    }
    miz_pen pen = {.colour = MIZ_VERMILION,
                   .width = TOUR_WIDTH * pitch,
                   .casing = places ? CASING * pitch : 0,
                   .casing_colour = MIZ_WHITE,
                   .arrow = ARROW_WIDTH * pitch,
                   .arrow_spacing = ARROW_SPACING * pitch};
    miz_drawing_layer(drawing, MIZ_LAYER_ROUTE);
    bool ok =
        miz_add_line(job, drawing, points, count, tour_pen(drawing, pen, pitch, places != NULL));
    miz_drawing_layer(drawing, MIZ_LAYER_MARKERS);
    ok = ok && add_ends(job, drawing, points[0], points[count - 1], pitch);
    miz_drawing_layer(drawing, MIZ_LAYER_PICTURE);
    return ok;
}
