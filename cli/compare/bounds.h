// Comparing a tensor with its independent reference.
#ifndef OPMINT_CLI_COMPARE_BOUNDS_H
#define OPMINT_CLI_COMPARE_BOUNDS_H

#include "cli/common/error.h"
#include "cli/reference/array.h"

// Whether each element of a host tensor is what a value within its estimate's bounds rounds to.
bool values_within_bounds(const char *name, const opmint_tensor *actual, const array *expected,
                          const arithmetic *rules, error_message *error);

#endif
