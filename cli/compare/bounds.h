// Comparing a tensor with its independent reference.
#ifndef OPMINT_CLI_COMPARE_BOUNDS_H
#define OPMINT_CLI_COMPARE_BOUNDS_H

#include "cli/common/error.h"
#include "cli/compare/mismatch.h"
#include "cli/reference/reference.h"

typedef struct bounds_check {
  const arithmetic *rules;
  error_bound stated;   // by a backend; it widens the reference's bounds
  bool replaces_usual;  // instead, it is measured from the reference's value, and may be tighter
  double worst_ulps;    // the greatest distance so measured, less the stated absolute error
} bounds_check;

// Whether each element of a host tensor is what a value within its estimate's bounds rounds to.
bool values_within_bounds(const char *name, const opmint_tensor *actual, const array *expected,
                          bounds_check *check, mismatch *found, error_message *error);

#endif
