// A failure, as it is printed at once and as the report keeps it.
#ifndef OPMINT_CLI_REPORT_FAILURES_H
#define OPMINT_CLI_REPORT_FAILURES_H

#include <jansson.h>

#include "cli/run/setup.h"

// A new object. `subject` is an op or a memory function, and `location` a place in a file or the
// line itself.
json_t *failure_to_json(const char *location, const char *subject, const test_result *result);

// The inputs and the expected and actual values, each on a line; or nothing if it has none.
void write_evidence(FILE *file, const json_t *failure);

#endif
