// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of expm1 and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_expm1)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = MATH(expm1)(v_x);
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_expm1), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_expm1_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
    const V t3 = MATH(exp)(v_x);
    const MASK t4 = (v_grad_x_grad < SPLAT(0)) | (SPLAT(0) < v_grad_x_grad);
    const V t5 = MATH(sign)(t3);
    const MASK t6 = t4 & ((v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out));
    V t7 = SPLAT(-0.0);
    V t8 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t7 = MATH(where)(t4, t3, t5) * MATH(where)(t4, SPLAT(1), SPLAT(0));
      t8 = v_grad_x_grad * t7;
    }
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    if (p_x_grad) {
      t9 = MATH(where)(t6, t3, t5) * MATH(where)(t6, SPLAT(1), SPLAT(0));
      t10 = v_grad_x_grad * (v_grad_out * t9);
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t10);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t8);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_expm1_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_expm1_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t2 = MATH(exp)(v_x);
    const MASK t3 = (v_out_grad < SPLAT(0)) | (SPLAT(0) < v_out_grad);
    const V t4 = MATH(where)(t3, t2, MATH(sign)(t2)) * MATH(where)(t3, SPLAT(1), SPLAT(0));
    const V t5 = v_out_grad * t4;
    OF(store)(p_x_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_expm1_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
