// The shape rule of arange.
#include <math.h>

#include "impl/shapes/shaping/arange.h"
#include "shape_rules.h"

static opmint_status check_number(opmint_scalar number, const char *name) {
  if (number.dtype == OPMINT_COMPLEX128) return opmint_refuse("%s is complex", name);
  return isfinite(opmint_nearest_double(number)) ? OPMINT_OK
                                                 : opmint_refuse("%s is not finite", name);
}

static opmint_int128 whole(opmint_scalar number) {
  return number.dtype == OPMINT_INT64 ? (opmint_int128)number.as.int64 : number.as.uint64;
}

// Exact for integers. Otherwise the quotient is rounded to a double, as in NumPy and PyTorch.
static double count_steps(opmint_scalar start, opmint_scalar end, opmint_scalar step) {
  if (start.dtype != OPMINT_FLOAT64 && end.dtype != OPMINT_FLOAT64 &&
      step.dtype != OPMINT_FLOAT64) {
    const int sign = whole(step) < 0 ? -1 : 1;
    const opmint_int128 distance = (whole(end) - whole(start)) * sign;
    const opmint_int128 count = distance > 0 ? (distance - 1) / (whole(step) * sign) + 1 : 0;
    return (double)count;
  }
  const double from = opmint_nearest_double(start);
  const double to = opmint_nearest_double(end);
  const double by = opmint_nearest_double(step);
  if (by > 0 ? to <= from : to >= from) return 0;
  const double steps = isfinite(to - from) ? (to - from) / by : to / by - from / by;
  return fmax(ceil(steps), 1);  // the quotient may have underflowed
}

opmint_status opmint_infer_arange(const opmint_job *job, opmint_scalar start, opmint_scalar end,
                                  opmint_scalar step, opmint_tensor *out) {
  (void)job;
  OPMINT_TRY(check_number(start, "start"));
  OPMINT_TRY(check_number(end, "end"));
  OPMINT_TRY(check_number(step, "step"));
  if (opmint_nearest_double(step) == 0) return opmint_refuse("step is 0");
  const double count = count_steps(start, end, step);
  if (count > (double)OPMINT_MAX_COUNT)
    return opmint_refuse("from start to end there are more than 2^52 steps");
  out->rank = 1;
  out->shape[0] = (int64_t)count;
  return OPMINT_OK;
}
