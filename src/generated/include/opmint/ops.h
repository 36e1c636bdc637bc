// Generated from the YAML files by codegen/. Do not edit.
// One typed function for each op. call.h says what an output may be; an absent input is NULL.
#ifndef OPMINT_OPS_H
#define OPMINT_OPS_H

#include <opmint/call.h>

// The magnitude of `x`. Its gradient at 0 is 0.
OPMINT_API opmint_status opmint_abs(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `abs`, derived from its formula.
// Needs no data: grad_out.
OPMINT_API opmint_status opmint_abs_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `abs`, derived from its formula.
OPMINT_API opmint_status opmint_abs_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The third-order gradient of `abs`, derived from its formula.
// May be absent: grad_x_grad, grad_grad_out_grad. Needs no data: grad_out, grad_grad_x,
// grad_x_grad.
OPMINT_API opmint_status opmint_abs_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad);

// The sum, with broadcasting. Integers wrap.
OPMINT_API opmint_status opmint_add(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The sum of the incoming gradients, in the shape of `grad_out`.
// May be absent: grad_x_grad, grad_y_grad. Needs no data: y, grad_out.
OPMINT_API opmint_status opmint_add_double_grad(
    opmint_context *context, const opmint_tensor *y, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad);

// `out_grad`, summed to the shape of each operand.
// Needs no data: x, y.
OPMINT_API opmint_status opmint_add_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad);

// The incoming gradient, summed to the shape of each operand.
// Needs no data: grad_grad_x, grad_grad_y.
OPMINT_API opmint_status opmint_add_triple_grad(
    opmint_context *context, const opmint_tensor *grad_grad_x, const opmint_tensor *grad_grad_y,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *grad_grad_x_grad,
    opmint_tensor *grad_grad_y_grad);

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

// The cosine.
OPMINT_API opmint_status opmint_cos(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `cos`, derived from its formula.
OPMINT_API opmint_status opmint_cos_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `cos`, derived from its formula.
OPMINT_API opmint_status opmint_cos_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The third-order gradient of `cos`, derived from its formula.
// May be absent: grad_x_grad, grad_grad_out_grad.
OPMINT_API opmint_status opmint_cos_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad);

// The quotient, with broadcasting. Integer division truncates, and gives 0 where `y` is 0.
OPMINT_API opmint_status opmint_divide(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The gradient of `divide_grad`, with the dependence of `out` on `x` and `y` folded in.
// May be absent: grad_x_grad, grad_y_grad.
OPMINT_API opmint_status opmint_divide_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, opmint_tensor *x_grad, opmint_tensor *y_grad,
    opmint_tensor *grad_out_grad);

// The gradients of a quotient. They come from `x` and `y`, so `out` gives only its shape.
// Needs no data: out.
OPMINT_API opmint_status opmint_divide_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out, const opmint_tensor *out_grad, opmint_tensor *x_grad,
    opmint_tensor *y_grad);

// Whether `x` equals `y`, with broadcasting. There is no tolerance, and NaN equals nothing.
OPMINT_API opmint_status opmint_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The exponential.
OPMINT_API opmint_status opmint_exp(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The gradient of `exp_grad`.
OPMINT_API opmint_status opmint_exp_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *out_grad, opmint_tensor *grad_out_grad);

// The gradient of `exp`, from `out`.
OPMINT_API opmint_status opmint_exp_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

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

// x (1 + erf(x / sqrt(2))) / 2, through erfc, which keeps the lower tail accurate.
OPMINT_API opmint_status opmint_gelu(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `gelu`, derived from its formula.
OPMINT_API opmint_status opmint_gelu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `gelu`, derived from its formula.
OPMINT_API opmint_status opmint_gelu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The third-order gradient of `gelu`, derived from its formula.
// May be absent: grad_x_grad, grad_grad_out_grad.
OPMINT_API opmint_status opmint_gelu_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad);

// Whether `x` is at least `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_greater_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` is above `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_greater_than(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` is neither an infinity nor NaN.
OPMINT_API opmint_status opmint_isfinite(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// Whether `x` is an infinity.
OPMINT_API opmint_status opmint_isinf(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// Whether `x` is NaN.
OPMINT_API opmint_status opmint_isnan(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// Whether `x` is at most `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_less_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` is below `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_less_than(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The natural logarithm.
OPMINT_API opmint_status opmint_log(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `log`, derived from its formula.
OPMINT_API opmint_status opmint_log_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `log`, derived from its formula.
OPMINT_API opmint_status opmint_log_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The third-order gradient of `log`, derived from its formula.
// May be absent: grad_x_grad, grad_grad_out_grad.
OPMINT_API opmint_status opmint_log_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad);

// Whether both are true, with broadcasting.
OPMINT_API opmint_status opmint_logical_and(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` is false.
OPMINT_API opmint_status opmint_logical_not(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// Whether either is true, with broadcasting.
OPMINT_API opmint_status opmint_logical_or(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The greater, with broadcasting. NaN propagates, and +0 is above -0.
OPMINT_API opmint_status opmint_maximum(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Picks `grad_x_grad` where `x` is strictly the greater, and `grad_y_grad` elsewhere.
// May be absent: grad_x_grad, grad_y_grad.
OPMINT_API opmint_status opmint_maximum_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad);

// Gives `out_grad` to `x` where it is strictly the greater, and to `y` elsewhere.
OPMINT_API opmint_status opmint_maximum_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad);

// The lesser, with broadcasting. NaN propagates, and -0 is below +0.
OPMINT_API opmint_status opmint_minimum(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Picks `grad_x_grad` where `x` is strictly the lesser, and `grad_y_grad` elsewhere.
// May be absent: grad_x_grad, grad_y_grad.
OPMINT_API opmint_status opmint_minimum_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad);

// Gives `out_grad` to `x` where it is strictly the lesser, and to `y` elsewhere.
OPMINT_API opmint_status opmint_minimum_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad);

// The product, with broadcasting. Integers wrap.
OPMINT_API opmint_status opmint_multiply(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The gradient of `multiply_grad`.
// May be absent: grad_x_grad, grad_y_grad.
OPMINT_API opmint_status opmint_multiply_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, opmint_tensor *x_grad, opmint_tensor *y_grad,
    opmint_tensor *grad_out_grad);

// `out_grad` times the other operand, summed to the shape of each.
OPMINT_API opmint_status opmint_multiply_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad);

// The gradient of `multiply_double_grad`.
// May be absent: fwd_grad_grad_x, fwd_grad_grad_y, grad_x_grad, grad_y_grad, grad_grad_out_grad.
OPMINT_API opmint_status opmint_multiply_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *fwd_grad_out, const opmint_tensor *fwd_grad_grad_x,
    const opmint_tensor *fwd_grad_grad_y, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, const opmint_tensor *grad_grad_out_grad,
    opmint_tensor *x_grad, opmint_tensor *y_grad, opmint_tensor *fwd_grad_out_grad,
    opmint_tensor *fwd_grad_grad_x_grad, opmint_tensor *fwd_grad_grad_y_grad);

// Whether `x` differs from `y`, with broadcasting. True where either is NaN.
OPMINT_API opmint_status opmint_not_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The positive part. NaN propagates, and the gradient at 0 is 0.
OPMINT_API opmint_status opmint_relu(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `relu`, derived from its formula.
// Needs no data: grad_out.
OPMINT_API opmint_status opmint_relu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `relu`, derived from its formula.
OPMINT_API opmint_status opmint_relu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The third-order gradient of `relu`, derived from its formula.
// May be absent: grad_x_grad, grad_grad_out_grad. Needs no data: grad_out, grad_grad_x,
// grad_x_grad.
OPMINT_API opmint_status opmint_relu_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad);

// Scales and shifts `x`. The attributes are first cast to the dtype that is computed in.
// Defaults: scale=1.0, bias=0.0, bias_after_scale=true.
OPMINT_API opmint_status opmint_scale(
    opmint_context *context, const opmint_tensor *x, opmint_scalar scale, opmint_scalar bias,
    bool bias_after_scale, opmint_tensor *out);

// Scales `out_grad`. Adding -0 changes nothing, not even the sign of a zero.
// Defaults: scale=1.0.
OPMINT_API opmint_status opmint_scale_grad(
    opmint_context *context, const opmint_tensor *out_grad, opmint_scalar scale,
    opmint_tensor *x_grad);

// The logistic function, 1 / (1 + exp(-x)).
OPMINT_API opmint_status opmint_sigmoid(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The gradient of `sigmoid_grad`.
OPMINT_API opmint_status opmint_sigmoid_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *fwd_grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *out_grad, opmint_tensor *fwd_grad_out_grad);

// The gradient of `sigmoid`, from `out`. It vanishes once `out` has rounded to 1.
OPMINT_API opmint_status opmint_sigmoid_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The gradient of `sigmoid_double_grad`.
// May be absent: grad_out_grad, grad_grad_out_grad.
OPMINT_API opmint_status opmint_sigmoid_triple_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *fwd_grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_out_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *out_grad,
    opmint_tensor *fwd_grad_out_grad, opmint_tensor *grad_grad_x_grad);

// The sigmoid linear unit.
OPMINT_API opmint_status opmint_silu(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The gradient of `silu_grad`, with the dependence of `out` on `x` folded in.
// Needs no data: out.
OPMINT_API opmint_status opmint_silu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The gradient of `silu`. It comes from `x`, so `out` gives only its shape.
// Needs no data: out.
OPMINT_API opmint_status opmint_silu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out,
    const opmint_tensor *out_grad, opmint_tensor *x_grad);

// The sine.
OPMINT_API opmint_status opmint_sin(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `sin`, derived from its formula.
OPMINT_API opmint_status opmint_sin_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `sin`, derived from its formula.
OPMINT_API opmint_status opmint_sin_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The third-order gradient of `sin`, derived from its formula.
// May be absent: grad_x_grad, grad_grad_out_grad.
OPMINT_API opmint_status opmint_sin_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad);

// log(1 + exp(x)), in a form that never overflows and is smooth at 0.
OPMINT_API opmint_status opmint_softplus(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `softplus`, derived from its formula.
OPMINT_API opmint_status opmint_softplus_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `softplus`, derived from its formula.
OPMINT_API opmint_status opmint_softplus_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The third-order gradient of `softplus`, derived from its formula.
// May be absent: grad_x_grad, grad_grad_out_grad.
OPMINT_API opmint_status opmint_softplus_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad);

// The square root.
OPMINT_API opmint_status opmint_sqrt(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `sqrt`, derived from its formula.
OPMINT_API opmint_status opmint_sqrt_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `sqrt`, derived from its formula.
OPMINT_API opmint_status opmint_sqrt_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The third-order gradient of `sqrt`, derived from its formula.
// May be absent: grad_x_grad, grad_grad_out_grad.
OPMINT_API opmint_status opmint_sqrt_triple_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_grad_x, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_grad_out_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad,
    opmint_tensor *grad_grad_x_grad);

// The difference, with broadcasting. Integers wrap.
OPMINT_API opmint_status opmint_subtract(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The difference of the incoming gradients, in the shape of `grad_out`.
// May be absent: grad_x_grad, grad_y_grad. Needs no data: y, grad_out.
OPMINT_API opmint_status opmint_subtract_double_grad(
    opmint_context *context, const opmint_tensor *y, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, const opmint_tensor *grad_y_grad,
    opmint_tensor *grad_out_grad);

// `out_grad` and its negation, summed to the shapes of the operands.
// Needs no data: x, y.
OPMINT_API opmint_status opmint_subtract_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad);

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

// The hyperbolic tangent.
OPMINT_API opmint_status opmint_tanh(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The gradient of `tanh_grad`.
OPMINT_API opmint_status opmint_tanh_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *out_grad, opmint_tensor *grad_out_grad);

// The gradient of `tanh`, from `out`. It vanishes once `out` has rounded to 1 or -1.
OPMINT_API opmint_status opmint_tanh_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The gradient of `tanh_double_grad`.
// May be absent: grad_out_new_grad, grad_out_grad_grad.
OPMINT_API opmint_status opmint_tanh_triple_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out_forward,
    const opmint_tensor *grad_x_grad_forward, const opmint_tensor *grad_out_new_grad,
    const opmint_tensor *grad_out_grad_grad, opmint_tensor *out_grad,
    opmint_tensor *grad_out_forward_grad, opmint_tensor *grad_x_grad_forward_grad);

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
