#include "cli/task/overwrite.h"

#include "base/file.h"
#include "cli/paths.h"

#include <errno.h>
#include <stdio.h>
#include <strings.h>

enum { HEAD_SIZE = 16 << 10 }; /* bytes: a text may open with a long comment */

static const struct {
    const char *extension, *name, *signature;
} formats[] = {{".png", "PNG", "\x89PNG"},
               {".svg", "SVG", "<"},
               {".jpg", "JPEG", "\xFF\xD8\xFF"},
               {".jpeg", "JPEG", "\xFF\xD8\xFF"},
               {".bmp", "BMP", "BM"}};

static size_t format_number(const char *path)
{
    size_t i = 0;
    while (i < MIZ_COUNT(formats) && strcasecmp(extension_of(path), formats[i].extension) != 0)
        i++;
    return i;
}

const char *picture_format_of(const char *path)
{
    return format_number(path) < MIZ_COUNT(formats) ? formats[format_number(path)].name : NULL;
}

/* `head` is padded with zeros. Text can begin "BM" too, but has no zeros after it. */
static bool is_picture(const char *head, size_t size, size_t format)
{
    const char *name = formats[format].name;
    const char *signature = formats[format].signature;
    return strncmp(head, signature, strlen(signature)) == 0 &&
           (strcmp(name, "SVG") != 0 || (strstr(head, "<svg") && !strstr(head, "<html"))) &&
           (strcmp(name, "BMP") != 0 || strlen(head) < size);
}

static const struct {
    const char *extension, *name;
} kinds[] = {[OUTPUT_DOT] = {".dot", "DOT"},           [OUTPUT_PBM] = {".pbm", "PBM"},
             [OUTPUT_PDF] = {".pdf", "one-path PDF"},  [OUTPUT_CELLS] = {".txt", "text maze"},
             [OUTPUT_JSON] = {".json", "maze's JSON"}, [OUTPUT_KEY] = {NULL, "PDF"},
             [OUTPUT_TABLE] = {NULL, "mizmaze table"}};

output_kind output_kind_of(const char *path)
{
    for (size_t i = 0; i < MIZ_COUNT(kinds); i++)
        if (kinds[i].extension && strcasecmp(extension_of(path), kinds[i].extension) == 0)
            return (output_kind)i;
    return OUTPUT_PICTURE;
}

static bool begins(const char *head, const char *start)
{
    return strncmp(head, start, strlen(start)) == 0;
}

/* Text, JSON and PDF may hold anything, so they must begin as an export does. */
static bool is_of_kind(const char *head, size_t size, output_kind kind, size_t format)
{
    switch (kind) {
    case OUTPUT_DOT:
        return miz_is_dot(head, size);
    case OUTPUT_PBM:
        return (begins(head, "P4") || begins(head, "P1")) && strspn(head + 2, " \t\r\n") > 0;
    case OUTPUT_PDF:
        return begins(head, "%PDF-") && strstr(head, "/Resources << >> /Contents 4 0 R >>");
    case OUTPUT_KEY:
        return begins(head, "%PDF-");
    case OUTPUT_TABLE:
        return begins(head + strspn(head, "\xEF\xBB\xBF"), "image,page,maze,");
    case OUTPUT_CELLS:
        return head[0] == 'o' && strspn(head, "o-| SG\r\n") == size;
    case OUTPUT_JSON:
        return (begins(head, "{\"rows\": ") && strstr(head, "\"walls\": [")) ||
               (begins(head, "{\"directed\": ") && strstr(head, "\"kind\": \"start\""));
    default:
        return is_picture(head, size, format);
    }
}

bool may_overwrite(miz_job *job, const char *path, output_kind kind)
{
    file_identity existing;
    if (is_standard_output(path) || !identify_file(path, &existing))
        return true;
    FILE *file = fopen(path, "rb");
    char head[HEAD_SIZE + 1] = {0};
    size_t size = file ? fread(head, 1, HEAD_SIZE, file) : 0;
    int fault = !file || ferror(file) ? errno : 0;
    if (file)
        (void)fclose(file);
    if (fault)
        return miz_fail_system(job, "cannot read it, to see what would be replaced", fault);
    if (size == 0)
        return true;
    if (kind == OUTPUT_PLAN)
        return miz_fail(
            job, MIZ_ERROR_ARGUMENT,
            "is not the plan file that was read, and --save-plan would replace it; add to "
            "a plan file by naming it with --plan too, or choose another name");
    size_t format = format_number(path) % MIZ_COUNT(formats); /* any other name gets PNG */
    return is_of_kind(head, size, kind, format) ||
           miz_fail(job, MIZ_ERROR_ARGUMENT,
                    "is not a %s file, and one would replace it; remove it, or choose another name",
                    kind == OUTPUT_PICTURE ? formats[format].name : kinds[kind].name);
}

bool file_holds(miz_job *job, const char *path, const void *bytes, size_t size)
{
    miz_job reading = miz_job_begin(NULL);
    size_t held = 0;
    MIZ_SCOPED_MEMORY char *contents =
        is_stream(path) ? NULL : miz_read_file(&reading, path, size, &held);
    if (reading.error.status == MIZ_ERROR_MEMORY)
        job->error = reading.error;
    return contents && held == size && memcmp(contents, bytes, size) == 0;
}
