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

// One step of Adam with the decoupled weight decay `coeff`. `beta1_pow` and `beta2_pow` are the
// betas to the power of the step's number, which counts from 1. To update in place, pass each
// input as its output. `master_param` is a wider copy of `param`, and is the one updated unless it
// is absent or NaN.
// May be absent: master_param. float32 beside a narrower float: learning_rate, moment1, moment2,
// master_param, moment1_out, moment2_out, master_param_out. Defaults: beta1_pow=0.9,
// beta2_pow=0.999, beta1=0.9, beta2=0.999, epsilon=1e-8, coeff=0.01.
OPMINT_API opmint_status opmint_adamw(
    opmint_context *context, const opmint_tensor *param, const opmint_tensor *grad,
    const opmint_tensor *learning_rate, const opmint_tensor *moment1, const opmint_tensor *moment2,
    const opmint_tensor *master_param, double beta1_pow, double beta2_pow, double beta1,
    double beta2, double epsilon, double coeff, opmint_tensor *param_out,
    opmint_tensor *moment1_out, opmint_tensor *moment2_out, opmint_tensor *master_param_out);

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

// The numbers from `start` to before `end`. Element i is start + i step, rounded once, or
// converted to an integer as `cast` would. It is empty if `step` leads away from `end`.
// Defaults: step=1.
OPMINT_API opmint_status opmint_arange(
    opmint_context *context, opmint_scalar start, opmint_scalar end, opmint_scalar step,
    opmint_dtype dtype, opmint_tensor *out);

// The int64 position of the largest value along `axis`. The first of equal values wins, and NaN
// wins over any number. An empty row is an error.
// Defaults: axis=-1, keepdims=false.
OPMINT_API opmint_status opmint_argmax(
    opmint_context *context, const opmint_tensor *x, int64_t axis, bool keepdims,
    opmint_tensor *out);

// The int64 position of the smallest value along `axis`. The first of equal values wins, and NaN
// wins over any number. An empty row is an error.
// Defaults: axis=-1, keepdims=false.
OPMINT_API opmint_status opmint_argmin(
    opmint_context *context, const opmint_tensor *x, int64_t axis, bool keepdims,
    opmint_tensor *out);

// A copy of `x`, bit for bit.
OPMINT_API opmint_status opmint_assign(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// A copy of `out_grad`.
OPMINT_API opmint_status opmint_assign_grad(
    opmint_context *context, const opmint_tensor *out_grad, opmint_tensor *x_grad);

// `softmax(scale * q k^T + mask) v`, for tensors of shape [batch, heads, length, size]. `k` and
// `v` may have fewer heads, each of which serves a run of neighbouring query heads. A `scale` of 0
// means `1 / sqrt(size)`. `mask` broadcasts to the scores: a bool keeps a key where it is true,
// and a float is added. `causal` aligns the last query with the last key. A query with no key left
// gives zeros.
// May be absent: mask. May also be bool: mask. Defaults: causal=false, scale=0.
OPMINT_API opmint_status opmint_attention(
    opmint_context *context, const opmint_tensor *q, const opmint_tensor *k,
    const opmint_tensor *v, const opmint_tensor *mask, bool causal, double scale,
    opmint_tensor *out);

// The gradient of `attention`, which it computes again. That of a float `mask` is summed to its
// shape. That of a bool `mask` is zeros, and that of an absent one is a 0-d zero.
// May be absent: mask. May also be bool: mask. Defaults: causal=false, scale=0.
OPMINT_API opmint_status opmint_attention_grad(
    opmint_context *context, const opmint_tensor *q, const opmint_tensor *k,
    const opmint_tensor *v, const opmint_tensor *mask, const opmint_tensor *out_grad, bool causal,
    double scale, opmint_tensor *q_grad, opmint_tensor *k_grad, opmint_tensor *v_grad,
    opmint_tensor *mask_grad);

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

// Limits `x` to the range from `min` to `max`, or gives `max` if that is empty. NaN stays NaN. The
// gradient passes where `x` is in the range, ends included.
OPMINT_API opmint_status opmint_clip(
    opmint_context *context, const opmint_tensor *x, opmint_scalar min, opmint_scalar max,
    opmint_tensor *out);

// The second-order gradient of `clip`, derived from its formula.
// Needs no data: grad_out.
OPMINT_API opmint_status opmint_clip_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_scalar min, opmint_scalar max, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `clip`, derived from its formula.
OPMINT_API opmint_status opmint_clip_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_scalar min, opmint_scalar max, opmint_tensor *x_grad);

// Joins the tensors of `x` along `axis`. They have one dtype, and the same sizes on their other
// axes.
// Defaults: axis=0.
OPMINT_API opmint_status opmint_concat(
    opmint_context *context, opmint_tensors x, int64_t axis, opmint_tensor *out);

// Joins the tensors of `grad_x_grad`.
// Defaults: axis=0.
OPMINT_API opmint_status opmint_concat_double_grad(
    opmint_context *context, opmint_tensors grad_x_grad, int64_t axis,
    opmint_tensor *grad_out_grad);

// Cuts `out_grad` into the shapes of `x`.
// Needs no data: x. The length of the list output: x.size(). Defaults: axis=0.
OPMINT_API opmint_status opmint_concat_grad(
    opmint_context *context, opmint_tensors x, const opmint_tensor *out_grad, int64_t axis,
    opmint_tensor *const *x_grad, size_t x_grad_count);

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

// For each row of the last axis, minus the `log_softmax` at its label. A label of `ignore_index`
// gives 0 and no gradient, and any other label outside the row gives NaN.
// Must be int32 or int64: label. One for each row: label, loss. Defaults: ignore_index=-100.
OPMINT_API opmint_status opmint_cross_entropy(
    opmint_context *context, const opmint_tensor *logits, const opmint_tensor *label,
    int64_t ignore_index, opmint_tensor *loss);

// The second-order gradient of `cross_entropy`, derived from its formula.
// Must be int32 or int64: label. One for each row: label, grad_loss, grad_loss_grad. Defaults:
// ignore_index=-100.
OPMINT_API opmint_status opmint_cross_entropy_double_grad(
    opmint_context *context, const opmint_tensor *logits, const opmint_tensor *label,
    const opmint_tensor *grad_loss, const opmint_tensor *grad_logits_grad, int64_t ignore_index,
    opmint_tensor *logits_grad, opmint_tensor *grad_loss_grad);

// The first-order gradient of `cross_entropy`, derived from its formula.
// Must be int32 or int64: label. One for each row: label, loss_grad. Defaults: ignore_index=-100.
OPMINT_API opmint_status opmint_cross_entropy_grad(
    opmint_context *context, const opmint_tensor *logits, const opmint_tensor *label,
    const opmint_tensor *loss_grad, int64_t ignore_index, opmint_tensor *logits_grad);

// The running sums along `axis`. Integers give int64, and wrap. float16 and bfloat16 are added in
// float32, and each result is rounded once.
// Defaults: axis=-1.
OPMINT_API opmint_status opmint_cumsum(
    opmint_context *context, const opmint_tensor *x, int64_t axis, opmint_tensor *out);

// The running sums of `grad_x_grad`.
// Defaults: axis=-1.
OPMINT_API opmint_status opmint_cumsum_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, int64_t axis,
    opmint_tensor *grad_out_grad);

// The running sums of `out_grad` from the end of `axis`, in the dtype of `out_grad`.
// Needs no data: x. Defaults: axis=-1.
OPMINT_API opmint_status opmint_cumsum_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad, int64_t axis,
    opmint_tensor *x_grad);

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

// Raises `x` to the tensor `y`, with broadcasting. The special values are those of C's pow().
OPMINT_API opmint_status opmint_elementwise_pow(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The second-order gradient of `elementwise_pow`, derived from its formula.
// May be absent: grad_x_grad, grad_y_grad.
OPMINT_API opmint_status opmint_elementwise_pow_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, opmint_tensor *x_grad, opmint_tensor *y_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `elementwise_pow`, derived from its formula.
OPMINT_API opmint_status opmint_elementwise_pow_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad);

// The exponential linear unit.
// Defaults: alpha=1.0.
OPMINT_API opmint_status opmint_elu(
    opmint_context *context, const opmint_tensor *x, double alpha, opmint_tensor *out);

// The second-order gradient of `elu`, derived from its formula.
// Defaults: alpha=1.0.
OPMINT_API opmint_status opmint_elu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, double alpha, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `elu`, derived from its formula.
// Defaults: alpha=1.0.
OPMINT_API opmint_status opmint_elu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad, double alpha,
    opmint_tensor *x_grad);

// The rows of the 2-d `weight` that `x` names. Unless it is -1, the index `padding_idx` gives
// zeros and no gradient. An index that is negative or past the last row is an error.
// Must be int32 or int64: x. Defaults: padding_idx=-1.
OPMINT_API opmint_status opmint_embedding(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight,
    int64_t padding_idx, opmint_tensor *out);

// Picks from `grad_weight_grad` as `embedding` does from `weight`.
// Must be int32 or int64: x. Defaults: padding_idx=-1.
OPMINT_API opmint_status opmint_embedding_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_weight_grad,
    int64_t padding_idx, opmint_tensor *grad_out_grad);

// Adds each element of `out_grad` to the element of `weight` that it came from.
// Needs no data: weight. Must be int32 or int64: x. Defaults: padding_idx=-1.
OPMINT_API opmint_status opmint_embedding_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight,
    const opmint_tensor *out_grad, int64_t padding_idx, opmint_tensor *weight_grad);

// Whether `x` equals `y`, with broadcasting. There is no tolerance, and NaN equals nothing.
OPMINT_API opmint_status opmint_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The error function.
OPMINT_API opmint_status opmint_erf(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `erf`, derived from its formula.
OPMINT_API opmint_status opmint_erf_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `erf`, derived from its formula.
OPMINT_API opmint_status opmint_erf_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// 1 - erf(x), which keeps its accuracy where it is small.
OPMINT_API opmint_status opmint_erfc(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `erfc`, derived from its formula.
OPMINT_API opmint_status opmint_erfc_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `erfc`, derived from its formula.
OPMINT_API opmint_status opmint_erfc_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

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

// exp(x) - 1, which keeps its accuracy near 0.
OPMINT_API opmint_status opmint_expm1(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `expm1`, derived from its formula.
OPMINT_API opmint_status opmint_expm1_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `expm1`, derived from its formula.
OPMINT_API opmint_status opmint_expm1_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The greatest integer that is not above `x`. Its gradient is 0.
OPMINT_API opmint_status opmint_floor(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `floor`, derived from its formula.
// Needs no data: x, grad_out, grad_x_grad.
OPMINT_API opmint_status opmint_floor_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `floor`, derived from its formula.
// Needs no data: x, out_grad.
OPMINT_API opmint_status opmint_floor_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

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

// GPT-2's approximation of `gelu`, x (1 + tanh(u)) / 2 with u = sqrt(2 / pi) (x + 0.044715 x^3).
// It is computed as x sigmoid(2 u), which keeps the lower tail accurate.
OPMINT_API opmint_status opmint_gelu_tanh(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `gelu_tanh`, derived from its formula.
OPMINT_API opmint_status opmint_gelu_tanh_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `gelu_tanh`, derived from its formula.
OPMINT_API opmint_status opmint_gelu_tanh_grad(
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

// 0 up to -3, `x` from 3 on, and x (x + 3) / 6 between.
OPMINT_API opmint_status opmint_hardswish(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `hardswish`, derived from its formula.
OPMINT_API opmint_status opmint_hardswish_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `hardswish`, derived from its formula.
OPMINT_API opmint_status opmint_hardswish_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The slices of `x` along `axis` that the 1-d `index` names. A negative index counts from the end,
// and one that is out of range is an error.
// Must be int32 or int64: index. Defaults: axis=0.
OPMINT_API opmint_status opmint_index_select(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *index, int64_t axis,
    opmint_tensor *out);

// Picks from `grad_x_grad` as `index_select` does from `x`.
// Must be int32 or int64: index. Defaults: axis=0.
OPMINT_API opmint_status opmint_index_select_double_grad(
    opmint_context *context, const opmint_tensor *index, const opmint_tensor *grad_x_grad,
    int64_t axis, opmint_tensor *grad_out_grad);

// Adds each element of `out_grad` to the element of `x` that it came from.
// Needs no data: x. Must be int32 or int64: index. Defaults: axis=0.
OPMINT_API opmint_status opmint_index_select_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *index,
    const opmint_tensor *out_grad, int64_t axis, opmint_tensor *x_grad);

// Whether `x` is neither an infinity nor NaN.
OPMINT_API opmint_status opmint_isfinite(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// Whether `x` is an infinity.
OPMINT_API opmint_status opmint_isinf(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// Whether `x` is NaN.
OPMINT_API opmint_status opmint_isnan(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// Gives each row a mean of 0 and a variance of 1, then scales and shifts it. A row is
// `begin_norm_axis` and all the axes after it. The variance is the biased one.
// May be absent: scale, bias. float32 beside a narrower float: mean, variance. One for each row:
// mean, variance. Defaults: epsilon=1e-5, begin_norm_axis=-1.
OPMINT_API opmint_status opmint_layer_norm(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *scale,
    const opmint_tensor *bias, double epsilon, int64_t begin_norm_axis, opmint_tensor *out,
    opmint_tensor *mean, opmint_tensor *variance);

// The second-order gradient of `layer_norm`, derived from its formula.
// May be absent: scale, bias, grad_out, grad_mean, grad_variance, grad_x_grad, grad_scale_grad,
// grad_bias_grad. Needs no data: bias, grad_mean. float32 beside a narrower float: grad_mean,
// grad_variance, grad_mean_grad, grad_variance_grad. One for each row: grad_mean, grad_variance,
// grad_mean_grad, grad_variance_grad. Defaults: epsilon=1e-5, begin_norm_axis=-1.
OPMINT_API opmint_status opmint_layer_norm_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *scale,
    const opmint_tensor *bias, const opmint_tensor *grad_out, const opmint_tensor *grad_mean,
    const opmint_tensor *grad_variance, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_scale_grad, const opmint_tensor *grad_bias_grad, double epsilon,
    int64_t begin_norm_axis, opmint_tensor *x_grad, opmint_tensor *scale_grad,
    opmint_tensor *bias_grad, opmint_tensor *grad_out_grad, opmint_tensor *grad_mean_grad,
    opmint_tensor *grad_variance_grad);

// The first-order gradient of `layer_norm`, derived from its formula.
// May be absent: scale, bias, out_grad, mean_grad, variance_grad. Needs no data: bias. float32
// beside a narrower float: mean_grad, variance_grad. One for each row: mean_grad, variance_grad.
// Defaults: epsilon=1e-5, begin_norm_axis=-1.
OPMINT_API opmint_status opmint_layer_norm_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *scale,
    const opmint_tensor *bias, const opmint_tensor *out_grad, const opmint_tensor *mean_grad,
    const opmint_tensor *variance_grad, double epsilon, int64_t begin_norm_axis,
    opmint_tensor *x_grad, opmint_tensor *scale_grad, opmint_tensor *bias_grad);

// Scales `x` where it is not positive.
// Defaults: negative_slope=0.01.
OPMINT_API opmint_status opmint_leaky_relu(
    opmint_context *context, const opmint_tensor *x, double negative_slope, opmint_tensor *out);

// The second-order gradient of `leaky_relu`, derived from its formula.
// Needs no data: grad_out. Defaults: negative_slope=0.01.
OPMINT_API opmint_status opmint_leaky_relu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, double negative_slope, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `leaky_relu`, derived from its formula.
// Defaults: negative_slope=0.01.
OPMINT_API opmint_status opmint_leaky_relu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    double negative_slope, opmint_tensor *x_grad);

// Whether `x` is at most `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_less_equal(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// Whether `x` is below `y`, with broadcasting. False where either is NaN.
OPMINT_API opmint_status opmint_less_than(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The natural logarithm.
OPMINT_API opmint_status opmint_log(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// log(1 + x), which keeps its accuracy near 0.
OPMINT_API opmint_status opmint_log1p(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `log1p`, derived from its formula.
OPMINT_API opmint_status opmint_log1p_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `log1p`, derived from its formula.
OPMINT_API opmint_status opmint_log1p_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The second-order gradient of `log`, derived from its formula.
OPMINT_API opmint_status opmint_log_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `log`, derived from its formula.
OPMINT_API opmint_status opmint_log_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// The logarithm of `softmax`, which neither overflows nor underflows.
// Defaults: axis=-1.
OPMINT_API opmint_status opmint_log_softmax(
    opmint_context *context, const opmint_tensor *x, int64_t axis, opmint_tensor *out);

// The gradient of `log_softmax_grad`. `out_grad` goes on through `log_softmax_grad` to reach `x`.
// Defaults: axis=-1.
OPMINT_API opmint_status opmint_log_softmax_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, int64_t axis, opmint_tensor *out_grad,
    opmint_tensor *grad_out_grad);

// The gradient of `log_softmax`, from its output.
// Defaults: axis=-1.
OPMINT_API opmint_status opmint_log_softmax_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad, int64_t axis,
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

// log(sum(exp(x))) along `axis`, where an empty list means every axis. It never overflows. An
// empty row gives -inf.
// One for each row: out. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_logsumexp(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out);

// The second-order gradient of `logsumexp`, derived from its formula.
// One for each row: grad_out, grad_out_grad. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_logsumexp_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `logsumexp`, derived from its formula.
// One for each row: out_grad. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_logsumexp_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, opmint_tensor *x_grad);

// The matrix product, with NumPy's rules for vectors and batches. Each flag swaps the last two
// axes of its operand, unless that is a vector.
// Defaults: transpose_x=false, transpose_y=false.
OPMINT_API opmint_status opmint_matmul(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, bool transpose_x,
    bool transpose_y, opmint_tensor *out);

// The gradient of `matmul_grad`.
// May be absent: grad_x_grad, grad_y_grad. Defaults: transpose_x=false, transpose_y=false.
OPMINT_API opmint_status opmint_matmul_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, bool transpose_x, bool transpose_y, opmint_tensor *x_grad,
    opmint_tensor *y_grad, opmint_tensor *grad_out_grad);

// The gradients of `matmul`. That of an operand which was broadcast is summed over the batches.
// Defaults: transpose_x=false, transpose_y=false.
OPMINT_API opmint_status opmint_matmul_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, bool transpose_x, bool transpose_y, opmint_tensor *x_grad,
    opmint_tensor *y_grad);

// The greatest element along `axis`, where an empty list means every axis. NaN wins, and an empty
// row gives the dtype's least value. Ties share the gradient equally.
// One for each row: out. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_max(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out);

// The second-order gradient of `max`, derived from its formula.
// Needs no data: grad_out. One for each row: grad_out, grad_out_grad. Defaults: axis={},
// keepdim=false.
OPMINT_API opmint_status opmint_max_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `max`, derived from its formula.
// One for each row: out_grad. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_max_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, opmint_tensor *x_grad);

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

// The mean along `axis`, where an empty list means every axis. An empty row gives NaN.
// One for each row: out. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_mean(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out);

// The second-order gradient of `mean`, derived from its formula.
// Needs no data: x, grad_out. One for each row: grad_out, grad_out_grad. Defaults: axis={},
// keepdim=false.
OPMINT_API opmint_status opmint_mean_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `mean`, derived from its formula.
// Needs no data: x. One for each row: out_grad. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_mean_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, opmint_tensor *x_grad);

// The least element along `axis`, where an empty list means every axis. NaN wins, and an empty row
// gives the dtype's greatest value. Ties share the gradient equally.
// One for each row: out. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_min(
    opmint_context *context, const opmint_tensor *x, opmint_ints axis, bool keepdim,
    opmint_tensor *out);

// The second-order gradient of `min`, derived from its formula.
// Needs no data: grad_out. One for each row: grad_out, grad_out_grad. Defaults: axis={},
// keepdim=false.
OPMINT_API opmint_status opmint_min_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_ints axis, bool keepdim, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `min`, derived from its formula.
// One for each row: out_grad. Defaults: axis={}, keepdim=false.
OPMINT_API opmint_status opmint_min_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axis, bool keepdim, opmint_tensor *x_grad);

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

// A smooth activation that dips below 0.
OPMINT_API opmint_status opmint_mish(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `mish`, derived from its formula.
OPMINT_API opmint_status opmint_mish_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `mish`, derived from its formula.
OPMINT_API opmint_status opmint_mish_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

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

// Raises `x` to a number. The special values are those of C's pow().
OPMINT_API opmint_status opmint_pow(
    opmint_context *context, const opmint_tensor *x, opmint_scalar y, opmint_tensor *out);

// The second-order gradient of `pow`, derived from its formula.
OPMINT_API opmint_status opmint_pow_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_scalar y, opmint_tensor *x_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `pow`, derived from its formula.
OPMINT_API opmint_status opmint_pow_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_scalar y, opmint_tensor *x_grad);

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

// A copy of the elements of `x`, in row-major order, in `shape`. One size may be -1, and is then
// inferred; 0 means zero. `view_reshape` does not copy.
OPMINT_API opmint_status opmint_reshape(
    opmint_context *context, const opmint_tensor *x, opmint_ints shape, opmint_tensor *out);

// Gives `grad_x_grad` the shape of `grad_out`.
// Needs no data: grad_out.
OPMINT_API opmint_status opmint_reshape_double_grad(
    opmint_context *context, const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    opmint_tensor *grad_out_grad);

// Gives `out_grad` the shape of `x`.
// Needs no data: x.
OPMINT_API opmint_status opmint_reshape_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

// Divides `x` by its root mean square along the last axis, and scales it by `weight`.
// Defaults: epsilon=1e-6.
OPMINT_API opmint_status opmint_rms_norm(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight, double epsilon,
    opmint_tensor *out);

// The second-order gradient of `rms_norm`, derived from its formula.
// May be absent: grad_x_grad, grad_weight_grad. Defaults: epsilon=1e-6.
OPMINT_API opmint_status opmint_rms_norm_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_weight_grad, double epsilon, opmint_tensor *x_grad,
    opmint_tensor *weight_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `rms_norm`, derived from its formula.
// Defaults: epsilon=1e-6.
OPMINT_API opmint_status opmint_rms_norm_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *weight,
    const opmint_tensor *out_grad, double epsilon, opmint_tensor *x_grad,
    opmint_tensor *weight_grad);

// Rotates pairs on the last axis of `x`: element i with element i + size / 2, or neighbours if
// `interleaved`. `cos` and `sin` end in size / 2, and broadcast to the other axes of `x`.
// Defaults: interleaved=false.
OPMINT_API opmint_status opmint_rope(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *cos,
    const opmint_tensor *sin, bool interleaved, opmint_tensor *out);

// The gradient of `rope_grad`. An absent incoming gradient is zero.
// May be absent: grad_x_grad, grad_cos_grad, grad_sin_grad. Defaults: interleaved=false.
OPMINT_API opmint_status opmint_rope_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *cos,
    const opmint_tensor *sin, const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_cos_grad, const opmint_tensor *grad_sin_grad, bool interleaved,
    opmint_tensor *x_grad, opmint_tensor *cos_grad, opmint_tensor *sin_grad,
    opmint_tensor *grad_out_grad);

// Rotates `out_grad` back. The gradients of `cos` and `sin` are summed to their shapes.
// Defaults: interleaved=false.
OPMINT_API opmint_status opmint_rope_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *cos,
    const opmint_tensor *sin, const opmint_tensor *out_grad, bool interleaved,
    opmint_tensor *x_grad, opmint_tensor *cos_grad, opmint_tensor *sin_grad);

// The reciprocal of the square root.
OPMINT_API opmint_status opmint_rsqrt(
    opmint_context *context, const opmint_tensor *x, opmint_tensor *out);

// The second-order gradient of `rsqrt`, derived from its formula.
OPMINT_API opmint_status opmint_rsqrt_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, opmint_tensor *x_grad, opmint_tensor *grad_out_grad);

// The first-order gradient of `rsqrt`, derived from its formula.
OPMINT_API opmint_status opmint_rsqrt_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_tensor *x_grad);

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

// One step of gradient descent. To update in place, pass each input as its output. `master_param`
// is a wider copy of `param`, and is the one updated unless it is absent or NaN.
// May be absent: master_param. float32 beside a narrower float: learning_rate, master_param,
// master_param_out.
OPMINT_API opmint_status opmint_sgd(
    opmint_context *context, const opmint_tensor *param, const opmint_tensor *learning_rate,
    const opmint_tensor *grad, const opmint_tensor *master_param, opmint_tensor *param_out,
    opmint_tensor *master_param_out);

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

// A copy of Python's x[start:end:step] along each of `axes`, with its clamping. Empty `axes` cut
// nothing, and if `steps` is empty, each step is 1. `view_slice` does not copy.
// Defaults: steps={}.
OPMINT_API opmint_status opmint_slice(
    opmint_context *context, const opmint_tensor *x, opmint_ints axes, opmint_ints starts,
    opmint_ints ends, opmint_ints steps, opmint_tensor *out);

// Slices `grad_x_grad`.
// Defaults: steps={}.
OPMINT_API opmint_status opmint_slice_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints axes,
    opmint_ints starts, opmint_ints ends, opmint_ints steps, opmint_tensor *grad_out_grad);

// Zeros in the shape of `x`, with `out_grad` where the slice was.
// Needs no data: x. Defaults: steps={}.
OPMINT_API opmint_status opmint_slice_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints axes, opmint_ints starts, opmint_ints ends, opmint_ints steps,
    opmint_tensor *x_grad);

// The exponentials of `x`, scaled to sum to 1 along `axis`. -inf gives exactly 0. A row that is
// all -inf, or that holds NaN or +inf, is NaN.
// Defaults: axis=-1.
OPMINT_API opmint_status opmint_softmax(
    opmint_context *context, const opmint_tensor *x, int64_t axis, opmint_tensor *out);

// The gradient of `softmax_grad`. `out_grad` goes on through `softmax_grad` to reach `x`.
// Defaults: axis=-1.
OPMINT_API opmint_status opmint_softmax_double_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *grad_out,
    const opmint_tensor *grad_x_grad, int64_t axis, opmint_tensor *out_grad,
    opmint_tensor *grad_out_grad);

// The gradient of `softmax`, from its output.
// Defaults: axis=-1.
OPMINT_API opmint_status opmint_softmax_grad(
    opmint_context *context, const opmint_tensor *out, const opmint_tensor *out_grad, int64_t axis,
    opmint_tensor *x_grad);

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

// Cuts `x` along `axis` into copies whose sizes are `sections`. One of them may be -1, and then
// takes what is left.
// The length of the list output: sections.size(). Defaults: axis=0.
OPMINT_API opmint_status opmint_split(
    opmint_context *context, const opmint_tensor *x, opmint_ints sections, int64_t axis,
    opmint_tensor *const *out, size_t out_count);

// Cuts `grad_x_grad` into the shapes of `grad_out`.
// Needs no data: grad_out. The length of the list output: grad_out.size(). Defaults: axis=0.
OPMINT_API opmint_status opmint_split_double_grad(
    opmint_context *context, opmint_tensors grad_out, const opmint_tensor *grad_x_grad,
    int64_t axis, opmint_tensor *const *grad_out_grad, size_t grad_out_grad_count);

// Joins the tensors of `out_grad`.
// Defaults: axis=0.
OPMINT_API opmint_status opmint_split_grad(
    opmint_context *context, opmint_tensors out_grad, int64_t axis, opmint_tensor *x_grad);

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

// Joins the tensors of `x`, which have one dtype and shape, along a new axis of the result.
// Defaults: axis=0.
OPMINT_API opmint_status opmint_stack(
    opmint_context *context, opmint_tensors x, int64_t axis, opmint_tensor *out);

// Joins the tensors of `grad_x_grad`.
// Defaults: axis=0.
OPMINT_API opmint_status opmint_stack_double_grad(
    opmint_context *context, opmint_tensors grad_x_grad, int64_t axis,
    opmint_tensor *grad_out_grad);

// Cuts `out_grad` into the shapes of `x`.
// Needs no data: x. The length of the list output: x.size(). Defaults: axis=0.
OPMINT_API opmint_status opmint_stack_grad(
    opmint_context *context, opmint_tensors x, const opmint_tensor *out_grad, int64_t axis,
    opmint_tensor *const *x_grad, size_t x_grad_count);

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

// Gates `y` by `silu(x)`, with broadcasting.
OPMINT_API opmint_status opmint_swiglu(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y, opmint_tensor *out);

// The second-order gradient of `swiglu`, derived from its formula.
// May be absent: grad_x_grad, grad_y_grad.
OPMINT_API opmint_status opmint_swiglu_double_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *grad_out, const opmint_tensor *grad_x_grad,
    const opmint_tensor *grad_y_grad, opmint_tensor *x_grad, opmint_tensor *y_grad,
    opmint_tensor *grad_out_grad);

// The first-order gradient of `swiglu`, derived from its formula.
OPMINT_API opmint_status opmint_swiglu_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *y,
    const opmint_tensor *out_grad, opmint_tensor *x_grad, opmint_tensor *y_grad);

// The elements of `arr` at the positions along `axis` that `indices` holds. The two have the same
// rank, and broadcast on the other axes. A negative index counts from the end, and one that is out
// of range is an error.
// Must be int32 or int64: indices.
OPMINT_API opmint_status opmint_take_along_axis(
    opmint_context *context, const opmint_tensor *arr, const opmint_tensor *indices, int64_t axis,
    opmint_tensor *out);

// Picks from `grad_arr_grad` as `take_along_axis` does from `arr`.
// Must be int32 or int64: indices.
OPMINT_API opmint_status opmint_take_along_axis_double_grad(
    opmint_context *context, const opmint_tensor *indices, const opmint_tensor *grad_arr_grad,
    int64_t axis, opmint_tensor *grad_out_grad);

// Adds each element of `out_grad` to the element of `arr` that it came from.
// Needs no data: arr. Must be int32 or int64: indices.
OPMINT_API opmint_status opmint_take_along_axis_grad(
    opmint_context *context, const opmint_tensor *arr, const opmint_tensor *indices,
    const opmint_tensor *out_grad, int64_t axis, opmint_tensor *arr_grad);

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

// Repeats the whole of `x` along each dimension. Its shape and `repeat_times` are aligned at the
// right, and the shorter is padded with ones.
OPMINT_API opmint_status opmint_tile(
    opmint_context *context, const opmint_tensor *x, opmint_ints repeat_times, opmint_tensor *out);

// Tiles `grad_x_grad`.
OPMINT_API opmint_status opmint_tile_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints repeat_times,
    opmint_tensor *grad_out_grad);

// Sums `out_grad` over the repeats.
// Needs no data: x.
OPMINT_API opmint_status opmint_tile_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *out_grad,
    opmint_ints repeat_times, opmint_tensor *x_grad);

// The `k` largest or smallest values along `axis`, sorted, and their int64 positions. Equal values
// come in the order of their positions, and NaN is the largest.
// Defaults: axis=-1, largest=true.
OPMINT_API opmint_status opmint_topk(
    opmint_context *context, const opmint_tensor *x, int64_t k, int64_t axis, bool largest,
    opmint_tensor *out, opmint_tensor *indices);

// The elements of `grad_x_grad` at `indices`.
// Must be int32 or int64: indices. Defaults: axis=-1.
OPMINT_API opmint_status opmint_topk_double_grad(
    opmint_context *context, const opmint_tensor *indices, const opmint_tensor *grad_x_grad,
    int64_t axis, opmint_tensor *grad_out_grad);

// Puts `out_grad` at `indices`, and zeros elsewhere.
// Needs no data: x. Must be int32 or int64: indices. Defaults: axis=-1.
OPMINT_API opmint_status opmint_topk_grad(
    opmint_context *context, const opmint_tensor *x, const opmint_tensor *indices,
    const opmint_tensor *out_grad, int64_t axis, opmint_tensor *x_grad);

// A copy whose dimension d is dimension `perm[d]` of `x`. `view_transpose` does not copy.
OPMINT_API opmint_status opmint_transpose(
    opmint_context *context, const opmint_tensor *x, opmint_ints perm, opmint_tensor *out);

// Transposes `grad_x_grad`.
OPMINT_API opmint_status opmint_transpose_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, opmint_ints perm,
    opmint_tensor *grad_out_grad);

// Undoes the permutation on `out_grad`.
OPMINT_API opmint_status opmint_transpose_grad(
    opmint_context *context, const opmint_tensor *out_grad, opmint_ints perm,
    opmint_tensor *x_grad);

// A copy of `x` with zeros above a diagonal of its last two dimensions. The main diagonal is 0,
// and those above it are positive.
// Defaults: diagonal=0.
OPMINT_API opmint_status opmint_tril(
    opmint_context *context, const opmint_tensor *x, int64_t diagonal, opmint_tensor *out);

// A copy of `grad_x_grad` with zeros above the diagonal.
// Defaults: diagonal=0.
OPMINT_API opmint_status opmint_tril_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, int64_t diagonal,
    opmint_tensor *grad_out_grad);

// A copy of `out_grad` with zeros above the diagonal.
// Defaults: diagonal=0.
OPMINT_API opmint_status opmint_tril_grad(
    opmint_context *context, const opmint_tensor *out_grad, int64_t diagonal,
    opmint_tensor *x_grad);

// A copy of `x` with zeros below a diagonal of its last two dimensions. The main diagonal is 0,
// and those above it are positive.
// Defaults: diagonal=0.
OPMINT_API opmint_status opmint_triu(
    opmint_context *context, const opmint_tensor *x, int64_t diagonal, opmint_tensor *out);

// A copy of `grad_x_grad` with zeros below the diagonal.
// Defaults: diagonal=0.
OPMINT_API opmint_status opmint_triu_double_grad(
    opmint_context *context, const opmint_tensor *grad_x_grad, int64_t diagonal,
    opmint_tensor *grad_out_grad);

// A copy of `out_grad` with zeros below the diagonal.
// Defaults: diagonal=0.
OPMINT_API opmint_status opmint_triu_grad(
    opmint_context *context, const opmint_tensor *out_grad, int64_t diagonal,
    opmint_tensor *x_grad);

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
