// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of sin and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_sin)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = MATH(sin)(v_x);
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sin), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_sin_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
    V t3 = SPLAT(-0.0);
    if (p_grad_out_grad) t3 = v_grad_x_grad * MATH(cos)(v_x);
    V t4 = SPLAT(-0.0);
    if (p_x_grad) t4 = -(v_grad_x_grad * (v_grad_out * MATH(sin)(v_x)));
    if (p_x_grad) OF(store)(p_x_grad + i, t4);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t3);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sin_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_sin_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t2 = v_out_grad * MATH(cos)(v_x);
    OF(store)(p_x_grad + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sin_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_sin_triple_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_grad_x = data[2];
  const T *const p_grad_x_grad = data[3];
  const T *const p_grad_grad_out_grad = data[4];
  T *const p_x_grad = data[5];
  T *const p_grad_out_grad = data[6];
  T *const p_grad_grad_x_grad = data[7];
  const bool g0 = (p_grad_x_grad && p_x_grad) || (p_grad_grad_out_grad && p_grad_grad_x_grad);
  const bool g1 = p_grad_x_grad && p_grad_grad_x_grad;
  const bool g2 = p_grad_x_grad && p_x_grad;
  const bool g3 = p_grad_grad_out_grad && p_x_grad;
  const bool g4 = (p_grad_x_grad && p_x_grad) || (p_grad_grad_out_grad && p_x_grad);
  const bool g5 = p_grad_x_grad && p_grad_out_grad;
  const bool g6 = p_grad_grad_out_grad && p_grad_grad_x_grad;
  const bool g7 = (p_grad_x_grad && p_grad_grad_x_grad) || (p_grad_grad_out_grad && p_grad_grad_x_grad);
  const bool g8 = p_grad_x_grad || p_grad_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_grad_x = OF(load_ahead)(p_grad_grad_x + i);
    const V t3 = MATH(sin)(v_x);
    const V t4 = v_grad_grad_x * t3;
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load_ahead)(p_grad_grad_out_grad + i);
    V t7 = SPLAT(-0.0);
    if (g0) t7 = MATH(cos)(v_x);
    V t8 = SPLAT(-0.0);
    if (g1) t8 = v_grad_x_grad * (v_grad_out * t3);
    V t9 = SPLAT(-0.0);
    if (g2) t9 = -(v_grad_x_grad * (v_grad_grad_x * (v_grad_out * t7)));
    V t10 = SPLAT(-0.0);
    if (g3) t10 = v_grad_grad_out_grad * t4;
    V t11 = SPLAT(-0.0);
    if (g4) t11 = t9 - (p_grad_grad_out_grad ? t10 : SPLAT(0));
    V t12 = SPLAT(-0.0);
    if (g5) t12 = -(v_grad_x_grad * t4);
    V t13 = SPLAT(-0.0);
    if (g6) t13 = v_grad_grad_out_grad * t7;
    V t14 = SPLAT(-0.0);
    if (g7) t14 = t13 - (p_grad_x_grad ? t8 : SPLAT(0));
    if (p_x_grad) OF(store)(p_x_grad + i, (g8 ? t11 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (p_grad_x_grad ? t12 : SPLAT(0)));
    if (p_grad_grad_x_grad) OF(store)(p_grad_grad_x_grad + i, (g8 ? t14 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_sin_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
#endif
