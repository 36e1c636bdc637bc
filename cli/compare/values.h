// Comparing two tensors element by element.
#ifndef OPMINT_CLI_COMPARE_VALUES_H
#define OPMINT_CLI_COMPARE_VALUES_H

#include "cli/common/error.h"
#include "cli/compare/mismatch.h"
#include "cli/compare/tolerance.h"

// Both are host tensors of one dtype. `expected` is repeated to the count of `actual`, and `source`
// says where it comes from.
bool values_match(const char *name, const opmint_tensor *actual, const opmint_tensor *expected,
                  const char *source, tolerance allowed, mismatch *found, error_message *error);

#endif
