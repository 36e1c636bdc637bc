// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of elementwise_pow and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_elementwise_pow)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  T *const p_out = data[2];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V v_y = OF(load_part_ahead)(p_y + i, part);
      const V t2 = MATH(power)(v_x, v_y);
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_elementwise_pow), STEP_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_elementwise_pow_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_grad_out = data[2];
  const T *const p_grad_x_grad = data[3];
  const T *const p_grad_y_grad = data[4];
  T *const p_x_grad = data[5];
  T *const p_y_grad = data[6];
  T *const p_grad_out_grad = data[7];
  const bool g0 = p_grad_y_grad && p_grad_out_grad;
  const bool g1 = p_grad_x_grad && p_grad_out_grad;
  const bool g2 = p_grad_y_grad && p_x_grad;
  const bool g3 = p_grad_y_grad && p_y_grad;
  const bool g4 = p_grad_x_grad && p_x_grad;
  const bool g5 = p_grad_x_grad && p_y_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_y = OF(load_ahead)(p_y + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V t3 = MATH(power)(v_x, v_y);
    const MASK t4 = (v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out);
    const V t5 = MATH(sign)(t3);
    const V t6 = v_y - SPLAT(1);
    const V t7 = MATH(power)(v_x, t6);
    const V t8 = MATH(sign)(t7);
    const MASK t9 = (MATH(abs)(v_y) == SPLAT(INFINITY)) & (t7 == SPLAT(0));
    const V t10 = MATH(where)(t9, SPLAT(1), v_y);
    const MASK t11 = v_y != SPLAT(0);
    const MASK t12 = v_x == SPLAT(0);
    const MASK t13 = t12 & (SPLAT(0) <= v_y);
    const MASK t14 = v_x == SPLAT(INFINITY);
    const MASK t15 = t11 & t14;
    const V t16 = MATH(log)(v_x);
    const V t17 = MATH(where)(t15, SPLAT(1), t16);
    const MASK t18 = t6 != SPLAT(0);
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    V v_grad_y_grad = SPLAT(-0.0);
    if (p_grad_y_grad) v_grad_y_grad = OF(load_ahead)(p_grad_y_grad + i);
    const MASK t21 = ((p_grad_y_grad ? v_grad_y_grad : SPLAT(0)) < SPLAT(0)) | (SPLAT(0) < (p_grad_y_grad ? v_grad_y_grad : SPLAT(0)));
    const MASK t22 = t4 & t21;
    const V t23 = MATH(where)(t22, SPLAT(1), SPLAT(0));
    const V t24 = MATH(where)(t22, t3, t5) * t23;
    const MASK t25 = ((p_grad_x_grad ? v_grad_x_grad : SPLAT(0)) < SPLAT(0)) | (SPLAT(0) < (p_grad_x_grad ? v_grad_x_grad : SPLAT(0)));
    const MASK t26 = t4 & t25;
    const V t27 = MATH(where)(t26, SPLAT(1), SPLAT(0));
    const V t28 = MATH(where)(t26, t7, t8) * t27;
    V t29 = SPLAT(-0.0);
    V t30 = SPLAT(-0.0);
    if (g0) {
      t29 = MATH(where)(t21, t3, t5) * MATH(where)(t21, SPLAT(1), SPLAT(0));
      t30 = v_grad_y_grad * (t29 * t17);
    }
    V t31 = SPLAT(-0.0);
    V t32 = SPLAT(-0.0);
    if (g1) {
      t31 = MATH(where)(t25, t7, t8) * MATH(where)(t25, SPLAT(1), SPLAT(0));
      t32 = v_grad_x_grad * (t31 * t10);
    }
    V t33 = SPLAT(-0.0);
    V t34 = SPLAT(-0.0);
    V t35 = SPLAT(-0.0);
    if (g2) {
      t33 = v_grad_out * (((t23 * MATH(where)(t22, t7, t8)) * t10) * t17);
      t34 = v_grad_y_grad * t33;
      t35 = v_grad_y_grad * (v_grad_out * MATH(div)(t24, v_x));
    }
    V t36 = SPLAT(-0.0);
    if (g3) t36 = v_grad_y_grad * (v_grad_out * (t17 * (t24 * t17)));
    V t37 = SPLAT(-0.0);
    V t38 = SPLAT(-0.0);
    V t39 = SPLAT(-0.0);
    V t40 = SPLAT(-0.0);
    if (g4) {
      t37 = MATH(power)(v_x, (t6 - SPLAT(1)));
      t38 = MATH(where)(((MATH(abs)(t6) == SPLAT(INFINITY)) & (t37 == SPLAT(0))), SPLAT(1), t6);
      t39 = t10 * ((t27 * MATH(where)(t26, t37, MATH(sign)(t37))) * t38);
      t40 = v_grad_x_grad * (v_grad_out * t39);
    }
    V t41 = SPLAT(-0.0);
    if (p_y_grad) t41 = MATH(where)(t13, SPLAT(0), (p_grad_y_grad ? t36 : SPLAT(0)));
    V t42 = SPLAT(-0.0);
    V t43 = SPLAT(-0.0);
    V t44 = SPLAT(-0.0);
    V t45 = SPLAT(-0.0);
    if (p_x_grad) {
      t42 = MATH(where)(t18, (p_grad_x_grad ? t40 : SPLAT(0)), SPLAT(0));
      t43 = MATH(where)(t13, SPLAT(0), (p_grad_y_grad ? t34 : SPLAT(0)));
      t44 = MATH(where)(t15, SPLAT(0), (p_grad_y_grad ? t35 : SPLAT(0)));
      t45 = MATH(where)(t11, (t42 + t43), SPLAT(0)) + MATH(where)(t13, SPLAT(0), t44);
    }
    V t46 = SPLAT(-0.0);
    V t47 = SPLAT(-0.0);
    V t48 = SPLAT(-0.0);
    if (g5) {
      t46 = v_grad_out * (t10 * (t28 * MATH(where)((t14 & t18), SPLAT(1), t16)));
      t47 = v_grad_x_grad * t46;
      t48 = v_grad_x_grad * (v_grad_out * t28);
    }
    V t49 = SPLAT(-0.0);
    V t50 = SPLAT(-0.0);
    V t51 = SPLAT(-0.0);
    if (p_y_grad) {
      t49 = MATH(where)((t12 & (SPLAT(0) <= t6)), SPLAT(0), (p_grad_x_grad ? t47 : SPLAT(0)));
      t50 = MATH(where)(t11, (p_grad_x_grad ? t48 : SPLAT(0)), SPLAT(0));
      t51 = (t41 + MATH(where)(t11, t49, SPLAT(0))) + MATH(where)(t9, SPLAT(0), t50);
    }
    V t52 = SPLAT(-0.0);
    V t53 = SPLAT(-0.0);
    V t54 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t52 = MATH(where)(t11, (p_grad_x_grad ? t32 : SPLAT(0)), SPLAT(0));
      t53 = MATH(where)(t13, SPLAT(0), (p_grad_y_grad ? t30 : SPLAT(0)));
      t54 = t52 + t53;
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t45);
    if (p_y_grad) OF(store)(p_y_grad + i, t51);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t54);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_elementwise_pow_double_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_elementwise_pow_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_out_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_y_grad = data[4];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_y = OF(load_ahead)(p_y + i);
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const MASK t3 = (v_out_grad < SPLAT(0)) | (SPLAT(0) < v_out_grad);
    const V t4 = MATH(where)(t3, SPLAT(1), SPLAT(0));
    const MASK t5 = v_y != SPLAT(0);
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    if (p_y_grad) {
      t6 = MATH(power)(v_x, v_y);
      t7 = MATH(where)((t5 & (v_x == SPLAT(INFINITY))), SPLAT(1), MATH(log)(v_x));
      t8 = v_out_grad * ((MATH(where)(t3, t6, MATH(sign)(t6)) * t4) * t7);
      t9 = MATH(where)(((v_x == SPLAT(0)) & (SPLAT(0) <= v_y)), SPLAT(0), t8);
    }
    V t10 = SPLAT(-0.0);
    V t11 = SPLAT(-0.0);
    V t12 = SPLAT(-0.0);
    V t13 = SPLAT(-0.0);
    if (p_x_grad) {
      t10 = MATH(power)(v_x, (v_y - SPLAT(1)));
      t11 = MATH(where)(((MATH(abs)(v_y) == SPLAT(INFINITY)) & (t10 == SPLAT(0))), SPLAT(1), v_y);
      t12 = v_out_grad * ((t4 * MATH(where)(t3, t10, MATH(sign)(t10))) * t11);
      t13 = MATH(where)(t5, t12, SPLAT(0));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t13);
    if (p_y_grad) OF(store)(p_y_grad + i, t9);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_elementwise_pow_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif
