// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of erfc and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_erfc)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = ROUGH(erfc)(v_x);
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_erfc), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_erfc_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  const bool g0 = p_x_grad || p_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    V t3 = SPLAT(-0.0);
    if (p_x_grad) t3 = MATH(at_most)(MATH(at_least)(v_x, SPLAT(-1024)), SPLAT(1024));
    V t4 = SPLAT(-0.0);
    if (g0) t4 = ROUGH(exp)((-(v_x * v_x)));
    V t5 = SPLAT(-0.0);
    if (p_grad_out_grad) t5 = v_grad_x_grad * (t4 * SPLAT(-1.1283791670955126));
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    if (p_x_grad) {
      t6 = v_grad_out * ((t4 * (t3 * SPLAT(2))) * SPLAT(-1.1283791670955126));
      t7 = -(v_grad_x_grad * t6);
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t7);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_erfc_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_erfc_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t2 = v_out_grad * (ROUGH(exp)((-(v_x * v_x))) * SPLAT(-1.1283791670955126));
    OF(store)(p_x_grad + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_erfc_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
