#include "graph/directions.h"

#include <stdlib.h>

/* In radians. A way is straight on if it bends by less than the first, and by at least the second
 * less than any other; so both ways of a Y are turnings. */
#define STRAIGHT_BEND (40 * MIZ_PI / 180)
#define CLEARLY_STRAIGHTER (18 * MIZ_PI / 180)

/* In rooms of a fork, along a way from it. */
#define AT_THE_MOUTH 0.9
#define CLEAR_OF_FORK 1.8 /* and not yet round a corner */

#define SAY_OF_THE_MOUTH 0.5
enum { FEELERS = 32 };

typedef struct {
    const miz_skeleton *skeleton;
    miz_junctions junctions;
    bool *between; /* for each link: whether it is a passage between junctions */
} guide;

static miz_point point_along(const miz_skeleton *skeleton, size_t way, double rooms)
{
    double room = miz_fork_room(skeleton, miz_way_from(&skeleton->graph, way));
    return miz_point_of(
        miz_way_cell(skeleton, way, miz_steps_to_clear(skeleton, way, rooms * room)));
}

/* The angle, to within a half turn, of the alley at a point: square to the nearest hedges. */
static double alley_angle(const miz_skeleton *skeleton, miz_point at)
{
    miz_point sum = {0, 0}; /* of doubled angles, so that opposite hedges agree */
    for (int i = 0; i < FEELERS; i++) {
        double angle = 2 * MIZ_PI * i / FEELERS;
        miz_point ray = {cos(angle) / 2, sin(angle) / 2};
        int steps = 1;
        for (; steps < 2 * skeleton->alley; steps++) {
            miz_cell cell = miz_cell_of((miz_point){at.x + steps * ray.x, at.y + steps * ray.y});
            if (!miz_bit(&skeleton->terrain.floor, cell.x, cell.y))
                break;
        }
        double nearness = 1 / pow(steps, 3);
        sum.x += nearness * cos(2 * angle);
        sum.y += nearness * sin(2 * angle);
    }
    return atan2(-sum.y, -sum.x) / 2;
}

/* The angle by which a way leaves a junction. The lines swerve near a fork and near a corner, so
 * the hedges at its mouth have a say as well. */
static double bearing(const miz_skeleton *skeleton, miz_point middle, size_t way)
{
    miz_point ahead = point_along(skeleton, way, CLEAR_OF_FORK);
    double angle = atan2(ahead.y - middle.y, ahead.x - middle.x);
    if (skeleton->solved->maze.one_pixel)
        return angle;
    double mouth = alley_angle(skeleton, point_along(skeleton, way, AT_THE_MOUTH));
    return angle + SAY_OF_THE_MOUTH * remainder(mouth - angle, MIZ_PI);
}

typedef struct {
    size_t way;
    double bend; /* to the right */
} choice;

typedef MIZ_LIST(choice) choices;

static bool list_choices(miz_job *job, const guide *tour, size_t junction, size_t arrival,
                         miz_point middle, choices *list)
{
    const miz_graph *graph = &tour->junctions.graph;
    double ahead = bearing(tour->skeleton, middle, miz_way_back(arrival)) + MIZ_PI;
    list->count = 0;
    for (size_t i = 0; i < miz_degree(graph, junction); i++) {
        size_t way = miz_link_way(&tour->junctions, miz_way_out(graph, junction, i));
        double bend = remainder(bearing(tour->skeleton, middle, way) - ahead, 2 * MIZ_PI);
        if (way != miz_way_back(arrival) && !MIZ_PUSH(job, list, (choice){way, bend}))
            return false;
    }
    return true;
}

static size_t straight_way(const choices *list)
{
    const choice *least = list->items;
    for (size_t i = 1; i < list->count; i++)
        if (fabs(list->items[i].bend) < fabs(least->bend))
            least = &list->items[i];
    for (size_t i = 0; i < list->count; i++)
        if (&list->items[i] != least &&
            fabs(list->items[i].bend) < fabs(least->bend) + CLEARLY_STRAIGHTER)
            return MIZ_NONE;
    return fabs(least->bend) < STRAIGHT_BEND ? least->way : MIZ_NONE;
}

static miz_turn turn_for(choice taken, size_t straight)
{
    return taken.way == straight ? MIZ_STRAIGHT_ON
           : taken.bend < 0      ? MIZ_TURN_LEFT
                                 : MIZ_TURN_RIGHT;
}

static void name_turn(const choices *list, size_t departure, miz_direction *step)
{
    const choice *taken = NULL;
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].way == departure)
            taken = &list->items[i];
    step->choices = list->count;
    step->turn = MIZ_TURN_BACK;
    if (!taken)
        return;
    size_t straight = straight_way(list);
    step->turn = turn_for(*taken, straight);
    step->choice = 1;
    for (size_t i = 0; i < list->count; i++) {
        const choice *other = &list->items[i];
        step->choice += other->bend < taken->bend;
        step->ambiguous |= other != taken && turn_for(*other, straight) == step->turn;
    }
}

static bool add_step(miz_job *job, const guide *tour, size_t arrival, size_t departure,
                     choices *list, miz_directions *directions)
{
    const miz_skeleton *skeleton = tour->skeleton;
    size_t junction = tour->junctions.of_fork[miz_way_to(&skeleton->graph, arrival)];
    if (miz_degree(&tour->junctions.graph, junction) == 2 && departure != miz_way_back(arrival))
        return true;
    miz_point middle = miz_junction_middle(&tour->junctions, junction);
    miz_direction step = {.at = miz_to_picture(skeleton->solved->maze.frame, middle),
                          .distance = directions->last_distance};
    directions->last_distance = 0;
    if (!list_choices(job, tour, junction, arrival, middle, list))
        return false;
    name_turn(list, departure, &step);
    return MIZ_PUSH(job, &directions->steps, step);
}

static void face(const miz_skeleton *skeleton, size_t way, miz_directions *directions)
{
    miz_cell start = skeleton->forks.items[skeleton->entrances.items[0]];
    miz_cell ahead =
        miz_way_cell(skeleton, way, miz_steps_to_clear(skeleton, way, skeleton->alley / 2));
    directions->facing = (miz_point){ahead.x - start.x, ahead.y - start.y};
}

static bool follow(miz_job *job, const guide *tour, const miz_indices *ways,
                   miz_directions *directions)
{
    const miz_skeleton *skeleton = tour->skeleton;
    choices list = {0};
    size_t arrival = MIZ_NONE;
    bool ok = true;
    for (size_t i = 0; ok && i < ways->count; i++) {
        size_t way = ways->items[i];
        if (tour->between[way / 2]) {
            if (arrival == MIZ_NONE)
                face(skeleton, way, directions);
            else
                ok = add_step(job, tour, arrival, way, &list, directions);
            arrival = way;
        }
        directions->last_distance +=
            skeleton->graph.passages.items[way / 2].length * skeleton->solved->maze.frame.cell;
    }
    if (arrival == MIZ_NONE && ways->count > 0)
        face(skeleton, ways->items[ways->count - 1], directions);
    free(list.items);
    return ok;
}

static bool direct(miz_job *job, const miz_skeleton *skeleton, const miz_indices *ways,
                   miz_directions *directions)
{
    guide tour = {skeleton,
                  .between = miz_alloc(job, skeleton->graph.passages.count, sizeof(bool))};
    bool ok = tour.between && miz_junctions_find(job, skeleton, MIZ_EACH_TURNING, &tour.junctions);
    for (size_t i = 0; ok && i < tour.junctions.links.count; i++)
        tour.between[tour.junctions.links.items[i]] = true;
    ok = ok && follow(job, &tour, ways, directions);
    miz_junctions_free(&tour.junctions);
    free(tour.between);
    return ok;
}

static bool direct_route(miz_job *job, const miz_skeleton *skeleton, miz_directions *directions)
{
    miz_indices ways = {0};
    bool ok = miz_ways_of_route(job, skeleton, &ways) && direct(job, skeleton, &ways, directions);
    free(ways.items);
    return ok;
}

bool miz_route_directions(miz_job *job, const miz_solution *solution, miz_directions *directions)
{
    *directions = (miz_directions){0};
    miz_skeleton skeleton;
    bool ok = miz_skeleton_find(job, miz_solved_of(solution), &skeleton) &&
              direct_route(job, &skeleton, directions);
    miz_skeleton_free(&skeleton);
    return ok;
}

bool miz_walk_directions(miz_job *job, const miz_walk *walk, miz_directions *directions)
{
    *directions = (miz_directions){0};
    const miz_walked *whole = miz_walked_of(walk);
    return whole->method == MIZ_SHADE ? direct_route(job, &whole->skeleton, directions)
                                      : direct(job, &whole->skeleton, &whole->ways, directions);
}
