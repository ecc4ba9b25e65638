/* The connected pieces of a grid of bits, held as runs of cells. */
#ifndef MIZ_IMAGE_PIECES_H
#define MIZ_IMAGE_PIECES_H

#include "image/plane.h"

typedef struct miz_run {
    int left, right; /* `right` is one past the last cell */
    uint32_t piece;
} miz_run;

typedef struct miz_piece {
    miz_box box;
    size_t area;
    miz_point middle; /* the centroid */
    bool chosen;      /* for the caller to set; see miz_pieces_paint */
} miz_piece;

typedef struct miz_pieces {
    int width, height;
    miz_run *runs;
    size_t *row_start; /* row y has the runs from row_start[y] up to row_start[y + 1] */
    miz_piece *items;
    size_t count;
} miz_pieces;

/* Hedges hold together at corners; paths only along edges. */
typedef enum miz_joining { MIZ_BY_EDGES, MIZ_BY_CORNERS } miz_joining;

bool miz_pieces_find(miz_job *job, const miz_bits *bits, miz_joining joining, miz_pieces *pieces);
void miz_pieces_free(miz_pieces *pieces);

/* Only the runs, not yet joined into pieces; and the one that holds a cell, or NULL. */
bool miz_pieces_list_runs(miz_job *job, const miz_bits *bits, miz_pieces *pieces);
const miz_run *miz_run_at(const miz_pieces *pieces, int x, int y);

/* The piece that holds a cell, or NULL. */
miz_piece *miz_piece_at(const miz_pieces *pieces, int x, int y);

/* One of a piece's cells. */
miz_cell miz_piece_cell(const miz_pieces *pieces, const miz_piece *piece);

/* Add to counts[i] the number of cells of piece i that are set in `mask`. */
void miz_pieces_overlap(const miz_pieces *pieces, const miz_bits *mask, size_t *counts);

/* Add to sums[i] the values of `plane` over piece i. */
bool miz_pieces_sum(miz_job *job, const miz_pieces *pieces, const miz_plane *plane, size_t *sums);

/* Set peaks[i] to the cell of piece i where `plane` is highest. */
bool miz_pieces_peaks(miz_job *job, const miz_pieces *pieces, const miz_plane *plane,
                      miz_cell *peaks);

/* The piece with the most cells, or NULL if there is none. */
miz_piece *miz_pieces_largest(const miz_pieces *pieces);

/* Choose the pieces no longer than `longest`, and no others. Returns their share of the cells. */
double miz_pieces_choose_small(miz_pieces *pieces, double longest);

/* Choose the pieces with a cell set in `mask`, and no others. */
void miz_pieces_choose(miz_pieces *pieces, const miz_bits *mask);

/* Put `value` in every cell of the chosen pieces. */
void miz_pieces_paint(const miz_pieces *pieces, miz_bits *bits, bool value);

/* A new grid of the chosen pieces. */
bool miz_pieces_chosen(miz_job *job, const miz_pieces *pieces, miz_bits *bits);

/* A new grid of one piece. It becomes the only one chosen. */
bool miz_piece_alone(miz_job *job, miz_pieces *pieces, const miz_piece *piece, miz_bits *bits);

/* Set the cells of the holes (unset pieces clear of the edge) of at most `largest` cells. */
bool miz_fill_holes(miz_job *job, miz_bits *bits, double largest);

/* A new grid of the pieces of `bits` that have a cell set in `seeds`. */
bool miz_flood(miz_job *job, const miz_bits *bits, miz_joining joining, const miz_bits *seeds,
               miz_bits *reached);

#endif
