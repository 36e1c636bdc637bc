// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of sgd and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_sgd)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_param = data[0];
  const T *const p_learning_rate = data[1];
  const T *const p_grad = data[2];
  const T *const p_master_param = data[3];
  T *const p_param_out = data[4];
  T *const p_master_param_out = data[5];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_param = OF(load)(p_param + i);
    const V v_learning_rate = OF(load)(p_learning_rate + i);
    const V v_grad = OF(load)(p_grad + i);
    V v_master_param = SPLAT(-0.0);
    if (p_master_param) v_master_param = OF(load)(p_master_param + i);
    const V t4 = (p_master_param ? v_master_param : SPLAT(NAN));
    const V t5 = MATH(where)(MATH(isnan)(t4), v_param, t4) - (v_learning_rate * v_grad);
    if (p_param_out) OF(store)(p_param_out + i, t5);
    if (p_master_param_out) OF(store)(p_master_param_out + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sgd), LANE_COUNT, sizeof(T), 4, 6, 0x0, 0x0}, i, count, data, args);
}
#endif
