// Reading a JSON Lines file.
#ifndef OPMINT_CLI_CALLS_JSON_LINES_H
#define OPMINT_CLI_CALLS_JSON_LINES_H

#include <jansson.h>

#include "cli/common/error.h"

// Appends a value for each line to `lines`, and null for a blank one. An integer that int64 cannot
// hold, a number that needs_exact_reading(), -0, NaN or Infinity becomes a string. It stops, and
// returns false, at a line that does not parse.
bool read_json_lines(FILE *file, json_t *lines, error_message *error);

#endif
