/* The room between the set cells of a grid: held whole, or for a large and fine one, as a source.
 */
#include "image/morphology.h"
#include "image/source.h"

enum {
    FARTHEST = UINT8_MAX / MIZ_ROOM_UNIT, /* cells: what is farther makes no difference */
    FINE = 64 /* cells to a run, at most: the search from one cell is then short */
};

typedef struct {
    miz_source source;
    miz_bits bits;
    uint64_t words[];
} room_source;

static bool hold_room(miz_job *job, const miz_bits *bits, miz_plane *room)
{
    MIZ_SCOPED(miz_bits) rest = {0};
    *room = (miz_plane){0};
    return miz_bits_inverse(job, bits, &rest) && miz_room(job, &rest, room);
}

/* Along a row to the nearest set cell or the edge, or `most` if that is nearer. */
static int way_along(const miz_bits *bits, int x, int y, int most)
{
    const uint64_t *row = miz_bits_row(bits, y);
    most = miz_min(most, miz_min(x + 1, bits->width - x));
    for (int right = x; right - x < most; right = (right | 63) + 1) {
        uint64_t word = row[right >> 6] >> (right & 63);
        most = word ? miz_min(most, right - x + __builtin_ctzll(word)) : most;
    }
    for (int left = x; x - left < most && left >= 0; left = (left & ~63) - 1) {
        uint64_t word = row[left >> 6] << (63 - (left & 63));
        most = word ? miz_min(most, x - left + __builtin_clzll(word)) : most;
    }
    return most;
}

static int room_at(const miz_source *source, int x, int y)
{
    const miz_bits *bits = &((const room_source *)source)->bits;
    int room = miz_min(UINT8_MAX, MIZ_ROOM_UNIT * miz_min(y + 1, bits->height - y));
    for (int turn = 1; MIZ_ROOM_UNIT * (turn / 2) < room; turn++) {
        int down = turn / 2;
        int along = way_along(bits, x, turn % 2 ? y + down : y - down, FARTHEST);
        room = miz_min(room, MIZ_ROOM_UNIT * miz_max(along, down) +
                                 (MIZ_ROOM_DIAGONAL - MIZ_ROOM_UNIT) * miz_min(along, down));
    }
    return room;
}

static bool read_room(miz_job *job, const miz_source *source, int top, miz_plane *band)
{
    const miz_bits *bits = &((const room_source *)source)->bits;
    MIZ_SCOPED(miz_plane) room = {0};
    int first = miz_max(top - FARTHEST, 0);
    int end = miz_min(top + band->height + FARTHEST, bits->height);
    miz_bits near = {bits->width, end - first, bits->stride, miz_bits_row(bits, first)};
    if (!hold_room(job, &near, &room))
        return false;
    memcpy(band->values, miz_plane_row(&room, top - first), miz_plane_area(band));
    return true;
}

bool miz_room_between(miz_job *job, const miz_bits *bits, miz_plane *room)
{
    double cells = (double)bits->width * bits->height;
    if (cells <= MIZ_MOST_HELD || cells > FINE * (double)miz_bits_count_runs(bits))
        return hold_room(job, bits, room);
    size_t bytes = bits->stride * (size_t)bits->height * sizeof *bits->words;
    room_source *own = miz_plane_with_source(job, bits->width, bits->height,
                                             (miz_source){.at = room_at, .read = read_room},
                                             sizeof *own + bytes, room);
    if (!own)
        return false;
    own->bits = *bits;
    own->bits.words = memcpy(own->words, bits->words, bytes);
    return true;
}
