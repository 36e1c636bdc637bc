// How each op's calls ended. `ops` is a JSON object that maps an op's name to its counts, one for
// each column: a route, "empty", "refused", "unknown", "failed" or "fallback_bytes".
#ifndef OPMINT_CLI_REPORT_COUNTS_H
#define OPMINT_CLI_REPORT_COUNTS_H

#include <jansson.h>

extern const char *const count_columns[];  // it ends with NULL

void add_count(json_t *ops, const char *op, const char *column, json_int_t amount);

// The sum of each column, as a new object.
json_t *total_counts(json_t *ops);

// A table with a line for each op, and one for the totals.
void print_counts(json_t *ops, const json_t *totals);

#endif
