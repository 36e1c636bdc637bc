// The entries that a generation's op list would need to avoid the fallbacks. `missing` is a JSON
// object that maps an op's name to the dtypes of its entry, as bits.
#ifndef OPMINT_CLI_REPORT_MISSING_KERNELS_H
#define OPMINT_CLI_REPORT_MISSING_KERNELS_H

#include <jansson.h>

#include "cli/calls/parser.h"
#include "cli/run/differential_test.h"

// Adds the entry for a call that fell back or was refused, if one would help.
void note_missing_kernel(json_t *missing, const test_setup *setup, const parsed_call *call,
                         bool fell_back);

// As lines of the op list, or nothing if there are none.
void print_missing_kernels(json_t *missing, const opmint_generation *generation);

json_t *missing_kernels_to_json(json_t *missing);

#endif
