// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of sqrt and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_sqrt)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V t1 = MATH(sqrt)(v_x);
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sqrt), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_sqrt_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  const bool g0 = p_x_grad || p_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_grad_out = OF(load)(p_grad_out + i);
    const V v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V t3 = SPLAT(-0.0);
    V t4 = SPLAT(-0.0);
    if (g0) {
      t3 = MATH(sqrt)(v_x);
      t4 = MATH(div)(SPLAT(0.5), t3);
    }
    MASK t5 = {0};
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    if (p_x_grad) {
      t5 = ((v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out)) & ((v_grad_x_grad < SPLAT(0)) | (SPLAT(0) < v_grad_x_grad));
      t6 = MATH(div)((-(t4 * (t4 * MATH(where)(t5, SPLAT(1), SPLAT(0))))), t3);
      t7 = v_grad_x_grad * (v_grad_out * t6);
    }
    V t8 = SPLAT(-0.0);
    if (p_grad_out_grad) t8 = v_grad_x_grad * t4;
    if (p_x_grad) OF(store)(p_x_grad + i, t7);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t8);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sqrt_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_sqrt_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V t2 = v_out_grad * MATH(div)(SPLAT(0.5), MATH(sqrt)(v_x));
    OF(store)(p_x_grad + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sqrt_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_sqrt_triple_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_grad_x = data[2];
  const T *const p_grad_x_grad = data[3];
  const T *const p_grad_grad_out_grad = data[4];
  T *const p_x_grad = data[5];
  T *const p_grad_out_grad = data[6];
  T *const p_grad_grad_x_grad = data[7];
  const bool g0 = p_grad_x_grad && p_grad_out_grad;
  const bool g1 = p_grad_grad_out_grad && p_x_grad;
  const bool g2 = p_grad_x_grad && p_grad_grad_x_grad;
  const bool g3 = p_grad_x_grad && p_x_grad;
  const bool g4 = (p_grad_x_grad && p_x_grad) || (p_grad_grad_out_grad && p_x_grad);
  const bool g5 = p_grad_grad_out_grad && p_grad_grad_x_grad;
  const bool g6 = (p_grad_x_grad && p_grad_grad_x_grad) || (p_grad_grad_out_grad && p_grad_grad_x_grad);
  const bool g7 = p_grad_x_grad || p_grad_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_grad_out = OF(load)(p_grad_out + i);
    const V v_grad_grad_x = OF(load)(p_grad_grad_x + i);
    const V t3 = MATH(sqrt)(v_x);
    const V t4 = MATH(div)(SPLAT(0.5), t3);
    const MASK t5 = (v_grad_grad_x < SPLAT(0)) | (SPLAT(0) < v_grad_grad_x);
    const MASK t6 = (v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out);
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load)(p_grad_grad_out_grad + i);
    const MASK t9 = ((p_grad_x_grad ? v_grad_x_grad : SPLAT(0)) < SPLAT(0)) | (SPLAT(0) < (p_grad_x_grad ? v_grad_x_grad : SPLAT(0)));
    const V t10 = t4 * (t4 * MATH(where)((t9 & (t5 & t6)), SPLAT(1), SPLAT(0)));
    const V t11 = t4 * MATH(div)((-t10), t3);
    V t12 = SPLAT(-0.0);
    V t13 = SPLAT(-0.0);
    if (g0) {
      t12 = -(t4 * (t4 * MATH(where)((t5 & t9), SPLAT(1), SPLAT(0))));
      t13 = v_grad_x_grad * (v_grad_grad_x * MATH(div)(t12, t3));
    }
    MASK t14 = {0};
    V t15 = SPLAT(-0.0);
    V t16 = SPLAT(-0.0);
    if (g1) {
      t14 = (v_grad_grad_out_grad < SPLAT(0)) | (SPLAT(0) < v_grad_grad_out_grad);
      t15 = -(t4 * (t4 * MATH(where)((t5 & t14), SPLAT(1), SPLAT(0))));
      t16 = v_grad_grad_out_grad * (v_grad_grad_x * MATH(div)(t15, t3));
    }
    V t17 = SPLAT(-0.0);
    V t18 = SPLAT(-0.0);
    if (g2) {
      t17 = -(t4 * (t4 * MATH(where)((t9 & t6), SPLAT(1), SPLAT(0))));
      t18 = v_grad_x_grad * (v_grad_out * MATH(div)(t17, t3));
    }
    V t19 = SPLAT(-0.0);
    V t20 = SPLAT(-0.0);
    if (g3) {
      t19 = v_grad_grad_x * (v_grad_out * MATH(div)(((-(t11 * SPLAT(2))) - t11), t3));
      t20 = v_grad_x_grad * t19;
    }
    V t21 = SPLAT(-0.0);
    if (g4) t21 = t20 + t16;
    V t22 = SPLAT(-0.0);
    if (g5) t22 = v_grad_grad_out_grad * t4;
    V t23 = SPLAT(-0.0);
    if (g6) t23 = t18 + t22;
    if (p_x_grad) OF(store)(p_x_grad + i, (g7 ? t21 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (p_grad_x_grad ? t13 : SPLAT(0)));
    if (p_grad_grad_x_grad) OF(store)(p_grad_grad_x_grad + i, (g7 ? t23 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sqrt_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
#endif
