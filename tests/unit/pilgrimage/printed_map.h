/* Pictures of maps, printed and scanned for the tests. */
#ifndef TESTS_PILGRIMAGE_PRINTED_MAP_H
#define TESTS_PILGRIMAGE_PRINTED_MAP_H

#include "support.h"

#include "image/image.h"

/* A mark laid on the map, in roads from town 0,0. */
typedef struct {
    double left, top, right, bottom;
    int grey;
} blot;

typedef struct {
    double pitch;  /* pixels */
    double town;   /* from its middle to its outside, in roads */
    double line;   /* the width of roads and outlines, in roads */
    double turn;   /* degrees */
    double shadow; /* the share of light lost from left to right */
    int noise;     /* grey levels, each way */
    int fill;      /* how much darker than paper the plain towns are, in grey levels */
    bool square, mirrored, negative, solid;
    const blot *blots;
    size_t blot_count;
} print_style;

static inline print_style usual_style(void)
{
    return (print_style){.pitch = 30, .town = 0.24, .line = 0.06};
}

/* With a margin of about one road. */
miz_image *print_map(const miz_map *map, print_style style);

#endif
