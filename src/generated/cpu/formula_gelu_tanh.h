// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of gelu_tanh and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_gelu_tanh)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = ((v_x * v_x) * SPLAT(0.07135481627260025)) + SPLAT(1.5957691216057308);
      const V t2 = v_x * t1;
      const V t3 = MATH(sigmoid_given)(t2, ROUGH(exp_of_negative)(MATH(abs)(t2)));
      const V t4 = MATH(at_least)(v_x, SPLAT(-1024)) * t3;
      results[part] = t4;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_gelu_tanh), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_gelu_tanh_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_most)(MATH(at_least)(v_x, SPLAT(-1024)), SPLAT(1024));
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    const V t4 = ((t1 * t1) * SPLAT(0.07135481627260025)) + SPLAT(1.5957691216057308);
    const V t5 = ((v_x * v_x) * SPLAT(0.07135481627260025)) + SPLAT(1.5957691216057308);
    const V t6 = v_x * t5;
    const V t7 = MATH(exp_of_negative)(MATH(abs)(t6));
    const V t8 = MATH(sigmoid_given)(t6, t7);
    const V t9 = (t1 * SPLAT(2)) * SPLAT(0.07135481627260025);
    const V t10 = t4 + (t1 * t9);
    const V t11 = MATH(sigmoid_given)((-t6), t7);
    const V t12 = t8 * t11;
    const V t13 = t10 * t12;
    V t14 = SPLAT(-0.0);
    if (p_grad_out_grad) t14 = v_grad_x_grad * (t8 + (t1 * t13));
    V t15 = SPLAT(-0.0);
    V t16 = SPLAT(-0.0);
    if (p_x_grad) {
      t15 = (t12 * (t9 + (t9 + (t1 * SPLAT(0.1427096325452005))))) + (t10 * ((t11 * t13) - (t8 * t13)));
      t16 = v_grad_x_grad * (v_grad_out * (t13 + (t13 + (t1 * t15))));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t16);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t14);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_gelu_tanh_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_gelu_tanh_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_most)(MATH(at_least)(v_x, SPLAT(-1024)), SPLAT(1024));
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t3 = ((t1 * t1) * SPLAT(0.07135481627260025)) + SPLAT(1.5957691216057308);
    const V t4 = ((v_x * v_x) * SPLAT(0.07135481627260025)) + SPLAT(1.5957691216057308);
    const V t5 = v_x * t4;
    const V t6 = MATH(exp_of_negative)(MATH(abs)(t5));
    const V t7 = MATH(sigmoid_given)(t5, t6);
    const V t8 = t3 + (t1 * ((t1 * SPLAT(2)) * SPLAT(0.07135481627260025)));
    const V t9 = v_out_grad * (t7 + (t1 * (t8 * (t7 * MATH(sigmoid_given)((-t5), t6)))));
    OF(store)(p_x_grad + i, t9);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_gelu_tanh_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
