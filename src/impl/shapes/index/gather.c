// Shape rules of the gathers and their gradients.
#include "impl/shapes/index/axis.h"
#include "shape_rules.h"

static opmint_status check_not_empty(const opmint_job *job, const opmint_tensor *table, int axis,
                                     const opmint_tensor *out) {
  for (int d = 0; d < out->rank; d++) {
    if (!out->shape[d]) return OPMINT_OK;
  }
  if (opmint_axis_size(table, axis)) return OPMINT_OK;
  return opmint_refuse("%s has shape %s, so every index along axis %d is out of range",
                       opmint_input_name(job, table), opmint_show_shape(table).text, axis);
}

opmint_status opmint_infer_embedding(const opmint_job *job, const opmint_tensor *x,
                                     const opmint_tensor *weight, int64_t padding_idx,
                                     opmint_tensor *out) {
  if (weight->rank != 2) {
    return opmint_refuse("%s has shape %s, but must have 2 dimensions",
                         opmint_input_name(job, weight), opmint_show_shape(weight).text);
  }
  if (padding_idx < -1 || padding_idx >= weight->shape[0]) {
    return opmint_refuse("padding_idx is %" PRId64 ", but must be -1 or one of the %" PRId64
                         " rows of %s",
                         padding_idx, weight->shape[0], opmint_input_name(job, weight));
  }
  if (x->rank == OPMINT_MAX_RANK) {
    return opmint_refuse("%s has %d dimensions, so the result would have too many",
                         opmint_input_name(job, x), x->rank);
  }
  opmint_copy_shape(out, x);
  out->shape[out->rank++] = weight->shape[1];
  return check_not_empty(job, weight, 0, out);
}

opmint_status opmint_infer_index_select(const opmint_job *job, const opmint_tensor *x,
                                        const opmint_tensor *index, int64_t axis,
                                        opmint_tensor *out) {
  OPMINT_TRY(opmint_check_one_axis(job, x, axis));
  if (index->rank != 1 || (!x->rank && index->shape[0] != 1)) {
    return opmint_refuse("%s has shape %s, but must have %s", opmint_input_name(job, index),
                         opmint_show_shape(index).text,
                         x->rank ? "1 dimension" : "shape [1] to select from a 0-d tensor");
  }
  opmint_copy_shape(out, x);
  if (x->rank) out->shape[opmint_front_axis(x, axis)] = index->shape[0];
  return check_not_empty(job, x, opmint_front_axis(x, axis), out);
}

opmint_status opmint_infer_take_along_axis(const opmint_job *job, const opmint_tensor *arr,
                                           const opmint_tensor *indices, int64_t axis,
                                           opmint_tensor *out) {
  OPMINT_TRY(opmint_check_one_axis(job, arr, axis));
  if (indices->rank != arr->rank) {
    return opmint_refuse("%s has shape %s, but must have as many dimensions as %s's %s",
                         opmint_input_name(job, indices), opmint_show_shape(indices).text,
                         opmint_input_name(job, arr), opmint_show_shape(arr).text);
  }
  const int along = opmint_front_axis(arr, axis);
  opmint_copy_shape(out, indices);
  for (int d = 0; d < arr->rank; d++) {
    if (d == along || arr->shape[d] == 1 || arr->shape[d] == indices->shape[d]) continue;
    if (indices->shape[d] != 1) {
      return opmint_refuse("%s has shape %s, which does not broadcast with %s's %s in dimension %d",
                           opmint_input_name(job, indices), opmint_show_shape(indices).text,
                           opmint_input_name(job, arr), opmint_show_shape(arr).text, d);
    }
    out->shape[d] = arr->shape[d];
  }
  return check_not_empty(job, arr, along, out);
}

// `result` has the shape of the gather's, and gets that of its table.
static opmint_status shape_gradient(const opmint_job *job, const opmint_tensor *table,
                                    const opmint_tensor *out_grad, opmint_tensor *result) {
  if (!opmint_same_shape(out_grad, result)) {
    return opmint_refuse("%s has shape %s, but the indices pick the shape %s",
                         opmint_input_name(job, out_grad), opmint_show_shape(out_grad).text,
                         opmint_show_shape(result).text);
  }
  opmint_copy_shape(result, table);
  return OPMINT_OK;
}

opmint_status opmint_infer_embedding_grad(const opmint_job *job, const opmint_tensor *x,
                                          const opmint_tensor *weight,
                                          const opmint_tensor *out_grad, int64_t padding_idx,
                                          opmint_tensor *weight_grad) {
  OPMINT_TRY(opmint_infer_embedding(job, x, weight, padding_idx, weight_grad));
  return shape_gradient(job, weight, out_grad, weight_grad);
}

opmint_status opmint_infer_index_select_grad(const opmint_job *job, const opmint_tensor *x,
                                             const opmint_tensor *index,
                                             const opmint_tensor *out_grad, int64_t axis,
                                             opmint_tensor *x_grad) {
  OPMINT_TRY(opmint_infer_index_select(job, x, index, axis, x_grad));
  return shape_gradient(job, x, out_grad, x_grad);
}

opmint_status opmint_infer_take_along_axis_grad(const opmint_job *job, const opmint_tensor *arr,
                                                const opmint_tensor *indices,
                                                const opmint_tensor *out_grad, int64_t axis,
                                                opmint_tensor *arr_grad) {
  OPMINT_TRY(opmint_infer_take_along_axis(job, arr, indices, axis, arr_grad));
  return shape_gradient(job, arr, out_grad, arr_grad);
}
