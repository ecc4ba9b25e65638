/* Ctrl-C and its kin. The first signal only asks the work to stop, so that temporary files are
 * removed. A second ends the program at once, unless a file is being written. */
#ifndef MIZ_CLI_INTERRUPT_H
#define MIZ_CLI_INTERRUPT_H

#include <stdbool.h>

/* Also turns a closed pipe and a file size limit into failed writes. */
void interrupt_install(void);

bool interrupted(void);

/* Bracket the life of a temporary file. Any thread may call them. */
void interrupt_defer(bool begin);

/* Bracket a wait that no progress callback can end: during it, the first signal is enough. */
void interrupt_hurry(bool begin);

/* If a signal came, die of it, so that a calling shell stops too. */
void interrupt_obey(void);

#endif
