#include "solve/page/mazes.h"
#include "solve/page/texture.h"

#include "evidence/bitmap.h"
#include "mizmaze_book.h"
#include "solve/maze.h"

#define NARROWEST 2.5 /* pitches across a maze; a line of print has fewer */
#define MARGIN 3.0    /* pitches round a maze, for its arrows and words */
#define LONE_MARGIN \
    0.5              /* of its own side: a maze with no neighbour is read nearly as the page is */
#define BELIEVED 0.5 /* the confidence at which a route shows a maze that the network missed */

static void put_corners(miz_box box, miz_point corners[2])
{
    corners[0] = (miz_point){box.left, box.top};
    corners[1] = (miz_point){box.right - 1, box.bottom - 1};
}

/* Stop short of a neighbour, on the side where the two are farthest apart. */
static miz_box short_of(miz_box crop, miz_box own, miz_box other)
{
    int aside = miz_max(other.left - own.right, own.left - other.right);
    int apart = miz_max(other.top - own.bottom, own.top - other.bottom);
    int room = miz_max(miz_max(aside, apart), 0) * 2 / 3;
    if (aside >= apart && other.left > own.left)
        crop.right = miz_min(crop.right, own.right + room);
    else if (aside >= apart)
        crop.left = miz_max(crop.left, own.left - room);
    else if (other.top > own.top)
        crop.bottom = miz_min(crop.bottom, own.bottom + room);
    else
        crop.top = miz_max(crop.top, own.top - room);
    return crop;
}

miz_box miz_crop_of(const miz_patches *mazes, size_t index, miz_box page)
{
    miz_patch own = mazes->items[index];
    double margin =
        mazes->count > 1 ? MARGIN * own.pitch : LONE_MARGIN * miz_box_long_side(own.box);
    miz_box crop = miz_box_common(miz_box_grown(own.box, (int)margin), page);
    for (size_t i = 0; i < mazes->count; i++)
        if (i != index && miz_boxes_meet(crop, mazes->items[i].box))
            crop = short_of(crop, own.box, mazes->items[i].box);
    return crop;
}

/* The defaults, but for the crop and for how the job is run. */
static miz_settings *settings_for(miz_job *job, miz_box crop)
{
    miz_point corners[2];
    put_corners(crop, corners);
    miz_settings *settings = miz_settings_new(NULL, &job->error);
    if (settings && miz_settings_set_points(settings, "crop", corners, 2, 0, &job->error)) {
        miz_settings_on_progress(settings, job->progress, job->user);
        settings->threads = job->threads;
        return settings;
    }
    miz_settings_free(settings);
    return NULL;
}

static bool reads_as_maze(miz_job *job, const miz_image *image, miz_box crop, bool *is_maze)
{
    miz_settings *settings = settings_for(job, crop);
    miz_maze *maze = settings ? miz_read_maze(job, image, settings) : NULL;
    bool read = maze != NULL;
    *is_maze = read && (maze->too_fine || miz_maze_reading(maze) != NULL);
    miz_maze_free(maze);
    miz_settings_free(settings);
    return read;
}

static bool drop_pictures(miz_job *job, const miz_extract *extract, miz_patches *patches)
{
    for (size_t i = patches->count; i-- > 0;) {
        miz_patch patch = patches->items[i];
        bool is_maze = miz_box_short_side(patch.box) >= NARROWEST * patch.pitch;
        if (is_maze && patch.maze < MIZ_PLAIN_MAZE &&
            !reads_as_maze(job, extract->image, miz_crop_of(patches, i, extract->box), &is_maze))
            return false;
        if (!is_maze)
            patches->items[i] = patches->items[--patches->count];
    }
    return true;
}

/* Whether two spans have more than half of the shorter in common. */
static bool are_in_line(int first, int end, int other_first, int other_end)
{
    return 2 * (miz_min(end, other_end) - miz_max(first, other_first)) >
           miz_min(end - first, other_end - other_first);
}

static bool is_higher(miz_box a, miz_box b)
{
    return a.top < b.top;
}

static bool is_earlier_in_row(miz_box a, miz_box b)
{
    return are_in_line(a.left, a.right, b.left, b.right) ? a.top < b.top : a.left < b.left;
}

/* Not by qsort, since the order within a row need not be transitive. */
static void sort(miz_patch *patches, size_t count, bool (*precedes)(miz_box, miz_box))
{
    for (size_t i = 1; i < count; i++) {
        miz_patch patch = patches[i];
        size_t at = i;
        for (; at > 0 && precedes(patch.box, patches[at - 1].box); at--)
            patches[at] = patches[at - 1];
        patches[at] = patch;
    }
}

static void put_in_reading_order(miz_patches *mazes)
{
    sort(mazes->items, mazes->count, is_higher);
    for (size_t first = 0, end = 1; first < mazes->count; first = end++) {
        miz_box row = mazes->items[first].box;
        for (; end < mazes->count; end++) {
            miz_box next = mazes->items[end].box;
            if (!are_in_line(row.top, row.bottom, next.top, next.bottom))
                break;
            row = miz_box_union(row, next);
        }
        sort(mazes->items + first, end - first, is_earlier_in_row);
    }
}

bool miz_list_mazes(miz_job *job, miz_extract *extract, miz_patches *mazes)
{
    if (!miz_progress(job, "mazes", 0) || !miz_find_patches(job, extract, mazes) ||
        !miz_part_patches(job, extract, mazes) || !drop_pictures(job, extract, mazes))
        return false;
    put_in_reading_order(mazes);
    return true;
}

/* ---- The public call --------------------------------------------------------------------- */

typedef struct {
    miz_page_mazes public; /* first */
    miz_page_maze *mazes;
    const miz_page_maze **list;
} whole_page;

/* The search of a page misses some mazes that a reading of the whole finds. */
static bool try_whole_page(miz_job *job, const miz_extract *extract, miz_patches *mazes)
{
    miz_settings *settings = settings_for(job, extract->box);
    miz_solution *solution = settings ? miz_solve(extract->image, settings, &job->error) : NULL;
    bool ok = solution && (solution->confidence < BELIEVED ||
                           MIZ_PUSH(job, mazes, (miz_patch){.box = extract->box}));
    miz_solution_free(solution);
    miz_settings_free(settings);
    return ok;
}

static bool find_mazes(miz_job *job, miz_extract *extract, miz_patches *mazes)
{
    MIZ_SCOPED(miz_bitmap) bitmap = {0};
    if (miz_is_texture(extract->image, miz_settings_or_defaults(NULL)))
        return true;
    if (!miz_read_bitmap(job, extract, miz_settings_or_defaults(NULL), &bitmap))
        return false;
    if (bitmap.dark.words || extract->image->text.form != MIZ_TEXT_NONE)
        return MIZ_PUSH(job, mazes, (miz_patch){.box = extract->box});
    return miz_list_mazes(job, extract, mazes) &&
           (mazes->count > 0 || try_whole_page(job, extract, mazes));
}

static bool fill_page(miz_job *job, const miz_image *image, const miz_settings *settings,
                      whole_page *page)
{
    MIZ_SCOPED(miz_extract) extract = {0};
    MIZ_SCOPED(miz_patches) mazes = {0};
    if (!miz_extract_open(job, image, settings, &extract) || !find_mazes(job, &extract, &mazes))
        return false;
    if (mazes.count == 0 && image->sheet.damaged)
        return miz_fail(job, MIZ_ERROR_FORMAT, "no maze was found. %s", image->note);
    page->mazes = miz_alloc(job, mazes.count, sizeof *page->mazes);
    page->list = miz_alloc(job, mazes.count, sizeof(miz_page_maze *));
    if (!page->mazes || !page->list)
        return false;
    for (size_t i = 0; i < mazes.count; i++) {
        put_corners(mazes.items[i].box, page->mazes[i].box);
        put_corners(miz_crop_of(&mazes, i, extract.box), page->mazes[i].crop);
        page->list[i] = &page->mazes[i];
    }
    page->public = (miz_page_mazes){page->list, mazes.count};
    return true;
}

miz_page_mazes *miz_find_mazes(const miz_image *image, const miz_settings *settings,
                               miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    whole_page *page = MIZ_GIVEN(&job, image) ? miz_alloc(&job, 1, sizeof *page) : NULL;
    if (page && !fill_page(&job, image, miz_settings_or_defaults(settings), page)) {
        miz_page_mazes_free(&page->public);
        page = NULL;
    }
    miz_job_end(&job, error);
    return (miz_page_mazes *)page;
}

void miz_page_mazes_free(miz_page_mazes *mazes)
{
    whole_page *page = (whole_page *)mazes;
    if (!page)
        return;
    free(page->mazes);
    free((void *)page->list);
    free(page);
}
