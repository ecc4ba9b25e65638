/* The ground cut at its narrow places into regions about a pitch across, and the gates between.
 *
 * Every cell has a region, hedges too, so two regions meet across an alley or along the middle of
 * a hedge. Either is a gate, with odds of being open. A break, a faint hedge and a letter in an
 * alley are all that one question. */
#ifndef MIZ_MAZE_REGIONS_H
#define MIZ_MAZE_REGIONS_H

#include "maze/grids.h"

enum { MIZ_OUTSIDE = 0 }; /* the region beyond the outer hedge's middle line. It has no gates */
enum { MIZ_GATE_SAMPLES = 6 }; /* of the odds along a gate, the lowest so many are kept */

typedef struct miz_region {
    miz_cell seed; /* its roomiest cell */
    float width;   /* of the ground there */
    uint32_t area;
    uint32_t part; /* the region that stands for all those joined to this by open gates */
    uint32_t part_area;
    uint32_t first_link; /* its gates are links[first_link] up to the next region's */
} miz_region;

typedef struct miz_gate {
    uint32_t regions[2];
    miz_box box;
    miz_cell at; /* where it is easiest to pass */
    uint8_t height, samples, lowest[MIZ_GATE_SAMPLES];
    bool open;
    bool blotted; /* ink lies on it where the network is sure of the ground */
    uint32_t gap; /* cells along it with no ink */
    float width;  /* of the sure ground at `at` */
    float odds;   /* the logit that it is open */
} miz_gate;

typedef struct miz_regions {
    uint32_t *labels;  /* each cell's region */
    miz_plane heights; /* lowest in the middle of an alley, highest on a hedge's ink */
    MIZ_LIST(miz_region) list;
    MIZ_LIST(miz_gate) gates;
    uint32_t *links;
} miz_regions;

/* From the grids' odds, ink and outside. With `inked`, the ink shows just where the hedges lie. */
bool miz_find_regions(miz_job *job, const miz_grids *grids, double pitch, bool inked,
                      miz_regions *regions);
void miz_regions_free(miz_regions *regions);

static inline uint32_t miz_region_at(const miz_regions *regions, miz_cell cell)
{
    miz_box all = {0, 0, regions->heights.width, regions->heights.height};
    return miz_box_holds(all, cell)
               ? regions->labels[(size_t)cell.y * (size_t)all.right + (size_t)cell.x]
               : MIZ_OUTSIDE;
}

static inline uint32_t miz_links_end(const miz_regions *regions, uint32_t region)
{
    return region + 1 < regions->list.count ? regions->list.items[region + 1].first_link
                                            : (uint32_t)(2 * regions->gates.count);
}

static inline uint32_t miz_beyond(const miz_gate *gate, uint32_t region)
{
    return gate->regions[gate->regions[0] == region];
}

/* The gate between two regions, or NULL. */
const miz_gate *miz_gate_between(const miz_regions *regions, uint32_t a, uint32_t b);

#endif
