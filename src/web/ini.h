/* The one call of inih that the plan reader makes. No system packages inih for WebAssembly. */
#ifndef MIZ_WEB_INI_H
#define MIZ_WEB_INI_H

typedef char *ini_reader(char *line, int size, void *stream);
typedef int ini_handler(void *user, const char *section, const char *key, const char *value);

/* Takes lines as the plan reader hands them over, with no comment and no spare blanks.
 * Returns the number of the first bad line, or 0. */
int ini_parse_stream(ini_reader *read, void *stream, ini_handler *handle, void *user);

#endif
