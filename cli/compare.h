// Comparing results.
#ifndef OPMINT_CLI_COMPARE_H
#define OPMINT_CLI_COMPARE_H

#include "command.h"
#include "fault.h"

// A finite float passes within `relative` times the expected size, plus `absolute`. With `exact`,
// and for other dtypes, the bits must match. Any NaN matches any NaN.
typedef struct tolerance {
  bool exact;
  double relative;
  double absolute;
} tolerance;

// Both are host tensors of one dtype. `expected` is repeated to the count of `actual`, and `source`
// says where it comes from.
bool values_match(const char *name, const opmint_tensor *actual, const opmint_tensor *expected,
                  const char *source, tolerance allowed, fault *why);

// The distance from 1 to the next float of a dtype, and its smallest subnormal.
double epsilon_of(opmint_dtype dtype);
double tiniest_of(opmint_dtype dtype);

#endif
