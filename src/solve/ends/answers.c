#include "solve/ends/answers.h"

#include "solve/ends/weights.h"

#define SAME_END 2.0         /* pitches apart: two answers with such ends draw one route */
#define LONGEST_LANE 4.0     /* pitches */
#define INNER_DOORWAY (-1.5) /* the least logit of one at its end */
#define FAR_FAINTER 2.0      /* and the most by which that is under the outer one's */
#define SURE_DOORWAY 4.0     /* the logit of one that is no lane's mouth */
#define PLAIN_DOORWAY 1.0    /* the logit of one that leaves no need to look for a start */
#define LAST_TURN 0.025      /* of the way */
#define RINGED 0.45          /* how much the alleys circle a centre that must be the goal */
#define START_SIGN 1.5       /* logits: marks that differ by less do not say which is the start */

enum { MOST_ORIGINS = 2 * MIZ_MOST_CANDIDATES };

/* The ends that are being paired in one reading. */
typedef struct {
    const miz_reading *reading;
    miz_candidates shown;
    miz_origin origins[MOST_ORIGINS];
    size_t count;
    miz_answer blank;
} pairing;

static void pairing_free(pairing *work)
{
    for (size_t i = 0; i < work->count; i++)
        free(work->origins[i].ways);
}

static const miz_origin *add_origin(miz_job *job, pairing *work, miz_candidate end)
{
    const miz_regions *regions = &work->reading->regions;
    miz_origin *origin = &work->origins[work->count++];
    *origin = (miz_origin){end, .farthest = miz_region_at(regions, end.cell)};
    origin->ways = miz_reach_from(job, regions, origin->farthest, NULL);
    for (uint32_t i = 1; origin->ways && i < regions->list.count; i++)
        if (origin->ways[i].surprise == 0 &&
            origin->ways[i].length > origin->ways[origin->farthest].length)
            origin->farthest = i;
    return origin->ways ? origin : NULL;
}

static const miz_origin *add_far_end(miz_job *job, pairing *work, const miz_origin *from)
{
    miz_cell seed = work->reading->regions.list.items[from->farthest].seed;
    for (size_t i = 0; i < work->count; i++)
        if (work->origins[i].end.kind == MIZ_END_FAR_END &&
            miz_cells_apart(work->origins[i].end.cell, seed) == 0)
            return &work->origins[i];
    return add_origin(job, work, miz_candidate_at(work->reading, MIZ_END_FAR_END, seed));
}

/* Scrolls, words or a frame may make a lane that leads up to a doorway. Of the doorways that the
 * route then passes, the last is the true one. */
static miz_cell innermost(const pairing *work, const miz_origin *door, const miz_origin *other)
{
    const miz_reading *reading = work->reading;
    miz_cell cell = door->end.cell;
    float farthest = 0;
    if (door->end.kind != MIZ_END_DOORWAY || door->end.doorway > SURE_DOORWAY || !door->ways ||
        !other->ways)
        return cell;
    for (size_t i = 0; i < work->shown.count; i++) {
        const miz_candidate *next = &work->shown.items[i];
        miz_way lane = miz_way_from_origin(reading, door, next->cell);
        double saved = miz_way_from_origin(reading, other, door->end.cell).length -
                       miz_way_from_origin(reading, other, next->cell).length;
        if (next->doorway > fmax(INNER_DOORWAY, door->end.doorway - FAR_FAINTER) &&
            lane.surprise == 0 && lane.length > farthest &&
            lane.length < LONGEST_LANE * reading->pitch &&
            saved > lane.length - 1.5 * reading->pitch && saved > 0) {
            farthest = lane.length;
            cell = next->cell;
        }
    }
    return cell;
}

static void list_entrances(const pairing *work, const miz_origin *start, const miz_origin *goal,
                           miz_answer *answer)
{
    const miz_reading *reading = work->reading;
    if (start->end.kind != MIZ_END_DOORWAY || goal->end.kind == MIZ_END_DOORWAY)
        return;
    for (size_t i = 0; i < work->shown.count; i++) {
        const miz_candidate *door = &work->shown.items[i];
        if (door->entrance && !miz_is_at(reading, start, door->cell) &&
            miz_cells_apart(innermost(work, &work->origins[i], goal), door->cell) == 0 &&
            miz_cells_apart(answer->start.cell, door->cell) > 0 &&
            !miz_is_at(reading, goal, door->cell))
            answer->entrances[answer->entrance_count++] = door->cell;
    }
}

/* A line may end in a ring round the centre, or a path in a last turn. */
static bool is_just_beyond(const miz_reading *reading, const miz_origin *start,
                           const miz_origin *centre, const miz_origin *goal)
{
    miz_way beyond = miz_way_from_origin(reading, centre, goal->end.cell);
    return goal->end.kind == MIZ_END_FAR_END && beyond.surprise == 0 &&
           beyond.length < LAST_TURN * miz_way_from_origin(reading, start, goal->end.cell).length;
}

/* Or NULL. */
static const miz_origin *centre_of(const pairing *work)
{
    size_t count = work->shown.count;
    return count && work->shown.items[count - 1].kind == MIZ_END_CENTRE ? &work->origins[count - 1]
                                                                        : NULL;
}

static bool add_pair(miz_job *job, const pairing *work, const miz_origin *start,
                     const miz_origin *goal, miz_answers *answers)
{
    miz_answer answer = work->blank;
    answer.start = start->end;
    answer.goal = goal->end;
    const miz_origin *centre = centre_of(work);
    answer.goal.central = centre && (miz_is_in_room(work->reading, centre, goal->end.cell) ||
                                     is_just_beyond(work->reading, start, centre, goal));
    miz_weigh_ends(work->reading, &work->shown, start, goal, answer.features);
    if (answer.features[MIZ_GIVEN] < 2 && miz_is_at(work->reading, start, goal->end.cell))
        return true;
    answer.start.cell = innermost(work, start, goal);
    answer.goal.cell = innermost(work, goal, start);
    list_entrances(work, start, goal, &answer);
    answer.shut_centre =
        answer.features[MIZ_GIVEN] < 2 && centre && work->shown.circling > RINGED &&
        miz_way_from_origin(work->reading, start, centre->end.cell).surprise >= MIZ_NO_WAY;
    if (answer.features[MIZ_GIVEN] == 0 && goal->end.kind == MIZ_END_FAR_END &&
        miz_off_centre(answer.maze, start->end.cell) <
            miz_off_centre(answer.maze, goal->end.cell) / 2) {
        answer.start = goal->end; /* a line is walked inwards */
        answer.goal = start->end;
    }
    return MIZ_PUSH(job, &answers->list, answer);
}

static bool starts_at(const miz_candidate *a, const miz_candidate *b)
{
    if (a->kind != b->kind)
        return a->kind == MIZ_END_DOORWAY || b->kind == MIZ_END_CENTRE;
    if ((a->chamber > 0) != (b->chamber > 0))
        return b->chamber > 0;
    return fabs(a->start - b->start) > START_SIGN ? a->start > b->start
                                                  : miz_reads_first(a->cell, b->cell);
}

/* Where nothing shows a start, the outer of the two places that are farthest apart may be it. */
static bool add_bare_pairs(miz_job *job, pairing *work, const miz_origin *centre,
                           miz_answers *answers)
{
    for (size_t i = 0; i < work->shown.count; i++)
        if (work->shown.items[i].doorway > PLAIN_DOORWAY)
            return true;
    const miz_origin *one = add_far_end(job, work, centre);
    const miz_origin *other = one ? add_far_end(job, work, one) : NULL;
    if (!other)
        return false;
    bool inwards = miz_off_centre(work->shown.maze, one->end.cell) >
                   miz_off_centre(work->shown.maze, other->end.cell);
    return add_pair(job, work, inwards ? one : other, inwards ? other : one, answers) &&
           add_pair(job, work, one, centre, answers);
}

static bool pair_unaided(miz_job *job, pairing *work, miz_answers *answers)
{
    for (size_t i = 0; i < work->shown.count; i++) {
        const miz_origin *a = &work->origins[i];
        for (size_t j = 0; j < i; j++) {
            const miz_origin *b = &work->origins[j];
            bool forwards = starts_at(&a->end, &b->end);
            if (!add_pair(job, work, forwards ? a : b, forwards ? b : a, answers))
                return false;
        }
        if (a->end.kind == MIZ_END_CENTRE) {
            if (!add_bare_pairs(job, work, a, answers))
                return false;
        } else if (fmax(a->end.doorway, a->end.marked) > -1) {
            const miz_origin *far = add_far_end(job, work, a);
            if (!far || !add_pair(job, work, a, far, answers))
                return false;
        }
    }
    return true;
}

static bool pair_with_given(miz_job *job, pairing *work, const miz_origin *given, bool as_start,
                            const miz_answer *unaided, miz_answers *answers)
{
    const miz_origin *far = add_far_end(job, work, given);
    const miz_origin *centre = centre_of(work);
    bool central = centre && miz_is_in_room(work->reading, centre, given->end.cell);
    const miz_candidate *kept = NULL;
    if (unaided && unaided->reading == work->reading) {
        const miz_candidate *ends[] = {&unaided->start, &unaided->goal};
        bool turned = miz_is_at(work->reading, given, ends[as_start]->cell) ||
                      (central && ends[as_start]->kind == MIZ_END_CENTRE);
        kept = ends[as_start != turned];
    }
    for (size_t i = 0; far && i <= work->shown.count; i++) {
        const miz_origin *other = i < work->shown.count ? &work->origins[i] : far;
        if (central && other == centre)
            continue;
        work->blank.features[MIZ_KEPT_END] =
            kept && kept->kind == other->end.kind && miz_is_at(work->reading, other, kept->cell);
        if (!add_pair(job, work, as_start ? given : other, as_start ? other : given, answers))
            return false;
    }
    return far != NULL;
}

bool miz_add_answers(miz_job *job, const miz_reading *reading, const miz_settings *settings,
                     const miz_answer *unaided, miz_answers *answers)
{
    MIZ_SCOPED(pairing) work = {.reading = reading};
    miz_candidate none = {.kind = MIZ_END_NONE};
    miz_candidate from = settings->from.given ? miz_given_end(reading, settings->from.at) : none;
    miz_candidate to = settings->to.given ? miz_given_end(reading, settings->to.at) : none;
    miz_candidate given = from.kind ? from : to;
    const miz_piece *maze = given.kind ? miz_piece_at(&reading->mazes, given.cell.x, given.cell.y)
                                       : miz_pieces_largest(&reading->mazes);
    if (!maze || (!given.kind && (settings->from.given || settings->to.given)))
        return true;
    work.blank = (miz_answer){.reading = reading, .maze = work.shown.maze = maze};
    miz_weigh_reading(reading, maze, work.blank.features);
    if (from.kind && to.kind) {
        const miz_origin *start = add_origin(job, &work, from);
        return start && add_pair(job, &work, start, &(miz_origin){.end = to}, answers);
    }
    miz_answer endless = work.blank;
    if (!miz_list_candidates(job, reading, maze, &work.shown))
        return false;
    miz_weigh_no_ends(reading, &work.shown, given.kind ? &given : NULL, endless.features);
    work.blank.rival_pairs = !given.kind && endless.features[MIZ_RIVAL_PAIRS] > 0;
    if (!MIZ_PUSH(job, &answers->list, endless))
        return false;
    for (size_t i = 0; i < work.shown.count; i++)
        if (!add_origin(job, &work, work.shown.items[i]))
            return false;
    if (!given.kind)
        return pair_unaided(job, &work, answers);
    const miz_origin *origin = add_origin(job, &work, given);
    return origin && pair_with_given(job, &work, origin, from.kind, unaided, answers);
}

/* Whether a few open gates lead from one cell to another. Two places on either side of a hedge are
 * near, and far from being the same end. */
static bool are_joined(const miz_regions *regions, miz_cell from, miz_cell to)
{
    enum { MOST = 48, GATES = 5 };
    uint32_t reached[MOST] = {miz_region_at(regions, from)};
    size_t count = 1;
    for (size_t round = 0, next = 0; round <= GATES; round++) {
        for (size_t end = count; next < end; next++) {
            uint32_t region = reached[next];
            if (region == miz_region_at(regions, to))
                return true;
            for (uint32_t i = regions->list.items[region].first_link;
                 i < miz_links_end(regions, region) && count < MOST; i++) {
                const miz_gate *gate = &regions->gates.items[regions->links[i]];
                size_t seen = 0;
                while (seen < count && reached[seen] != miz_beyond(gate, region))
                    seen++;
                if (gate->open && seen == count)
                    reached[count++] = miz_beyond(gate, region);
            }
        }
    }
    return false;
}

static bool is_same_end(const miz_reading *reading, const miz_candidate *a, const miz_candidate *b)
{
    double room = fmax(miz_room_round(reading, a->cell), miz_room_round(reading, b->cell));
    return (a->central && b->central) ||
           (miz_cells_apart(a->cell, b->cell) < fmax(SAME_END * reading->pitch, room) &&
            are_joined(&reading->regions, a->cell, b->cell));
}

/* Of several entrances, the one with the shortest way is taken, whichever an answer names. */
static bool is_entrance_of(const miz_answer *answer, const miz_candidate *start)
{
    for (size_t i = 0; i < answer->entrance_count; i++)
        if (miz_cells_apart(answer->entrances[i], start->cell) == 0)
            return true;
    return is_same_end(answer->reading, &answer->start, start);
}

static bool is_same(const miz_answer *a, const miz_answer *b)
{
    const miz_reading *reading = a->reading;
    return reading == b->reading &&
           ((is_entrance_of(a, &b->start) && is_same_end(reading, &a->goal, &b->goal)) ||
            (is_same_end(reading, &a->start, &b->goal) &&
             is_same_end(reading, &a->goal, &b->start)));
}

/* By insertion, so that equals keep their order on every system. There are a hundred at most. */
static void sort_answers(miz_answer *list, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        miz_answer moved = list[i];
        size_t place = i;
        for (; place > 0 && list[place - 1].chance < moved.chance; place--)
            list[place] = list[place - 1];
        list[place] = moved;
    }
}

void miz_rank_answers(miz_answers *answers)
{
    miz_answer *list = answers->list.items;
    double total = 1;
    for (size_t i = 0; i < answers->list.count; i++) {
        double score = 0;
        for (int feature = 0; feature < MIZ_FEATURES; feature++)
            score += miz_weights[feature] * list[i].features[feature];
        total += list[i].chance = exp(score);
    }
    answers->no_maze = 1 / total;
    sort_answers(list, answers->list.count);
    size_t kept = 0;
    for (size_t i = 0; i < answers->list.count; i++) {
        if (list[i].start.kind == MIZ_END_NONE)
            continue;
        size_t same = 0;
        while (same < kept && !is_same(&list[same], &list[i]))
            same++;
        list[i].chance /= total;
        if (same == kept) {
            list[kept++] = list[i];
            continue;
        }
        list[same].chance += list[i].chance;
        /* What stands in a chamber is more often its furniture than a mark. */
        if (list[i].goal.kind == MIZ_END_CENTRE && list[same].goal.central &&
            list[i].goal.chamber > MIZ_HARDLY_A_CHAMBER)
            list[same].goal = list[i].goal;
    }
    answers->list.count = kept;
    sort_answers(list, kept);
}

double miz_cost_of_blockage(const miz_answer *answer)
{
    return -miz_weights[MIZ_BLOCKED] * answer->features[MIZ_BLOCKED];
}

void miz_answers_free(miz_answers *answers)
{
    free(answers->list.items);
    *answers = (miz_answers){0};
}
