// Reading a JSON Lines file.
#ifndef OPMINT_CLI_LINES_H
#define OPMINT_CLI_LINES_H

#include <jansson.h>

// An array with a value for each line, and null for a blank one. It complains of the first line
// that does not parse, and returns NULL. An integer that int64 cannot hold, or -0, is a string.
json_t *read_lines(const char *path);

#endif
