// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of elementwise_pow and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_elementwise_pow)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  T *const p_out = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_y = OF(load_ahead)(p_y + i);
    const V t2 = MATH(power)(v_x, v_y);
    OF(store)(p_out + i, t2);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_elementwise_pow), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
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
  const bool g0 = p_grad_x_grad && p_grad_out_grad;
  const bool g1 = p_grad_y_grad && p_x_grad;
  const bool g2 = (p_grad_x_grad && p_y_grad) || (p_grad_y_grad && p_x_grad) || (p_grad_y_grad && p_y_grad) || (p_grad_y_grad && p_grad_out_grad);
  const bool g3 = p_grad_y_grad && p_grad_out_grad;
  const bool g4 = p_grad_y_grad && p_y_grad;
  const bool g5 = p_grad_x_grad && p_x_grad;
  const bool g6 = p_grad_x_grad && p_y_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_y = OF(load_ahead)(p_y + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V t3 = MATH(power)(v_x, v_y);
    const MASK t4 = (v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out);
    const V t5 = v_y - SPLAT(1);
    const V t6 = MATH(power)(v_x, t5);
    const MASK t7 = v_y != SPLAT(0);
    const MASK t8 = v_x == SPLAT(0);
    const MASK t9 = t8 & (SPLAT(0) <= v_y);
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    V v_grad_y_grad = SPLAT(-0.0);
    if (p_grad_y_grad) v_grad_y_grad = OF(load_ahead)(p_grad_y_grad + i);
    const MASK t12 = ((p_grad_y_grad ? v_grad_y_grad : SPLAT(0)) < SPLAT(0)) | (SPLAT(0) < (p_grad_y_grad ? v_grad_y_grad : SPLAT(0)));
    const V t13 = MATH(where)((t4 & t12), SPLAT(1), SPLAT(0));
    const V t14 = t3 * t13;
    const MASK t15 = ((p_grad_x_grad ? v_grad_x_grad : SPLAT(0)) < SPLAT(0)) | (SPLAT(0) < (p_grad_x_grad ? v_grad_x_grad : SPLAT(0)));
    const V t16 = MATH(where)((t4 & t15), SPLAT(1), SPLAT(0));
    const V t17 = t6 * t16;
    V t18 = SPLAT(-0.0);
    if (g0) t18 = v_grad_x_grad * (v_y * (t6 * MATH(where)(t15, SPLAT(1), SPLAT(0))));
    V t19 = SPLAT(-0.0);
    if (g1) t19 = v_grad_y_grad * (v_grad_out * MATH(div)(t14, v_x));
    V t20 = SPLAT(-0.0);
    if (g2) t20 = MATH(log)(v_x);
    V t21 = SPLAT(-0.0);
    if (g3) t21 = v_grad_y_grad * ((t3 * MATH(where)(t12, SPLAT(1), SPLAT(0))) * t20);
    V t22 = SPLAT(-0.0);
    if (g4) t22 = v_grad_y_grad * (v_grad_out * (t20 * (t14 * t20)));
    V t23 = SPLAT(-0.0);
    V t24 = SPLAT(-0.0);
    if (g5) {
      t23 = v_grad_out * (v_y * (t5 * (t16 * MATH(power)(v_x, (t5 - SPLAT(1))))));
      t24 = v_grad_x_grad * t23;
    }
    V t25 = SPLAT(-0.0);
    V t26 = SPLAT(-0.0);
    if (p_x_grad) {
      t25 = MATH(where)((t5 != SPLAT(0)), (p_grad_x_grad ? t24 : SPLAT(0)), SPLAT(0));
      t26 = MATH(where)(t9, SPLAT(0), (p_grad_y_grad ? t19 : SPLAT(0)));
    }
    V t27 = SPLAT(-0.0);
    if (p_y_grad) t27 = MATH(where)(t9, SPLAT(0), (p_grad_y_grad ? t22 : SPLAT(0)));
    V t28 = SPLAT(-0.0);
    if (g1) t28 = v_grad_y_grad * (v_grad_out * ((v_y * (t13 * t6)) * t20));
    V t29 = SPLAT(-0.0);
    V t30 = SPLAT(-0.0);
    if (p_x_grad) {
      t29 = MATH(where)(t9, SPLAT(0), (p_grad_y_grad ? t28 : SPLAT(0)));
      t30 = t26 + MATH(where)(t7, (t25 + t29), SPLAT(0));
    }
    V t31 = SPLAT(-0.0);
    V t32 = SPLAT(-0.0);
    if (g6) {
      t31 = v_grad_x_grad * (v_grad_out * t17);
      t32 = v_grad_x_grad * (v_grad_out * (v_y * (t17 * t20)));
    }
    V t33 = SPLAT(-0.0);
    V t34 = SPLAT(-0.0);
    V t35 = SPLAT(-0.0);
    if (p_y_grad) {
      t33 = MATH(where)(t7, (p_grad_x_grad ? t31 : SPLAT(0)), SPLAT(0));
      t34 = MATH(where)((t8 & (SPLAT(0) <= t5)), SPLAT(0), (p_grad_x_grad ? t32 : SPLAT(0)));
      t35 = (t33 + t27) + MATH(where)(t7, t34, SPLAT(0));
    }
    V t36 = SPLAT(-0.0);
    V t37 = SPLAT(-0.0);
    V t38 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t36 = MATH(where)(t7, (p_grad_x_grad ? t18 : SPLAT(0)), SPLAT(0));
      t37 = MATH(where)(t9, SPLAT(0), (p_grad_y_grad ? t21 : SPLAT(0)));
      t38 = t36 + t37;
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t30);
    if (p_y_grad) OF(store)(p_y_grad + i, t35);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t38);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_elementwise_pow_double_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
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
    const V t3 = MATH(where)(((v_out_grad < SPLAT(0)) | (SPLAT(0) < v_out_grad)), SPLAT(1), SPLAT(0));
    V t4 = SPLAT(-0.0);
    V t5 = SPLAT(-0.0);
    if (p_y_grad) {
      t4 = v_out_grad * ((MATH(power)(v_x, v_y) * t3) * MATH(log)(v_x));
      t5 = MATH(where)(((v_x == SPLAT(0)) & (SPLAT(0) <= v_y)), SPLAT(0), t4);
    }
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    if (p_x_grad) {
      t6 = v_out_grad * (v_y * (t3 * MATH(power)(v_x, (v_y - SPLAT(1)))));
      t7 = MATH(where)((v_y != SPLAT(0)), t6, SPLAT(0));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t7);
    if (p_y_grad) OF(store)(p_y_grad + i, t5);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_elementwise_pow_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif
