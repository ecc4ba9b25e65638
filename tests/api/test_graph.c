/* A maze's graph is held to the layout that its picture was drawn from. */
#include "pictures.h"
#include "support.h"

#include <math.h>

enum { COLUMNS = 9, ROWS = 7 };

static miz_maze_graph *graph_of(picture_kind kind, const miz_settings *settings, miz_error *error)
{
    miz_image *image = draw_maze(kind, COLUMNS, ROWS);
    miz_maze *maze = miz_maze_read(image, NULL, NULL);
    assert_non_null(maze);
    miz_maze_graph *graph = miz_maze_trace(maze, settings, error);
    miz_maze_free(maze); /* the graph borrows nothing */
    miz_image_free(image);
    return graph;
}

static double apart(miz_point a, miz_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static size_t degree_of(const miz_maze_graph *graph, size_t node)
{
    size_t degree = 0;
    for (size_t i = 0; i < graph->link_count; i++)
        degree += (size_t)(graph->links[i]->source == node) + (graph->links[i]->target == node);
    return degree;
}

static size_t count_kind(const miz_maze_graph *graph, miz_node_kind kind)
{
    size_t count = 0;
    for (size_t i = 0; i < graph->node_count; i++)
        count += graph->nodes[i]->kind == kind;
    return count;
}

static void assert_well_formed(const miz_maze_graph *graph)
{
    assert_non_null(graph);
    assert_int_equal(graph->nodes[0]->kind, MIZ_NODE_START);
    assert_int_equal(graph->nodes[1]->kind, MIZ_NODE_GOAL);
    for (size_t i = 0; i < graph->node_count; i++) {
        if (graph->nodes[i]->kind == MIZ_NODE_DEAD_END)
            assert_int_equal(degree_of(graph, i), 1);
        if (graph->nodes[i]->kind == MIZ_NODE_JUNCTION)
            assert_true(degree_of(graph, i) >= 3);
    }
    for (size_t i = 0; i < graph->link_count; i++) {
        const miz_link *link = graph->links[i];
        miz_point first = link->points[0], last = link->points[link->point_count - 1];
        assert_true(apart(first, graph->nodes[link->source]->at) < 1e-6);
        assert_true(apart(last, graph->nodes[link->target]->at) < 1e-6);
        assert_true(link->length > 0 && link->length >= apart(first, last) - 1e-6);
    }
}

static void a_bitmap_has_a_node_at_each_fork_and_every_step_in_a_link(void **state)
{
    (void)state;
    enum { WIDTH = 2 * COLUMNS + 1, HEIGHT = 2 * ROWS + 1 };
    miz_image *image = draw_maze(PICTURE_BITMAP, COLUMNS, ROWS);
    miz_maze *maze = miz_maze_read(image, NULL, NULL);
    unsigned char hedge[HEIGHT][WIDTH];
    assert_int_equal(miz_image_width(image), WIDTH);
    assert_true(miz_maze_grid(maze, &hedge[0][0], WIDTH, NULL));
    size_t of_degree[5] = {0};
    for (int y = 1; y < HEIGHT; y += 2)
        for (int x = 1; x < WIDTH; x += 2)
            of_degree[4 - hedge[y - 1][x] - hedge[y + 1][x] - hedge[y][x - 1] - hedge[y][x + 1]]++;

    miz_maze_graph *graph = miz_maze_trace(maze, NULL, NULL);
    assert_well_formed(graph);
    assert_int_equal(count_kind(graph, MIZ_NODE_DEAD_END), of_degree[1]);
    assert_int_equal(count_kind(graph, MIZ_NODE_JUNCTION), of_degree[3] + of_degree[4]);
    assert_int_equal(graph->link_count, graph->node_count); /* a tree, and one loop */
    double steps = 0;
    for (size_t i = 0; i < graph->link_count; i++)
        steps += graph->links[i]->length;
    assert_float_equal(steps, 2 * COLUMNS * ROWS + 2, 1e-6); /* and one into each doorway */
    miz_maze_graph_free(graph);
    miz_maze_free(maze);
    miz_image_free(image);
}

static void a_print_of_the_same_maze_has_the_same_blind_alleys(void **state)
{
    (void)state;
    miz_maze_graph *exact = graph_of(PICTURE_BITMAP, NULL, NULL);
    miz_maze_graph *printed = graph_of(PICTURE_PRINT, NULL, NULL);
    assert_well_formed(printed);
    assert_int_equal(count_kind(printed, MIZ_NODE_DEAD_END), count_kind(exact, MIZ_NODE_DEAD_END));
    /* The loop goes round a bare post, which in a print is too small to part two passages. */
    assert_int_equal(printed->node_count, exact->node_count - 2);
    assert_int_equal(printed->link_count, printed->node_count - 1);
    miz_maze_graph_free(exact);
    miz_maze_graph_free(printed);
}

static void the_ends_are_those_that_are_asked_for(void **state)
{
    (void)state;
    miz_point from = {3, 5}, to = {13, 9};
    miz_settings *settings = miz_settings_new(NULL, NULL);
    assert_true(miz_settings_set_position(settings, "from", from, NULL));
    assert_true(miz_settings_set_position(settings, "to", to, NULL));
    miz_maze_graph *graph = graph_of(PICTURE_BITMAP, settings, NULL);
    assert_well_formed(graph);
    assert_true(apart(graph->nodes[0]->at, from) == 0 && apart(graph->nodes[1]->at, to) == 0);
    miz_maze_graph_free(graph);
    miz_settings_free(settings);
}

static void it_needs_a_maze_but_no_route(void **state)
{
    (void)state;
    miz_maze_graph *graph = graph_of(PICTURE_BLOCKED, NULL, NULL);
    assert_well_formed(graph);
    miz_maze_graph_free(graph);
    miz_error error;
    assert_null(graph_of(PICTURE_BLANK, NULL, &error));
    assert_int_equal(error.status, MIZ_ERROR_FORMAT);
}

static void a_maze_too_fine_for_the_network_has_a_grid_and_takes_new_ends(void **state)
{
    (void)state;
    miz_image *image = draw_maze(PICTURE_MARKED, 270, 270);
    size_t side = (size_t)miz_image_width(image);
    miz_maze *maze = miz_maze_read(image, NULL, NULL);
    unsigned char *hedge = test_malloc(side * side);
    assert_true(miz_maze_grid(maze, hedge, side, NULL));
    miz_point corner = {15, 15}, from = {1623, 1623}, to = {1703, 1703};
    assert_true(hedge[(size_t)corner.y * side + (size_t)corner.x]);
    assert_false(hedge[(size_t)from.y * side + (size_t)from.x]);

    miz_settings *settings = miz_settings_new(NULL, NULL);
    assert_true(miz_settings_set_position(settings, "from", from, NULL));
    assert_true(miz_settings_set_position(settings, "to", to, NULL));
    miz_solution *solution = miz_maze_solve(maze, settings, NULL);
    assert_int_equal(solution->verdict, MIZ_SOLVED);
    assert_true(apart(solution->route[0], from) < 2 && apart(solution->goal, to) < 2);
    miz_solution_free(solution);
    miz_settings_free(settings);
    test_free(hedge);
    miz_maze_free(maze);
    miz_image_free(image);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bitmap_has_a_node_at_each_fork_and_every_step_in_a_link),
        cmocka_unit_test(a_print_of_the_same_maze_has_the_same_blind_alleys),
        cmocka_unit_test(the_ends_are_those_that_are_asked_for),
        cmocka_unit_test(it_needs_a_maze_but_no_route),
        cmocka_unit_test(a_maze_too_fine_for_the_network_has_a_grid_and_takes_new_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
