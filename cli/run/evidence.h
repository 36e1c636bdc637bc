// The values that a report shows of a wrong output.
#ifndef OPMINT_CLI_RUN_EVIDENCE_H
#define OPMINT_CLI_RUN_EVIDENCE_H

#include "cli/calls/parser.h"
#include "cli/compare/mismatch.h"

// A new object; docs/verification.md lists its keys. `inputs` has a host view for each of the
// call's, and `actual` is its output number `index`, on the host.
json_t *collect_evidence(const parsed_call *call, const opmint_tensor *inputs, int index,
                         const opmint_tensor *actual, const mismatch *found);

#endif
