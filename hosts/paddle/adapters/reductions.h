// Paddle's meaning of the reductions and scans.
#ifndef OPMINT_PADDLE_ADAPTERS_REDUCTIONS_H
#define OPMINT_PADDLE_ADAPTERS_REDUCTIONS_H

#include <cmath>

#include "elementwise.h"

namespace opmint::adapter {

// The output has its dtype already. For narrow integers, that is their own.
inline void sum(const Tensor &x, const Ints &axis, Dtype, Output out) {
  run("sum", {x, axis, dtype_of(out->meta.dtype)}, {out});
}

inline void logsumexp(const Tensor &x, const Ints &axis, bool reduce_all, Output out) {
  run("logsumexp", {x, reduce_all ? Ints() : axis}, {out});
}

inline void reduction_grad(const char *op, const Tensor &x, const Tensor &out_grad,
                           const Ints &axis, bool reduce_all, Output x_grad) {
  const Ints axes = reduce_all ? Ints() : axis;
  Ints kept = axes.empty() ? Ints(x.rank, 1) : x.sizes();
  for (const int64_t each : axes) {
    const int64_t d = x.positive_axis(each);
    if (d >= 0 && d < x.rank) kept[d] = 1;
  }
  run(op, {x, out_grad.reshaped(kept), axes, true}, {x_grad});
}

inline void sum_grad(const Tensor &x, const Tensor &out_grad, const Ints &axis, bool reduce_all,
                     Output x_grad) {
  reduction_grad("sum_grad", x, converted(out_grad, x.dtype), axis, reduce_all, x_grad);
}

inline void mean_grad(const Tensor &x, const Tensor &out_grad, const Ints &axis, bool reduce_all,
                      Output x_grad) {
  reduction_grad("mean_grad", x, out_grad, axis, reduce_all, x_grad);
}

inline void logsumexp_grad(const Tensor &x, const Tensor &out_grad, const Ints &axis,
                           bool reduce_all, Output x_grad) {
  reduction_grad("logsumexp_grad", x, out_grad, axis, reduce_all, x_grad);
}

inline void max_grad(const Tensor &x, const Tensor &out_grad, const Ints &axis, bool reduce_all,
                     Output x_grad) {
  reduction_grad("max_grad", x, out_grad, axis, reduce_all, x_grad);
}

inline void min_grad(const Tensor &x, const Tensor &out_grad, const Ints &axis, bool reduce_all,
                     Output x_grad) {
  reduction_grad("min_grad", x, out_grad, axis, reduce_all, x_grad);
}

inline void squared_l2_norm(const Tensor &x, Output out) {
  const Tensor wide = converted(x, x.computed());
  run("sum", {evaluate("multiply", {wide, wide}), Ints{}, dtype_of(out->meta.dtype)}, {out});
}

// NaN never wins: it counts as `worst`.
inline void position(const char *op, double worst, Tensor x, Scalar axis, bool flatten, Dtype dtype,
                     Output out) {
  require(x.count() > 0, "an element to choose");
  if (is_float(x)) x = evaluate("where", {evaluate("equal", {x, x}), x, constant(worst, x.dtype)});
  const Tensor found =
      flatten ? evaluate(op, {x.reshaped({-1})}) : evaluate(op, {x, axis.integer()});
  run("cast", {found, dtype.value ? dtype : Dtype{OPMINT_INT64}}, {out});
}

inline void argmax(const Tensor &x, Scalar axis, bool flatten, Dtype dtype, Output out) {
  position("argmax", -HUGE_VAL, x, axis, flatten, dtype, out);
}

inline void argmin(const Tensor &x, Scalar axis, bool flatten, Dtype dtype, Output out) {
  position("argmin", HUGE_VAL, x, axis, flatten, dtype, out);
}

// Integers keep their dtype.
inline void cumsum(const Tensor &x, Scalar axis, bool flatten, Output out) {
  const Tensor terms = flatten ? x.reshaped({x.count()}) : x;
  const bool widens = !is_float(x) && x.dtype != OPMINT_INT64;
  if (!widens) return run("cumsum", {terms, axis.integer()}, {out});
  run("cast", {evaluate("cumsum", {terms, axis.integer()}), Dtype{x.dtype}}, {out});
}

inline void cumsum_grad(const Tensor &, const Tensor &out_grad, Scalar axis, bool flatten,
                        Output x_grad) {
  const Tensor terms = flatten ? out_grad.reshaped({out_grad.count()}) : out_grad;
  run("cumsum_grad", {terms, terms, axis.integer()}, {x_grad});
}

}  // namespace opmint::adapter

#endif
