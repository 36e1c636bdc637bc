// Timings as JSON objects, their means, and their table.
#ifndef OPMINT_CLI_REPORT_TIMINGS_H
#define OPMINT_CLI_REPORT_TIMINGS_H

#include <jansson.h>

#include "cli/calls/parser.h"
#include "cli/run/timing.h"

json_t *timing_to_json(const parsed_call *call, timing measured);

// For each pair of labels, the geometric mean of the ratios and the ratio of the summed times.
json_t *summarize_timings(const json_t *timings);

void print_timings(const json_t *timings);

#endif
