/* The table of --table: CSV as RFC 4180 has it. */
#include "base/geometry.h"
#include "cli/book/book.h"
#include "cli/task/advice.h"
#include "cli/task/batch.h"

#include <string.h>

static bool is_ascii(const char *name)
{
    while (*name && (unsigned char)*name < 0x80)
        name++;
    return !*name;
}

/* Excel takes a file for UTF-8 only if it has a byte-order mark, which other readers trip over. */
void put_table_head(text *table, const invocation *call)
{
    bool marked = false;
    for (size_t i = 0; i < call->inputs.count; i++)
        marked |= !is_ascii(call->inputs.items[i]);
    text_put(table, marked ? "\xEF\xBB\xBF" : "");
    text_put(table, "image,page,maze,status,solutions,length,difficulty,turnings,unreached,"
                    "left,top,right,bottom,remarks\r\n");
}

/* An apostrophe keeps a spreadsheet from taking it for a formula. */
static void put_words(text *row, const char *words)
{
    text printable = {0};
    text_put_printable(&printable, words);
    const char *at = text_string(&printable);
    char first = at[strspn(at, " ")];
    text_put(row, first && strchr("=+-@", first) ? "\"'" : "\"");
    for (; *at; at++)
        text_add(row, *at == '"' ? "\"\"" : at, *at == '"' ? 2 : 1);
    text_put(row, "\"");
    row->failed |= printable.failed;
    text_free(&printable);
}

static void put_remarks(text *row, const task *t)
{
    text remarks = {0};
    if (t->error.status != MIZ_OK)
        text_put(&remarks, t->error.message);
    else if (t->own_doubt.code)
        text_put(&remarks, t->own_doubt.words);
    for (size_t i = 0; t->error.status == MIZ_OK && i < t->solution->doubt_count; i++) {
        text_put(&remarks, remarks.length > 0 ? " " : "");
        put_doubt(&remarks, t->solution, i);
    }
    put_words(row, text_string(&remarks));
    row->failed |= remarks.failed;
    text_free(&remarks);
}

void task_add_row(task *t)
{
    text *row = &t->rows;
    const miz_proof *proof = t->error.status == MIZ_OK ? t->proof : NULL;
    put_words(row, task_input_name(t));
    text_format(row, ",%d,", task_page(t));
    if (proof || t->maze_number > 0)
        text_format(row, "%d", miz_max(t->maze_number, 1));
    text_format(row, ",%s,%s,", status_name(t->status), proof ? proof->solutions : "");
    if (proof && proof->difficulty >= 0)
        text_format(row, "%.1f,%.2f,%zu,%zu,", t->solution->length, proof->difficulty,
                    proof->turnings, proof->unreached_count);
    else
        text_put(row, ",,,,");
    if (t->maze_number > 0)
        text_format(row, "%.0f,%.0f,%.0f,%.0f,", t->box[0].x, t->box[0].y, t->box[1].x,
                    t->box[1].y);
    else
        text_put(row, ",,,,");
    put_remarks(row, t);
    text_put(row, "\r\n");
}
