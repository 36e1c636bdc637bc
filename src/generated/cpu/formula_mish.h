// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of mish and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_mish)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const MASK t1 = SPLAT(0) < v_x;
      const V t2 = MATH(where)(t1, v_x, SPLAT(0)) + MATH(log1p)(MATH(exp)(MATH(where)(t1, (-v_x), v_x)));
      const V t3 = MATH(at_least)(v_x, SPLAT(-1024)) * MATH(tanh)(t2);
      results[part] = t3;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_mish), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_mish_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
    const MASK t4 = SPLAT(0) < v_x;
    const V t5 = MATH(exp)(MATH(where)(t4, (-v_x), v_x));
    const V t6 = MATH(where)(t4, v_x, SPLAT(0)) + MATH(log1p)(t5);
    const V t7 = MATH(where)(t4, SPLAT(-1), SPLAT(1));
    const V t8 = t5 * t7;
    const V t9 = t5 + SPLAT(1);
    const V t10 = MATH(div)(t8, t9);
    const V t11 = t6 * SPLAT(2);
    const V t12 = MATH(exp_of_negative)(MATH(abs)(t11));
    const V t13 = MATH(sigmoid_given)(t11, t12);
    const V t14 = MATH(sigmoid_given)((-t11), t12);
    const V t15 = t13 * t14;
    const V t16 = t15 * SPLAT(4);
    const V t17 = t10 * t16;
    const V t18 = t15 * (t10 * SPLAT(2));
    const V t19 = ((t14 * (t15 * SPLAT(2))) + (t13 * (t15 * SPLAT(-2)))) * SPLAT(4);
    const V t20 = ((t14 * t18) - (t13 * t18)) * SPLAT(4);
    V t21 = SPLAT(-0.0);
    V t22 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t21 = MATH(where)(t4, (v_grad_x_grad * (MATH(at_most)(v_x, SPLAT(1024)) * t16)), SPLAT(0));
      t22 = (v_grad_x_grad * (MATH(tanh)(t6) + (t1 * t17))) + t21;
    }
    V t23 = SPLAT(-0.0);
    V t24 = SPLAT(-0.0);
    V t25 = SPLAT(-0.0);
    V t26 = SPLAT(-0.0);
    V t27 = SPLAT(-0.0);
    if (p_x_grad) {
      t23 = (t16 * MATH(div)(((t7 * t8) - (t8 * t10)), t9)) + (t10 * t20);
      t24 = (v_grad_out * (t16 + (t1 * t20))) + (v_grad_out * (t1 * t19));
      t25 = v_grad_x_grad * ((v_grad_out * (t16 + (t1 * (t10 * t19)))) + t24);
      t26 = v_grad_x_grad * (v_grad_out * (t17 + (t17 + (t1 * t23))));
      t27 = t26 + MATH(where)(t4, t25, SPLAT(0));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t27);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t22);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_mish_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_mish_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_most)(MATH(at_least)(v_x, SPLAT(-1024)), SPLAT(1024));
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const MASK t3 = SPLAT(0) < v_x;
    const V t4 = MATH(exp)(MATH(where)(t3, (-v_x), v_x));
    const V t5 = MATH(where)(t3, v_x, SPLAT(0)) + MATH(log1p)(t4);
    const V t6 = MATH(div)((t4 * MATH(where)(t3, SPLAT(-1), SPLAT(1))), (t4 + SPLAT(1)));
    const V t7 = t5 * SPLAT(2);
    const V t8 = MATH(exp_of_negative)(MATH(abs)(t7));
    const V t9 = MATH(sigmoid_given)(t7, t8) * MATH(sigmoid_given)((-t7), t8);
    const V t10 = t9 * SPLAT(4);
    const V t11 = MATH(where)(t3, (v_out_grad * (MATH(at_most)(v_x, SPLAT(1024)) * t10)), SPLAT(0));
    const V t12 = (v_out_grad * (MATH(tanh)(t5) + (t1 * (t6 * t10)))) + t11;
    OF(store)(p_x_grad + i, t12);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_mish_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
