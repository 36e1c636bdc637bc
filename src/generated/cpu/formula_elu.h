// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of elu and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_elu)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  const V v_alpha = MATH(attribute)(&args[1]);
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = MATH(where)((SPLAT(0) < v_x), v_x, (v_alpha * MATH(expm1)(v_x)));
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_elu), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_elu_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  const V v_alpha = MATH(attribute)(&args[3]);
  const bool g0 = p_x_grad || p_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    const MASK t3 = SPLAT(0) < v_x;
    const MASK t4 = ((v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out)) & ((v_grad_x_grad < SPLAT(0)) | (SPLAT(0) < v_grad_x_grad));
    V t5 = SPLAT(-0.0);
    if (g0) t5 = MATH(exp)(v_x);
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    if (p_x_grad) {
      t6 = MATH(where)(t4, t5, MATH(sign)(t5)) * MATH(where)(t4, SPLAT(1), SPLAT(0));
      t7 = MATH(where)(t3, SPLAT(0), (v_grad_x_grad * (v_grad_out * (v_alpha * t6))));
    }
    V t8 = SPLAT(-0.0);
    if (p_grad_out_grad) t8 = v_grad_x_grad * MATH(where)(t3, SPLAT(1), (v_alpha * t5));
    if (p_x_grad) OF(store)(p_x_grad + i, t7);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t8);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_elu_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_elu_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  const V v_alpha = MATH(attribute)(&args[2]);
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t2 = MATH(where)((SPLAT(0) < v_x), SPLAT(1), (v_alpha * ROUGH(exp)(v_x)));
    const V t3 = v_out_grad * t2;
    OF(store)(p_x_grad + i, t3);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_elu_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
