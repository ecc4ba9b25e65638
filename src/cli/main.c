#include "cli/command.h"

#include <fcntl.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

/* A closed standard stream's number would go to the next file opened, and a report could land in a
 * picture. Each is held open the wrong way round, so that using it still fails. */
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

/* The stages make and free grids of a megabyte or so. By default each would be mapped anew, and
 * paid for again in page faults. */
static void keep_freed_memory(void)
{
#ifdef __GLIBC__
    enum { LARGEST_KEPT = 8 << 20, MOST_KEPT = 24 << 20 };
    (void)mallopt(M_MMAP_THRESHOLD, LARGEST_KEPT);
    (void)mallopt(M_TRIM_THRESHOLD, MOST_KEPT);
    (void)mallopt(M_ARENA_MAX, 1); /* or each thread keeps as much again */
#endif
}

int main(int argc, char **argv)
{
    hold_closed_streams();
    keep_freed_memory();
    return (int)run_command(argc > 0 ? (size_t)argc - 1 : 0, argv + 1);
}
