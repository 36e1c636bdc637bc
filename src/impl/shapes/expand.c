// Shape rules of expand and its relatives.
#include "shape_rules.h"

// `target` is called `name` in messages.
static opmint_status expand_to(const opmint_job *job, const opmint_tensor *x, opmint_ints target,
                               const char *name, opmint_tensor *out) {
  const char *fault = NULL;
  if (target.size > OPMINT_MAX_RANK) {
    return opmint_refuse("%s has %zu dimensions, more than %d", name, target.size, OPMINT_MAX_RANK);
  }
  out->rank = (int32_t)target.size;
  int added = out->rank - x->rank;
  if (added < 0) fault = "the rank would be lower";
  for (int d = 0; !fault && d < out->rank; d++) {
    int64_t own = d < added ? 1 : x->shape[d - added];
    out->shape[d] = target.data[d] == -1 ? own : target.data[d];
    if (target.data[d] < -1) {
      fault = "a size is below -1";
    } else if (target.data[d] == -1 && d < added) {
      fault = "-1 stands on a new dimension";
    } else if (own != 1 && own != out->shape[d]) {
      fault = "only a dimension of size 1 can change";
    }
  }
  if (!fault) return OPMINT_OK;
  return opmint_refuse("%s of shape %s does not expand to %s %s: %s", opmint_input_name(job, x),
                       opmint_show_shape(x).text, name,
                       opmint_show_ints(target.data, target.size).text, fault);
}

static opmint_ints shape_of(const opmint_tensor *tensor) {
  return (opmint_ints){tensor->shape, (size_t)tensor->rank};
}

opmint_status opmint_infer_expand(const opmint_job *job, const opmint_tensor *x, opmint_ints shape,
                                  opmint_tensor *out) {
  return expand_to(job, x, shape.size ? shape : shape_of(x), opmint_ints_name(job, shape), out);
}

opmint_status opmint_infer_expand_as(const opmint_job *job, const opmint_tensor *x,
                                     const opmint_tensor *y, opmint_ints target_shape,
                                     opmint_tensor *out) {
  if (!y) return opmint_infer_expand(job, x, target_shape, out);
  return expand_to(job, x, shape_of(y), opmint_input_name(job, y), out);
}

opmint_status opmint_infer_sum_to_shape(const opmint_job *job, const opmint_tensor *x,
                                        const opmint_tensor *out_grad, opmint_tensor *x_grad) {
  OPMINT_TRY(expand_to(job, x, shape_of(out_grad), opmint_input_name(job, out_grad), x_grad));
  opmint_copy_shape(x_grad, x);
  return OPMINT_OK;
}
