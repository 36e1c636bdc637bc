// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of pow and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_pow)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  const V v_y = MATH(attribute)(&args[1]);
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = MATH(power)(v_x, v_y);
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_pow), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_pow_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  const V v_y = MATH(attribute)(&args[3]);
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_grad_out = OF(load_ahead)(p_grad_out + i);
    const V v_grad_x_grad = OF(load_ahead)(p_grad_x_grad + i);
    const V t3 = v_y - SPLAT(1);
    const V t4 = MATH(power)(v_x, t3);
    const MASK t5 = (v_grad_x_grad < SPLAT(0)) | (SPLAT(0) < v_grad_x_grad);
    const V t6 = MATH(where)(((MATH(abs)(v_y) == SPLAT(INFINITY)) & (t4 == SPLAT(0))), SPLAT(1), v_y);
    const MASK t7 = v_y != SPLAT(0);
    const MASK t8 = t5 & ((v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out));
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t9 = MATH(where)(t5, t4, MATH(sign)(t4)) * MATH(where)(t5, SPLAT(1), SPLAT(0));
      t10 = MATH(where)(t7, (v_grad_x_grad * (t9 * t6)), SPLAT(0));
    }
    V t11 = SPLAT(-0.0);
    V t12 = SPLAT(-0.0);
    V t13 = SPLAT(-0.0);
    V t14 = SPLAT(-0.0);
    V t15 = SPLAT(-0.0);
    if (p_x_grad) {
      t11 = MATH(power)(v_x, (t3 - SPLAT(1)));
      t12 = MATH(where)(t8, t11, MATH(sign)(t11)) * MATH(where)(t8, SPLAT(1), SPLAT(0));
      t13 = MATH(where)(((MATH(abs)(t3) == SPLAT(INFINITY)) & (t11 == SPLAT(0))), SPLAT(1), t3);
      t14 = MATH(where)((t3 != SPLAT(0)), (v_grad_x_grad * (v_grad_out * (t6 * (t12 * t13)))), SPLAT(0));
      t15 = MATH(where)(t7, t14, SPLAT(0));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t15);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t10);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_pow_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_pow_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  const V v_y = MATH(attribute)(&args[2]);
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V v_out_grad = OF(load_ahead)(p_out_grad + i);
    const V t2 = MATH(power)(v_x, (v_y - SPLAT(1)));
    const MASK t3 = (v_out_grad < SPLAT(0)) | (SPLAT(0) < v_out_grad);
    const V t4 = MATH(where)(t3, t2, MATH(sign)(t2)) * MATH(where)(t3, SPLAT(1), SPLAT(0));
    const V t5 = MATH(where)(((MATH(abs)(v_y) == SPLAT(INFINITY)) & (t2 == SPLAT(0))), SPLAT(1), v_y);
    const V t6 = MATH(where)((v_y != SPLAT(0)), (v_out_grad * (t4 * t5)), SPLAT(0));
    OF(store)(p_x_grad + i, t6);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_pow_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
