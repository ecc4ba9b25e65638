#include "web/ini.h"

#include <stdbool.h>
#include <string.h>

enum { LINE_SIZE = 200 }; /* bytes, as in inih */

static char *trimmed(char *start, char *end)
{
    while (start < end && *start == ' ')
        start++;
    while (end > start && end[-1] == ' ')
        end--;
    *end = '\0';
    return start;
}

static bool take_heading(const char *line, char section[LINE_SIZE])
{
    size_t length = strcspn(line + 1, "]");
    if (line[1 + length] != ']')
        return false;
    memcpy(section, line + 1, length);
    section[length] = '\0';
    return true;
}

static bool take_pair(char *line, const char *section, ini_handler *handle, void *user)
{
    char *sign = strpbrk(line, "=:");
    if (!sign)
        return false;
    const char *value = trimmed(sign + 1, sign + strcspn(sign, "\n"));
    return handle(user, section, trimmed(line, sign), value);
}

int ini_parse_stream(ini_reader *read, void *stream, ini_handler *handle, void *user)
{
    char line[LINE_SIZE];
    char section[LINE_SIZE] = "";
    int first_bad = 0;
    for (int number = 1; read(line, LINE_SIZE, stream); number++) {
        if (line[0] == '\n')
            continue;
        bool sound =
            line[0] == '[' ? take_heading(line, section) : take_pair(line, section, handle, user);
        if (!sound && first_bad == 0)
            first_bad = number;
    }
    return first_bad;
}
