// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of log and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_log)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = MATH(log)(v_x);
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_log), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

static inline void KERNEL(fused_log_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_grad_out = OF(load)(p_grad_out + i);
    const V v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V t3 = SPLAT(-0.0);
    V t4 = SPLAT(-0.0);
    if (p_x_grad) {
      t3 = MATH(where)(((v_grad_x_grad < SPLAT(0)) | (SPLAT(0) < v_grad_x_grad)), SPLAT(1), SPLAT(0));
      t4 = v_grad_x_grad * MATH(div)((-MATH(div)((v_grad_out * t3), v_x)), v_x);
    }
    V t5 = SPLAT(-0.0);
    if (p_grad_out_grad) t5 = MATH(div)(v_grad_x_grad, v_x);
    if (p_x_grad) OF(store)(p_x_grad + i, t4);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_log_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_log_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V t2 = MATH(div)(v_out_grad, v_x);
    OF(store)(p_x_grad + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_log_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_log_triple_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
  const bool g3 = p_grad_x_grad && p_grad_out_grad;
  const bool g4 = (p_grad_x_grad && p_x_grad) || (p_grad_grad_out_grad && p_x_grad);
  const bool g5 = p_grad_grad_out_grad && p_grad_grad_x_grad;
  const bool g6 = (p_grad_x_grad && p_grad_grad_x_grad) || (p_grad_grad_out_grad && p_grad_grad_x_grad);
  const bool g7 = p_grad_x_grad || p_grad_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_grad_out = OF(load)(p_grad_out + i);
    const V v_grad_grad_x = OF(load)(p_grad_grad_x + i);
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    const MASK t4 = ((p_grad_x_grad ? v_grad_x_grad : SPLAT(0)) < SPLAT(0)) | (SPLAT(0) < (p_grad_x_grad ? v_grad_x_grad : SPLAT(0)));
    const MASK t5 = t4 & ((v_grad_grad_x < SPLAT(0)) | (SPLAT(0) < v_grad_grad_x));
    const V t6 = MATH(where)(t5, SPLAT(1), SPLAT(0));
    V t7 = SPLAT(-0.0);
    V t8 = SPLAT(-0.0);
    if (g0) {
      t7 = MATH(div)((v_grad_out * MATH(where)(t4, SPLAT(1), SPLAT(0))), v_x);
      t8 = v_grad_x_grad * MATH(div)((-t7), v_x);
    }
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    if (g1) {
      t9 = MATH(div)((-MATH(div)((v_grad_out * t6), v_x)), v_x) * SPLAT(2);
      t10 = v_grad_x_grad * (v_grad_grad_x * MATH(div)((-t9), v_x));
    }
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load)(p_grad_grad_out_grad + i);
    MASK t12 = {0};
    V t13 = SPLAT(-0.0);
    V t14 = SPLAT(-0.0);
    if (g2) {
      t12 = (v_grad_grad_out_grad < SPLAT(0)) | (SPLAT(0) < v_grad_grad_out_grad);
      t13 = MATH(div)((v_grad_grad_x * MATH(where)(t12, SPLAT(1), SPLAT(0))), v_x);
      t14 = v_grad_grad_out_grad * MATH(div)((-t13), v_x);
    }
    V t15 = SPLAT(-0.0);
    if (g3) t15 = v_grad_x_grad * (v_grad_grad_x * MATH(div)(MATH(div)((-t6), v_x), v_x));
    V t16 = SPLAT(-0.0);
    if (g4) t16 = t10 + t14;
    V t17 = SPLAT(-0.0);
    if (g5) t17 = MATH(div)(v_grad_grad_out_grad, v_x);
    V t18 = SPLAT(-0.0);
    if (g6) t18 = t8 + t17;
    if (p_x_grad) OF(store)(p_x_grad + i, (g7 ? t16 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (p_grad_x_grad ? t15 : SPLAT(0)));
    if (p_grad_grad_x_grad) OF(store)(p_grad_grad_x_grad + i, (g7 ? t18 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_log_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
