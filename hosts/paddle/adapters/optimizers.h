// Paddle's meaning of the optimizers. Their outputs are their inputs.
#ifndef OPMINT_PADDLE_ADAPTERS_OPTIMIZERS_H
#define OPMINT_PADDLE_ADAPTERS_OPTIMIZERS_H

#include "elementwise.h"

namespace opmint::adapter {

// Paddle may keep the state of a narrow parameter as narrow as that, where opmint's is float32.
class State {
 public:
  State(const Tensor &given, Output output, opmint_dtype computed)
      : input(converted(given, computed)), dtype(given.dtype), target(given ? output : nullptr) {}

  Output output() { return input.dtype == dtype ? target : &wide; }
  void finish() {
    if (input.dtype != dtype) run("cast", {view_of(&wide), Dtype{dtype}}, {target});
  }

  const Tensor input;

 private:
  const opmint_dtype dtype;
  const Output target;
  phi::DenseTensor wide;
};

inline Tensor rate_for(const Tensor &param, const Tensor &learning_rate) {
  return converted(learning_rate.reshaped({}), param.computed());
}

inline void sgd(const Tensor &param, const Tensor &learning_rate, const Tensor &grad,
                const Tensor &master_param, bool multi_precision, Output param_out,
                Output master_param_out) {
  const Tensor master = multi_precision ? master_param : Tensor();
  run("sgd", {param, rate_for(param, learning_rate), converted(grad, param.dtype), master},
      {param_out, master ? master_param_out : nullptr});
}

inline void momentum(const Tensor &param, const Tensor &grad, const Tensor &velocity,
                     const Tensor &learning_rate, const Tensor &master_param, float mu,
                     bool use_nesterov, const std::string &regularization_method,
                     float regularization_coeff, bool multi_precision, float rescale_grad,
                     Output param_out, Output velocity_out, Output master_param_out) {
  const opmint_dtype computed = param.computed();
  const Tensor master = multi_precision ? master_param : Tensor();
  const Tensor weights = master ? master : converted(param, computed);
  Tensor gradient = converted(grad, computed);
  if (rescale_grad != 1) gradient = scaled(gradient, rescale_grad);
  if (regularization_method == "l2_decay") {
    gradient = evaluate("add", {gradient, scaled(weights, regularization_coeff)});
  }
  Tensor step = evaluate("add", {scaled(converted(velocity, computed), mu), gradient});
  run("cast", {step, Dtype{velocity.dtype}}, {velocity_out});
  if (use_nesterov) step = evaluate("add", {gradient, scaled(step, mu)});
  const Tensor updated = evaluate("sgd", {weights, rate_for(param, learning_rate), step, Arg()});
  if (master) run("assign", {updated}, {master_param_out});
  run("cast", {updated, Dtype{param.dtype}}, {param_out});
}

// Undoes the scaling of a loss. Only a finite number gives zero when it is multiplied by zero.
inline void check_finite_and_unscale(const Tensors &x, const Tensor &scale, const Outputs &out,
                                     Output found_infinite) {
  const opmint_scalar inverse = opmint_scalar_float(1 / item(scale).real());
  bool is_finite = true;
  for (size_t i = 0; i < x.size(); i++) {
    Tensor each;
    static_cast<opmint_tensor &>(each) = x[i];
    const Tensor is_zero = evaluate("equal", {scaled(each, 0), constant(0, each.dtype)});
    is_finite = is_finite && item(evaluate("all", {is_zero})).integer();
    run("scale", {each, inverse, opmint_scalar_float(-0.0)}, {out.at(i)});
  }
  run("full", {Ints{1}, opmint_scalar_int(!is_finite), Dtype{OPMINT_BOOL}}, {found_infinite});
}

// Paddle keeps the powers of the betas on the host, so reading them waits for nothing.
inline void advance(const Tensor &power, double value, Output output) {
  copy(constant(value, power.dtype), view_of(output).reshaped({}));
}

inline void adamw(const Tensor &param, const Tensor &grad, const Tensor &learning_rate,
                  const Tensor &moment1, const Tensor &moment2, const Tensor &beta1_pow,
                  const Tensor &beta2_pow, const Tensor &master_param, const Tensor &skip_update,
                  Scalar beta1, Scalar beta2, Scalar epsilon, float lr_ratio, float coeff,
                  bool with_decay, bool multi_precision, bool use_global_beta_pow, Output param_out,
                  Output moment1_out, Output moment2_out, Output beta1_pow_out,
                  Output beta2_pow_out, Output master_param_out) {
  require(view_of(param_out).data == param.data, "an update in place");
  if (skip_update && item(skip_update).integer()) return;
  const double power1 = item(beta1_pow).real(), power2 = item(beta2_pow).real();
  const Tensor rate = rate_for(param, learning_rate);
  const Tensor master = multi_precision ? master_param : Tensor();
  State first(moment1, moment1_out, param.computed());
  State second(moment2, moment2_out, param.computed());
  run("adamw",
      {param, converted(grad, param.dtype), lr_ratio == 1 ? rate : scaled(rate, lr_ratio),
       first.input, second.input, master, power1, power2, beta1.real(), beta2.real(),
       epsilon.real(), with_decay ? coeff : 0.0},
      {param_out, first.output(), second.output(), master ? master_param_out : nullptr});
  first.finish();
  second.finish();
  if (use_global_beta_pow) return;
  advance(beta1_pow, power1 * beta1.real(), beta1_pow_out);
  advance(beta2_pow, power2 * beta2.real(), beta2_pow_out);
}

inline void adam(const Tensor &param, const Tensor &grad, const Tensor &learning_rate,
                 const Tensor &moment1, const Tensor &moment2, const Tensor &beta1_pow,
                 const Tensor &beta2_pow, const Tensor &master_param, const Tensor &skip_update,
                 Scalar beta1, Scalar beta2, Scalar epsilon, bool multi_precision,
                 bool use_global_beta_pow, Output param_out, Output moment1_out, Output moment2_out,
                 Output beta1_pow_out, Output beta2_pow_out, Output master_param_out) {
  adamw(param, grad, learning_rate, moment1, moment2, beta1_pow, beta2_pow, master_param,
        skip_update, beta1, beta2, epsilon, 1, 0, false, multi_precision, use_global_beta_pow,
        param_out, moment1_out, moment2_out, beta1_pow_out, beta2_pow_out, master_param_out);
}

}  // namespace opmint::adapter

#endif
