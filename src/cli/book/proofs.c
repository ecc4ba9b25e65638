/* Proofreading one maze, and every maze of a page. */
#include "base/settings.h"
#include "cli/book/book.h"
#include "cli/task/batch.h"
#include "cli/task/overwrite.h"
#include "cli/task/plan_file.h"
#include "cli/verbs/solution.h"

#include <stdlib.h>
#include <string.h>

static const flag flags[] = {
    {.name = "all",
     .help = "every maze on every page; --page 2-5 narrows it",
     .detail = "There is a report or a line of JSON for each maze, and one overlay for each page. "
               "With -o FILE.pdf the overlays are the pages of one answer key."},
    {.name = "unique",
     .help = "doubt a maze with a second solution, and draw that",
     .traits = FLAG_SETTING},
    {.name = "table",
     .value = "FILE.csv",
     .help = "write a row for each maze, with its difficulty",
     .traits = FLAG_RARE},
    {0},
};

const flag_group book_flags = {"Many mazes", flags};

bool check_book_flags(miz_job *job, const invocation *call)
{
    static const char *const of_one_maze[] = {"maze", "save-plan", "animate"};
    if (flag_is_on(call, "animate") && names_pdf(flag_value(call, "output")))
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "--animate writes PNG, and not PDF");
    const char *table = flag_value(call, "table");
    if (table &&
        (names_pdf(table) || picture_format_of(table) || strcmp(extension_of(table), ".plan") == 0))
        return miz_fail(job, MIZ_ERROR_ARGUMENT,
                        "%s: --table writes CSV, and that is the name of another kind of file",
                        table);
    if (!flag_is_on(call, "all"))
        return true;
    for (size_t i = 0; i < MIZ_COUNT(of_one_maze); i++)
        if (flag_value(call, of_one_maze[i]) && strcmp(flag_value(call, of_one_maze[i]), "no") != 0)
            return miz_fail(job, MIZ_ERROR_ARGUMENT,
                            "--%s is for one maze: give --page and --maze in place of --all",
                            of_one_maze[i]);
    const char *named = flag_value(call, "plan");
    return !named || !is_stream(named) ||
           miz_fail(job, MIZ_ERROR_ARGUMENT, "with --all, --plan must name a file and not a pipe");
}

static void report_place(task *t)
{
    json_integer(&t->json, "page", task_page(t));
    json_integer(&t->json, "maze", miz_max(t->maze_number, 1));
    if (t->maze_number == 0)
        return;
    json_begin_array(&t->json, "box");
    for (int i = 0; i < 2; i++) {
        json_number(&t->json, NULL, t->box[i].x);
        json_number(&t->json, NULL, t->box[i].y);
    }
    json_end_array(&t->json);
    report_row(t, "box", PLAIN, "%.0f,%.0f,%.0f,%.0f", t->box[0].x, t->box[0].y, t->box[1].x,
               t->box[1].y);
}

static void report_proof(task *t)
{
    const miz_proof *proof = t->proof;
    bool has_route = proof->difficulty >= 0;
    json_string(&t->json, "solutions", proof->solutions);
    json_bool(&t->json, "solutions_exact", proof->exact);
    json_points(&t->json, "second_way", proof->second, proof->second_count);
    json_points(&t->json, "unreached", proof->unreached, proof->unreached_count);
    json_number(&t->json, "turnings", has_route ? (double)proof->turnings : NAN);
    json_decimal(&t->json, "difficulty", has_route ? proof->difficulty : NAN, 2);
    report_row(t, "solutions", PLAIN, "%s%s", proof->exact ? "" : "at least ", proof->solutions);
    if (has_route)
        report_row(t, "rating", PLAIN, "difficulty %.2f, with %zu wrong %s", proof->difficulty,
                   proof->turnings, proof->turnings == 1 ? "turning" : "turnings");
    if (proof->unreached_count > 0)
        report_row(t, "unreached", WARNING, "%zu %s, the first at %.0f,%.0f",
                   proof->unreached_count, proof->unreached_count == 1 ? "part" : "parts",
                   proof->unreached[0].x, proof->unreached[0].y);
}

bool task_proofread(task *t)
{
    if (!t->settings->unique && t->maze_number == 0 && !flag_value(t->call, "table"))
        return true;
    task_stage(t, "proofread");
    t->proof = miz_proofread(t->solution, t->settings, &t->error);
    if (!t->proof)
        return false;
    report_place(t);
    report_proof(t);
    if (t->settings->unique && t->proof->second_count > 0)
        t->own_doubt = (own_doubt){"several-solutions", "The maze has more than one solution.",
                                   t->proof->second};
    return true;
}

/* Each maze is a task of its own, which borrows the page's picture. */
typedef struct {
    task task;
    char *stem;
} maze_task;

static void solve_maze(task *page, plan_file *file, const miz_page_mazes *mazes, int number,
                       maze_task *each)
{
    task *t = &each->task;
    miz_job job = miz_job_begin(NULL);
    each->stem = miz_format(&job, "%s-maze-%d", page->stem, number);
    *t = (task){.call = page->call,
                .input = page->input,
                .image = page->image,
                .page = page->page,
                .maze_number = number,
                .json.muted = page->json.muted,
                .report.muted = page->report.muted,
                .batch = page->batch,
                .stem = each->stem};
    for (size_t i = 0; i < page->notes.count; i++)
        report_note(t, "%s", page->notes.items[i]);
    bool ok = miz_job_end(&job, &t->error) && task_solve_maze(t, file, mazes) && task_report(t);
    task_settle(t, ok ? task_verdict(t) : EXIT_ERROR);
}

static bool draw_page(task *page, const maze_task *each, size_t count)
{
    miz_job job = miz_job_begin(NULL);
    const miz_proof **proofs = miz_alloc(&job, count, sizeof(miz_proof *));
    size_t proved = 0;
    if (!proofs)
        return miz_job_end(&job, &page->error);
    for (size_t i = 0; i < count; i++)
        if (each[i].task.error.status == MIZ_OK)
            proofs[proved++] = each[i].task.proof;
    task_stage(page, "draw");
    bool saved = task_save_overlay(
        page, miz_draw_page(page->image, proofs, proved, page->settings, &page->error));
    free((void *)proofs);
    return saved;
}

static void hand_over(task *page, task *t)
{
    t->overlay = page->overlay;
    report_finish(t);
    t->overlay = NULL;
    if (t->error.status != MIZ_OK)
        put_complaint(&page->complaints, t);
    text_put(&page->report, page->report.length > 0 && t->report.length > 0 ? "\n" : "");
    text_put(&page->report, text_string(&t->report));
    text_put(&page->json, text_string(&t->json));
    text_put(&page->rows, text_string(&t->rows));
    page->rows.failed |= t->rows.failed;
    page->mazes_with[t->status]++;
}

static bool solve_mazes(task *page, plan_file *file, const miz_page_mazes *mazes)
{
    miz_job job = miz_job_begin(NULL);
    size_t count = mazes->maze_count;
    MIZ_SCOPED_MEMORY maze_task *each = miz_alloc(&job, count, sizeof *each);
    if (!each)
        return miz_job_end(&job, &page->error);
    int astray = plan_last_maze(&file->plan);
    if ((size_t)astray > count)
        report_note(page, "The plan file corrects maze %d, but the page has %zu.", astray, count);
    bool ok = true;
    for (size_t i = 0; ok && i < count; i++) {
        solve_maze(page, file, mazes, (int)i + 1, &each[i]);
        ok = each[i].task.error.status != MIZ_ERROR_CANCELLED;
    }
    if (!ok)
        task_fail(page, MIZ_ERROR_CANCELLED, "cancelled");
    else if (page->overlay_wanted && (count > 0 || page->batch->key))
        ok = draw_page(page, each, count);
    for (size_t i = 0; i < count; i++) {
        if (ok)
            hand_over(page, &each[i].task);
        each[i].task.image = NULL;
        task_release(&each[i].task);
        task_free(&each[i].task);
        free(each[i].stem);
    }
    return ok;
}

exit_status solve_page(task *t)
{
    MIZ_SCOPED(plan_file) file = {0};
    miz_page_mazes *mazes =
        task_open_plan(t, &file) && task_load_picture(t) && task_check_places(t, &file)
            ? miz_find_mazes(t->image, t->settings, &t->error)
            : NULL;
    t->reported = mazes && solve_mazes(t, &file, mazes);
    if (t->reported && mazes->maze_count == 0) {
        put_task_name(&t->complaints, t);
        text_put(&t->complaints, ": no maze was found, so it is passed over\n");
    }
    miz_page_mazes_free(mazes);
    return t->reported ? EXIT_SOLVED : EXIT_ERROR;
}
