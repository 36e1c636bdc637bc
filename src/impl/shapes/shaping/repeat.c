// Shape rules of tile and its gradient.
#include "impl/shapes/shaping/gradient.h"
#include "shape_rules.h"

opmint_status opmint_infer_tile(const opmint_job *job, const opmint_tensor *x,
                                opmint_ints repeat_times, opmint_tensor *out) {
  const char *name = opmint_ints_name(job, repeat_times);
  if (repeat_times.size > OPMINT_MAX_RANK) {
    return opmint_refuse("%s has %zu entries, more than %d", name, repeat_times.size,
                         OPMINT_MAX_RANK);
  }
  const int given = (int)repeat_times.size;
  out->rank = given > x->rank ? given : x->rank;
  for (int from_right = 1; from_right <= out->rank; from_right++) {
    const int64_t size = from_right <= x->rank ? x->shape[x->rank - from_right] : 1;
    const int64_t times = from_right <= given ? repeat_times.data[given - from_right] : 1;
    if (times < 0 || __builtin_mul_overflow(size, times, &out->shape[out->rank - from_right])) {
      return opmint_refuse("%s %s %s", name,
                           opmint_show_ints(repeat_times.data, repeat_times.size).text,
                           times < 0 ? "has a negative entry" : "gives more than 2^52 elements");
    }
  }
  return OPMINT_OK;
}

opmint_status opmint_infer_tile_grad(const opmint_job *job, const opmint_tensor *x,
                                     const opmint_tensor *out_grad, opmint_ints repeat_times,
                                     opmint_tensor *x_grad) {
  opmint_tensor out = {0};
  OPMINT_TRY(opmint_infer_tile(job, x, repeat_times, &out));
  opmint_copy_shape(x_grad, x);
  return opmint_check_gradient(job, out_grad, &out);
}
