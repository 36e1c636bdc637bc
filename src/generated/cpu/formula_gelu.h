// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of gelu and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_gelu)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(erfc)((v_x * SPLAT(-0.7071067811865476))) * SPLAT(0.5);
    const V t2 = v_x * t1;
    OF(store)(p_out + i, t2);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_gelu), LANE_COUNT, sizeof(T), 1, 2, 0x0}, i, count, data, args);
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
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    const V t3 = v_x * SPLAT(-0.7071067811865476);
    const V t4 = MATH(exp)((-(t3 * t3)));
    const V t5 = (t4 * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
    const V t6 = t5 * SPLAT(0.5);
    V t7 = SPLAT(-0.0);
    if (p_grad_out_grad) t7 = v_grad_x_grad * ((MATH(erfc)(t3) * SPLAT(0.5)) + (v_x * t6));
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    if (p_x_grad) {
      t8 = (t4 * ((t3 * SPLAT(2)) * SPLAT(-0.7071067811865476))) * SPLAT(-1.1283791670955126);
      t9 = t6 - (v_x * ((t8 * SPLAT(-0.7071067811865476)) * SPLAT(0.5)));
      t10 = v_grad_x_grad * (v_grad_out * (t6 + t9));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t10);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t7);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_gelu_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0}, i, count, data, args);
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
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t2 = v_x * SPLAT(-0.7071067811865476);
    const V t3 = (MATH(exp)((-(t2 * t2))) * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
    const V t4 = (MATH(erfc)(t2) * SPLAT(0.5)) + (v_x * (t3 * SPLAT(0.5)));
    const V t5 = v_out_grad * t4;
    OF(store)(p_x_grad + i, t5);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_gelu_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0}, i, count, data, args);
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
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_grad_x = OF(load_ahead)(p_grad_grad_x + i);
    const V t3 = v_x * SPLAT(-0.7071067811865476);
    const V t4 = MATH(exp)((-(t3 * t3)));
    const V t5 = (t4 * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
    const V t6 = t5 * SPLAT(0.5);
    const V t7 = (t3 * SPLAT(2)) * SPLAT(-0.7071067811865476);
    const V t8 = t4 * t7;
    const V t9 = (t8 * SPLAT(-1.1283791670955126)) * SPLAT(-0.7071067811865476);
    const V t10 = t9 * SPLAT(0.5);
    const V t11 = t6 + (t6 - (v_x * t10));
    const V t12 = v_grad_grad_x * t11;
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load_ahead)(p_grad_grad_out_grad + i);
    V t15 = SPLAT(-0.0);
    if (g0) t15 = v_grad_grad_out_grad * ((MATH(erfc)(t3) * SPLAT(0.5)) + (v_x * t6));
    V t16 = SPLAT(-0.0);
    if (g1) t16 = v_grad_x_grad * (v_grad_out * t11);
    V t17 = SPLAT(-0.0);
    V t18 = SPLAT(-0.0);
    V t19 = SPLAT(-0.0);
    if (g2) {
      t17 = ((t4 * SPLAT(1.0000000000000002)) - (t7 * t8)) * SPLAT(-1.1283791670955126);
      t18 = t10 + (v_x * ((t17 * SPLAT(-0.7071067811865476)) * SPLAT(0.5)));
      t19 = v_grad_x_grad * (v_grad_grad_x * (v_grad_out * (((-t10) - t18) - t10)));
    }
    V t20 = SPLAT(-0.0);
    if (g3) t20 = v_grad_grad_out_grad * t12;
    V t21 = SPLAT(-0.0);
    if (g4) t21 = t19 + t20;
    V t22 = SPLAT(-0.0);
    if (g5) t22 = v_grad_x_grad * t12;
    V t23 = SPLAT(-0.0);
    if (g6) t23 = t16 + t15;
    if (p_x_grad) OF(store)(p_x_grad + i, (g7 ? t21 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (p_grad_x_grad ? t22 : SPLAT(0)));
    if (p_grad_grad_x_grad) OF(store)(p_grad_grad_x_grad + i, (g7 ? t23 : SPLAT(0)));
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_gelu_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0}, i, count, data, args);
}
#endif
