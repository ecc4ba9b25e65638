#include "cli/task/destination.h"

#include "cli/task/overwrite.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_STEM = 200 }; /* bytes: leaves room for the suffixes in a name of 255 */

static bool guard(miz_job *job, destination *where, const char *path, bool is_plan)
{
    guarded_file input = {.is_plan = is_plan};
    return !identify_file(path, &input.identity) || MIZ_PUSH(job, &where->inputs, input);
}

static bool guard_inputs(miz_job *job, const invocation *call, destination *where)
{
    const char *named_plan = flag_value(call, "plan");
    bool ok = !named_plan || guard(job, where, named_plan, true);
    for (size_t i = 0; ok && i < call->inputs.count; i++) {
        char *plan = plan_path_beside(job, call->inputs.items[i]);
        ok = plan && guard(job, where, plan, true) &&
             guard(job, where, call->inputs.items[i], false);
        free(plan);
    }
    return ok;
}

bool destination_is_input(const destination *where, const char *path, bool writing_plan)
{
    file_identity output;
    if (is_standard_stream(path) || !identify_file(path, &output))
        return false;
    for (size_t i = 0; i < where->inputs.count; i++) {
        const guarded_file *input = &where->inputs.items[i];
        if (same_file(input->identity, output) && !(input->is_plan && writing_plan))
            return true;
    }
    return false;
}

static bool names_output(const flag *which)
{
    return which->value && strncmp(which->value, "FILE", 4) == 0 &&
           strcmp(which->name, "plan") != 0;
}

static bool check_named_outputs(miz_job *job, const invocation *call, destination *where)
{
    const char *on_stdout = flag_is_on(call, "json") ? "json" : NULL;
    const flag *each;
    for (size_t i = 0; (each = verb_flag(call->verb, i)); i++) {
        const char *path = flag_value(call, each->name);
        if (path && (each->traits & FLAG_ONE_INPUT) && call->inputs.count > 1)
            return miz_fail(job, MIZ_ERROR_ARGUMENT, "--%s takes one input, and there are %zu",
                            each->name, call->inputs.count);
        if (is_standard_stream(path) && each->value && strcmp(each->value, "DIR") == 0)
            return miz_fail(job, MIZ_ERROR_ARGUMENT,
                            "--%s writes several files, so it needs a folder and not -",
                            each->name);
        if (!path || !names_output(each))
            continue;
        if (destination_is_input(where, path, strcmp(each->name, "save-plan") == 0))
            return miz_fail(job, MIZ_ERROR_ARGUMENT, "%s: is an input, and --%s would replace it",
                            path, each->name);
        bool is_stdout = is_standard_output(path);
        if (is_stdout && on_stdout)
            return miz_fail(job, MIZ_ERROR_ARGUMENT,
                            "--%s and --%s cannot both write to standard output", on_stdout,
                            each->name);
        if (is_stdout) {
            on_stdout = each->name;
            where->takes_stdout = true;
        }
    }
    return true;
}

bool names_folder(const char *path, bool several_inputs)
{
    struct stat found;
    if (is_standard_stream(path))
        return false;
    if (stat(path, &found) == 0)
        return S_ISDIR(found.st_mode);
    return !*extension_of(path) ||
           (several_inputs && !picture_format_of(path) && output_kind_of(path) == OUTPUT_PICTURE);
}

static bool choose_folder(miz_job *job, const invocation *call, destination *where)
{
    const char *path = flag_value(call, "output");
    if (!path || names_folder(path, call->inputs.count > 1)) {
        where->folder = miz_format(job, "%s", path ? path : "out");
        return where->folder != NULL;
    }
    bool overlay = !call->verb->writes_data;
    bool key = overlay && names_pdf(path);
    where->is_key = key && !flag_is_on(call, "no-overlay");
    if (call->inputs.count > 1 && !key)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "%s: with several inputs, -o must name a folder",
                        path);
    const char *format = flag_value(call, "format");
    if (overlay && !key && *extension_of(path) && !picture_format_of(path))
        return miz_fail(
            job, MIZ_ERROR_ARGUMENT,
            "%s: -o writes .png, .svg, .jpg, .bmp or .pdf; for a folder, end the name with /",
            path);
    if (overlay && format && !is_standard_stream(path) &&
        strncasecmp(extension_of(path) + (*extension_of(path) != 0), format, 2) != 0)
        return miz_fail(job, MIZ_ERROR_ARGUMENT, "%s: the name does not end as --format %s asks",
                        path, format);
    if (overlay && is_standard_stream(path) && isatty(STDOUT_FILENO) &&
        !(format && strcmp(format, "svg") == 0))
        return miz_fail(job, MIZ_ERROR_ARGUMENT,
                        "-o - would write a picture to the terminal; send it to a file or a pipe");
    where->file = path;
    where->folder = is_standard_stream(path)
                        ? miz_format(job, "out")
                        : miz_format(job, "%.*s", (int)(base_name(path) - path), path);
    return where->folder != NULL;
}

static char *natural_stem(miz_job *job, const char *input)
{
    if (is_standard_stream(input))
        return miz_format(job, "stdin");
    const char *name = base_name(input);
    size_t length = (size_t)(extension_of(input) - name);
    if (length > LONGEST_STEM) {
        length = LONGEST_STEM;
        while (length > 0 && ((unsigned char)name[length] & 0xC0) == 0x80)
            length--;
    }
    return miz_format(job, "%.*s", (int)length, name);
}

typedef struct {
    const char *stem;
    size_t input;
} claim;

/* Case is ignored, as some file systems ignore it. */
static int by_stem(const void *a, const void *b)
{
    return strcasecmp(((const claim *)a)->stem, ((const claim *)b)->stem);
}

static int by_stem_then_input(const void *a, const void *b)
{
    int order = by_stem(a, b);
    return order ? order : ((const claim *)a)->input < ((const claim *)b)->input ? -1 : 1;
}

/* STEM-2, STEM-3..., passing over any that is the natural stem of another input. */
static char *numbered_stem(miz_job *job, const char *stem, size_t *number, const claim *claims,
                           size_t count)
{
    for (;;) {
        char *numbered = miz_format(job, "%s-%zu", stem, ++*number);
        if (!numbered || !bsearch(&(claim){numbered, 0}, claims, count, sizeof *claims, by_stem))
            return numbered;
        free(numbered);
    }
}

static bool number_repeated_stems(miz_job *job, char **stems, size_t count)
{
    claim *claims = miz_alloc(job, count, sizeof *claims);
    char **numbered = miz_alloc(job, count, sizeof *numbered);
    bool ok = claims && numbered;
    for (size_t i = 0; ok && i < count; i++)
        claims[i] = (claim){stems[i], i};
    if (ok)
        qsort(claims, count, sizeof *claims, by_stem_then_input);
    for (size_t i = 1, number = 1; ok && i < count; i++) {
        if (by_stem(&claims[i - 1], &claims[i]) != 0) {
            number = 1;
            continue;
        }
        numbered[claims[i].input] = numbered_stem(job, claims[i].stem, &number, claims, count);
        ok = numbered[claims[i].input] != NULL;
    }
    for (size_t i = 0; numbered && i < count; i++) {
        if (numbered[i]) {
            free(stems[i]);
            stems[i] = numbered[i];
        }
    }
    free(claims);
    free(numbered);
    return ok;
}

static bool choose_stems(miz_job *job, const invocation *call, destination *where)
{
    size_t count = call->inputs.count > 0 ? call->inputs.count : 1;
    if (!MIZ_RESERVE(job, &where->stems, count))
        return false;
    for (size_t i = 0; i < count; i++) {
        char *stem =
            natural_stem(job, call->inputs.count > 0 ? call->inputs.items[i] : call->verb->name);
        if (!stem)
            return false;
        where->stems.items[where->stems.count++] = stem;
    }
    return number_repeated_stems(job, where->stems.items, count);
}

/* Each output is looked at again as it is written. This refuses before any other has been. */
static bool check_overwrite(miz_job *job, const char *path, output_kind kind)
{
    miz_job check = miz_job_begin(NULL);
    return !path || may_overwrite(&check, path, kind) ||
           miz_fail(job, check.error.status, "%s: %s", path, check.error.message);
}

bool destination_settle(miz_job *job, const invocation *call, destination *where)
{
    *where = (destination){0};
    return guard_inputs(job, call, where) && check_named_outputs(job, call, where) &&
           choose_folder(job, call, where) &&
           (flag_is_on(call, "no-overlay") || !where->file ||
            check_overwrite(job, where->file,
                            where->is_key ? OUTPUT_KEY : output_kind_of(where->file))) &&
           check_overwrite(job, flag_value(call, "table"), OUTPUT_TABLE) &&
           check_overwrite(job, flag_value(call, "dot"), OUTPUT_DOT) &&
           choose_stems(job, call, where);
}

void destination_free(destination *where)
{
    for (size_t i = 0; i < where->stems.count; i++)
        free(where->stems.items[i]);
    free(where->stems.items);
    free(where->inputs.items);
    free(where->folder);
}
