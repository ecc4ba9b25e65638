/* Fails each allocation of a whole command in turn. It must then exit 3 and say why, or else give
 * its usual answer; and it must leak nothing. */
#include "api/heap.h"
#include "cli/command.h"

#include <fcntl.h>
#include <ftw.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cmocka.h>

static const char MAZE[] = "P1 9 9\n"
                           "101111111 100000001 111111101 100000001 101111111\n"
                           "100000001 101111101 100010001 111111101\n";
static const char PLAN[] = "# A comment\nversion = 1\nfrom = 1,0\nto = 7,8\n";

typedef struct {
    exit_status status;
    heap_report heap;
    char output[8192], complaints[1024];
} outcome;

static void write_file(const char *name, const char *content)
{
    FILE *file = fopen(name, "w");
    assert_true(file && fputs(content, file) >= 0 && fclose(file) == 0);
}

/* Gives the descriptor to restore. */
static int divert(FILE *stream, const char *name)
{
    fflush(stream);
    int kept = dup(fileno(stream));
    int file = open(name, O_RDWR | O_CREAT | O_TRUNC, 0600);
    assert_true(kept >= 0 && file >= 0 && dup2(file, fileno(stream)) >= 0 && close(file) == 0);
    return kept;
}

static void restore(FILE *stream, int kept, char *caught, size_t size)
{
    fflush(stream);
    ssize_t count = pread(fileno(stream), caught, size - 1, 0);
    assert_true(dup2(kept, fileno(stream)) >= 0 && close(kept) == 0 && count >= 0);
    caught[count] = '\0';
}

static outcome run(size_t count, char *const *words, size_t refused)
{
    outcome result;
    int output = divert(stdout, "output");
    int complaints = divert(stderr, "complaints");
    heap_watch(refused);
    result.status = run_command(count, words);
    result.heap = heap_stop();
    restore(stderr, complaints, result.complaints, sizeof result.complaints);
    restore(stdout, output, result.output, sizeof result.output);
    return result;
}

static void fail_each_allocation(exit_status usual_status, size_t count, char *const *words)
{
    outcome usual = run(count, words, REFUSE_NONE);
    assert_int_equal(usual.status, usual_status);
    assert_int_not_equal(usual.heap.asked, 0);
    for (size_t refused = 0; refused < usual.heap.asked; refused++) {
        outcome starved = run(count, words, refused);
        bool complained =
            starved.status == EXIT_ERROR && strstr(starved.complaints, "out of memory");
        bool unharmed = starved.status == usual.status && strcmp(starved.output, usual.output) == 0;
        if (starved.heap.leaked > 0 || !(complained || unharmed))
            fail_msg("allocation %zu: exit %d, %zu leaked\n%s%s", refused, (int)starved.status,
                     starved.heap.leaked, starved.output, starved.complaints);
    }
}

#define FAIL_EACH(status, ...)                                 \
    do {                                                       \
        char *const words[] = {__VA_ARGS__, "--threads=1"};    \
        fail_each_allocation(status, MIZ_COUNT(words), words); \
    } while (0)

static void solving_with_every_output(void **state)
{
    (void)state;
    FAIL_EACH(EXIT_SOLVED, "maze.pbm", "--scale=2/m", "--save-plan=saved.plan");

    /* Drawing five stages for each allocation would be slow, so the first cannot be written. */
    assert_int_equal(mkdir("maze-1-tone.png", 0700), 0);
    FAIL_EACH(EXIT_ERROR, "maze.pbm", "--stages=.");
}

static void checking(void **state)
{
    (void)state;
    FAIL_EACH(EXIT_SOLVED, "check", "maze.pbm", "--json", "--no-overlay");
}

static void several_files(void **state)
{
    (void)state;
    FAIL_EACH(EXIT_SOLVED, "maze.pbm", "./maze.pbm", "--no-overlay");
    FAIL_EACH(EXIT_ERROR, "missing.png", "maze.pbm", "--json", "--no-overlay");
}

static void help_and_mistakes(void **state)
{
    (void)state;
    FAIL_EACH(EXIT_SOLVED, "solve", "--help");
    FAIL_EACH(EXIT_SOLVED, "--version");
    FAIL_EACH(EXIT_USAGE, "maze.pbm", "--plan", "maze.pbm");
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solving_with_every_output),
        cmocka_unit_test(checking),
        cmocka_unit_test(several_files),
        cmocka_unit_test(help_and_mistakes),
    };
    char folder[] = "/tmp/mizmaze-memory-XXXXXX";
    if (!mkdtemp(folder) || chdir(folder) != 0)
        return EXIT_FAILURE;
    write_file("maze.pbm", MAZE);
    write_file("maze.plan", PLAN);
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    return nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS) != 0 || failures != 0;
}
