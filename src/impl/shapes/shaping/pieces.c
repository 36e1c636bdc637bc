// Shape rules of concat, stack and split, and of their gradients.
#include "runtime/views/pieces.h"

#include <inttypes.h>

#include "impl/shapes/shaping/gradient.h"
#include "shape_rules.h"

// `rank` is that of the whole, which `x` is or is a piece of.
static opmint_status check_axis(const opmint_job *job, const opmint_tensor *x, int rank,
                                int64_t axis) {
  if (axis >= -rank && axis < rank) return OPMINT_OK;
  return opmint_refuse("axis is %" PRId64 ", which is out of range for %s of shape %s", axis,
                       opmint_input_name(job, x), opmint_show_shape(x).text);
}

static opmint_status refuse_shape(const opmint_job *job, opmint_tensors x, size_t index,
                                  const char *rule) {
  const char *name = opmint_input_name(job, x.data);
  return opmint_refuse("%s[%zu] has shape %s, but %s[0] has shape %s; %s", name, index,
                       opmint_show_shape(&x.data[index]).text, name, opmint_show_shape(x.data).text,
                       rule);
}

opmint_status opmint_infer_concat(const opmint_job *job, opmint_tensors x, int64_t axis,
                                  opmint_tensor *out) {
  OPMINT_TRY(check_axis(job, x.data, x.data->rank, axis));
  opmint_copy_shape(out, x.data);
  const int along = opmint_axis_of(out, axis);
  for (size_t i = 1; i < x.size; i++) {
    const opmint_tensor *piece = &x.data[i];
    bool fits = piece->rank == out->rank;
    for (int d = 0; fits && d < out->rank; d++)
      fits = d == along || piece->shape[d] == out->shape[d];
    if (!fits) return refuse_shape(job, x, i, "they may differ only along the axis");
    out->shape[along] += piece->shape[along];
    if (out->shape[along] > OPMINT_MAX_COUNT)
      return opmint_refuse("the sizes along the axis add up to more than 2^52");
  }
  return OPMINT_OK;
}

opmint_status opmint_infer_stack(const opmint_job *job, opmint_tensors x, int64_t axis,
                                 opmint_tensor *out) {
  out->rank = x.data->rank + 1;
  if (out->rank > OPMINT_MAX_RANK) {
    return opmint_refuse("the result would have %d dimensions, more than %d", out->rank,
                         OPMINT_MAX_RANK);
  }
  OPMINT_TRY(check_axis(job, x.data, out->rank, axis));
  for (size_t i = 1; i < x.size; i++) {
    if (!opmint_same_shape(&x.data[i], x.data))
      return refuse_shape(job, x, i, "they must be the same");
  }
  const int along = opmint_axis_of(out, axis);
  for (int d = 0; d < out->rank; d++)
    out->shape[d] = d == along ? (int64_t)x.size : x.data->shape[d - (d > along)];
  return OPMINT_OK;
}

opmint_status opmint_infer_concat_grad(const opmint_job *job, opmint_tensors x,
                                       const opmint_tensor *out_grad, int64_t axis,
                                       opmint_tensor *x_grad, size_t x_grad_count) {
  opmint_tensor out = {0};
  OPMINT_TRY(opmint_infer_concat(job, x, axis, &out));
  for (size_t i = 0; i < x_grad_count && i < x.size; i++) opmint_copy_shape(&x_grad[i], &x.data[i]);
  return opmint_check_gradient(job, out_grad, &out);
}

opmint_status opmint_infer_stack_grad(const opmint_job *job, opmint_tensors x,
                                      const opmint_tensor *out_grad, int64_t axis,
                                      opmint_tensor *x_grad, size_t x_grad_count) {
  opmint_tensor out = {0};
  OPMINT_TRY(opmint_infer_stack(job, x, axis, &out));
  for (size_t i = 0; i < x_grad_count; i++) opmint_copy_shape(&x_grad[i], x.data);
  return opmint_check_gradient(job, out_grad, &out);
}

// NULL if the sections fit `size`.
static const char *fault_in_sections(opmint_ints sections, int64_t size) {
  bool has_rest = false;
  if (!sections.size) return "there must be at least one";
  for (size_t i = 0; i < sections.size; i++) {
    const int64_t section = sections.data[i];
    if (section < -1) return "one is below -1";
    if (section == -1 && has_rest) return "only one can be -1";
    if (section > size) return "they add up to more";
    has_rest |= section == -1;
    size -= opmint_max64(section, 0);
  }
  return size && !has_rest ? "they add up to less" : NULL;
}

opmint_status opmint_infer_split(const opmint_job *job, const opmint_tensor *x,
                                 opmint_ints sections, int64_t axis, opmint_tensor *out,
                                 size_t out_count) {
  OPMINT_TRY(check_axis(job, x, x->rank, axis));
  const int along = opmint_axis_of(x, axis);
  const char *fault = fault_in_sections(sections, x->shape[along]);
  if (fault) {
    return opmint_refuse("the %s %s do not fit size %" PRId64 " of %s along the axis: %s",
                         opmint_ints_name(job, sections),
                         opmint_show_ints(sections.data, sections.size).text, x->shape[along],
                         opmint_input_name(job, x), fault);
  }
  const int64_t rest = opmint_remaining_section(sections, x->shape[along]);
  for (size_t i = 0; i < out_count && i < sections.size; i++) {
    opmint_copy_shape(&out[i], x);
    out[i].shape[along] = sections.data[i] < 0 ? rest : sections.data[i];
  }
  return OPMINT_OK;
}
