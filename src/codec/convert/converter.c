#define _GNU_SOURCE /* pipe2, mkostemp, environ */

#include "codec/convert/converter.h"

#include "base/file.h"
#include "base/parallel.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    READ_SIZE = 64 << 10,      /* bytes: what a pipe holds */
    MOST_COMPLAINTS = 1 << 20, /* bytes that are kept */
    POLL_INTERVAL = 100        /* milliseconds between chances to cancel */
};

double miz_converter_seconds(double width, double height)
{
    const double to_start = 30;
    const double a_megapixel = 0.5; /* heif-convert, the slowest, takes about half of this */
    return to_start + a_megapixel * width * height / 1e6;
}

/* ---- Its files --------------------------------------------------------------------------- */

/* A name for mkstemp or mkdtemp, to be given to free(). */
static char *scratch_template(miz_job *job)
{
    const char *folder = getenv("TMPDIR");
    return miz_format(job, "%s/mizmaze-XXXXXX", folder && folder[0] == '/' ? folder : "/tmp");
}

char *miz_scratch_new(miz_job *job, miz_source *source)
{
    (void)miz_source_size(source); /* the stage says that no pipe is waited on any more */
    char *folder = miz_progress(job, MIZ_STAGE_SCRATCH, 0) ? scratch_template(job) : NULL;
    if (!folder || mkdtemp(folder))
        return folder;
    miz_fail_system(job, "cannot make a temporary folder", errno);
    free(folder);
    return NULL;
}

void miz_scratch_remove(char *folder)
{
    if (!folder)
        return;
    DIR *listing = opendir(folder);
    if (listing) {
        for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
            if (entry->d_name[0] != '.')
                (void)unlinkat(dirfd(listing), entry->d_name, 0);
        (void)closedir(listing);
    }
    (void)rmdir(folder);
    free(folder);
}

static bool copy_source(miz_source *source, int descriptor)
{
    source->at = 0;
    for (;;) {
        size_t count;
        const uint8_t *bytes = miz_source_peek(source, READ_SIZE, &count);
        if (count == 0)
            return true;
        ssize_t written = write(descriptor, bytes, count);
        if (written < 0 && errno != EINTR)
            return false;
        source->at += written > 0 ? (uint64_t)written : 0;
    }
}

/* A descriptor at the start of the source's file, or of a nameless copy; -1 on failure. */
static int open_input(miz_job *job, miz_source *source)
{
    char *name = source->path ? NULL : scratch_template(job);
    if (!source->path && !name)
        return -1;
    int input = name ? mkostemp(name, O_CLOEXEC) : fcntl(source->descriptor, F_DUPFD_CLOEXEC, 0);
    bool ready = input >= 0 && (!name || (unlink(name) == 0 && copy_source(source, input))) &&
                 lseek(input, 0, SEEK_SET) == 0;
    if (!ready)
        miz_fail_system(job, "cannot make a temporary copy", errno);
    if (!ready && input >= 0)
        (void)close(input);
    free(name);
    return ready ? input : -1;
}

/* ---- Running it -------------------------------------------------------------------------- */

typedef struct {
    miz_job *job;
    const miz_converter *converter;
    pid_t pid;
    double started;
    struct pollfd pipes[2]; /* from its standard output and error; -1 once closed */
    miz_output *output;
} child;

/* Returns 0 or an error number. `streams` become its standard input, output and error. */
static int spawn(child *self, const int streams[3])
{
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error)
        return error;
    for (int i = 0; i < 3 && !error; i++)
        error = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    char *const *arguments = (char *const *)self->converter->arguments;
    if (!error)
        error = posix_spawnp(&self->pid, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

static bool start(child *self, int input)
{
    int streams[3] = {input, -1, -1};
    int error = 0;
    for (int i = 0; i < 2; i++) {
        int ends[2] = {-1, -1};
        if (pipe2(ends, O_CLOEXEC) != 0)
            error = errno;
        self->pipes[i] = (struct pollfd){.fd = ends[0], .events = POLLIN};
        streams[i + 1] = ends[1];
    }
    if (!error)
        error = spawn(self, streams);
    for (int i = 1; i < 3; i++)
        if (streams[i] >= 0)
            (void)close(streams[i]);
    const miz_converter *converter = self->converter;
    if (error == ENOENT)
        return miz_fail(self->job, MIZ_ERROR_FILE, "%s %s needs %s: install the package %s",
                        converter->writes ? "writing" : "reading", converter->format,
                        converter->program, converter->package);
    return !error || miz_fail_system(self->job, converter->arguments[0], error);
}

static void close_pipe(struct pollfd *from)
{
    if (from->fd >= 0)
        (void)close(from->fd);
    from->fd = -1;
}

static size_t read_pipe(struct pollfd *from, char *bytes, size_t wanted)
{
    if (from->fd < 0 || !from->revents)
        return 0;
    ssize_t count = read(from->fd, bytes, wanted);
    if (count == 0 || (count < 0 && errno != EINTR))
        close_pipe(from);
    return count > 0 ? (size_t)count : 0;
}

static bool listen_once(child *self)
{
    miz_stream *streams[] = {&self->output->result, &self->output->complaints};
    const size_t most[] = {SIZE_MAX, MOST_COMPLAINTS};
    bool ready = poll(self->pipes, 2, POLL_INTERVAL) > 0;
    for (size_t i = 0; i < MIZ_COUNT(streams); i++) {
        miz_stream *stream = streams[i];
        if (!MIZ_RESERVE(self->job, stream, stream->count + READ_SIZE + 1))
            return false;
        if (ready)
            stream->count += read_pipe(&self->pipes[i], stream->items + stream->count, READ_SIZE);
        if (stream->count > most[i])
            stream->count = most[i];
        stream->items[stream->count] = '\0';
    }
    return true;
}

static bool may_go_on(const child *self)
{
    const miz_converter *converter = self->converter;
    if (miz_seconds() - self->started > converter->seconds)
        return miz_fail(self->job, MIZ_ERROR_LIMIT, "%s was stopped after %.0f seconds",
                        converter->arguments[0], converter->seconds);
    return miz_progress(self->job, "decoding", 0);
}

/* If the host program ignores SIGCHLD there is no status to be had, and it stays 0. */
static bool attend(child *self, int *status)
{
    while (may_go_on(self)) {
        if (self->pipes[0].fd >= 0 || self->pipes[1].fd >= 0) {
            if (!listen_once(self))
                break;
        } else if (waitpid(self->pid, status, WNOHANG) != 0) {
            return true;
        } else {
            (void)poll(NULL, 0, 1);
        }
    }
    (void)kill(self->pid, SIGKILL);
    while (waitpid(self->pid, status, 0) < 0 && errno == EINTR) {
    }
    return false;
}

int miz_plain_length(const char *line)
{
    enum { LONGEST = 120 }; /* so that the message round it is not cut */
    int length = 0;
    while (length < LONGEST && line[length] >= ' ' && line[length] <= '~')
        length++;
    return length;
}

static bool judge(const child *self, int status)
{
    if (status == 0)
        return true;
    const char *line = self->output->complaints.items;
    line += strspn(line, " \r\n");
    if (WIFSIGNALED(status))
        line = "it was killed";
    else if (miz_plain_length(line) == 0)
        line = "it gave no reason";
    return miz_fail(self->job, MIZ_ERROR_FORMAT, "%s cannot %s this %s file (%.*s)",
                    self->converter->arguments[0], self->converter->writes ? "write" : "read",
                    self->converter->format, miz_plain_length(line), line);
}

bool miz_run_converter(miz_job *job, const miz_converter *converter, miz_source *source,
                       miz_output *output)
{
    int input = open_input(job, source);
    if (input < 0)
        return false;
    child self = {.job = job, .converter = converter, .started = miz_seconds(), .output = output};
    int status = 0;
    bool sound = start(&self, input) && attend(&self, &status) && judge(&self, status);
    close_pipe(&self.pipes[0]);
    close_pipe(&self.pipes[1]);
    (void)close(input);
    return sound;
}

void miz_output_free(miz_output *output)
{
    free(output->result.items);
    free(output->complaints.items);
}

miz_image *miz_decode_output(miz_job *job, const char *program, const miz_output *output,
                             miz_decoder *decode, const miz_settings *settings)
{
    miz_source drawn = miz_source_of(job, output->result.items, output->result.count);
    if (output->result.count > 0)
        return decode(job, &drawn, settings);
    miz_fail(job, MIZ_ERROR_FORMAT, "%s drew nothing", program);
    return NULL;
}

/* ---- Numbers ----------------------------------------------------------------------------- */

miz_numeral miz_numeral_of(double value)
{
    const long long billion = 1000000000;
    long long billionths = llround(value * (double)billion);
    miz_numeral numeral;
    (void)snprintf(numeral.text, sizeof numeral.text, "%lld.%09lld", billionths / billion,
                   billionths % billion);
    return numeral;
}

bool miz_admit_drawn_size(miz_job *job, const miz_settings *settings, double width, double height)
{
    const double absurd = 1e15;
    return miz_admit_size(job, settings, (uint64_t)ceil(fmax(0, fmin(width, absurd))),
                          (uint64_t)ceil(fmax(0, fmin(height, absurd))));
}
