// Generated from the YAML files by codegen/. Do not edit.
#include <opmint/ops.h>

#include "runtime/dispatch/call/dispatch.h"
#include "runtime/dispatch/call/list_call.h"

#define ARG(type, member, value) {OPMINT_ARG_##type, {.member = (value)}}

extern const opmint_op opmint__abs;
opmint_status opmint_abs(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__abs, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__abs_double_grad;
opmint_status opmint_abs_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__abs_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__abs_grad;
opmint_status opmint_abs_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__abs_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__abs_triple_grad;
opmint_status opmint_abs_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__abs_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__adamw;
opmint_status opmint_adamw(
    opmint_context *context, const opmint_tensor *param, const opmint_tensor *grad,
    const opmint_tensor *learning_rate, const opmint_tensor *moment1,
    const opmint_tensor *moment2, const opmint_tensor *master_param, double beta1_pow,
    double beta2_pow, double beta1, double beta2, double epsilon, double coeff,
    opmint_tensor *param_out, opmint_tensor *moment1_out, opmint_tensor *moment2_out,
    opmint_tensor *master_param_out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, param), ARG(TENSOR, tensor, grad),
      ARG(TENSOR, tensor, learning_rate), ARG(TENSOR, tensor, moment1),
      ARG(TENSOR, tensor, moment2), ARG(TENSOR, tensor, master_param), ARG(FLOAT, real, beta1_pow),
      ARG(FLOAT, real, beta2_pow), ARG(FLOAT, real, beta1), ARG(FLOAT, real, beta2),
      ARG(FLOAT, real, epsilon), ARG(FLOAT, real, coeff)};
  opmint_tensor *const opmint_outputs[] = {param_out, moment1_out, moment2_out, master_param_out};
  return opmint_dispatch(context, &opmint__adamw, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__add;
opmint_status opmint_add(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__add, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__add_double_grad;
opmint_status opmint_add_double_grad(
    opmint_context *context, const opmint_tensor *y, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, y), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__add_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__add_grad;
opmint_status opmint_add_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__add_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__add_triple_grad;
opmint_status opmint_add_triple_grad(
    opmint_context *context, const opmint_tensor *grad_grad_x, const opmint_tensor *grad_grad_y,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *grad_grad_x_grad,
    opmint_tensor *grad_grad_y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_grad_x),
      ARG(TENSOR, tensor, grad_grad_y), ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {grad_grad_x_grad, grad_grad_y_grad};
  return opmint_dispatch(context, &opmint__add_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__all;
opmint_status opmint_all(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axis),
      ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__all, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__all_raw;
opmint_status opmint_all_raw(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    bool reduce_all, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axis),
      ARG(BOOL, boolean, keepdim), ARG(BOOL, boolean, reduce_all)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__all_raw, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__any;
opmint_status opmint_any(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axis),
      ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__any, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__arange;
opmint_status opmint_arange(
    opmint_context *context, opmint_scalar start, opmint_scalar end, opmint_scalar step,
    opmint_dtype dtype, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(SCALAR, scalar, start), ARG(SCALAR, scalar, end),
      ARG(SCALAR, scalar, step), ARG(DTYPE, dtype, dtype)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__arange, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__argmax;
opmint_status opmint_argmax(
    opmint_context *context, const opmint_tensor *x, int64_t axis, bool keepdims,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INT, integer, axis),
      ARG(BOOL, boolean, keepdims)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__argmax, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__argmin;
opmint_status opmint_argmin(
    opmint_context *context, const opmint_tensor *x, int64_t axis, bool keepdims,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INT, integer, axis),
      ARG(BOOL, boolean, keepdims)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__argmin, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__assign;
opmint_status opmint_assign(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__assign, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__assign_grad;
opmint_status opmint_assign_grad(
    opmint_context *context, const opmint_tensor *out_grad, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__assign_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__attention;
opmint_status opmint_attention(
    opmint_context *context, const opmint_tensor *q, const opmint_tensor *k,
    const opmint_tensor *v, const opmint_tensor *mask, bool causal, double scale,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, q), ARG(TENSOR, tensor, k),
      ARG(TENSOR, tensor, v), ARG(TENSOR, tensor, mask), ARG(BOOL, boolean, causal),
      ARG(FLOAT, real, scale)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__attention, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__attention_grad;
opmint_status opmint_attention_grad(
    opmint_context *context, const opmint_tensor *q, const opmint_tensor *k,
    const opmint_tensor *v, const opmint_tensor *mask, const opmint_tensor *out_grad, bool causal,
    double scale, opmint_tensor *q_grad, opmint_tensor *k_grad, opmint_tensor *v_grad,
    opmint_tensor *mask_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, q), ARG(TENSOR, tensor, k),
      ARG(TENSOR, tensor, v), ARG(TENSOR, tensor, mask), ARG(TENSOR, tensor, out_grad),
      ARG(BOOL, boolean, causal), ARG(FLOAT, real, scale)};
  opmint_tensor *const opmint_outputs[] = {q_grad, k_grad, v_grad, mask_grad};
  return opmint_dispatch(context, &opmint__attention_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cast;
opmint_status opmint_cast(
    opmint_context *context, const opmint_tensor *x, opmint_dtype dtype, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(DTYPE, dtype, dtype)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__cast, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cast_grad;
opmint_status opmint_cast_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__cast_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__clip;
opmint_status opmint_clip(
    opmint_context *context, const opmint_tensor *x, opmint_scalar min, opmint_scalar max,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(SCALAR, scalar, min),
      ARG(SCALAR, scalar, max)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__clip, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__clip_double_grad;
opmint_status opmint_clip_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_scalar min, opmint_scalar max, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(SCALAR, scalar, min), ARG(SCALAR, scalar, max)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__clip_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__clip_grad;
opmint_status opmint_clip_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_scalar min, opmint_scalar max, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(SCALAR, scalar, min), ARG(SCALAR, scalar, max)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__clip_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__concat;
opmint_status opmint_concat(
    opmint_context *context, opmint_tensors x, int64_t axis, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSORS, tensors, x), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch_lists(context, &opmint__concat, opmint_args, opmint_outputs,
                               NULL, 0);
}

extern const opmint_op opmint__concat_double_grad;
opmint_status opmint_concat_double_grad(
    opmint_context *context, opmint_tensors grad_x_grad, int64_t axis,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSORS, tensors, grad_x_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch_lists(context, &opmint__concat_double_grad, opmint_args, opmint_outputs,
                               NULL, 0);
}

extern const opmint_op opmint__concat_grad;
opmint_status opmint_concat_grad(
    opmint_context *context, opmint_tensors x, const opmint_tensor *out_grad, int64_t axis,
    opmint_tensor *const *x_grad, size_t x_grad_count) {
  const opmint_arg opmint_args[] = {ARG(TENSORS, tensors, x), ARG(TENSOR, tensor, out_grad),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {NULL};
  return opmint_dispatch_lists(context, &opmint__concat_grad, opmint_args, opmint_outputs,
                               x_grad, x_grad_count);
}

extern const opmint_op opmint__cos;
opmint_status opmint_cos(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__cos, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cos_double_grad;
opmint_status opmint_cos_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__cos_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cos_grad;
opmint_status opmint_cos_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__cos_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cos_triple_grad;
opmint_status opmint_cos_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__cos_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cross_entropy;
opmint_status opmint_cross_entropy(
    opmint_context *context, const opmint_tensor *logits, const opmint_tensor *label,
    int64_t ignore_index, opmint_tensor *loss) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, logits), ARG(TENSOR, tensor, label),
      ARG(INT, integer, ignore_index)};
  opmint_tensor *const opmint_outputs[] = {loss};
  return opmint_dispatch(context, &opmint__cross_entropy, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cross_entropy_double_grad;
opmint_status opmint_cross_entropy_double_grad(
    opmint_context *context, const opmint_tensor *logits, const opmint_tensor *label,
    const opmint_tensor *grad_loss, const opmint_tensor *grad_logits_grad, int64_t ignore_index,
    opmint_tensor *logits_grad, opmint_tensor *grad_loss_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, logits), ARG(TENSOR, tensor, label),
      ARG(TENSOR, tensor, grad_loss), ARG(TENSOR, tensor, grad_logits_grad),
      ARG(INT, integer, ignore_index)};
  opmint_tensor *const opmint_outputs[] = {logits_grad, grad_loss_grad};
  return opmint_dispatch(context, &opmint__cross_entropy_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cross_entropy_grad;
opmint_status opmint_cross_entropy_grad(
    opmint_context *context, const opmint_tensor *logits, const opmint_tensor *label,
    const opmint_tensor *loss_grad, int64_t ignore_index, opmint_tensor *logits_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, logits), ARG(TENSOR, tensor, label),
      ARG(TENSOR, tensor, loss_grad), ARG(INT, integer, ignore_index)};
  opmint_tensor *const opmint_outputs[] = {logits_grad};
  return opmint_dispatch(context, &opmint__cross_entropy_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cumsum;
opmint_status opmint_cumsum(
    opmint_context *context, const opmint_tensor *x, int64_t axis, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__cumsum, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cumsum_double_grad;
opmint_status opmint_cumsum_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, int64_t axis,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_x_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__cumsum_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__cumsum_grad;
opmint_status opmint_cumsum_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad, int64_t axis,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__cumsum_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__divide;
opmint_status opmint_divide(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__divide, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__divide_double_grad;
opmint_status opmint_divide_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, opmint_tensor *x_grad, opmint_tensor *y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__divide_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__divide_grad;
opmint_status opmint_divide_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out, const opmint_tensor *out_grad, opmint_tensor *x_grad,
    opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__divide_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__elementwise_pow;
opmint_status opmint_elementwise_pow(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__elementwise_pow, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__elementwise_pow_double_grad;
opmint_status opmint_elementwise_pow_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, opmint_tensor *x_grad, opmint_tensor *y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__elementwise_pow_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__elementwise_pow_grad;
opmint_status opmint_elementwise_pow_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__elementwise_pow_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__elu;
opmint_status opmint_elu(
    opmint_context *context, const opmint_tensor *x, double alpha, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(FLOAT, real, alpha)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__elu, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__elu_double_grad;
opmint_status opmint_elu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, double alpha, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(FLOAT, real, alpha)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__elu_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__elu_grad;
opmint_status opmint_elu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad, double alpha,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(FLOAT, real, alpha)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__elu_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__embedding;
opmint_status opmint_embedding(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight,
    int64_t padding_idx, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, weight),
      ARG(INT, integer, padding_idx)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__embedding, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__embedding_double_grad;
opmint_status opmint_embedding_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_weight_grad,
    int64_t padding_idx, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_weight_grad),
      ARG(INT, integer, padding_idx)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__embedding_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__embedding_grad;
opmint_status opmint_embedding_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight,
    const opmint_tensor *out_grad, int64_t padding_idx, opmint_tensor *weight_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, weight),
      ARG(TENSOR, tensor, out_grad), ARG(INT, integer, padding_idx)};
  opmint_tensor *const opmint_outputs[] = {weight_grad};
  return opmint_dispatch(context, &opmint__embedding_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__equal;
opmint_status opmint_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__equal, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__erf;
opmint_status opmint_erf(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__erf, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__erf_double_grad;
opmint_status opmint_erf_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__erf_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__erf_grad;
opmint_status opmint_erf_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__erf_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__erfc;
opmint_status opmint_erfc(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__erfc, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__erfc_double_grad;
opmint_status opmint_erfc_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__erfc_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__erfc_grad;
opmint_status opmint_erfc_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__erfc_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__exp;
opmint_status opmint_exp(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__exp, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__exp_double_grad;
opmint_status opmint_exp_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *out_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {out_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__exp_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__exp_grad;
opmint_status opmint_exp_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__exp_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__expand;
opmint_status opmint_expand(
    opmint_context *context, const opmint_tensor *x, opmint_ints shape, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, shape)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__expand, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__expand_as;
opmint_status opmint_expand_as(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    opmint_ints target_shape, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(INTS, ints, target_shape)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__expand_as, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__expand_as_grad;
opmint_status opmint_expand_as_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints target_shape, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, target_shape)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__expand_as_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__expand_double_grad;
opmint_status opmint_expand_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints shape,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_x_grad), ARG(INTS, ints, shape)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__expand_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__expand_grad;
opmint_status opmint_expand_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints shape, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, shape)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__expand_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__expm1;
opmint_status opmint_expm1(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__expm1, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__expm1_double_grad;
opmint_status opmint_expm1_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__expm1_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__expm1_grad;
opmint_status opmint_expm1_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__expm1_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__floor;
opmint_status opmint_floor(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__floor, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__floor_double_grad;
opmint_status opmint_floor_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__floor_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__floor_grad;
opmint_status opmint_floor_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__floor_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__full;
opmint_status opmint_full(
    opmint_context *context, opmint_ints shape, opmint_scalar value, opmint_dtype dtype,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(INTS, ints, shape), ARG(SCALAR, scalar, value),
      ARG(DTYPE, dtype, dtype)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__full, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__gelu;
opmint_status opmint_gelu(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__gelu, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__gelu_double_grad;
opmint_status opmint_gelu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__gelu_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__gelu_grad;
opmint_status opmint_gelu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__gelu_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__gelu_tanh;
opmint_status opmint_gelu_tanh(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__gelu_tanh, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__gelu_tanh_double_grad;
opmint_status opmint_gelu_tanh_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__gelu_tanh_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__gelu_tanh_grad;
opmint_status opmint_gelu_tanh_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__gelu_tanh_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__gelu_triple_grad;
opmint_status opmint_gelu_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__gelu_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__greater_equal;
opmint_status opmint_greater_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__greater_equal, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__greater_than;
opmint_status opmint_greater_than(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__greater_than, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__hardswish;
opmint_status opmint_hardswish(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__hardswish, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__hardswish_double_grad;
opmint_status opmint_hardswish_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__hardswish_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__hardswish_grad;
opmint_status opmint_hardswish_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__hardswish_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__index_select;
opmint_status opmint_index_select(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *index, int64_t axis,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, index),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__index_select, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__index_select_double_grad;
opmint_status opmint_index_select_double_grad(
    opmint_context *context, const opmint_tensor *index, const opmint_tensor *grad_x_grad,
    int64_t axis, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, index), ARG(TENSOR, tensor, grad_x_grad),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__index_select_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__index_select_grad;
opmint_status opmint_index_select_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *index,
    const opmint_tensor *out_grad, int64_t axis, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, index),
      ARG(TENSOR, tensor, out_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__index_select_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__isfinite;
opmint_status opmint_isfinite(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__isfinite, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__isinf;
opmint_status opmint_isinf(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__isinf, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__isnan;
opmint_status opmint_isnan(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__isnan, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__layer_norm;
opmint_status opmint_layer_norm(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *scale,
    const opmint_tensor *bias, double epsilon, int64_t begin_norm_axis, opmint_tensor *out,
    opmint_tensor *mean, opmint_tensor *variance) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, scale),
      ARG(TENSOR, tensor, bias), ARG(FLOAT, real, epsilon), ARG(INT, integer, begin_norm_axis)};
  opmint_tensor *const opmint_outputs[] = {out, mean, variance};
  return opmint_dispatch(context, &opmint__layer_norm, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__layer_norm_double_grad;
opmint_status opmint_layer_norm_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *scale,
    const opmint_tensor *bias, const opmint_tensor *grad_out, const opmint_tensor *grad_mean,
    const opmint_tensor *grad_variance, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_scale_grad, const opmint_tensor *grad_bias_grad, double epsilon,
    int64_t begin_norm_axis, opmint_tensor *x_grad, opmint_tensor *scale_grad,
    opmint_tensor *bias_grad, opmint_tensor *grad_out_grad, opmint_tensor *grad_mean_grad,
    opmint_tensor *grad_variance_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, scale),
      ARG(TENSOR, tensor, bias), ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_mean),
      ARG(TENSOR, tensor, grad_variance), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_scale_grad), ARG(TENSOR, tensor, grad_bias_grad),
      ARG(FLOAT, real, epsilon), ARG(INT, integer, begin_norm_axis)};
  opmint_tensor *const opmint_outputs[] = {x_grad, scale_grad, bias_grad, grad_out_grad,
      grad_mean_grad, grad_variance_grad};
  return opmint_dispatch(context, &opmint__layer_norm_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__layer_norm_grad;
opmint_status opmint_layer_norm_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *scale,
    const opmint_tensor *bias, const opmint_tensor *out_grad, const opmint_tensor *mean_grad,
    const opmint_tensor *variance_grad, double epsilon, int64_t begin_norm_axis,
    opmint_tensor *x_grad, opmint_tensor *scale_grad, opmint_tensor *bias_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, scale),
      ARG(TENSOR, tensor, bias), ARG(TENSOR, tensor, out_grad), ARG(TENSOR, tensor, mean_grad),
      ARG(TENSOR, tensor, variance_grad), ARG(FLOAT, real, epsilon),
      ARG(INT, integer, begin_norm_axis)};
  opmint_tensor *const opmint_outputs[] = {x_grad, scale_grad, bias_grad};
  return opmint_dispatch(context, &opmint__layer_norm_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__leaky_relu;
opmint_status opmint_leaky_relu(
    opmint_context *context, const opmint_tensor *x, double negative_slope, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(FLOAT, real, negative_slope)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__leaky_relu, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__leaky_relu_double_grad;
opmint_status opmint_leaky_relu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, double negative_slope, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(FLOAT, real, negative_slope)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__leaky_relu_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__leaky_relu_grad;
opmint_status opmint_leaky_relu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    double negative_slope, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(FLOAT, real, negative_slope)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__leaky_relu_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__less_equal;
opmint_status opmint_less_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__less_equal, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__less_than;
opmint_status opmint_less_than(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__less_than, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log;
opmint_status opmint_log(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__log, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log1p;
opmint_status opmint_log1p(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__log1p, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log1p_double_grad;
opmint_status opmint_log1p_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__log1p_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log1p_grad;
opmint_status opmint_log1p_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__log1p_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log_double_grad;
opmint_status opmint_log_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__log_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log_grad;
opmint_status opmint_log_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__log_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log_softmax;
opmint_status opmint_log_softmax(
    opmint_context *context, const opmint_tensor *x, int64_t axis, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__log_softmax, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log_softmax_double_grad;
opmint_status opmint_log_softmax_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, int64_t axis, opmint_tensor *out_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__log_softmax_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log_softmax_grad;
opmint_status opmint_log_softmax_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad,
    int64_t axis, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, out_grad),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__log_softmax_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__log_triple_grad;
opmint_status opmint_log_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__log_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__logical_and;
opmint_status opmint_logical_and(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__logical_and, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__logical_not;
opmint_status opmint_logical_not(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__logical_not, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__logical_or;
opmint_status opmint_logical_or(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__logical_or, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__logsumexp;
opmint_status opmint_logsumexp(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axis),
      ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__logsumexp, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__logsumexp_double_grad;
opmint_status opmint_logsumexp_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__logsumexp_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__logsumexp_grad;
opmint_status opmint_logsumexp_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__logsumexp_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__matmul;
opmint_status opmint_matmul(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, bool transpose_x,
    bool transpose_y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(BOOL, boolean, transpose_x), ARG(BOOL, boolean, transpose_y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__matmul, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__matmul_double_grad;
opmint_status opmint_matmul_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, bool transpose_x, bool transpose_y, opmint_tensor *x_grad,
    opmint_tensor *y_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_y_grad), ARG(BOOL, boolean, transpose_x),
      ARG(BOOL, boolean, transpose_y)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__matmul_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__matmul_grad;
opmint_status opmint_matmul_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, bool transpose_x, bool transpose_y, opmint_tensor *x_grad,
    opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out_grad), ARG(BOOL, boolean, transpose_x),
      ARG(BOOL, boolean, transpose_y)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__matmul_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__max;
opmint_status opmint_max(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axis),
      ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__max, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__max_double_grad;
opmint_status opmint_max_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__max_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__max_grad;
opmint_status opmint_max_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__max_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__maximum;
opmint_status opmint_maximum(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__maximum, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__maximum_double_grad;
opmint_status opmint_maximum_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, grad_x_grad), ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__maximum_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__maximum_grad;
opmint_status opmint_maximum_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__maximum_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__mean;
opmint_status opmint_mean(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axis),
      ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__mean, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__mean_double_grad;
opmint_status opmint_mean_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__mean_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__mean_grad;
opmint_status opmint_mean_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__mean_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__min;
opmint_status opmint_min(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axis),
      ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__min, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__min_double_grad;
opmint_status opmint_min_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__min_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__min_grad;
opmint_status opmint_min_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__min_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__minimum;
opmint_status opmint_minimum(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__minimum, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__minimum_double_grad;
opmint_status opmint_minimum_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, grad_x_grad), ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__minimum_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__minimum_grad;
opmint_status opmint_minimum_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__minimum_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__mish;
opmint_status opmint_mish(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__mish, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__mish_double_grad;
opmint_status opmint_mish_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__mish_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__mish_grad;
opmint_status opmint_mish_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__mish_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__multiply;
opmint_status opmint_multiply(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__multiply, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__multiply_double_grad;
opmint_status opmint_multiply_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, opmint_tensor *x_grad, opmint_tensor *y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__multiply_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__multiply_grad;
opmint_status opmint_multiply_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__multiply_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__multiply_triple_grad;
opmint_status opmint_multiply_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *fwd_grad_out, const opmint_tensor *fwd_grad_grad_x,
    const opmint_tensor *fwd_grad_grad_y, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, const opmint_tensor *grad_grad_out_grad,
    opmint_tensor *x_grad, opmint_tensor *y_grad, opmint_tensor *fwd_grad_out_grad,
    opmint_tensor *fwd_grad_grad_x_grad, opmint_tensor *fwd_grad_grad_y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, fwd_grad_out), ARG(TENSOR, tensor, fwd_grad_grad_x),
      ARG(TENSOR, tensor, fwd_grad_grad_y), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_y_grad), ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad, fwd_grad_out_grad, fwd_grad_grad_x_grad,
      fwd_grad_grad_y_grad};
  return opmint_dispatch(context, &opmint__multiply_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__not_equal;
opmint_status opmint_not_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__not_equal, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__pow;
opmint_status opmint_pow(
    opmint_context *context, const opmint_tensor *x, opmint_scalar y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(SCALAR, scalar, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__pow, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__pow_double_grad;
opmint_status opmint_pow_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_scalar y, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(SCALAR, scalar, y)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__pow_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__pow_grad;
opmint_status opmint_pow_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_scalar y, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(SCALAR, scalar, y)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__pow_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__relu;
opmint_status opmint_relu(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__relu, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__relu_double_grad;
opmint_status opmint_relu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__relu_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__relu_grad;
opmint_status opmint_relu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__relu_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__relu_triple_grad;
opmint_status opmint_relu_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__relu_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__reshape;
opmint_status opmint_reshape(
    opmint_context *context, const opmint_tensor *x, opmint_ints shape, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, shape)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__reshape, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__reshape_double_grad;
opmint_status opmint_reshape_double_grad(
    opmint_context *context, const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__reshape_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__reshape_grad;
opmint_status opmint_reshape_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__reshape_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rms_norm;
opmint_status opmint_rms_norm(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight, double epsilon,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, weight),
      ARG(FLOAT, real, epsilon)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__rms_norm, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rms_norm_double_grad;
opmint_status opmint_rms_norm_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_weight_grad, double epsilon, opmint_tensor *x_grad,
    opmint_tensor *weight_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, weight),
      ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_weight_grad), ARG(FLOAT, real, epsilon)};
  opmint_tensor *const opmint_outputs[] = {x_grad, weight_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__rms_norm_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rms_norm_grad;
opmint_status opmint_rms_norm_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight,
    const opmint_tensor *out_grad, double epsilon, opmint_tensor *x_grad,
    opmint_tensor *weight_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, weight),
      ARG(TENSOR, tensor, out_grad), ARG(FLOAT, real, epsilon)};
  opmint_tensor *const opmint_outputs[] = {x_grad, weight_grad};
  return opmint_dispatch(context, &opmint__rms_norm_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rope;
opmint_status opmint_rope(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *cos,
    const opmint_tensor *sin, bool interleaved, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, cos),
      ARG(TENSOR, tensor, sin), ARG(BOOL, boolean, interleaved)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__rope, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rope_double_grad;
opmint_status opmint_rope_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *cos,
    const opmint_tensor *sin, const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_cos_grad, const opmint_tensor *grad_sin_grad, bool interleaved,
    opmint_tensor *x_grad, opmint_tensor *cos_grad, opmint_tensor *sin_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, cos),
      ARG(TENSOR, tensor, sin), ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_cos_grad), ARG(TENSOR, tensor, grad_sin_grad),
      ARG(BOOL, boolean, interleaved)};
  opmint_tensor *const opmint_outputs[] = {x_grad, cos_grad, sin_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__rope_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rope_grad;
opmint_status opmint_rope_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *cos,
    const opmint_tensor *sin, const opmint_tensor *out_grad, bool interleaved,
    opmint_tensor *x_grad, opmint_tensor *cos_grad, opmint_tensor *sin_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, cos),
      ARG(TENSOR, tensor, sin), ARG(TENSOR, tensor, out_grad), ARG(BOOL, boolean, interleaved)};
  opmint_tensor *const opmint_outputs[] = {x_grad, cos_grad, sin_grad};
  return opmint_dispatch(context, &opmint__rope_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rsqrt;
opmint_status opmint_rsqrt(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__rsqrt, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rsqrt_double_grad;
opmint_status opmint_rsqrt_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__rsqrt_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__rsqrt_grad;
opmint_status opmint_rsqrt_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__rsqrt_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__scale;
opmint_status opmint_scale(
    opmint_context *context, const opmint_tensor *x, opmint_scalar scale, opmint_scalar bias,
    bool bias_after_scale, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(SCALAR, scalar, scale),
      ARG(SCALAR, scalar, bias), ARG(BOOL, boolean, bias_after_scale)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__scale, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__scale_grad;
opmint_status opmint_scale_grad(
    opmint_context *context, const opmint_tensor *out_grad, opmint_scalar scale,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out_grad), ARG(SCALAR, scalar, scale)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__scale_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sgd;
opmint_status opmint_sgd(
    opmint_context *context, const opmint_tensor *param, const opmint_tensor *learning_rate,
    const opmint_tensor *grad, const opmint_tensor *master_param, opmint_tensor *param_out,
    opmint_tensor *master_param_out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, param), ARG(TENSOR, tensor, learning_rate),
      ARG(TENSOR, tensor, grad), ARG(TENSOR, tensor, master_param)};
  opmint_tensor *const opmint_outputs[] = {param_out, master_param_out};
  return opmint_dispatch(context, &opmint__sgd, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sigmoid;
opmint_status opmint_sigmoid(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__sigmoid, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sigmoid_double_grad;
opmint_status opmint_sigmoid_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *fwd_grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *out_grad, opmint_tensor *fwd_grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, fwd_grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {out_grad, fwd_grad_out_grad};
  return opmint_dispatch(context, &opmint__sigmoid_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sigmoid_grad;
opmint_status opmint_sigmoid_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__sigmoid_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sigmoid_triple_grad;
opmint_status opmint_sigmoid_triple_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *fwd_grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_out_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *out_grad,
    opmint_tensor *fwd_grad_out_grad, opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, fwd_grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_out_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {out_grad, fwd_grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__sigmoid_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__silu;
opmint_status opmint_silu(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__silu, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__silu_double_grad;
opmint_status opmint_silu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out),
      ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__silu_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__silu_grad;
opmint_status opmint_silu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out,
    const opmint_tensor *out_grad, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out),
      ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__silu_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sin;
opmint_status opmint_sin(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__sin, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sin_double_grad;
opmint_status opmint_sin_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__sin_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sin_grad;
opmint_status opmint_sin_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__sin_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sin_triple_grad;
opmint_status opmint_sin_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__sin_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__slice;
opmint_status opmint_slice(
    opmint_context *context, const opmint_tensor *x, opmint_ints axes, opmint_ints starts,
    opmint_ints ends, opmint_ints steps, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axes),
      ARG(INTS, ints, starts), ARG(INTS, ints, ends), ARG(INTS, ints, steps)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__slice, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__slice_double_grad;
opmint_status opmint_slice_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints axes,
    opmint_ints starts, opmint_ints ends, opmint_ints steps, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_x_grad), ARG(INTS, ints, axes),
      ARG(INTS, ints, starts), ARG(INTS, ints, ends), ARG(INTS, ints, steps)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__slice_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__slice_grad;
opmint_status opmint_slice_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axes, opmint_ints starts, opmint_ints ends, opmint_ints steps,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, axes), ARG(INTS, ints, starts), ARG(INTS, ints, ends),
      ARG(INTS, ints, steps)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__slice_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__softmax;
opmint_status opmint_softmax(
    opmint_context *context, const opmint_tensor *x, int64_t axis, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__softmax, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__softmax_double_grad;
opmint_status opmint_softmax_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, int64_t axis, opmint_tensor *out_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__softmax_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__softmax_grad;
opmint_status opmint_softmax_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad,
    int64_t axis, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, out_grad),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__softmax_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__softplus;
opmint_status opmint_softplus(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__softplus, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__softplus_double_grad;
opmint_status opmint_softplus_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__softplus_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__softplus_grad;
opmint_status opmint_softplus_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__softplus_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__softplus_triple_grad;
opmint_status opmint_softplus_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__softplus_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__split;
opmint_status opmint_split(
    opmint_context *context, const opmint_tensor *x, opmint_ints sections, int64_t axis,
    opmint_tensor *const *out, size_t out_count) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, sections),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {NULL};
  return opmint_dispatch_lists(context, &opmint__split, opmint_args, opmint_outputs,
                               out, out_count);
}

extern const opmint_op opmint__split_double_grad;
opmint_status opmint_split_double_grad(
    opmint_context *context, opmint_tensors grad_out, const opmint_tensor *grad_x_grad,
    int64_t axis, opmint_tensor *const *grad_out_grad, size_t grad_out_grad_count) {
  const opmint_arg opmint_args[] = {ARG(TENSORS, tensors, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {NULL};
  return opmint_dispatch_lists(context, &opmint__split_double_grad, opmint_args, opmint_outputs,
                               grad_out_grad, grad_out_grad_count);
}

extern const opmint_op opmint__split_grad;
opmint_status opmint_split_grad(
    opmint_context *context, opmint_tensors out_grad, int64_t axis, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSORS, tensors, out_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch_lists(context, &opmint__split_grad, opmint_args, opmint_outputs,
                               NULL, 0);
}

extern const opmint_op opmint__sqrt;
opmint_status opmint_sqrt(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__sqrt, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sqrt_double_grad;
opmint_status opmint_sqrt_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__sqrt_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sqrt_grad;
opmint_status opmint_sqrt_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__sqrt_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sqrt_triple_grad;
opmint_status opmint_sqrt_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_grad_x), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_grad_out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, grad_out_grad, grad_grad_x_grad};
  return opmint_dispatch(context, &opmint__sqrt_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__stack;
opmint_status opmint_stack(
    opmint_context *context, opmint_tensors x, int64_t axis, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSORS, tensors, x), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch_lists(context, &opmint__stack, opmint_args, opmint_outputs,
                               NULL, 0);
}

extern const opmint_op opmint__stack_double_grad;
opmint_status opmint_stack_double_grad(
    opmint_context *context, opmint_tensors grad_x_grad, int64_t axis,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSORS, tensors, grad_x_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch_lists(context, &opmint__stack_double_grad, opmint_args, opmint_outputs,
                               NULL, 0);
}

extern const opmint_op opmint__stack_grad;
opmint_status opmint_stack_grad(
    opmint_context *context, opmint_tensors x, const opmint_tensor *out_grad, int64_t axis,
    opmint_tensor *const *x_grad, size_t x_grad_count) {
  const opmint_arg opmint_args[] = {ARG(TENSORS, tensors, x), ARG(TENSOR, tensor, out_grad),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {NULL};
  return opmint_dispatch_lists(context, &opmint__stack_grad, opmint_args, opmint_outputs,
                               x_grad, x_grad_count);
}

extern const opmint_op opmint__subtract;
opmint_status opmint_subtract(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__subtract, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__subtract_double_grad;
opmint_status opmint_subtract_double_grad(
    opmint_context *context, const opmint_tensor *y, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, y), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__subtract_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__subtract_grad;
opmint_status opmint_subtract_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__subtract_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sum;
opmint_status opmint_sum(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, opmint_dtype dtype,
    bool keepdim, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, axis),
      ARG(DTYPE, dtype, dtype), ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__sum, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sum_double_grad;
opmint_status opmint_sum_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_x_grad), ARG(INTS, ints, axis),
      ARG(BOOL, boolean, keepdim)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__sum_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__sum_grad;
opmint_status opmint_sum_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, bool reduce_all, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, axis), ARG(BOOL, boolean, keepdim), ARG(BOOL, boolean, reduce_all)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__sum_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__swiglu;
opmint_status opmint_swiglu(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__swiglu, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__swiglu_double_grad;
opmint_status opmint_swiglu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, opmint_tensor *x_grad, opmint_tensor *y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, grad_out), ARG(TENSOR, tensor, grad_x_grad),
      ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__swiglu_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__swiglu_grad;
opmint_status opmint_swiglu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y),
      ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__swiglu_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__take_along_axis;
opmint_status opmint_take_along_axis(
    opmint_context *context, const opmint_tensor *arr, const opmint_tensor *indices, int64_t axis,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, arr), ARG(TENSOR, tensor, indices),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__take_along_axis, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__take_along_axis_double_grad;
opmint_status opmint_take_along_axis_double_grad(
    opmint_context *context, const opmint_tensor *indices, const opmint_tensor *grad_arr_grad,
    int64_t axis, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, indices),
      ARG(TENSOR, tensor, grad_arr_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__take_along_axis_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__take_along_axis_grad;
opmint_status opmint_take_along_axis_grad(
    opmint_context *context, const opmint_tensor *arr, const opmint_tensor *indices,
    const opmint_tensor *out_grad, int64_t axis, opmint_tensor *arr_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, arr), ARG(TENSOR, tensor, indices),
      ARG(TENSOR, tensor, out_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {arr_grad};
  return opmint_dispatch(context, &opmint__take_along_axis_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tanh;
opmint_status opmint_tanh(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__tanh, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tanh_double_grad;
opmint_status opmint_tanh_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *out_grad, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad)};
  opmint_tensor *const opmint_outputs[] = {out_grad, grad_out_grad};
  return opmint_dispatch(context, &opmint__tanh_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tanh_grad;
opmint_status opmint_tanh_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__tanh_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tanh_triple_grad;
opmint_status opmint_tanh_triple_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out_forward,
    const opmint_tensor *grad_x_grad_forward, const opmint_tensor *grad_out_new_grad,
    const opmint_tensor *grad_out_grad_grad, opmint_tensor *out_grad,
    opmint_tensor *grad_out_forward_grad, opmint_tensor *grad_x_grad_forward_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out),
      ARG(TENSOR, tensor, grad_out_forward), ARG(TENSOR, tensor, grad_x_grad_forward),
      ARG(TENSOR, tensor, grad_out_new_grad), ARG(TENSOR, tensor, grad_out_grad_grad)};
  opmint_tensor *const opmint_outputs[] = {out_grad, grad_out_forward_grad,
      grad_x_grad_forward_grad};
  return opmint_dispatch(context, &opmint__tanh_triple_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tile;
opmint_status opmint_tile(
    opmint_context *context, const opmint_tensor *x, opmint_ints repeat_times, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, repeat_times)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__tile, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tile_double_grad;
opmint_status opmint_tile_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints repeat_times,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_x_grad),
      ARG(INTS, ints, repeat_times)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__tile_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tile_grad;
opmint_status opmint_tile_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints repeat_times, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, out_grad),
      ARG(INTS, ints, repeat_times)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__tile_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__topk;
opmint_status opmint_topk(
    opmint_context *context, const opmint_tensor *x, int64_t k, int64_t axis, bool largest,
    opmint_tensor *out, opmint_tensor *indices) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INT, integer, k),
      ARG(INT, integer, axis), ARG(BOOL, boolean, largest)};
  opmint_tensor *const opmint_outputs[] = {out, indices};
  return opmint_dispatch(context, &opmint__topk, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__topk_double_grad;
opmint_status opmint_topk_double_grad(
    opmint_context *context, const opmint_tensor *indices, const opmint_tensor *grad_x_grad,
    int64_t axis, opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, indices), ARG(TENSOR, tensor, grad_x_grad),
      ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__topk_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__topk_grad;
opmint_status opmint_topk_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *indices,
    const opmint_tensor *out_grad, int64_t axis, opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, indices),
      ARG(TENSOR, tensor, out_grad), ARG(INT, integer, axis)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__topk_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__transpose;
opmint_status opmint_transpose(
    opmint_context *context, const opmint_tensor *x, opmint_ints perm, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INTS, ints, perm)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__transpose, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__transpose_double_grad;
opmint_status opmint_transpose_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints perm,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_x_grad), ARG(INTS, ints, perm)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__transpose_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__transpose_grad;
opmint_status opmint_transpose_grad(
    opmint_context *context, const opmint_tensor *out_grad, opmint_ints perm,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out_grad), ARG(INTS, ints, perm)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__transpose_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tril;
opmint_status opmint_tril(
    opmint_context *context, const opmint_tensor *x, int64_t diagonal, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INT, integer, diagonal)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__tril, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tril_double_grad;
opmint_status opmint_tril_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, int64_t diagonal,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_x_grad), ARG(INT, integer, diagonal)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__tril_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__tril_grad;
opmint_status opmint_tril_grad(
    opmint_context *context, const opmint_tensor *out_grad, int64_t diagonal,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out_grad), ARG(INT, integer, diagonal)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__tril_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__triu;
opmint_status opmint_triu(
    opmint_context *context, const opmint_tensor *x, int64_t diagonal, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(INT, integer, diagonal)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__triu, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__triu_double_grad;
opmint_status opmint_triu_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, int64_t diagonal,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, grad_x_grad), ARG(INT, integer, diagonal)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__triu_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__triu_grad;
opmint_status opmint_triu_grad(
    opmint_context *context, const opmint_tensor *out_grad, int64_t diagonal,
    opmint_tensor *x_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, out_grad), ARG(INT, integer, diagonal)};
  opmint_tensor *const opmint_outputs[] = {x_grad};
  return opmint_dispatch(context, &opmint__triu_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__where;
opmint_status opmint_where(
    opmint_context *context, const opmint_tensor *condition, const opmint_tensor *x,
    const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, condition), ARG(TENSOR, tensor, x),
      ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__where, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__where_double_grad;
opmint_status opmint_where_double_grad(
    opmint_context *context, const opmint_tensor *condition, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, condition), ARG(TENSOR, tensor, grad_out),
      ARG(TENSOR, tensor, grad_x_grad), ARG(TENSOR, tensor, grad_y_grad)};
  opmint_tensor *const opmint_outputs[] = {grad_out_grad};
  return opmint_dispatch(context, &opmint__where_double_grad, opmint_args, opmint_outputs);
}

extern const opmint_op opmint__where_grad;
opmint_status opmint_where_grad(
    opmint_context *context, const opmint_tensor *condition, const opmint_tensor *x,
    const opmint_tensor *y, const opmint_tensor *out_grad, opmint_tensor *x_grad,
    opmint_tensor *y_grad) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, condition), ARG(TENSOR, tensor, x),
      ARG(TENSOR, tensor, y), ARG(TENSOR, tensor, out_grad)};
  opmint_tensor *const opmint_outputs[] = {x_grad, y_grad};
  return opmint_dispatch(context, &opmint__where_grad, opmint_args, opmint_outputs);
}
