// Generated from the YAML files by codegen/. Do not edit.
// One typed function for each op. call.h says what an output may be; an absent input is NULL.
#ifndef OPMINT_OPS_H
#define OPMINT_OPS_H

#include <opmint/call.h>

// Whether every element along `axis` is nonzero. NaN is true. An empty `axis` means every axis.
// Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_all(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out);

// The kernel behind `all`. With `reduce_all` it reduces every axis, whatever `axis` says.
OPMINT_API opmint_status opmint_all_raw(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    bool reduce_all, opmint_tensor *out);

// Whether some element along `axis` is nonzero. NaN is true. An empty `axis` means every axis.
// Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_any(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out);

// A copy of `x`, bit for bit.
OPMINT_API opmint_status opmint_assign(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// A copy of `out_grad`.
OPMINT_API opmint_status opmint_assign_grad(
    opmint_context *context, const opmint_tensor *out_grad, opmint_tensor *x_grad);

// Converts `x` to `dtype`, rounding once, to nearest even. Floats truncate and saturate on their
// way to an integer, and NaN gives 0. Integers wrap. A complex number gives its real part, or, as
// a bool, whether it is nonzero.
OPMINT_API opmint_status opmint_cast(
    opmint_context *context, const opmint_tensor *x, opmint_dtype dtype, opmint_tensor *out);

// Casts `out_grad` to the dtype of `x`.
// Needs no data: x.
OPMINT_API opmint_status opmint_cast_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// Whether `x` equals `y`, with broadcasting. There is no tolerance, and NaN equals nothing.
OPMINT_API opmint_status opmint_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// A copy of `x`, repeated to fill `shape`, with which it is aligned at the right. A size of -1
// keeps an existing dimension, and an empty `shape` changes nothing.
// Defaults: shape={}.
OPMINT_API opmint_status opmint_expand(
    opmint_context *context, const opmint_tensor *x, opmint_ints shape, opmint_tensor *out);

// Expands `x` to the shape of `y` or, without `y`, to `target_shape`.
// May be absent: y. Needs no data: y. Defaults: target_shape={}.
OPMINT_API opmint_status opmint_expand_as(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    opmint_ints target_shape, opmint_tensor *out);

// Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count.
// Needs no data: x. Defaults: target_shape={}.
OPMINT_API opmint_status opmint_expand_as_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints target_shape, opmint_tensor *x_grad);

// Expands `grad_x_grad` to `shape`.
OPMINT_API opmint_status opmint_expand_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints shape,
    opmint_tensor *grad_out_grad);

// Sums `out_grad` down to the shape of `x`. Only the two tensors' shapes count.
// Needs no data: x. Defaults: shape={}.
OPMINT_API opmint_status opmint_expand_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints shape, opmint_tensor *x_grad);

// A tensor of `shape` that holds `value`, converted to `dtype` as `cast` would.
// Defaults: dtype=float32.
OPMINT_API opmint_status opmint_full(
    opmint_context *context, opmint_ints shape, opmint_scalar value, opmint_dtype dtype,
    opmint_tensor *out);

// Whether `x` is at least `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_greater_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` is above `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_greater_than(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` is at most `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_less_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` is below `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_less_than(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` differs from `y`, with broadcasting. True where either is NaN.
OPMINT_API opmint_status opmint_not_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The sum along `axis`, where an empty list means every axis. Casts `x` to `dtype` first, if one
// is given. Otherwise bool and integers give int64, though uint64 stays.
// Defaults: axis={}, dtype=none, keepdim=false.
OPMINT_API opmint_status opmint_sum(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, opmint_dtype dtype,
    bool keepdim, opmint_tensor *out);

// Sums `grad_x_grad` along `axis`, in its own dtype.
// Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_sum_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim,
    opmint_tensor *grad_out_grad);

// Repeats `out_grad` along the axes that were summed, and casts it to the dtype of `x`.
// Needs no data: x. Defaults: axis={}, keepdim=false, reduce_all=false.
OPMINT_API opmint_status opmint_sum_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, bool reduce_all, opmint_tensor *x_grad);

// Picks `x` where `condition` is true and `y` elsewhere, bit for bit. All three broadcast.
// Must be bool: condition.
OPMINT_API opmint_status opmint_where(
    opmint_context *context, const opmint_tensor *condition, const opmint_tensor *x,
    const opmint_tensor *y, opmint_tensor *out);

// Picks between the two incoming gradients, an absent one being zero, in the shape of `grad_out`.
// May be absent: grad_x_grad, grad_y_grad. Needs no data: grad_out. Must be bool: condition.
OPMINT_API opmint_status opmint_where_double_grad(
    opmint_context *context, const opmint_tensor *condition, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad);

// Gives `out_grad` to the operand that was picked and zero to the other, summed to their shapes.
// Needs no data: x, y. Must be bool: condition.
OPMINT_API opmint_status opmint_where_grad(
    opmint_context *context, const opmint_tensor *condition, const opmint_tensor *x,
    const opmint_tensor *y, const opmint_tensor *out_grad, opmint_tensor *x_grad,
    opmint_tensor *y_grad);

#endif
