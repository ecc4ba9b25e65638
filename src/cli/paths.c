#include "cli/paths.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_standard_stream(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

bool is_standard_output(const char *path)
{
    return is_standard_stream(path) || strcmp(path, "/dev/stdout") == 0;
}

bool is_stream(const char *path)
{
    struct stat found;
    return is_standard_stream(path) ||
           (stat(path, &found) == 0 && !S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode));
}

const char *base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *extension_of(const char *path)
{
    const char *name = base_name(path);
    const char *dot = strrchr(name, '.');
    return dot && dot != name ? dot : name + strlen(name);
}

char *path_in(miz_job *job, const char *folder, const char *name)
{
    size_t length = strlen(folder);
    bool needs_slash = length > 0 && folder[length - 1] != '/';
    return miz_format(job, "%s%s%s", folder, needs_slash ? "/" : "", name);
}

char *plan_path_beside(miz_job *job, const char *image)
{
    return miz_format(job, "%.*s.plan", (int)(extension_of(image) - image), image);
}

static bool make_folder(miz_job *job, const char *path)
{
    if (mkdir(path, 0777) == 0)
        return true;
    int cause = errno == EEXIST ? ENOTDIR : errno;
    struct stat found;
    if (stat(path, &found) == 0 && S_ISDIR(found.st_mode))
        return true;
    return miz_fail(job, MIZ_ERROR_FILE, "cannot make the folder: %s", strerror(cause));
}

bool make_folders(miz_job *job, const char *path)
{
    char *part = miz_format(job, "%s", path);
    bool ok = part != NULL;
    for (size_t i = 1; ok && path[i - 1]; i++) {
        if (path[i] == '/' || path[i] == '\0') {
            part[i] = '\0';
            ok = make_folder(job, part);
            part[i] = path[i];
        }
    }
    free(part);
    return ok;
}

bool identify_file(const char *path, file_identity *identity)
{
    struct stat found;
    int failed = is_standard_stream(path) ? fstat(STDIN_FILENO, &found) : stat(path, &found);
    if (failed || !S_ISREG(found.st_mode))
        return false;
    *identity = (file_identity){found.st_dev, found.st_ino};
    return true;
}

bool names_pdf(const char *path)
{
    return path && strcasecmp(extension_of(path), ".pdf") == 0;
}
