/* A task is a verb's work on one input. run_tasks does all that verbs have in common: threads,
 * progress, Ctrl-C, names of outputs, errors, and printing the reports in the order of the inputs.
 *
 *     static exit_status work(task *t)
 *     {
 *         miz_walk *walk = task_solve(t) ? miz_thread(t->solution, ..., &t->error) : NULL;
 *         if (!walk)
 *             return EXIT_ERROR;
 *         report_row(t, "islands", PLAIN, "%zu", walk->islands);
 *         json_integer(&t->json, "islands", walk->islands);
 *         bool saved = !t->overlay_wanted ||
 *                      task_save_overlay(t, miz_draw_walk(walk, t->settings, &t->error));
 *         miz_walk_free(walk);
 *         return saved ? EXIT_SOLVED : EXIT_ERROR;
 *     }
 *
 * Write both the report and the JSON: the one that was not asked for costs nothing. The fields
 * format, status, image, overlay, notes and timings, and the rows for them, are added for you.
 *
 * Ctrl-C makes the progress callback in the settings return false. A verb that then still has an
 * answer (a lower bound) may draw and report it as usual. */
#ifndef MIZ_CLI_TASK_TASK_H
#define MIZ_CLI_TASK_TASK_H

#include "cli/terminal.h"
#include "cli/verb.h"
#include "mizmaze_book.h"
#include "report/json.h"

enum { LONGEST_STAGE = 32 };

typedef struct timing {
    char stage[LONGEST_STAGE];
    double seconds;
} timing;

typedef struct batch batch;

/* A doubt of the verb's, beside the solution's. `at` may be NULL. */
typedef struct own_doubt {
    const char *code, *words;
    const miz_point *at;
} own_doubt;

typedef struct task {
    const invocation *call;
    const char *input;      /* "-" is standard input; NULL if the verb runs with none */
    miz_settings *settings; /* the flags; task_solve puts the plan file under them */
    miz_image *image;       /* from task_load_picture or task_solve; freed for you */
    bool maze_wanted;       /* for the verb to set before task_solve */
    miz_maze *maze;         /* from task_solve, if it was wanted; freed for you */
    miz_solution *solution; /* from task_solve; freed for you */
    miz_proof *proof;       /* from task_proofread; freed for you */
    own_doubt own_doubt;
    int page;            /* under --all; otherwise 0 */
    int maze_number;     /* on its page, if the mazes were sought; otherwise 0 */
    miz_point box[2];    /* round that maze */
    bool overlay_wanted; /* false under --no-overlay */

    /* Why the task failed. Hand it to library calls; it is printed after the input's name.
     * MIZ_ERROR_ARGUMENT gives exit status 2, and all else 3. */
    miz_error error;

    text json;   /* the verb's own fields, with no braces round them */
    text report; /* whole lines; add to it directly only what is known to be printable */

    /* The rest belongs to the framework. */
    batch *batch;
    const char *stem; /* NAME in out/NAME-route.png: no other task's is the same */
    char *culprit;    /* the file that the error is about, if not the input */
    size_t volume;    /* which of the inputs */
    text rows;        /* for the table */
    text complaints;  /* lines for standard error */
    bool reported;    /* it is a page, and holds the finished reports of its mazes */
    size_t mazes_with[EXIT_DOUBTFUL + 1]; /* each status */
    char *overlay;
    char *bytes; /* of the input, if they were read */
    size_t size;
    MIZ_LIST(char *) written;
    MIZ_LIST(char *) notes;
    MIZ_LIST(timing) timings;
    size_t stage;       /* in `timings` */
    double stage_began; /* seconds */
    bool stage_held;    /* the library's names for parts of this stage are ignored */
    bool streaming;     /* what is being written is a pipe or a device */
    bool holds_scratch; /* a decoder has temporary files, which Ctrl-C must wait for */
    bool json_printed;  /* the verb has printed the whole object itself */
    bool told_to_stop, finishing, done;
    exit_status status;
} task;

/* On failure, fill t->error (any call below does) and return EXIT_ERROR. May run on any thread. */
typedef exit_status task_fn(task *t);

exit_status run_tasks(const invocation *call, task_fn *work);

/* Fill t->error. Always false. */
bool task_fail(task *t, miz_status status, const char *format, ...) MIZ_PRINTF(3, 4);

/* Name the file that t->error is about, in place of the input. Always false. */
bool task_blame(task *t, const char *path);

/* Begin a stage of the verb's own, for --timings and the progress line. */
void task_stage(task *t, const char *stage);

/* Like task_stage, but the stage lasts until the next call of either. */
void task_hold_stage(task *t, const char *stage);

/* ---- Input (input.c) ---- */

/* The input's bytes, with a 0 after them, kept until the task ends. Standard input is read only
 * once, so a verb may look at these and then still call task_load_picture or task_solve. */
bool task_read_bytes(task *t, const char **bytes, size_t *size);

bool task_load_picture(task *t);

/* The page that is read, from 1. */
int task_page(const task *t);

/* Read the plan file, load the picture, solve it, and obey --stages and --save-plan. */
bool task_solve(task *t);

/* ---- Output (output.c). None replaces an input or a file of another kind. Each takes "-". ---- */

/* Save where -o says, and free `drawing`. A NULL drawing fails, with t->error as it stands. */
bool task_save_overlay(task *t, miz_drawing *drawing);

/* The same for a further picture, and for other files. */
bool task_save_drawing(task *t, miz_drawing *drawing, const char *path);
bool task_save_animation(task *t, miz_drawing *drawing, double seconds, const char *path);
bool task_write_dot(task *t, const char *path, const char *dot);
bool task_write_data(task *t, const char *path, const miz_bytes *data);

/* Whether -o names a file, and not a folder. */
bool task_output_is_one_file(const task *t);

/* FOLDER/NAME-WORD.EXTENSION beside the overlay, to be given to free(). Makes the folder. */
char *task_output_path(task *t, const char *word, const char *extension);

/* ---- The report (report.c). Whatever is formatted is made printable. ---- */

void report_line(task *t, const char *format, ...) MIZ_PRINTF(2, 3);

/* "label     value", with the value in colour on a terminal. */
void report_row(task *t, const char *label, tone colour, const char *format, ...) MIZ_PRINTF(4, 5);

/* A sentence for a "note" row, and for "notes" in the JSON. */
void report_note(task *t, const char *format, ...) MIZ_PRINTF(2, 3);

typedef struct phrase {
    char text[64];
} phrase;

/* "1773 px", or "141.9 m (1773 px)" under --scale. */
phrase length_phrase(const task *t, double pixels);

/* KEY in pixels, or null if it is negative; and under --scale, also scaled_KEY. */
void json_length(task *t, const char *key, double pixels);

/* The doubts of the solution, if there is one, and then t->own_doubt: as rows
 * and as the fields "doubts", "doubt_codes" and "doubts_at". */
void report_doubts(task *t);

exit_status status_of_verdict(miz_verdict verdict);

/* That of the solution and t->own_doubt together. */
exit_status task_verdict(const task *t);

/* ---- A report too long to hold (report.c). Only for a verb that has one task. ---- */

bool report_is_json(const task *t);
bool report_is_on_terminal(const task *t);

/* Print part of the report, or of the JSON, at once. Returns 0 or an errno. */
int report_now(task *t, const text *part);

/* For a verb that has printed the start of the JSON object: append all its other fields and its
 * closing brace to `rest`, for the verb to print too. */
void report_rest_of_json(task *t, exit_status status, text *rest);

#endif
