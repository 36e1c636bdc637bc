// Making a failing line smaller and plainer, for as long as it fails in the same way.
#ifndef OPMINT_CLI_CASES_SHRINK_H
#define OPMINT_CLI_CASES_SHRINK_H

#include "cli/run/runner.h"

// Returns a new reference to the best line that it finds in about `seconds`, which may be the same
// one. `result` is the failure of `line`, and becomes that of the line returned.
json_t *shrink_line(test_runner *runner, json_t *line, double seconds, test_result *result);

#endif
