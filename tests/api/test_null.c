/* NULL in place of an object, for every call. tests/project/test_library.py sees to "every". */
#include "mizmaze_book.h"
#include "mizmaze_export.h"
#include "mizmaze_shapes.h"
#include "support.h"

static miz_error error;

#define REFUSED(call) (error = (miz_error){0}, assert_refused(call, #call))

static void assert_refused(bool done, const char *call)
{
    if (done || error.status != MIZ_ERROR_ARGUMENT || error.message[0] == '\0')
        fail_msg("%s gave status %d, \"%s\"", call, error.status, error.message);
}

static void for_settings(void **state)
{
    (void)state;
    miz_settings *settings = miz_settings_new(NULL, NULL);
    const miz_point line[] = {{1, 2}, {3, 4}};
    REFUSED(miz_settings_set(NULL, "strict", "yes", &error));
    REFUSED(miz_settings_set(settings, NULL, "yes", &error));
    REFUSED(miz_settings_set(settings, "strict", NULL, &error));
    REFUSED(miz_settings_set_number(NULL, "mend", 1, &error));
    REFUSED(miz_settings_set_number(settings, NULL, 1, &error));
    REFUSED(miz_settings_set_position(NULL, "from", line[0], &error));
    REFUSED(miz_settings_set_position(settings, NULL, line[0], &error));
    REFUSED(miz_settings_set_points(NULL, "hedge", line, 2, 0, &error));
    REFUSED(miz_settings_set_points(settings, NULL, line, 2, 0, &error));
    REFUSED(miz_settings_set_points(settings, "hedge", NULL, 2, 0, &error));
    const char *name;
    assert_false(miz_settings_get(NULL, 0, &name, &name));
    assert_true(miz_settings_set(settings, "strict", "yes", NULL));
    assert_true(miz_settings_get(settings, 0, NULL, NULL));
    miz_settings_on_progress(NULL, NULL, NULL);
    miz_settings_free(settings);
    miz_settings_free(NULL);
}

static void for_a_picture(void **state)
{
    (void)state;
    REFUSED(miz_image_load(NULL, NULL, &error));
    REFUSED(miz_image_decode(NULL, 9, NULL, &error));
    REFUSED(miz_image_from_pixels(NULL, 2, 2, 1, 2, &error));
    REFUSED(miz_solve(NULL, NULL, &error));
    REFUSED(miz_map_read(NULL, NULL, &error));
    assert_int_equal(miz_image_width(NULL), 0);
    assert_int_equal(miz_image_height(NULL), 0);
    assert_int_equal(miz_image_page(NULL), 0);
    assert_int_equal(miz_image_page_count(NULL), 0);
    assert_true(miz_image_dpi(NULL) == 0);
    assert_non_null(miz_input_format(0, NULL, NULL, NULL));
    miz_image_free(NULL);
}

static void for_a_maze(void **state)
{
    (void)state;
    unsigned char pixel = 255;
    miz_image *image = miz_image_from_pixels(&pixel, 1, 1, 1, 1, NULL);
    miz_maze *maze = miz_maze_read(image, NULL, NULL);
    assert_non_null(maze);
    REFUSED(miz_maze_read(NULL, NULL, &error));
    REFUSED(miz_maze_solve(NULL, NULL, &error));
    REFUSED(miz_maze_trace(NULL, NULL, &error));
    REFUSED(miz_maze_grid(NULL, &pixel, 1, &error));
    REFUSED(miz_maze_grid(maze, NULL, 1, &error));
    miz_maze_graph_free(NULL);
    miz_maze_free(NULL);
    miz_maze_free(maze);
    miz_image_free(image);
}

static void for_a_result(void **state)
{
    (void)state;
    REFUSED(miz_climb_ladder(NULL, NULL, &error));
    REFUSED(miz_thread(NULL, MIZ_TREMAUX, NULL, &error));
    REFUSED(miz_route_directions(NULL, NULL, &error));
    REFUSED(miz_walk_directions(NULL, NULL, &error));
    REFUSED(miz_count_routes(NULL, NULL, &error));
    REFUSED(miz_count_dot_routes(NULL, 9, "A", "B", NULL, &error));
    REFUSED(miz_draw_solution(NULL, NULL, &error));
    REFUSED(miz_draw_search(NULL, NULL, &error));
    REFUSED(miz_draw_grid(NULL, NULL, &error));
    REFUSED(miz_draw_stage(NULL, 0, NULL, &error));
    REFUSED(miz_draw_ladder(NULL, NULL, &error));
    REFUSED(miz_draw_walk(NULL, NULL, &error));
    REFUSED(miz_draw_routes(NULL, NULL, &error));
    REFUSED(miz_draw_tours(NULL, NULL, &error));
    assert_false(miz_is_dot(NULL, 9));
    miz_solution_free(NULL);
    miz_ladder_free(NULL);
    miz_walk_free(NULL);
    miz_directions_free(NULL);
    miz_routes_free(NULL);
    miz_tours_free(NULL);
}

static void for_an_export(void **state)
{
    (void)state;
    miz_settings *settings = miz_settings_new(NULL, NULL);
    REFUSED(miz_settings_suit_image(NULL, NULL, &error));
    REFUSED(miz_settings_suit_image(settings, NULL, &error));
    REFUSED(miz_route_legs(NULL, NULL, &error));
    REFUSED(miz_find_walls(NULL, NULL, &error));
    REFUSED(miz_trace_hedges(NULL, NULL, &error));
    REFUSED(miz_grid_encode(NULL, "png", NULL, &error));
    REFUSED(miz_walls_encode(NULL, "txt", &error));
    REFUSED(miz_maze_graph_encode(NULL, "dot", &error));
    REFUSED(miz_outline_encode(NULL, "svg", &error));
    REFUSED(miz_outline_encode(&(miz_outline){0}, NULL, &error));
    REFUSED(miz_outline_encode(&(miz_outline){0}, "png", &error));
    miz_legs_free(NULL);
    miz_walls_free(NULL);
    miz_outline_free(NULL);
    miz_settings_free(settings);
}

static void for_a_map(void **state)
{
    (void)state;
    miz_town town = {1, 0};
    miz_map *map = miz_map_new(2, 2, NULL);
    REFUSED(miz_map_close_road(NULL, town, (miz_town){1, 1}, &error));
    REFUSED(miz_map_set_start(NULL, town, &error));
    REFUSED(miz_pilgrimage(NULL, 0, true, NULL, &error));
    REFUSED(miz_list_tours(NULL, 0, true, NULL, NULL, NULL, &error));
    REFUSED(miz_draw_tour(NULL, town, "S1", NULL, &error));
    REFUSED(miz_draw_tour(map, town, NULL, NULL, &error));
    REFUSED(miz_draw_tour(map, town, "S1 E1", NULL, &error)); /* which leaves the map */
    assert_int_equal(miz_tour_end(town, NULL).column, town.column);
    miz_map_free(map);
    miz_map_free(NULL);
}

static void take_no_shape(void *user, const miz_shape_info *shape)
{
    (void)user, (void)shape;
    fail();
}

static void for_a_drawing(void **state)
{
    (void)state;
    miz_map *map = miz_map_new(2, 2, NULL);
    miz_drawing *drawing = miz_draw_tour(map, (miz_town){0, 0}, "S1 E1 N1", NULL, NULL);
    assert_non_null(drawing);
    char rgba[4];
    REFUSED(miz_drawing_render(NULL, rgba, sizeof rgba, NULL, &error));
    REFUSED(miz_drawing_render(drawing, NULL, 1 << 20, NULL, &error));
    REFUSED(miz_drawing_save(NULL, "unwritten.png", NULL, &error));
    REFUSED(miz_drawing_save(drawing, NULL, NULL, &error));
    REFUSED(miz_drawing_save_animation(NULL, 1, "unwritten.png", NULL, &error));
    REFUSED(miz_drawing_save_animation(drawing, 1, NULL, NULL, &error));
    REFUSED(miz_drawing_encode(NULL, "png", NULL, &error));
    REFUSED(miz_drawing_encode(drawing, NULL, NULL, &error));
    REFUSED(miz_drawing_list_shapes(NULL, take_no_shape, NULL, &error));
    REFUSED(miz_drawing_list_shapes(drawing, NULL, NULL, &error));
    assert_int_equal(miz_drawing_width(NULL), 0);
    assert_int_equal(miz_drawing_height(NULL), 0);
    miz_bytes_free(NULL);
    miz_drawing_free(NULL);
    miz_drawing_free(drawing);
    miz_map_free(map);
}

static void for_a_book(void **state)
{
    (void)state;
    REFUSED(miz_find_mazes(NULL, NULL, &error));
    REFUSED(miz_settings_for_maze(NULL, NULL, NULL, &error));
    REFUSED(miz_proofread(NULL, NULL, &error));
    REFUSED(miz_draw_page(NULL, NULL, 0, NULL, &error));
    REFUSED(miz_key_new(NULL, 1, NULL, &error));
    REFUSED(miz_key_add(NULL, 0, NULL, NULL, NULL, NULL, 0, NULL, &error));
    REFUSED(miz_key_save(NULL, NULL, &error));
    miz_key_free(NULL);
    miz_proof_free(NULL);
    miz_page_mazes_free(NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(for_settings),  cmocka_unit_test(for_a_picture),
        cmocka_unit_test(for_a_result),  cmocka_unit_test(for_a_map),
        cmocka_unit_test(for_a_drawing), cmocka_unit_test(for_a_maze),
        cmocka_unit_test(for_an_export), cmocka_unit_test(for_a_book),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
