// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of swiglu and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_swiglu)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  T *const p_out = data[2];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V v_y = OF(load_part_ahead)(p_y + i, part);
      const V t2 = MATH(sigmoid_given)(v_x, ROUGH(exp_of_negative)(MATH(abs)(v_x)));
      const V t3 = v_y * (MATH(at_least)(v_x, SPLAT(-1024)) * t2);
      results[part] = t3;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_swiglu), STEP_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_swiglu_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_grad_out = data[2];
  const T *const p_grad_x_grad = data[3];
  const T *const p_grad_y_grad = data[4];
  T *const p_x_grad = data[5];
  T *const p_y_grad = data[6];
  T *const p_grad_out_grad = data[7];
  const bool g0 = p_grad_x_grad && p_x_grad;
  const bool g1 = p_grad_x_grad && p_grad_out_grad;
  const bool g2 = p_grad_y_grad && p_grad_out_grad;
  const bool g3 = p_grad_y_grad && p_x_grad;
  const bool g4 = (p_grad_x_grad && p_x_grad) || (p_grad_y_grad && p_x_grad);
  const bool g5 = p_grad_x_grad && p_y_grad;
  const bool g6 = (p_grad_x_grad && p_grad_out_grad) || (p_grad_y_grad && p_grad_out_grad);
  const bool g7 = p_grad_x_grad || p_grad_y_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_least)(v_x, SPLAT(-1024));
    const V t2 = MATH(at_most)(t1, SPLAT(1024));
    const V v_y = OF(load_ahead)(p_y + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V t5 = MATH(exp_of_negative)(MATH(abs)(v_x));
    const V t6 = MATH(sigmoid_given)(v_x, t5);
    const V t7 = MATH(sigmoid_given)((-v_x), t5);
    const V t8 = t6 * t7;
    const V t9 = t6 + (t2 * t8);
    const V t10 = v_grad_out * t9;
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    const MASK t12 = ((p_grad_x_grad ? v_grad_x_grad : SPLAT(0)) < SPLAT(0)) | (SPLAT(0) < (p_grad_x_grad ? v_grad_x_grad : SPLAT(0)));
    MASK t13 = {0};
    V t14 = SPLAT(-0.0);
    V t15 = SPLAT(-0.0);
    if (g0) {
      t13 = ((v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out)) & t12;
      t14 = (v_y * MATH(where)(t13, SPLAT(1), SPLAT(0))) * (t8 + (t8 + (t2 * ((t7 * t8) - (t6 * t8)))));
      t15 = v_grad_x_grad * (v_grad_out * t14);
    }
    V t16 = SPLAT(-0.0);
    if (g1) t16 = v_grad_x_grad * ((v_y * MATH(where)(t12, SPLAT(1), SPLAT(0))) * t9);
    V v_grad_y_grad = SPLAT(-0.0);
    if (p_grad_y_grad) v_grad_y_grad = OF(load_ahead)(p_grad_y_grad + i);
    V t18 = SPLAT(-0.0);
    if (g2) t18 = v_grad_y_grad * (t1 * t6);
    V t19 = SPLAT(-0.0);
    if (g3) t19 = v_grad_y_grad * t10;
    V t20 = SPLAT(-0.0);
    if (g4) t20 = t15 + t19;
    V t21 = SPLAT(-0.0);
    if (g5) t21 = v_grad_x_grad * t10;
    V t22 = SPLAT(-0.0);
    if (g6) t22 = t16 + t18;
    if (p_x_grad) OF(store)(p_x_grad + i, (g7 ? t20 : SPLAT(0)));
    if (p_y_grad) OF(store)(p_y_grad + i, (p_grad_x_grad ? t21 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (g7 ? t22 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_swiglu_double_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_swiglu_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_out_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_y_grad = data[4];
  const bool g0 = p_x_grad || p_y_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_least)(v_x, SPLAT(-1024));
    const V v_y = OF(load_ahead)(p_y + i);
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    V t4 = SPLAT(-0.0);
    if (p_x_grad) t4 = MATH(where)(((v_out_grad < SPLAT(0)) | (SPLAT(0) < v_out_grad)), SPLAT(1), SPLAT(0));
    V t5 = SPLAT(-0.0);
    V t6 = SPLAT(-0.0);
    if (g0) {
      t5 = MATH(exp_of_negative)(MATH(abs)(v_x));
      t6 = MATH(sigmoid_given)(v_x, t5);
    }
    V t7 = SPLAT(-0.0);
    if (p_y_grad) t7 = v_out_grad * (t1 * t6);
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    if (p_x_grad) {
      t8 = MATH(at_most)(t1, SPLAT(1024)) * (t6 * MATH(sigmoid_given)((-v_x), t5));
      t9 = v_out_grad * ((v_y * t4) * (t6 + t8));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t9);
    if (p_y_grad) OF(store)(p_y_grad + i, t7);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_swiglu_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif
