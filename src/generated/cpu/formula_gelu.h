// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of gelu and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_gelu)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = ROUGH(erfc)((v_x * SPLAT(-0.7071067811865476))) * SPLAT(0.5);
      const V t2 = MATH(at_least)(v_x, SPLAT(-1024)) * t1;
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_gelu), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_gelu_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
    const V t4 = v_x * SPLAT(-0.7071067811865476);
    const V t5 = MATH(exp)((-(t4 * t4)));
    const V t6 = (t5 * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
    const V t7 = t6 * SPLAT(0.5);
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    if (p_x_grad) {
      t8 = ((t1 * SPLAT(-0.7071067811865476)) * SPLAT(2)) * SPLAT(-0.7071067811865476);
      t9 = ((t5 * t8) * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
      t10 = v_grad_x_grad * (v_grad_out * (t7 + (t7 - (t1 * (t9 * SPLAT(0.5))))));
    }
    V t11 = SPLAT(-0.0);
    if (p_grad_out_grad) t11 = v_grad_x_grad * ((MATH(erfc)(t4) * SPLAT(0.5)) + (t1 * t7));
    if (p_x_grad) OF(store)(p_x_grad + i, t10);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t11);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_gelu_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_gelu_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_most)(MATH(at_least)(v_x, SPLAT(-1024)), SPLAT(1024));
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t3 = v_x * SPLAT(-0.7071067811865476);
    const V t4 = (MATH(exp)((-(t3 * t3))) * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
    const V t5 = v_out_grad * ((MATH(erfc)(t3) * SPLAT(0.5)) + (t1 * (t4 * SPLAT(0.5))));
    OF(store)(p_x_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_gelu_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_gelu_triple_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_grad_x = data[2];
  const T *const p_grad_x_grad = data[3];
  const T *const p_grad_grad_out_grad = data[4];
  T *const p_x_grad = data[5];
  T *const p_grad_out_grad = data[6];
  T *const p_grad_grad_x_grad = data[7];
  const bool g0 = p_grad_grad_out_grad && p_grad_grad_x_grad;
  const bool g1 = p_grad_x_grad && p_grad_grad_x_grad;
  const bool g2 = p_grad_x_grad && p_x_grad;
  const bool g3 = p_grad_grad_out_grad && p_x_grad;
  const bool g4 = (p_grad_x_grad && p_x_grad) || (p_grad_grad_out_grad && p_x_grad);
  const bool g5 = p_grad_x_grad && p_grad_out_grad;
  const bool g6 = (p_grad_x_grad && p_grad_grad_x_grad) || (p_grad_grad_out_grad && p_grad_grad_x_grad);
  const bool g7 = p_grad_x_grad || p_grad_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(at_most)(MATH(at_least)(v_x, SPLAT(-1024)), SPLAT(1024));
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_grad_x = OF(load_ahead)(p_grad_grad_x + i);
    const V t4 = v_x * SPLAT(-0.7071067811865476);
    const V t5 = MATH(exp)((-(t4 * t4)));
    const V t6 = (t5 * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
    const V t7 = t6 * SPLAT(0.5);
    const V t8 = ((t1 * SPLAT(-0.7071067811865476)) * SPLAT(2)) * SPLAT(-0.7071067811865476);
    const V t9 = t5 * t8;
    const V t10 = (t9 * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
    const V t11 = t10 * SPLAT(0.5);
    const V t12 = t7 + (t7 - (t1 * t11));
    const V t13 = v_grad_grad_x * t12;
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load_ahead)(p_grad_grad_out_grad + i);
    V t16 = SPLAT(-0.0);
    if (g0) t16 = v_grad_grad_out_grad * ((MATH(erfc)(t4) * SPLAT(0.5)) + (t1 * t7));
    V t17 = SPLAT(-0.0);
    if (g1) t17 = v_grad_x_grad * (v_grad_out * t12);
    V t18 = SPLAT(-0.0);
    V t19 = SPLAT(-0.0);
    V t20 = SPLAT(-0.0);
    if (g2) {
      t18 = ((t5 * SPLAT(1.0000000000000002)) - (t8 * t9)) * SPLAT(-1.1283791670955126);
      t19 = t11 + (t1 * ((t18 * SPLAT(-0.7071067811865476)) * SPLAT(0.5)));
      t20 = v_grad_x_grad * (v_grad_grad_x * (v_grad_out * (((-t11) - t19) - t11)));
    }
    V t21 = SPLAT(-0.0);
    if (g3) t21 = v_grad_grad_out_grad * t13;
    V t22 = SPLAT(-0.0);
    if (g4) t22 = t20 + t21;
    V t23 = SPLAT(-0.0);
    if (g5) t23 = v_grad_x_grad * t13;
    V t24 = SPLAT(-0.0);
    if (g6) t24 = t17 + t16;
    if (p_x_grad) OF(store)(p_x_grad + i, (g7 ? t22 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (p_grad_x_grad ? t23 : SPLAT(0)));
    if (p_grad_grad_x_grad) OF(store)(p_grad_grad_x_grad + i, (g7 ? t24 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_gelu_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
#endif
