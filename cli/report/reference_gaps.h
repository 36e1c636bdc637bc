// The calls that passed without an independent reference, so that a pass says less of them.
#ifndef OPMINT_CLI_REPORT_REFERENCE_GAPS_H
#define OPMINT_CLI_REPORT_REFERENCE_GAPS_H

#include <jansson.h>

#include "cli/reference/reference.h"

// `gaps` maps each cause to an object, which maps an op's name to a count of calls.
void note_reference_gap(json_t *gaps, reference_gap gap, const char *op);

// `is_baseline` says that the kernels under test were the baseline's own.
void print_reference_gaps(const json_t *gaps, bool is_baseline);

#endif
