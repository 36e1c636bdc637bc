// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of softplus and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_softplus)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const MASK t1 = SPLAT(0) < v_x;
      const V t2 = MATH(where)(t1, v_x, SPLAT(0)) + MATH(log1p)(MATH(exp)(MATH(where)(t1, (-v_x), v_x)));
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_softplus), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_softplus_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  const bool g0 = p_x_grad || p_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    const MASK t3 = SPLAT(0) < v_x;
    const V t4 = MATH(exp)(MATH(where)(t3, (-v_x), v_x));
    const V t5 = MATH(where)(t3, SPLAT(-1), SPLAT(1));
    const V t6 = t4 * t5;
    const V t7 = t4 + SPLAT(1);
    V t8 = SPLAT(-0.0);
    if (g0) t8 = MATH(div)(t6, t7);
    V t9 = SPLAT(-0.0);
    if (p_x_grad) t9 = v_grad_x_grad * (v_grad_out * MATH(div)(((t5 * t6) - (t6 * t8)), t7));
    V t10 = SPLAT(-0.0);
    if (p_grad_out_grad) t10 = (v_grad_x_grad * t8) + MATH(where)(t3, v_grad_x_grad, SPLAT(0));
    if (p_x_grad) OF(store)(p_x_grad + i, t9);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t10);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_softplus_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_softplus_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const MASK t2 = SPLAT(0) < v_x;
    const V t3 = MATH(exp)(MATH(where)(t2, (-v_x), v_x));
    const V t4 = MATH(div)((t3 * MATH(where)(t2, SPLAT(-1), SPLAT(1))), (t3 + SPLAT(1)));
    const V t5 = (v_out_grad * t4) + MATH(where)(t2, v_out_grad, SPLAT(0));
    OF(store)(p_x_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_softplus_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_softplus_triple_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_grad_x = OF(load_ahead)(p_grad_grad_x + i);
    const MASK t3 = SPLAT(0) < v_x;
    const V t4 = MATH(exp)(MATH(where)(t3, (-v_x), v_x));
    const V t5 = MATH(where)(t3, SPLAT(-1), SPLAT(1));
    const V t6 = t4 * t5;
    const V t7 = t4 + SPLAT(1);
    const V t8 = MATH(div)(t6, t7);
    const V t9 = t5 * t6;
    const V t10 = MATH(div)((t9 - (t6 * t8)), t7);
    const V t11 = t6 * t10;
    const V t12 = v_grad_grad_x * t10;
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load_ahead)(p_grad_grad_out_grad + i);
    V t15 = SPLAT(-0.0);
    if (g0) t15 = v_grad_x_grad * (v_grad_out * t10);
    V t16 = SPLAT(-0.0);
    V t17 = SPLAT(-0.0);
    if (g1) {
      t16 = v_grad_out * MATH(div)((((t5 * t9) - ((t8 * t9) + t11)) - t11), t7);
      t17 = v_grad_x_grad * (v_grad_grad_x * t16);
    }
    V t18 = SPLAT(-0.0);
    if (g2) t18 = v_grad_grad_out_grad * t12;
    V t19 = SPLAT(-0.0);
    if (g3) t19 = t17 + t18;
    V t20 = SPLAT(-0.0);
    if (g4) t20 = v_grad_x_grad * t12;
    V t21 = SPLAT(-0.0);
    if (g5) t21 = v_grad_grad_out_grad * t8;
    V t22 = SPLAT(-0.0);
    if (g6) t22 = t15 + t21;
    V t23 = SPLAT(-0.0);
    V t24 = SPLAT(-0.0);
    if (p_grad_grad_x_grad) {
      t23 = MATH(where)(t3, (p_grad_grad_out_grad ? v_grad_grad_out_grad : SPLAT(0)), SPLAT(0));
      t24 = t22 + t23;
    }
    if (p_x_grad) OF(store)(p_x_grad + i, (g7 ? t19 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (p_grad_x_grad ? t20 : SPLAT(0)));
    if (p_grad_grad_x_grad) OF(store)(p_grad_grad_x_grad + i, t24);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_softplus_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
#endif
