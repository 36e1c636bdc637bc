// Paddle's meaning of the elementwise kernels.
#ifndef OPMINT_PADDLE_ADAPTERS_ELEMENTWISE_H
#define OPMINT_PADDLE_ADAPTERS_ELEMENTWISE_H

#include "../plugin/call.h"

namespace opmint::adapter {

inline Tensor scaled(const Tensor &x, double factor, double bias = -0.0) {
  return evaluate("scale", {x, opmint_scalar_float(factor), opmint_scalar_float(bias)});
}

inline bool is_float(const Tensor &x) { return Dtype{x.dtype}.info().kind == OPMINT_KIND_FLOAT; }

// Floats are equal within 1e-15. Infinities, whose difference is NaN, are equal too.
inline void equal(const Tensor &x, const Tensor &y, Output out) {
  if (!is_float(x)) return run("equal", {x, y}, {out});
  const Tensor difference = converted(evaluate("subtract", {x, y}), x.computed());
  const Tensor tolerance = constant(1e-15, x.computed());
  const Tensor is_near = evaluate("less_than", {evaluate("abs", {difference}), tolerance});
  run("logical_or", {is_near, evaluate("equal", {x, y})}, {out});
}

inline void not_equal(const Tensor &x, const Tensor &y, Output out) {
  if (!is_float(x)) return run("not_equal", {x, y}, {out});
  equal(x, y, out);
  run("logical_not", {view_of(out)}, {out});
}

inline void cast(const Tensor &x, Dtype dtype, Output out) {
  const bool saturates = dtype.info().kind == OPMINT_KIND_FLOAT && dtype.info().size == 1;
  require(!saturates || dtype.value == x.dtype, "a dtype other than float8");
  // Out of an integer's range opmint saturates, and programs count on Paddle's -1 becoming 255.
  const bool wraps = Dtype{x.dtype}.is_inexact() && !dtype.is_inexact() && dtype.info().size < 4 &&
                     dtype.value != OPMINT_BOOL;
  run("cast", {wraps ? converted(x, OPMINT_INT32) : x, dtype}, {out});
}

// Paddle makes a number an integer and lets it wrap, so that 255 - x works for uint8.
inline opmint_scalar for_dtype(Scalar value, Dtype dtype) {
  const bool is_integer = !dtype.is_inexact() && dtype.value != OPMINT_BOOL;
  return is_integer && value.dtype == OPMINT_FLOAT64 ? opmint_scalar_int(value.integer()) : value;
}

inline void scale(const Tensor &x, Scalar scale, Scalar bias, bool bias_after_scale, Output out) {
  run("scale", {x, for_dtype(scale, {x.dtype}), for_dtype(bias, {x.dtype}), bias_after_scale},
      {out});
}

inline void clip(const Tensor &x, Scalar min, Scalar max, Output out) {
  require(min.real() <= max.real(), "min <= max");
  run("clip", {x, min, max}, {out});
}

// The gradient goes to the input that is chosen. A tie halves it, and NaN drops it.
inline void choice_grad(const char *wins, const Tensor &x, const Tensor &y, const Tensor &out_grad,
                        Output x_grad, Output y_grad) {
  const Tensor is_tie = evaluate("equal", {x, y});
  const Tensor tied = evaluate("where", {is_tie, scaled(out_grad, 0.5), constant(0, x.dtype)});
  const auto give = [&](const Tensor &own, const Tensor &other, Output grad) {
    if (!grad) return;
    const Tensor terms = evaluate("where", {evaluate(wins, {own, other}), out_grad, tied});
    run("expand_grad", {own, terms}, {grad});
  };
  give(x, y, x_grad);
  give(y, x, y_grad);
}

inline void minimum_grad(const Tensor &x, const Tensor &y, const Tensor &out_grad, Output x_grad,
                         Output y_grad) {
  choice_grad("less_than", x, y, out_grad, x_grad, y_grad);
}

inline void maximum_grad(const Tensor &x, const Tensor &y, const Tensor &out_grad, Output x_grad,
                         Output y_grad) {
  choice_grad("greater_than", x, y, out_grad, x_grad, y_grad);
}

inline void square_grad(const Tensor &x, const Tensor &out_grad, Output x_grad) {
  run("multiply", {out_grad, scaled(x, 2)}, {x_grad});
}

// Paddle keeps only the output for these three.
inline void expm1_grad(const Tensor &out, const Tensor &out_grad, Output x_grad) {
  run("multiply", {out_grad, scaled(out, 1, 1)}, {x_grad});
}

inline void sqrt_grad(const Tensor &out, const Tensor &out_grad, Output x_grad) {
  run("divide", {scaled(out_grad, 0.5), out}, {x_grad});
}

inline void rsqrt_grad(const Tensor &out, const Tensor &out_grad, Output x_grad) {
  Tensor product = scaled(out_grad, -0.5);
  for (int i = 0; i < 2; i++) product = evaluate("multiply", {product, out});
  run("multiply", {product, out}, {x_grad});
}

// At 0 it is the gradient from above.
inline void leaky_relu_grad(const Tensor &x, const Tensor &out_grad, double negative_slope,
                            Output x_grad) {
  const Tensor is_below = evaluate("less_than", {x, constant(0, x.dtype)});
  run("where", {is_below, scaled(out_grad, negative_slope), out_grad}, {x_grad});
}

inline void gelu(const Tensor &x, bool approximate, Output out) {
  run(approximate ? "gelu_tanh" : "gelu", {x}, {out});
}

inline void gelu_grad(const Tensor &x, const Tensor &out_grad, bool approximate, Output x_grad) {
  run(approximate ? "gelu_tanh_grad" : "gelu_grad", {x, out_grad}, {x_grad});
}

// Without `y`, swiglu's operands are the halves of the last axis of `x`.
inline Tensor half(const Tensor &x, int which) {
  const int64_t size = x.rank ? x.shape[x.rank - 1] / 2 : 0;
  return x.sliced({-1}, {which * size}, {(which + 1) * size});
}

inline void swiglu(const Tensor &x, const Tensor &y, Output out) {
  run("swiglu", {y ? x : half(x, 0), y ? y : half(x, 1)}, {out});
}

inline void swiglu_grad(const Tensor &x, const Tensor &y, const Tensor &out_grad, Output x_grad,
                        Output y_grad) {
  if (y) return run("swiglu_grad", {x, y, out_grad}, {x_grad, y_grad});
  phi::DenseTensor first, second;
  run("swiglu_grad", {half(x, 0), half(x, 1), out_grad}, {&first, &second});
  run("concat", {Tensors{view_of(&first), view_of(&second)}, -1}, {x_grad});
}

}  // namespace opmint::adapter

#endif
