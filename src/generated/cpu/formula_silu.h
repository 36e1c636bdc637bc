// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of silu and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_silu)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = MATH(sigmoid_given)(v_x, ROUGH(exp_of_negative)(MATH(abs)(v_x)));
      const V t2 = MATH(at_least)(v_x, SPLAT(-1024)) * t1;
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_silu), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_silu_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[2];
  const T *const p_grad_x_grad = data[3];
  T *const p_x_grad = data[4];
  T *const p_grad_out_grad = data[5];
  const bool g0 = p_x_grad || p_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_most)(MATH(at_least)(v_x, SPLAT(-1024)), SPLAT(1024));
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    V t4 = SPLAT(-0.0);
    V t5 = SPLAT(-0.0);
    V t6 = SPLAT(-0.0);
    if (g0) {
      t4 = MATH(exp_of_negative)(MATH(abs)(v_x));
      t5 = MATH(sigmoid_given)(v_x, t4);
      t6 = MATH(sigmoid_given)((-v_x), t4);
    }
    V t7 = SPLAT(-0.0);
    if (p_x_grad) t7 = (v_grad_out * v_grad_x_grad) * ((t5 * t6) * ((t1 * (t6 - t5)) + SPLAT(2)));
    V t8 = SPLAT(-0.0);
    if (p_grad_out_grad) t8 = v_grad_x_grad * (t5 * ((t1 * t6) + SPLAT(1)));
    if (p_x_grad) OF(store)(p_x_grad + i, t7);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t8);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_silu_double_grad), LANE_COUNT, sizeof(T), 4, 6, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_silu_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[2];
  T *const p_x_grad = data[3];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_most)(MATH(at_least)(v_x, SPLAT(-1024)), SPLAT(1024));
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t3 = MATH(exp_of_negative)(MATH(abs)(v_x));
    const V t4 = MATH(sigmoid_given)(v_x, t3) * ((t1 * MATH(sigmoid_given)((-v_x), t3)) + SPLAT(1));
    const V t5 = v_out_grad * t4;
    OF(store)(p_x_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_silu_grad), LANE_COUNT, sizeof(T), 3, 4, 0x0, 0x0}, i, count, data, args);
}
#endif
