// Tolerances: how far two correct results of one call may lie apart.
#ifndef OPMINT_CLI_COMPARE_TOLERANCE_H
#define OPMINT_CLI_COMPARE_TOLERANCE_H

#include "cli/calls/parser.h"
#include "cli/compare/device_error.h"

// A finite float passes within `relative` times the expected size, plus `absolute`. With `exact`,
// and for other dtypes, the bits must match. Any NaN matches any NaN.
typedef struct tolerance {
  bool exact;
  double relative;
  double absolute;
  double flushed_up_to;  // even with `exact`, a value of this size or less may be zero
} tolerance;

// The distance from 1 to the next float of a dtype, and its smallest subnormal.
double machine_epsilon(opmint_dtype dtype);
double smallest_subnormal(opmint_dtype dtype);

// Two implementations may differ only in sums and transcendental functions, by the size of their
// terms. `args` are the call's, with data on the host, and `output` is its output number `index`.
tolerance differential_tolerance(opmint_context *context, const parsed_call *call,
                                 const opmint_arg *args, int index, const opmint_tensor *output,
                                 device_error allowed);

#endif
