// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of divide and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

static inline void KERNEL(fused_divide)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  T *const p_out = data[2];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V v_y = OF(load_part)(p_y + i, part);
      const V t2 = MATH(div)(v_x, v_y);
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_divide), STEP_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_divide_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_grad_out = data[2];
  const T *const p_grad_x_grad = data[3];
  const T *const p_grad_y_grad = data[4];
  T *const p_x_grad = data[5];
  T *const p_y_grad = data[6];
  T *const p_grad_out_grad = data[7];
  const bool g0 = p_grad_y_grad && p_grad_out_grad;
  const bool g1 = p_grad_y_grad && p_y_grad;
  const bool g2 = p_grad_x_grad && p_y_grad;
  const bool g3 = p_grad_y_grad && p_x_grad;
  const bool g4 = (p_grad_x_grad && p_y_grad) || (p_grad_y_grad && p_y_grad);
  const bool g5 = p_grad_x_grad && p_grad_out_grad;
  const bool g6 = (p_grad_x_grad && p_grad_out_grad) || (p_grad_y_grad && p_grad_out_grad);
  const bool g7 = p_grad_x_grad || p_grad_y_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_grad_out = OF(load)(p_grad_out + i);
    const V v_y = OF(load)(p_y + i);
    V v_grad_y_grad = SPLAT(-0.0);
    if (p_grad_y_grad) v_grad_y_grad = OF(load)(p_grad_y_grad + i);
    const MASK t4 = ((p_grad_y_grad ? v_grad_y_grad : SPLAT(0)) < SPLAT(0)) | (SPLAT(0) < (p_grad_y_grad ? v_grad_y_grad : SPLAT(0)));
    const V t5 = MATH(where)((t4 & ((v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out))), SPLAT(1), SPLAT(0));
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    if (g0) {
      t6 = MATH(div)((v_x * MATH(where)(t4, SPLAT(1), SPLAT(0))), v_y);
      t7 = v_grad_y_grad * MATH(div)((-t6), v_y);
    }
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    if (g1) {
      t8 = -(MATH(div)((-MATH(div)((v_x * t5), v_y)), v_y) * SPLAT(2));
      t9 = v_grad_y_grad * (v_grad_out * MATH(div)(t8, v_y));
    }
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V t11 = SPLAT(-0.0);
    V t12 = SPLAT(-0.0);
    if (g2) {
      t11 = MATH(where)(((v_grad_x_grad < SPLAT(0)) | (SPLAT(0) < v_grad_x_grad)), SPLAT(1), SPLAT(0));
      t12 = v_grad_x_grad * MATH(div)((-MATH(div)((v_grad_out * t11), v_y)), v_y);
    }
    V t13 = SPLAT(-0.0);
    if (g3) t13 = v_grad_y_grad * (v_grad_out * MATH(div)(MATH(div)((-t5), v_y), v_y));
    V t14 = SPLAT(-0.0);
    if (g4) t14 = t12 + t9;
    V t15 = SPLAT(-0.0);
    if (g5) t15 = MATH(div)(v_grad_x_grad, v_y);
    V t16 = SPLAT(-0.0);
    if (g6) t16 = t15 + t7;
    if (p_x_grad) OF(store)(p_x_grad + i, (p_grad_y_grad ? t13 : SPLAT(0)));
    if (p_y_grad) OF(store)(p_y_grad + i, (g7 ? t14 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (g7 ? t16 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_divide_double_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_divide_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_out_grad = data[3];
  T *const p_x_grad = data[4];
  T *const p_y_grad = data[5];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V v_y = OF(load)(p_y + i);
    V t3 = SPLAT(-0.0);
    V t4 = SPLAT(-0.0);
    if (p_y_grad) {
      t3 = MATH(where)(((v_out_grad < SPLAT(0)) | (SPLAT(0) < v_out_grad)), SPLAT(1), SPLAT(0));
      t4 = v_out_grad * MATH(div)((-MATH(div)((v_x * t3), v_y)), v_y);
    }
    V t5 = SPLAT(-0.0);
    if (p_x_grad) t5 = MATH(div)(v_out_grad, v_y);
    if (p_x_grad) OF(store)(p_x_grad + i, t5);
    if (p_y_grad) OF(store)(p_y_grad + i, t4);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_divide_grad), LANE_COUNT, sizeof(T), 4, 6, 0x0, 0x0}, i, count, data, args);
}
