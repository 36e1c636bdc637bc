// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of adamw and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_adamw)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_param = data[0];
  const T *const p_grad = data[1];
  const T *const p_learning_rate = data[2];
  const T *const p_moment1 = data[3];
  const T *const p_moment2 = data[4];
  const T *const p_master_param = data[5];
  T *const p_param_out = data[6];
  T *const p_moment1_out = data[7];
  T *const p_moment2_out = data[8];
  T *const p_master_param_out = data[9];
  const V v_beta1_pow = MATH(attribute)(&args[6]);
  const V v_beta2_pow = MATH(attribute)(&args[7]);
  const V v_beta1 = MATH(attribute)(&args[8]);
  const V v_beta2 = MATH(attribute)(&args[9]);
  const V v_epsilon = MATH(attribute)(&args[10]);
  const V v_coeff = MATH(attribute)(&args[11]);
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_param = OF(load)(p_param + i);
    const V v_grad = OF(load)(p_grad + i);
    const V v_learning_rate = OF(load)(p_learning_rate + i);
    const V v_moment1 = OF(load)(p_moment1 + i);
    const V v_moment2 = OF(load)(p_moment2 + i);
    const V t5 = (v_moment1 * v_beta1) + (v_grad * (SPLAT(1) - v_beta1));
    const V t6 = (v_moment2 * v_beta2) + (v_grad * (v_grad * (SPLAT(1) - v_beta2)));
    const V t7 = MATH(sqrt)((t6 * MATH(div)(SPLAT(1), (SPLAT(1) - v_beta2_pow))));
    const V t8 = MATH(div)((t5 * MATH(div)(SPLAT(1), (SPLAT(1) - v_beta1_pow))), (v_epsilon + t7));
    V v_master_param = SPLAT(-0.0);
    if (p_master_param) v_master_param = OF(load)(p_master_param + i);
    const V t10 = (p_master_param ? v_master_param : SPLAT(NAN));
    const V t11 = MATH(where)(MATH(isnan)(t10), v_param, t10) * (SPLAT(1) - (v_learning_rate * v_coeff));
    const V t12 = t11 - (v_learning_rate * t8);
    if (p_param_out) OF(store)(p_param_out + i, t12);
    if (p_moment1_out) OF(store)(p_moment1_out + i, t5);
    if (p_moment2_out) OF(store)(p_moment2_out + i, t6);
    if (p_master_param_out) OF(store)(p_master_param_out + i, t12);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_adamw), LANE_COUNT, sizeof(T), 6, 10, 0x0, 0x0}, i, count, data, args);
}
#endif
