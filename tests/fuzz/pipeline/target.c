/* A small picture through all that the library does with one.
 *
 * The first line holds the choices below, a letter each. The others draw the picture, a byte a
 * cell:
 * '#' is black, ' ' white, 'r', 'g' and 'b' colours, and any other byte a grey. */
#include "base/geometry.h"
#include "fuzz/fuzz.h"

#include <string.h>

enum { MOST_CELLS = 40 }; /* a side */

typedef struct {
    uint8_t line, alley; /* a digit: the pixels in even and in odd cells, 1 to 8 */
    uint8_t reading;     /* its low bits are those of `switches` */
    uint8_t given;       /* 1: from, 2: to, 4: crop, 8: a stroke */
    uint8_t places[4];   /* in percent: two points, for any of those */
    uint8_t then;        /* 0 to 3: a method of threading; 4: the ladder; 5: routes; 6: a map */
} choices;

typedef struct {
    uint8_t cells[MOST_CELLS][MOST_CELLS];
    int columns, rows;
} sketch;

static void read_sketch(const uint8_t *data, size_t size, sketch *drawn)
{
    memset(drawn->cells, ' ', sizeof drawn->cells);
    drawn->columns = drawn->rows = 1;
    int x = 0;
    int y = 0;
    for (size_t i = 0; i < size && y < MOST_CELLS; i++) {
        if (data[i] == '\n') {
            x = 0;
            y++;
        } else if (x < MOST_CELLS) {
            drawn->cells[y][x++] = data[i];
            drawn->columns = miz_max(drawn->columns, x);
            drawn->rows = y + 1;
        }
    }
}

static miz_image *paint(const sketch *drawn, choices chosen)
{
    int line = 1 + (chosen.line + 7) % 8;
    int pitch = line + 1 + (chosen.alley + 7) % 8;
    int width = drawn->columns / 2 * pitch + drawn->columns % 2 * line;
    int height = drawn->rows / 2 * pitch + drawn->rows % 2 * line;
    uint8_t *rgb = malloc((size_t)width * (size_t)height * 3);
    REQUIRE(rgb);
    uint8_t *next = rgb;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, next += 3) {
            uint8_t cell = drawn->cells[y / pitch * 2 + (y % pitch >= line)]
                                       [x / pitch * 2 + (x % pitch >= line)];
            bool coloured = cell == 'r' || cell == 'g' || cell == 'b';
            for (int c = 0; c < 3; c++)
                next[c] = coloured      ? (cell == (uint8_t) "rgb"[c] ? 220 : 30)
                          : cell == '#' ? 0
                          : cell == ' ' ? 255
                                        : cell;
        }
    miz_image *image = miz_image_from_pixels(rgb, width, height, 3, (size_t)width * 3, NULL);
    REQUIRE(image);
    free(rgb);
    return image;
}

static miz_settings *settle(choices chosen)
{
    static const char *const switches[][2] = {
        {"raw", "yes"}, {"strict", "yes"}, {"path", "dark"}, {"clearance", "0"}};
    static const char *const placed[] = {"from", "to", "crop", "hedge"};
    miz_settings *settings = miz_settings_new(NULL, NULL);
    REQUIRE(miz_settings_set(settings, "threads", "1", NULL));
    REQUIRE(miz_settings_set(settings, "time-limit", "0.1", NULL));
    char points[2][16];
    char both[sizeof points];
    for (int i = 0; i < 2; i++)
        snprintf(points[i], sizeof points[i], "%d%%,%d%%", chosen.places[2 * i] % 101,
                 chosen.places[2 * i + 1] % 101);
    snprintf(both, sizeof both, "%s,%s", points[0], points[1]);
    for (size_t i = 0; i < MIZ_COUNT(switches); i++) {
        if (chosen.reading >> i & 1)
            REQUIRE(miz_settings_set(settings, switches[i][0], switches[i][1], NULL));
        if (chosen.given >> i & 1)
            miz_settings_set(settings, placed[i], i < 2 ? points[i] : both, NULL);
    }
    return settings;
}

static void render(miz_drawing *drawing)
{
    REQUIRE(drawing);
    size_t stride = (size_t)miz_drawing_width(drawing) * 4;
    uint8_t *rgba = malloc(stride * (size_t)miz_drawing_height(drawing));
    REQUIRE(rgba && miz_drawing_render(drawing, rgba, stride, NULL, NULL));
    free(rgba);
    miz_drawing_free(drawing);
}

static void check_solution(const miz_solution *solution, const miz_image *image)
{
    REQUIRE((solution->verdict == MIZ_NO_ROUTE) == (solution->route_count == 0));
    REQUIRE((solution->verdict == MIZ_SOLVED) == (solution->doubt_count == 0));
    REQUIRE(solution->route_count == 0 || (isfinite(solution->length) && solution->length >= 0));
    for (size_t i = 0; i < solution->route_count; i++) {
        miz_point at = solution->route[i];
        REQUIRE(at.x >= -0.5 && at.x <= miz_image_width(image) - 0.5);
        REQUIRE(at.y >= -0.5 && at.y <= miz_image_height(image) - 0.5);
    }
}

/* Any of these may refuse a picture with no maze in it. */
static void go_on(const miz_solution *solution, const miz_image *image,
                  const miz_settings *settings, int then)
{
    miz_walk *walk =
        then <= MIZ_SHADE ? miz_thread(solution, (miz_method)then, settings, NULL) : NULL;
    miz_ladder *ladder = then == 4 ? miz_climb_ladder(solution, settings, NULL) : NULL;
    miz_routes *routes = then == 5 ? miz_count_routes(solution, settings, NULL) : NULL;
    render(walk     ? miz_draw_walk(walk, NULL, NULL)
           : ladder ? miz_draw_ladder(ladder, NULL, NULL)
           : routes ? miz_draw_routes(routes, NULL, NULL)
                    : miz_draw_solution(solution, NULL, NULL));
    miz_map_free(then == 6 ? miz_map_read(image, NULL, NULL) : NULL);
    miz_walk_free(walk);
    miz_ladder_free(ladder);
    miz_routes_free(routes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    choices chosen;
    if (size <= sizeof chosen)
        return 0;
    memcpy(&chosen, data, sizeof chosen);
    sketch drawn;
    read_sketch(data + sizeof chosen + 1, size - sizeof chosen - 1, &drawn);
    miz_image *image = paint(&drawn, chosen);
    miz_settings *settings = settle(chosen);
    miz_error error;
    miz_solution *solution = miz_solve(image, settings, &error);
    REQUIRE(solution || error.status == MIZ_ERROR_ARGUMENT);
    if (solution) {
        check_solution(solution, image);
        go_on(solution, image, settings, chosen.then % 8);
    }
    miz_solution_free(solution);
    miz_settings_free(settings);
    miz_image_free(image);
    return 0;
}
