// The cases of an op that has samples in its YAML, or is a gradient of one that has.
#ifndef OPMINT_CLI_CASES_FROM_SAMPLES_H
#define OPMINT_CLI_CASES_FROM_SAMPLES_H

#include "cli/cases/call.h"

// False if the op refuses one of its own samples; the library's last error then says why.
bool append_cases_from_samples(const case_request *request, json_t *lines);

#endif
