// The gradient of tile: the sum over the repeats.
#include "impl/shapes/shaping/repeat.h"

static inline opmint_status KERNEL(tile_grad)(const opmint_job *job, const opmint_tensor *out_grad,
                                              const opmint_tensor *x_grad) {
  if (!opmint_count(out_grad)) {
    T zero = 0;
    opmint_cpu_copy(job->context, &(opmint_tensor){.data = &zero, .dtype = OF(dtype)}, x_grad);
    return OPMINT_OK;
  }
  const opmint_reducer *sum = opmint_sum_for(job->context, OF(dtype));
  opmint_repeat_views views;
  for (int64_t part = 0; opmint_repeat_part(x_grad, out_grad, part, &views); part++)
    opmint_cpu_reduce_to(job->context, &views.large, OF(dtype), sum, &views.small);
  return OPMINT_OK;
}
