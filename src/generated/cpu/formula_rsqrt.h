// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of rsqrt and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_rsqrt)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V t1 = MATH(div)(SPLAT(1), MATH(sqrt)(v_x));
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_rsqrt), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_rsqrt_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
    const V t3 = MATH(sqrt)(v_x);
    const V t4 = MATH(div)(SPLAT(0.5), t3);
    const MASK t5 = (v_grad_x_grad < SPLAT(0)) | (SPLAT(0) < v_grad_x_grad);
    const V t6 = MATH(where)((((v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out)) & t5), SPLAT(1), SPLAT(0));
    const V t7 = t4 * t6;
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t8 = MATH(div)((t4 * MATH(where)(t5, SPLAT(1), SPLAT(0))), t3);
      t9 = v_grad_x_grad * MATH(div)((-t8), t3);
    }
    V t10 = SPLAT(-0.0);
    V t11 = SPLAT(-0.0);
    V t12 = SPLAT(-0.0);
    V t13 = SPLAT(-0.0);
    if (p_x_grad) {
      t10 = MATH(div)(t7, t3);
      t11 = MATH(div)((MATH(div)((-(t4 * t7)), t3) - (t4 * t10)), t3);
      t12 = v_grad_out * MATH(div)(((-t11) - (t4 * MATH(div)((-t10), t3))), t3);
      t13 = v_grad_x_grad * t12;
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t13);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t9);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_rsqrt_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_rsqrt_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V t2 = MATH(sqrt)(v_x);
    const V t3 = MATH(where)(((v_out_grad < SPLAT(0)) | (SPLAT(0) < v_out_grad)), SPLAT(1), SPLAT(0));
    const V t4 = MATH(div)((-MATH(div)((MATH(div)(SPLAT(0.5), t2) * t3), t2)), t2);
    const V t5 = v_out_grad * t4;
    OF(store)(p_x_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_rsqrt_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
