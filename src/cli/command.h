/* The whole command, apart from main() so that tests can run it within their own process. */
#ifndef MIZ_CLI_COMMAND_H
#define MIZ_CLI_COMMAND_H

#include "cli/verb.h"

/* `words` leaves out the program's name. */
exit_status run_command(size_t count, char *const *words);

#endif
