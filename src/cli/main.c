#include "cli/command.h"

#include <fcntl.h>
#include <unistd.h>

/* A closed standard stream's number would go to the next file opened, and a report could land in a
 * picture. Each is held open the wrong way round, so that using it still fails. */
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

int main(int argc, char **argv)
{
    hold_closed_streams();
    return (int)run_command(argc > 0 ? (size_t)argc - 1 : 0, argv + 1);
}
