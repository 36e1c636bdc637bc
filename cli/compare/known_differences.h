// The elements of a result on which a backend has stated that it differs from the CPU.
#ifndef OPMINT_CLI_COMPARE_KNOWN_DIFFERENCES_H
#define OPMINT_CLI_COMPARE_KNOWN_DIFFERENCES_H

#include "cli/calls/parser.h"

// Gives each such element of `actual` its value in `baseline`, so that the checks pass over it, and
// says whether that changed any. `inputs` has a host view for each of the call's.
bool excuse_known_differences(const parsed_call *call, const opmint_tensor *inputs,
                              uint32_t differs_at, const opmint_tensor *baseline,
                              const opmint_tensor *actual);

#endif
