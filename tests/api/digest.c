#include "digest.h"

#include <stdio.h>
#include <string.h>

/* FNV-1a */
void digest_bytes(uint64_t *digest, const void *bytes, size_t size)
{
    uint64_t sum = *digest;
    for (size_t i = 0; i < size; i++)
        sum = (sum ^ ((const uint8_t *)bytes)[i]) * 0x100000001B3U;
    *digest = sum;
}

void digest_number(uint64_t *digest, double number)
{
    digest_bytes(digest, &number, sizeof number);
}

void digest_text(uint64_t *digest, const char *text)
{
    if (text)
        digest_bytes(digest, text, strlen(text) + 1);
}

void digest_file(uint64_t *digest, const char *path)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return;
    char block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        digest_bytes(digest, block, size);
    fclose(file);
}

static void digest_remarks(uint64_t *digest, const miz_remark *remarks, size_t count)
{
    digest_number(digest, count);
    for (size_t i = 0; i < count; i++)
        digest_text(digest, remarks[i].text);
}

void digest_solution(uint64_t *digest, const miz_solution *s)
{
    const double numbers[] = {
        s->verdict,   s->length, s->goal.x, s->goal.y,         s->start_kind,     s->goal_kind,
        s->threshold, s->alley,  s->line,   s->sealed.outcome, s->strict.outcome, s->width.outcome};
    digest_bytes(digest, numbers, sizeof numbers);
    digest_bytes(digest, s->route, s->route_count * sizeof *s->route);
    digest_bytes(digest, s->entrances, s->entrance_count * sizeof *s->entrances);
    digest_bytes(digest, s->mended, s->mended_count * sizeof *s->mended);
    digest_remarks(digest, s->doubts, s->doubt_count);
    digest_remarks(digest, s->notes, s->note_count);
}

void digest_ladder(uint64_t *digest, const miz_ladder *ladder)
{
    for (size_t i = 0; i < ladder->rung_count; i++) {
        const miz_rung *rung = ladder->rungs[i];
        const double numbers[] = {rung->threshold, rung->length, rung->sealed, rung->same_route};
        digest_bytes(digest, numbers, sizeof numbers);
        digest_text(digest, rung->name);
    }
}

void digest_walk(uint64_t *digest, const miz_walk *walk)
{
    const double numbers[] = {walk->length, walk->reached_goal, walk->islands};
    digest_bytes(digest, numbers, sizeof numbers);
    digest_bytes(digest, walk->points, walk->point_count * sizeof *walk->points);
}

void digest_routes(uint64_t *digest, const miz_routes *r)
{
    const double numbers[] = {r->nodes, r->passages, r->junctions, r->dead_ends, r->loops};
    digest_bytes(digest, numbers, sizeof numbers);
    digest_text(digest, r->count);
    digest_text(digest, r->dot);
    for (size_t i = 0; i < r->entrance_count; i++)
        digest_text(digest, r->entrance_counts[i]);
}

void digest_map(uint64_t *digest, const miz_map *map)
{
    const int numbers[] = {map->columns, map->rows, map->start.column, map->start.row};
    digest_bytes(digest, numbers, sizeof numbers);
    digest_bytes(digest, map->closed, 2 * map->closed_count * sizeof *map->closed);
}

void digest_tours(uint64_t *digest, const miz_tours *tours)
{
    digest_number(digest, tours->count);
    digest_number(digest, tours->lines);
    for (size_t i = 0; i < tours->tour_count; i++)
        digest_text(digest, tours->tours[i]);
}
