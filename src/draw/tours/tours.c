/* Tours on plain maps, side by side, or one on the scan. */
#include "draw/tours/parts.h"

#include <stdio.h>

/* In pixels. */
enum {
    PANEL = 240, /* the longer side of one of many maps */
    LARGE = 720, /* of a map alone; a scan is enlarged to about this */
    LEAST_PITCH = 16,
    MOST_PITCH = 90,
    GUTTER = 20,
    CAPTION = 22, /* the height of a panel's caption */
    CAPTION_SIZE = 10,
    CAPTION_WIDTH = 170,
    MOST_ZOOM = 8
};

static const double PAGE_SHAPE = 1.6; /* width over height, like a screen's */

typedef struct {
    int pitch;
    int width, height; /* of a panel, with its caption and gutter */
    int columns, rows;
} layout;

static int pitch_for(const miz_map *map, int side)
{
    return miz_clamp(side / miz_max(map->columns, map->rows), LEAST_PITCH, MOST_PITCH);
}

static layout lay_out(const miz_map *map, int panels)
{
    layout page = {.pitch = pitch_for(map, panels == 1 ? LARGE : PANEL)};
    page.width = miz_max(page.pitch * map->columns, CAPTION_WIDTH) + GUTTER;
    page.height = page.pitch * map->rows + CAPTION + GUTTER;
    double columns = ceil(sqrt(PAGE_SHAPE * panels * page.height / page.width));
    page.rows = (panels - 1) / miz_clamp((int)columns, 1, panels) + 1;
    page.columns = (panels - 1) / page.rows + 1;
    return page;
}

static bool add_caption(miz_job *job, miz_drawing *drawing, const miz_kept_tours *kept, int index,
                        miz_point at)
{
    miz_town end = miz_tour_end(kept->starts.items[index], kept->texts.items[index]);
    char number[16];
    char words[48];
    (void)snprintf(number, sizeof number, "%d.  ", index + 1);
    (void)snprintf(words, sizeof words, "ends at %d,%d", end.column, end.row);
    miz_lettering bold = {.colour = MIZ_CHARCOAL, .size = CAPTION_SIZE, .bold = true};
    miz_lettering plain = {.colour = MIZ_CHARCOAL, .size = CAPTION_SIZE};
    miz_point after = {at.x + miz_text_width(number, CAPTION_SIZE), at.y};
    miz_drawing_view(drawing, 0, 0, 1);
    return miz_add_text(job, drawing, at, number, bold) &&
           miz_add_text(job, drawing, after, words, plain);
}

static bool add_panel(miz_job *job, miz_drawing *drawing, const miz_kept_tours *kept, layout page,
                      int index)
{
    int left = MIZ_PAGE_MARGIN + index % page.columns * page.width;
    int top = MIZ_PAGE_MARGIN + MIZ_PAGE_HEADING + index / page.columns * page.height;
    miz_drawing_view(drawing, left, top + CAPTION, page.pitch);
    if (!miz_add_plain_map(job, drawing, kept->tours.map))
        return false;
    if (kept->texts.count == 0)
        return kept->tours.all_starts ||
               miz_add_tour(job, drawing, kept->tours.map, NULL, 1, kept->tours.map->start, "");
    return miz_add_tour(job, drawing, kept->tours.map, NULL, 1, kept->starts.items[index],
                        kept->texts.items[index]) &&
           add_caption(job, drawing, kept, index,
                       (miz_point){left + page.pitch / 3.0, top + CAPTION / 2.0});
}

/* The first of the kept tours, numbered from 1; or the bare map if there are none. */
static miz_drawing *draw_page(miz_job *job, const miz_tours *tours, const miz_settings *settings)
{
    const miz_kept_tours *kept = miz_tours_kept(tours);
    int shown =
        tours->tour_count < MIZ_MOST_DRAWN_TOURS ? (int)tours->tour_count : MIZ_MOST_DRAWN_TOURS;
    char note[128] = "";
    if (shown > 0 && (unsigned)shown < tours->count)
        (void)snprintf(note, sizeof note, "The first %d, from the disc to the target.", shown);
    else if (shown > 0)
        (void)snprintf(note, sizeof note, "From the disc to the target.");
    int panels = miz_max(shown, 1);
    layout page = lay_out(kept->tours.map, panels);
    miz_drawing *drawing = miz_begin_tour_page(job, tours, note, page.columns * page.width - GUTTER,
                                               page.rows * page.height - GUTTER);
    bool made = miz_drawing_styled(drawing, settings) != NULL;
    for (int index = 0; made && index < panels; index++)
        made = add_panel(job, drawing, kept, page, index);
    return miz_drawing_done(drawing, made);
}

static miz_drawing *draw_on_scan(miz_job *job, const miz_charted_map *chart, miz_town start,
                                 const char *tour, const miz_settings *settings)
{
    int zoom = miz_clamp(LARGE / miz_max(chart->image->width, chart->image->height), 1, MOST_ZOOM);
    miz_drawing *drawing =
        miz_drawing_styled(miz_drawing_of_image(job, chart->image, zoom), settings);
    return miz_drawing_done(drawing,
                            drawing && miz_add_tour(job, drawing, &chart->map, chart->places,
                                                    chart->pitch, start, tour));
}

static bool keeps_to_map(miz_job *job, const miz_map *map, miz_town town, const char *tour)
{
    size_t visited = 1;
    for (miz_town turn = town; miz_map_holds(map, turn) && visited <= miz_town_count(map);
         town = turn) {
        if (*tour && !strchr("NESW", *tour))
            break;
        tour = miz_tour_follow(tour, &turn);
        if (!tour)
            return true;
        visited += (size_t)(abs(turn.column - town.column) + abs(turn.row - town.row));
    }
    return miz_fail(job, MIZ_ERROR_ARGUMENT, "that is no tour of this map");
}

static miz_drawing *draw_one(miz_job *job, const miz_map *map, miz_town start, const char *tour,
                             const miz_settings *settings)
{
    if (miz_map_chart(map)->image)
        return draw_on_scan(job, miz_map_chart(map), start, tour, settings);
    int pitch = pitch_for(map, LARGE);
    miz_drawing *drawing = miz_drawing_new(job, pitch * map->columns, pitch * map->rows, MIZ_WHITE);
    if (!miz_drawing_styled(drawing, settings))
        return NULL;
    miz_drawing_view(drawing, 0, 0, pitch);
    return miz_drawing_done(drawing, miz_add_plain_map(job, drawing, map) &&
                                         miz_add_tour(job, drawing, map, NULL, 1, start, tour));
}

miz_drawing *miz_draw_tour(const miz_map *map, miz_town start, const char *tour,
                           const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    bool sound =
        MIZ_GIVEN(&job, map) && MIZ_GIVEN(&job, tour) && keeps_to_map(&job, map, start, tour);
    return miz_drawing_end(&job, sound ? draw_one(&job, map, start, tour, settings) : NULL, error);
}

miz_drawing *miz_draw_tours(const miz_tours *tours, const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    miz_drawing *drawing = NULL;
    if (MIZ_GIVEN(&job, tours))
        drawing = tours->all_starts
                      ? miz_drawing_styled(miz_draw_start_table(&job, tours), settings)
                      : draw_page(&job, tours, settings);
    return miz_drawing_end(&job, drawing, error);
}
