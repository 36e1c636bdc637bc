// Paddle's meaning of layer_norm, dropout and cross entropy.
#ifndef OPMINT_PADDLE_ADAPTERS_LAYERS_H
#define OPMINT_PADDLE_ADAPTERS_LAYERS_H

#include "elementwise.h"

namespace opmint::adapter {

// Paddle's scale and bias are flat. Under mixed precision they are float32 beside a narrower `x`.
struct NormOperands {
  NormOperands(const Tensor &given, const Tensor &flat_scale, const Tensor &flat_bias, int axis) {
    const int64_t first = given.positive_axis(axis);
    require(first >= 0 && first < given.rank, "a valid axis");
    const Ints row(given.shape + first, given.shape + given.rank);
    scale = flat_scale.reshaped(row);
    bias = flat_bias.reshaped(row);
    const opmint_dtype dtype = scale ? scale.dtype : bias ? bias.dtype : given.dtype;
    x = dtype == given.computed() ? converted(given, dtype) : given;
  }
  Tensor x, scale, bias;
};

inline void layer_norm(const Tensor &x, const Tensor &scale, const Tensor &bias, float epsilon,
                       int axis, Output out, Output mean, Output variance) {
  const NormOperands in(x, scale, bias, axis);
  phi::DenseTensor wide;
  const bool narrows = in.x.dtype != x.dtype;
  run("layer_norm", {in.x, in.scale, in.bias, epsilon, axis},
      {narrows ? &wide : out, mean, variance});
  if (narrows) run("cast", {view_of(&wide), Dtype{x.dtype}}, {out});
}

inline void layer_norm_grad(const Tensor &x, const Tensor &scale, const Tensor &bias,
                            const Tensor &out_grad, float epsilon, int axis, Output x_grad,
                            Output scale_grad, Output bias_grad) {
  const NormOperands in(x, scale, bias, axis);
  phi::DenseTensor wide;
  const bool narrows = x_grad && in.x.dtype != x.dtype;
  run("layer_norm_grad",
      {in.x, in.scale, in.bias, converted(out_grad, in.x.dtype), Arg(), Arg(), epsilon, axis},
      {narrows ? &wide : x_grad, scale ? scale_grad : nullptr, bias ? bias_grad : nullptr});
  if (narrows) run("cast", {view_of(&wide), Dtype{x.dtype}}, {x_grad});
}

// Either training scales up what it keeps, or inference scales everything down.
inline double dropout_factor(Scalar p, bool is_test, const std::string &mode) {
  const double kept = 1 - static_cast<float>(p.real());
  if (mode != "upscale_in_train") return is_test ? kept : 1;
  return is_test || kept == 0 ? 1 : 1 / kept;
}

inline void dropout(const Tensor &x, Scalar p, const std::string &mode, Output out) {
  const double factor = dropout_factor(p, true, mode);
  run("scale", {x, opmint_scalar_float(factor), opmint_scalar_float(-0.0)}, {out});
}

inline void dropout_grad(const Tensor &mask, const Tensor &out_grad, Scalar p, bool is_test,
                         const std::string &mode, Output x_grad) {
  if (is_test) return dropout(out_grad, p, mode, x_grad);
  Tensor is_kept = mask;
  is_kept.dtype = OPMINT_BOOL;  // Paddle's is uint8
  const Tensor kept = scaled(out_grad, dropout_factor(p, false, mode));
  run("where", {is_kept, kept, constant(0, kept.dtype)}, {x_grad});
}

inline void require_labels(const Tensor &logits, const Tensor &label, int axis) {
  const int64_t along = logits.positive_axis(axis);
  require(along >= 0 && along < logits.rank && label.rank == logits.rank && logits.count() > 0,
          "a label for each row");
}

// A label outside its row is an error, as the index that it is, even if it is negative.
inline void cross_entropy_with_softmax(const Tensor &logits, const Tensor &label, bool soft_label,
                                       int ignore_index, int axis, Output softmax, Output loss) {
  require_labels(logits, label, axis);
  const Tensor logs = evaluate("log_softmax", {logits, axis});
  run("exp", {logs}, {softmax});
  if (soft_label) {
    const Tensor zero = constant(0, logs.dtype),
                 terms = evaluate("multiply", {scaled(label, -1), logs});
    const Tensor is_zero = evaluate("equal", {label, zero});  // its logit may be minus infinity
    return run("sum", {evaluate("where", {is_zero, zero, terms}), Ints{axis}}, {loss});
  }
  const Tensor wide = converted(label, OPMINT_INT64), zero = constant(0, OPMINT_INT64);
  const Tensor is_ignored = evaluate("equal", {wide, constant(ignore_index, OPMINT_INT64)});
  const Tensor row_size = constant(logits.shape[logits.positive_axis(axis)], OPMINT_INT64);
  const Tensor is_negative = evaluate("less_than", {wide, zero});
  const Tensor index =
      evaluate("where", {is_negative, evaluate("subtract", {wide, row_size}), wide});
  const Tensor picked =
      evaluate("take_along_axis", {logs, evaluate("where", {is_ignored, zero, index}), axis});
  run("where", {is_ignored, constant(0, logs.dtype), scaled(picked, -1)}, {loss});
}

inline void cross_entropy_with_softmax_grad(const Tensor &label, const Tensor &softmax,
                                            const Tensor &loss_grad, bool soft_label,
                                            int ignore_index, int axis, Output logits_grad) {
  require_labels(softmax, label, axis);
  if (soft_label) {
    return run("multiply", {evaluate("subtract", {softmax, label}), loss_grad}, {logits_grad});
  }
  const int64_t along = softmax.positive_axis(axis);
  Ints sizes(softmax.rank, 1);
  sizes[along] = softmax.shape[along];
  const Tensor classes = evaluate("arange", {opmint_scalar_int(0), opmint_scalar_int(sizes[along]),
                                             Arg(), Dtype{OPMINT_INT64}});
  const Tensor wide = converted(label, OPMINT_INT64), zero = constant(0, softmax.dtype);
  const Tensor is_ignored = evaluate("equal", {wide, constant(ignore_index, OPMINT_INT64)});
  const Tensor is_label = evaluate("equal", {classes.reshaped(sizes), wide});
  const Tensor error = evaluate("where", {is_label, scaled(softmax, 1, -1), softmax});
  run("where", {is_ignored, zero, evaluate("multiply", {error, loss_grad})}, {logits_grad});
}

}  // namespace opmint::adapter

#endif
