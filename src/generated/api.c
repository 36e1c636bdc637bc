// Generated from the YAML files by codegen/. Do not edit.
#include <opmint/ops.h>

#include "runtime/job.h"

#define ARG(type, member, value) {OPMINT_ARG_##type, {.member = (value)}}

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

extern const opmint_op opmint__equal;
opmint_status opmint_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__equal, opmint_args, opmint_outputs);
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

extern const opmint_op opmint__full;
opmint_status opmint_full(
    opmint_context *context, opmint_ints shape, opmint_scalar value, opmint_dtype dtype,
    opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(INTS, ints, shape), ARG(SCALAR, scalar, value),
      ARG(DTYPE, dtype, dtype)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__full, opmint_args, opmint_outputs);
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

extern const opmint_op opmint__not_equal;
opmint_status opmint_not_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out) {
  const opmint_arg opmint_args[] = {ARG(TENSOR, tensor, x), ARG(TENSOR, tensor, y)};
  opmint_tensor *const opmint_outputs[] = {out};
  return opmint_dispatch(context, &opmint__not_equal, opmint_args, opmint_outputs);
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
