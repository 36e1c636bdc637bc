// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of leaky_relu and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_leaky_relu)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  const V v_negative_slope = MATH(attribute)(&args[1]);
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const MASK t1 = (v_negative_slope == SPLAT(0)) & (v_x == SPLAT(-INFINITY));
      const V t2 = MATH(where)((SPLAT(0) < v_x), v_x, MATH(where)(t1, SPLAT(0), (v_x * v_negative_slope)));
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_leaky_relu), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_leaky_relu_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  const V v_negative_slope = MATH(attribute)(&args[3]);
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    const MASK t2 = SPLAT(0) < v_x;
    MASK t3 = {0};
    V t4 = SPLAT(-0.0);
    V t5 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t3 = (v_negative_slope == SPLAT(0)) & (v_x == SPLAT(-INFINITY));
      t4 = MATH(where)(t3, SPLAT(0), (v_grad_x_grad * v_negative_slope));
      t5 = MATH(where)(t2, v_grad_x_grad, SPLAT(0)) + MATH(where)(t2, SPLAT(0), t4);
    }
    if (p_x_grad) OF(store)(p_x_grad + i, SPLAT(0));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_leaky_relu_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
#endif

#if IS_FLOAT
static inline void KERNEL(fused_leaky_relu_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  const V v_negative_slope = MATH(attribute)(&args[2]);
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const MASK t2 = SPLAT(0) < v_x;
    const MASK t3 = (v_negative_slope == SPLAT(0)) & (v_x == SPLAT(-INFINITY));
    const V t4 = MATH(where)(t3, SPLAT(0), (v_out_grad * v_negative_slope));
    const V t5 = MATH(where)(t2, v_out_grad, SPLAT(0)) + MATH(where)(t2, SPLAT(0), t4);
    OF(store)(p_x_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_leaky_relu_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
