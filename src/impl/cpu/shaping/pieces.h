// concat, stack and split, and their gradients. The shapes tell a stack from a concatenation, so
// the two share their kernels.
#include "runtime/cpu/movers/pieces.h"

#include "runtime/views/pieces.h"

static inline opmint_status MOVER(concat)(const opmint_job *job, opmint_tensors x, int64_t axis,
                                          const opmint_tensor *out) {
  opmint_cpu_join(job->context, x, opmint_axis_of(out, axis), out);
  return OPMINT_OK;
}

static inline opmint_status MOVER(concat_grad)(const opmint_job *job, opmint_tensors x,
                                               const opmint_tensor *out_grad, int64_t axis,
                                               const opmint_tensor *const *x_grad,
                                               size_t x_grad_count) {
  const opmint_tensors shapes = {x.data, x_grad_count};
  opmint_cpu_cut(job->context, out_grad, opmint_axis_of(out_grad, axis), shapes, x_grad);
  return OPMINT_OK;
}

static inline opmint_status MOVER(split)(const opmint_job *job, const opmint_tensor *x,
                                         opmint_ints sections, int64_t axis,
                                         const opmint_tensor *const *out, size_t out_count) {
  (void)sections;  // the shape rule has turned them into the shapes of the results
  const opmint_tensors shapes = {job->results, out_count};
  opmint_cpu_cut(job->context, x, opmint_axis_of(x, axis), shapes, out);
  return OPMINT_OK;
}
