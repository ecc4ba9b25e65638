/* Boil a result down to one number, so that two results can be compared. */
#ifndef TESTS_API_DIGEST_H
#define TESTS_API_DIGEST_H

#include "mizmaze.h"

#include <stdint.h>

void digest_bytes(uint64_t *digest, const void *bytes, size_t size);
void digest_number(uint64_t *digest, double number);
void digest_text(uint64_t *digest, const char *text);
void digest_file(uint64_t *digest, const char *path);

void digest_solution(uint64_t *digest, const miz_solution *solution);
void digest_ladder(uint64_t *digest, const miz_ladder *ladder);
void digest_walk(uint64_t *digest, const miz_walk *walk);
void digest_routes(uint64_t *digest, const miz_routes *routes);
void digest_map(uint64_t *digest, const miz_map *map);
void digest_tours(uint64_t *digest, const miz_tours *tours);

#endif
