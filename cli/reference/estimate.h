// A value in double precision, with bounds on what a correct kernel may get in its place.
#ifndef OPMINT_CLI_REFERENCE_ESTIMATE_H
#define OPMINT_CLI_REFERENCE_ESTIMATE_H

#include <math.h>
#include <opmint/opmint.h>

// How the kernel under test may compute.
typedef struct arithmetic {
  opmint_dtype dtype;        // that it computes in
  bool is_exact;             // each step is rounded to nearest, so that only one result is right
  bool approximates_divide;  // and square roots, as OpenCL allows in float32
  opmint_dtype_set flushed;  // the dtypes whose subnormals may become zero
  double extra_ulps;         // that each rounding step may be off by, as a backend has stated
  double extra_absolute;
  double rough_ulps;  // that exp, sigmoid and erfc may add, for a result of 16 bits
} arithmetic;

// The bounds count -0 as below +0, and are NaN if only NaN is right. A truth is 0 or 1. Where the
// kernel computes in integers there is only `integer`, with its sign extended. An index has that
// and bounds, which differ only if rounding may tip a condition that chose it.
typedef struct estimate {
  union {
    double value;
    uint64_t integer;
  };
  double low, high;
  bool may_be_nan;
} estimate;

static inline estimate exactly(double value) {
  return (estimate){{value}, value, value, isnan(value)};
}

static inline estimate exact_index(int64_t index) {
  return (estimate){{.integer = (uint64_t)index}, (double)index, (double)index, false};
}

static inline bool is_below(double a, double b) {
  return a < b || (a == b && signbit(a) && !signbit(b));
}

// Widens the bounds to take in one more possible result.
static inline void admit(estimate *widened, double result) {
  widened->may_be_nan |= isnan(result);
  if (isnan(widened->low) || is_below(result, widened->low)) widened->low = result;
  if (isnan(widened->high) || is_below(widened->high, result)) widened->high = result;
}

// Takes in zero where a bound is a subnormal of `dtype`.
static inline void admit_flushing(estimate *widened, opmint_dtype dtype) {
  const double smallest_normal = ldexp(1, opmint_describe_dtype(dtype)->min_exponent);
  if (fabs(widened->low) < smallest_normal) admit(widened, copysign(0, widened->low));
  if (fabs(widened->high) < smallest_normal) admit(widened, copysign(0, widened->high));
}

#endif
