// The cases of an op whose valid calls can be guessed from its signature.
#ifndef OPMINT_CLI_CASES_FROM_SIGNATURE_H
#define OPMINT_CLI_CASES_FROM_SIGNATURE_H

#include "cli/cases/call.h"

// A line for each scenario that the op can take.
void append_cases_from_signature(const case_request *request, json_t *lines);

#endif
