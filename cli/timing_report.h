// Timings as JSON objects, their means, and their table.
#ifndef OPMINT_CLI_TIMING_REPORT_H
#define OPMINT_CLI_TIMING_REPORT_H

#include "spec.h"
#include "timing.h"

json_t *describe_timing(const call_spec *spec, timing measured);

// For each pair of labels, the geometric mean of the ratios and the ratio of the summed times.
json_t *summarize_timings(const json_t *timings);

void print_timings(const json_t *timings);

#endif
