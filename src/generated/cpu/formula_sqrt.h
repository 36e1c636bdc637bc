// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of sqrt and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_sqrt)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V t1 = MATH(sqrt)(v_x);
    OF(store)(p_out + i, t1);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_sqrt), LANE_COUNT, sizeof(T), 1, 2, 0x0}, i, count, data, args);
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
    V t5 = SPLAT(-0.0);
    if (p_x_grad) t5 = v_grad_x_grad * (v_grad_out * MATH(div)((-(t4 * t4)), t3));
    V t6 = SPLAT(-0.0);
    if (p_grad_out_grad) t6 = v_grad_x_grad * t4;
    if (p_x_grad) OF(store)(p_x_grad + i, t5);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t6);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_sqrt_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0}, i, count, data, args);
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
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_sqrt_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0}, i, count, data, args);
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
  const bool g0 = p_grad_x_grad && p_grad_grad_x_grad;
  const bool g1 = p_grad_x_grad && p_x_grad;
  const bool g2 = p_grad_grad_out_grad && p_x_grad;
  const bool g3 = (p_grad_x_grad && p_x_grad) || (p_grad_grad_out_grad && p_x_grad);
  const bool g4 = p_grad_x_grad && p_grad_out_grad;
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
    const V t5 = MATH(div)((-(t4 * t4)), t3);
    const V t6 = t4 * t5;
    const V t7 = v_grad_grad_x * t5;
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load)(p_grad_grad_out_grad + i);
    V t10 = SPLAT(-0.0);
    if (g0) t10 = v_grad_x_grad * (v_grad_out * t5);
    V t11 = SPLAT(-0.0);
    V t12 = SPLAT(-0.0);
    if (g1) {
      t11 = v_grad_grad_x * (v_grad_out * MATH(div)(((-(t6 * SPLAT(2))) - t6), t3));
      t12 = v_grad_x_grad * t11;
    }
    V t13 = SPLAT(-0.0);
    if (g2) t13 = v_grad_grad_out_grad * t7;
    V t14 = SPLAT(-0.0);
    if (g3) t14 = t12 + t13;
    V t15 = SPLAT(-0.0);
    if (g4) t15 = v_grad_x_grad * t7;
    V t16 = SPLAT(-0.0);
    if (g5) t16 = v_grad_grad_out_grad * t4;
    V t17 = SPLAT(-0.0);
    if (g6) t17 = t10 + t16;
    if (p_x_grad) OF(store)(p_x_grad + i, (g7 ? t14 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (p_grad_x_grad ? t15 : SPLAT(0)));
    if (p_grad_grad_x_grad) OF(store)(p_grad_grad_x_grad + i, (g7 ? t17 : SPLAT(0)));
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_sqrt_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0}, i, count, data, args);
}
#endif
