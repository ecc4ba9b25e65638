#include "solve/maze.h"

#include "solve/readers.h"

/* The other ground is read too, unless the network and the score both leave it no chance. */
#define CLEAR_GROUND 2.5 /* the network's logit for the first */
#define CLEAR_ANSWER 0.9

static bool check_place(miz_job *job, const miz_image *image, miz_place place, const char *name,
                        miz_box box)
{
    miz_point at = miz_position_in(place.at, image->width, image->height);
    if (!place.given || (at.x >= box.left - 0.5 && at.y >= box.top - 0.5 &&
                         at.x <= box.right - 0.5 && at.y <= box.bottom - 0.5))
        return true;
    if (miz_box_area(box) < (double)image->width * image->height)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "\"%s\" %.0f,%.0f is outside the crop", name, at.x,
                        at.y);
    return miz_fail(job, MIZ_ERROR_ARGUMENT,
                    "\"%s\" %.0f,%.0f is off the picture, which is %d x %d", name, at.x, at.y,
                    image->width, image->height);
}

bool miz_check_places(miz_job *job, const miz_image *image, const miz_settings *settings,
                      miz_box box)
{
    for (size_t i = 0; i < settings->via.count; i++)
        if (!check_place(job, image, (miz_place){true, settings->via.items[i]}, "via", box))
            return false;
    for (size_t i = 0; i < settings->bridges.count; i++)
        if (!check_place(job, image, (miz_place){true, settings->bridges.items[i]}, "bridge", box))
            return false;
    return check_place(job, image, settings->from, "from", box) &&
           check_place(job, image, settings->to, "to", box);
}

static bool rank(miz_job *job, const miz_maze *maze, const miz_settings *settings,
                 const miz_answer *unaided, miz_ground solved, miz_answers *answers)
{
    miz_answers_free(answers);
    if (maze->reading_count > 0 && maze->readings[0].grids.one_pixel)
        return miz_answer_bitmap(job, &maze->readings[0], settings, answers);
    for (size_t i = 0; i < maze->reading_count; i++)
        if (!miz_add_answers(job, &maze->readings[i], settings, unaided, answers))
            return false;
    for (size_t i = 0; i < answers->list.count; i++) {
        miz_answer *answer = &answers->list.items[i];
        answer->features[MIZ_SOLVED_ALONE] =
            solved == (answer->reading->dark_path ? MIZ_GROUND_DARK : MIZ_GROUND_LIGHT);
    }
    miz_rank_answers(answers);
    return true;
}

bool miz_find_answers(miz_job *job, const miz_maze *maze, const miz_settings *settings,
                      miz_ground solved, miz_answers *answers)
{
    const miz_answers *unaided = &maze->unaided;
    return miz_check_places(job, maze->image, settings, maze->box) &&
           rank(job, maze, settings, unaided->list.count ? unaided->list.items : NULL, solved,
                answers);
}

static bool add_reading(miz_job *job, miz_extract *extract, miz_sighting sighting, bool dark_path,
                        miz_maze *maze)
{
    miz_reading *reading = &maze->readings[maze->reading_count];
    if (!miz_read_ground(job, extract, maze->settings, sighting, dark_path, reading))
        return false;
    maze->too_fine = maze->reading_count == 0 && reading->sighting.too_fine;
    if (reading->grids.path.words)
        maze->reading_count++;
    else
        miz_reading_free(reading);
    return miz_progress(job, "ends", 0) &&
           rank(job, maze, miz_settings_or_defaults(NULL), NULL, MIZ_GROUND_FIND, &maze->unaided);
}

static bool needs_other_ground(const miz_maze *maze)
{
    if (maze->settings->path != MIZ_GROUND_FIND || maze->too_fine)
        return false;
    if (maze->unaided.list.count == 0)
        return true;
    const miz_reading *first = &maze->readings[0];
    double ground = first->dark_path ? -first->sighting.ground : first->sighting.ground;
    return ground < CLEAR_GROUND || maze->unaided.list.items[0].chance < CLEAR_ANSWER;
}

#define GUESSED_PITCH 0.06 /* of the picture's side, where only the user sees a maze */

static bool read_grounds(miz_job *job, miz_extract *extract, miz_maze *maze)
{
    const miz_settings *settings = maze->settings;
    miz_sighting sighting;
    if (!miz_locate(job, extract, settings, &sighting))
        return false;
    if (!sighting.found && !settings->alley.given && !(settings->from.given && settings->to.given))
        return true;
    if (!sighting.found)
        sighting = (miz_sighting){.box = extract->box,
                                  .pitch = GUESSED_PITCH * sqrt(miz_box_area(extract->box))};
    bool dark_path =
        settings->path == MIZ_GROUND_FIND ? sighting.ground < 0 : settings->path == MIZ_GROUND_DARK;
    if (!add_reading(job, extract, sighting, dark_path, maze))
        return false;
    if (maze->reading_count > 0)
        sighting = maze->readings[0].sighting;
    return !needs_other_ground(maze) || add_reading(job, extract, sighting, !dark_path, maze);
}

bool miz_check_settings(miz_job *job, const miz_image *image, const miz_settings *settings)
{
    miz_box box;
    return miz_check_places(job, image, settings, (miz_box){0, 0, image->width, image->height}) &&
           miz_check_strokes(job, settings, image->width, image->height, NULL) &&
           miz_crop_box(job, image, settings, &box) && miz_check_places(job, image, settings, box);
}

static bool read_picture(miz_job *job, miz_maze *maze)
{
    const miz_settings *settings = maze->settings;
    MIZ_SCOPED(miz_extract) extract = {0};
    MIZ_SCOPED(miz_bitmap) bitmap = {0};
    if (!miz_extract_open(job, maze->image, settings, &extract) ||
        !miz_progress(job, "evidence", 0) || !miz_read_bitmap(job, &extract, settings, &bitmap))
        return false;
    if (!bitmap.dark.words)
        return read_grounds(job, &extract, maze);
    maze->reading_count = 1;
    return miz_read_exactly(job, &extract, settings, &bitmap, &maze->readings[0]);
}

miz_maze *miz_blank_maze(miz_job *job, const miz_image *image, const miz_settings *settings)
{
    miz_maze *maze = image ? miz_alloc(job, 1, sizeof *maze) : NULL;
    if (!image)
        miz_fail(job, MIZ_ERROR_ARGUMENT, "there is no picture to read");
    if (!maze)
        return NULL;
    maze->picture = maze->image = image;
    maze->settings = miz_settings_new(miz_settings_or_defaults(settings), &job->error);
    if (maze->settings && miz_check_settings(job, image, maze->settings) &&
        miz_crop_box(job, image, maze->settings, &maze->box))
        return maze;
    miz_maze_free(maze);
    return NULL;
}

miz_maze *miz_read_maze(miz_job *job, const miz_image *image, const miz_settings *settings)
{
    miz_maze *maze = miz_blank_maze(job, image, settings);
    if (!maze || read_picture(job, maze))
        return maze;
    miz_maze_free(maze);
    return NULL;
}

miz_maze *miz_maze_read(const miz_image *image, const miz_settings *settings, miz_error *error)
{
    miz_job job = miz_job_begin(settings);
    MIZ_SCOPED(miz_weave) weave = {0};
    miz_maze *maze = NULL;
    if (!image || miz_read_weave(&job, image, miz_settings_or_defaults(settings), &weave))
        maze = miz_read_maze(&job, weave.level ? weave.level : image, settings);
    if (maze) {
        maze->picture = image;
        maze->weave = weave;
        weave = (miz_weave){0};
    }
    miz_job_end(&job, error);
    return maze;
}

const miz_reading *miz_maze_reading(const miz_maze *maze)
{
    if (maze->reading_count > 0 && maze->readings[0].grids.one_pixel)
        return maze->readings;
    return miz_show_a_maze(&maze->unaided) ? maze->unaided.list.items[0].reading : NULL;
}

static void write_grid(const miz_image *image, const miz_grids *grids, unsigned char *hedge,
                       size_t stride)
{
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            miz_cell at = miz_cell_of(miz_to_grid(grids->frame, (miz_point){x, y}));
            hedge[(size_t)y * stride + (size_t)x] = miz_bit(&grids->hedge, at.x, at.y);
        }
    }
}

bool miz_maze_grid(const miz_maze *maze, unsigned char *hedge, size_t stride, miz_error *error)
{
    miz_job job = {0};
    if (!maze || !hedge || stride < (size_t)maze->image->width) {
        miz_fail(&job, MIZ_ERROR_ARGUMENT, "a maze is needed, and rows as long as its picture's");
        return miz_job_end(&job, error);
    }
    const miz_reading *reading = miz_maze_reading(maze);
    miz_solved *plain = maze->too_fine ? miz_read_plainly(&job, maze->image, maze->settings) : NULL;
    const miz_grids *grids = maze->weave.level ? &maze->weave.grids
                             : reading         ? &reading->grids
                             : plain           ? &plain->maze
                                               : NULL;
    if (grids && grids->hedge.words)
        write_grid(maze->image, grids, hedge, stride);
    else
        miz_fail(&job, MIZ_ERROR_FORMAT, "no maze was found in the picture");
    if (plain)
        miz_free_plain(plain);
    return miz_job_end(&job, error);
}

void miz_maze_free(miz_maze *maze)
{
    if (!maze)
        return;
    for (size_t i = 0; i < MIZ_COUNT(maze->readings); i++)
        miz_reading_free(&maze->readings[i]);
    miz_answers_free(&maze->unaided);
    miz_weave_free(&maze->weave);
    miz_settings_free(maze->settings);
    free(maze);
}
