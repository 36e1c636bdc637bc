// Shape rules of the ops that copy a view, and of their gradients.
#include "impl/shapes/shaping/gradient.h"
#include "runtime/views/geometry.h"
#include "shape_rules.h"

opmint_status opmint_infer_transpose(const opmint_job *job, const opmint_tensor *x,
                                     opmint_ints perm, opmint_tensor *out) {
  (void)job;
  opmint_tensor view;
  OPMINT_TRY(opmint_transposed(x, perm, &view));
  opmint_copy_shape(out, &view);
  return OPMINT_OK;
}

opmint_status opmint_infer_transpose_grad(const opmint_job *job, const opmint_tensor *out_grad,
                                          opmint_ints perm, opmint_tensor *x_grad) {
  OPMINT_TRY(opmint_infer_transpose(job, out_grad, perm, x_grad));
  for (int d = 0; d < x_grad->rank; d++)
    x_grad->shape[(perm.data[d] + x_grad->rank) % x_grad->rank] = out_grad->shape[d];
  return OPMINT_OK;
}

opmint_status opmint_infer_reshape(const opmint_job *job, const opmint_tensor *x, opmint_ints shape,
                                   opmint_tensor *out) {
  (void)job;
  return opmint_reshaped(x, shape, out);
}

opmint_status opmint_infer_reshape_grad(const opmint_job *job, const opmint_tensor *x,
                                        const opmint_tensor *out_grad, opmint_tensor *x_grad) {
  opmint_copy_shape(x_grad, x);
  if (opmint_count(x) == opmint_count(out_grad)) return OPMINT_OK;
  return opmint_refuse("%s of shape %s and %s of shape %s differ in their numbers of elements",
                       opmint_input_name(job, out_grad), opmint_show_shape(out_grad).text,
                       opmint_input_name(job, x), opmint_show_shape(x).text);
}

opmint_status opmint_infer_slice(const opmint_job *job, const opmint_tensor *x, opmint_ints axes,
                                 opmint_ints starts, opmint_ints ends, opmint_ints steps,
                                 opmint_tensor *out) {
  (void)job;
  opmint_tensor view;
  OPMINT_TRY(opmint_sliced(x, (opmint_slices){axes, starts, ends, steps}, &view));
  opmint_copy_shape(out, &view);
  return OPMINT_OK;
}

opmint_status opmint_infer_slice_grad(const opmint_job *job, const opmint_tensor *x,
                                      const opmint_tensor *out_grad, opmint_ints axes,
                                      opmint_ints starts, opmint_ints ends, opmint_ints steps,
                                      opmint_tensor *x_grad) {
  opmint_tensor out;
  OPMINT_TRY(opmint_infer_slice(job, x, axes, starts, ends, steps, &out));
  opmint_copy_shape(x_grad, x);
  return opmint_check_gradient(job, out_grad, &out);
}
