// Shape rules of attention and rope.
#include <inttypes.h>

#include "shape_rules.h"

// So that the size of a kernel's scratch memory cannot overflow.
enum { MAX_HEAD_SIZE = 1 << 20 };

static bool broadcasts_to(const opmint_tensor *from, const opmint_tensor *to) {
  if (from->rank > to->rank) return false;
  for (int d = 1; d <= from->rank; d++) {
    const int64_t size = from->shape[from->rank - d];
    if (size != 1 && size != to->shape[to->rank - d]) return false;
  }
  return true;
}

static opmint_status check_like(const char *name, const opmint_tensor *given, const char *other,
                                const opmint_tensor *expected) {
  if (!given || opmint_same_shape(given, expected)) return OPMINT_OK;
  return opmint_refuse("%s has shape %s, but %s has shape %s", name, opmint_show_shape(given).text,
                       other, opmint_show_shape(expected).text);
}

static opmint_status check_heads(const char *name, const opmint_tensor *tensor) {
  if (tensor->rank != 4) {
    return opmint_refuse("%s has shape %s, but must be [batch, heads, length, size]", name,
                         opmint_show_shape(tensor).text);
  }
  if (tensor->shape[3] <= MAX_HEAD_SIZE) return OPMINT_OK;
  return opmint_refuse("%s has heads of size %" PRId64 ", but the limit is %d", name,
                       tensor->shape[3], MAX_HEAD_SIZE);
}

static opmint_status check_axis(const char *name, const opmint_tensor *tensor,
                                const opmint_tensor *k, int axis) {
  static const char *const axes[] = {"batch size", "number of heads", "length", "head size"};
  if (tensor->shape[axis] == k->shape[axis]) return OPMINT_OK;
  return opmint_refuse("%s has shape %s and k has shape %s, but they must have the same %s", name,
                       opmint_show_shape(tensor).text, opmint_show_shape(k).text, axes[axis]);
}

opmint_status opmint_infer_attention(const opmint_job *job, const opmint_tensor *q,
                                     const opmint_tensor *k, const opmint_tensor *v,
                                     const opmint_tensor *mask, opmint_tensor *out) {
  (void)job;
  OPMINT_TRY(check_heads("q", q));
  OPMINT_TRY(check_heads("k", k));
  OPMINT_TRY(check_heads("v", v));
  OPMINT_TRY(check_axis("q", q, k, 0));
  OPMINT_TRY(check_axis("q", q, k, 3));
  for (int axis = 0; axis < 3; axis++) OPMINT_TRY(check_axis("v", v, k, axis));
  if (k->shape[1] ? q->shape[1] % k->shape[1] : q->shape[1]) {
    return opmint_refuse("q has %" PRId64 " heads, which is no multiple of k's %" PRId64,
                         q->shape[1], k->shape[1]);
  }
  opmint_copy_shape(out, q);
  out->shape[3] = k->shape[2];
  if (mask && !broadcasts_to(mask, out)) {
    return opmint_refuse("mask has shape %s, which does not broadcast to the scores' %s",
                         opmint_show_shape(mask).text, opmint_show_shape(out).text);
  }
  out->shape[3] = v->shape[3];
  return OPMINT_OK;
}

opmint_status opmint_infer_attention_grad(const opmint_job *job, const opmint_tensor *q,
                                          const opmint_tensor *k, const opmint_tensor *v,
                                          const opmint_tensor *mask, const opmint_tensor *out_grad,
                                          opmint_tensor *q_grad, opmint_tensor *k_grad,
                                          opmint_tensor *v_grad, opmint_tensor *mask_grad) {
  opmint_tensor out;
  OPMINT_TRY(opmint_infer_attention(job, q, k, v, mask, &out));
  OPMINT_TRY(check_like("out_grad", out_grad, "attention's result", &out));
  opmint_copy_shape(q_grad, q);
  opmint_copy_shape(k_grad, k);
  opmint_copy_shape(v_grad, v);
  mask_grad->rank = 0;
  if (mask) opmint_copy_shape(mask_grad, mask);
  return OPMINT_OK;
}

static opmint_status check_table(const char *name, const opmint_tensor *table,
                                 const opmint_tensor *x) {
  opmint_tensor pairs;
  opmint_copy_shape(&pairs, x);
  const int64_t count = pairs.shape[x->rank - 1] /= 2;
  if (!table->rank || table->shape[table->rank - 1] != count) {
    return opmint_refuse("%s has shape %s, but must end in %" PRId64 ", half of x's last axis",
                         name, opmint_show_shape(table).text, count);
  }
  if (broadcasts_to(table, &pairs)) return OPMINT_OK;
  return opmint_refuse("%s has shape %s, which does not broadcast to the %s of x's pairs", name,
                       opmint_show_shape(table).text, opmint_show_shape(&pairs).text);
}

opmint_status opmint_infer_rope(const opmint_job *job, const opmint_tensor *x,
                                const opmint_tensor *cos, const opmint_tensor *sin,
                                opmint_tensor *out) {
  (void)job;
  if (!x->rank || x->shape[x->rank - 1] % 2) {
    return opmint_refuse("x has shape %s, but needs a last axis of even size",
                         opmint_show_shape(x).text);
  }
  OPMINT_TRY(check_table("cos", cos, x));
  OPMINT_TRY(check_table("sin", sin, x));
  opmint_copy_shape(out, x);
  return OPMINT_OK;
}

opmint_status opmint_infer_rope_grad(const opmint_job *job, const opmint_tensor *x,
                                     const opmint_tensor *cos, const opmint_tensor *sin,
                                     const opmint_tensor *out_grad, opmint_tensor *x_grad,
                                     opmint_tensor *cos_grad, opmint_tensor *sin_grad) {
  OPMINT_TRY(opmint_infer_rope(job, x, cos, sin, x_grad));
  opmint_copy_shape(cos_grad, cos);
  opmint_copy_shape(sin_grad, sin);
  return check_like(opmint_input_name(job, out_grad), out_grad, "x", x);
}

opmint_status opmint_infer_rope_double_grad(
    const opmint_job *job, const opmint_tensor *x, const opmint_tensor *cos,
    const opmint_tensor *sin, const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_cos_grad, const opmint_tensor *grad_sin_grad, opmint_tensor *x_grad,
    opmint_tensor *cos_grad, opmint_tensor *sin_grad, opmint_tensor *grad_out_grad) {
  OPMINT_TRY(opmint_infer_rope_grad(job, x, cos, sin, grad_out, x_grad, cos_grad, sin_grad));
  OPMINT_TRY(check_like("grad_x_grad", grad_x_grad, "x", x));
  OPMINT_TRY(check_like("grad_cos_grad", grad_cos_grad, "cos", cos));
  OPMINT_TRY(check_like("grad_sin_grad", grad_sin_grad, "sin", sin));
  opmint_copy_shape(grad_out_grad, x);
  return OPMINT_OK;
}
