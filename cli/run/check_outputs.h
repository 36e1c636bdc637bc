// Judging the outputs of a call that has run on both sides.
#ifndef OPMINT_CLI_RUN_CHECK_OUTPUTS_H
#define OPMINT_CLI_RUN_CHECK_OUTPUTS_H

#include "cli/run/call_storage.h"

// They must agree with the line, the independent reference and the baseline, and keep within their
// elements. It reads the route from `result`, and spoils the host's copies of the tensors.
bool check_outputs(call_storage *storage, test_result *result);

#endif
