#define _GNU_SOURCE /* O_TMPFILE */

#include "support.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static bool no_nameless_files;

/* The writer asks this whether it could name a nameless file, so the answer forces its fallback. */
int __real_access(const char *path, int mode); // NOLINT(bugprone-reserved-identifier)
int __wrap_access(const char *path, int mode); // NOLINT(bugprone-reserved-identifier)
int __wrap_access(const char *path, int mode)  // NOLINT(bugprone-reserved-identifier)
{
    return no_nameless_files && strncmp(path, "/proc/", 6) == 0 ? -1 : __real_access(path, mode);
}

static bool has_nameless_files(void)
{
    int probe = open(".", O_TMPFILE | O_WRONLY, 0600);
    return probe >= 0 && close(probe) == 0 && access("/proc/self", F_OK) == 0;
}

static void assert_holds(const char *path, const char *text)
{
    blob file = blob_of_file(path);
    assert_string_equal(file.items, text);
    free(file.items);
}

static miz_writer *begin_long_file(miz_job *job, const char *path)
{
    static const char filler[100000] = "new";
    miz_writer *writer = miz_writer_open(job, path);
    assert_non_null(writer);
    miz_write(job, writer, filler, sizeof filler);
    return writer;
}

static void the_old_file_stays_until_the_commit(void **state)
{
    (void)state;
    miz_job job = miz_job_begin(NULL);
    save(blob_of_text("old"), "out");
    miz_writer_free(begin_long_file(&job, "out"));
    miz_writer *writer = begin_long_file(&job, "out");
    assert_holds("out", "old");
    assert_true(miz_writer_commit(&job, writer));
    miz_writer_free(writer);
    assert_holds("out", "new");
    assert_int_equal(count_files("."), 1);
}

static void a_full_disk_loses_nothing(void **state)
{
    (void)state;
    save(blob_of_text("old"), "out");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max});
    miz_job job = miz_job_begin(NULL);
    miz_writer *writer = begin_long_file(&job, "out");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_int_equal(job.error.status, MIZ_ERROR_FILE);
    assert_false(miz_writer_commit(&job, writer));
    miz_writer_free(writer);
    assert_holds("out", "old");
    assert_int_equal(count_files("."), 1);
}

static void a_kill_leaves_the_old_file_and_no_nameless_litter(void **state)
{
    (void)state;
    save(blob_of_text("old"), "out");
    pid_t child = fork();
    if (child == 0) {
        miz_job job = miz_job_begin(NULL);
        begin_long_file(&job, "out");
        raise(SIGKILL);
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_holds("out", "old");
    assert_int_equal(count_files("."), has_nameless_files() ? 1 : 2);
}

static void two_writers_may_share_a_path(void **state)
{
    (void)state;
    miz_job job = miz_job_begin(NULL);
    miz_writer *first = miz_writer_open(&job, "out");
    assert_true(miz_write_text(&job, first, "%s %d", "number", 1));
    save(blob_of_text("number 2"), "out");
    assert_true(miz_writer_commit(&job, first));
    miz_writer_free(first);
    assert_holds("out", "number 1");
}

static void links_and_permissions_are_kept(void **state)
{
    (void)state;
    struct stat status;
    umask(022);
    assert_int_equal(mkdir("folder", 0777), 0);
    assert_int_equal(symlink("../target", "folder/link"), 0);
    save(blob_of_text("first"), "folder/link");
    assert_int_equal(stat("target", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0644);
    assert_int_equal(chmod("target", 0600), 0);
    save(blob_of_text("second"), "folder/link");
    assert_holds("target", "second");
    assert_int_equal(stat("target", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
    assert_int_equal(lstat("folder/link", &status), 0);
    assert_true(S_ISLNK(status.st_mode));
}

static void a_pipe_is_written_directly(void **state)
{
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int end = open("pipe", O_RDONLY | O_NONBLOCK);
    save(blob_of_text("through"), "pipe");
    char text[16] = "";
    assert_int_equal(read(end, text, sizeof text), 7);
    assert_string_equal(text, "through");
    close(end);
}

static void a_name_may_be_as_long_as_the_system_allows(void **state)
{
    (void)state;
    char name[256] = "";
    memset(name, '-', sizeof name - 1);
    save(blob_of_text("long"), name);
    assert_holds(name, "long");
}

static void what_cannot_be_written_is_explained(void **state)
{
    (void)state;
    static const char *const cases[][2] = {{"none/out", "cannot write: no such file or directory"},
                                           {"", "cannot write: no such file or directory"},
                                           {".", "cannot write: is a directory"}};
    for (size_t i = 0; i < MIZ_COUNT(cases); i++) {
        miz_job job = miz_job_begin(NULL);
        assert_false(miz_write_file(&job, cases[i][0], "x", 1));
        assert_string_equal(job.error.message, cases[i][1]);
    }
    assert_int_equal(count_files("."), 0);
}

static void what_cannot_be_read_is_explained(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"none", "cannot read: no such file or directory"},
        {".", "cannot read: is a directory"},
        {"empty", "the file is empty"},
        {"text", "not a picture in any format that mizmaze reads"},
        {"/dev/zero", "not a picture in any format that mizmaze reads"}};
    save(blob_of_text(""), "empty");
    save(blob_of_text("BMW is how this text begins, and <svg> is in it."), "text");
    for (size_t i = 0; i < MIZ_COUNT(cases); i++) {
        miz_error error;
        assert_null(miz_image_load(cases[i][0], NULL, &error));
        assert_string_equal(error.message, cases[i][1]);
    }
}

static void reading_stops_at_the_limit(void **state)
{
    (void)state;
    save(blob_of_text("12345"), "five");
    static const char *const paths[] = {"five", "/dev/zero"};
    for (size_t i = 0; i < MIZ_COUNT(paths); i++) {
        miz_job job = miz_job_begin(NULL);
        size_t size;
        assert_null(miz_read_file(&job, paths[i], 4, &size));
        assert_int_equal(job.error.status, MIZ_ERROR_LIMIT);
    }
}

static miz_image *load_through_a_pipe(blob file)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    pid_t child = fork();
    if (child == 0)
        _exit(write(ends[1], file.items, file.count) < 0);
    dup2(ends[0], STDIN_FILENO);
    close(ends[0]);
    close(ends[1]);
    miz_image *image = miz_image_load("-", NULL, NULL);
    waitpid(child, NULL, 0);
    return image;
}

/* Each file is several windows long. */
static void a_file_a_pipe_and_memory_read_alike(void **state)
{
    (void)state;
    encoder *const formats[] = {miz_encode_png, miz_encode_jpeg, miz_encode_bmp};
    miz_image *picture = noise(401, 300, MIZ_LAYOUT_RGB, 3);
    miz_raster raster = raster_of(picture);
    for (size_t i = 0; i < MIZ_COUNT(formats); i++) {
        blob file = encode(formats[i], &raster, 1);
        miz_image *from_memory = decode(file, NULL);
        miz_image *from_pipe = load_through_a_pipe(file);
        save(file, "named.wrongly");
        miz_image *from_file = miz_image_load("named.wrongly", NULL, NULL);
        assert_alike(from_pipe, from_memory, 0);
        assert_alike(from_file, from_memory, 0);
        miz_image_free(from_memory);
        miz_image_free(from_pipe);
        miz_image_free(from_file);
    }
    miz_image_free(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_old_file_stays_until_the_commit),
        scratch_test(a_full_disk_loses_nothing),
        scratch_test(a_kill_leaves_the_old_file_and_no_nameless_litter),
        scratch_test(two_writers_may_share_a_path),
        scratch_test(links_and_permissions_are_kept),
        scratch_test(a_pipe_is_written_directly),
        scratch_test(a_name_may_be_as_long_as_the_system_allows),
        scratch_test(what_cannot_be_written_is_explained),
        scratch_test(what_cannot_be_read_is_explained),
        scratch_test(reading_stops_at_the_limit),
        scratch_test(a_file_a_pipe_and_memory_read_alike),
    };
    int failures = cmocka_run_group_tests_name("nameless files", tests, NULL, NULL);
    no_nameless_files = true;
    return failures + cmocka_run_group_tests_name("named files", tests, NULL, NULL);
}
