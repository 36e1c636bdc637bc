// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of pow and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_pow)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  const V v_y = MATH(attribute)(&args[1]);
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load_ahead)(p_x + i);
    const V t1 = MATH(power)(v_x, v_y);
    OF(store)(p_out + i, t1);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_pow), LANE_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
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
    const MASK t4 = (v_grad_x_grad < SPLAT(0)) | (SPLAT(0) < v_grad_x_grad);
    const MASK t5 = v_y != SPLAT(0);
    V t6 = SPLAT(-0.0);
    V t7 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t6 = MATH(power)(v_x, t3) * MATH(where)(t4, SPLAT(1), SPLAT(0));
      t7 = MATH(where)(t5, (v_grad_x_grad * (v_y * t6)), SPLAT(0));
    }
    V t8 = SPLAT(-0.0);
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    V t11 = SPLAT(-0.0);
    if (p_x_grad) {
      t8 = MATH(where)((t4 & ((v_grad_out < SPLAT(0)) | (SPLAT(0) < v_grad_out))), SPLAT(1), SPLAT(0));
      t9 = v_grad_out * (v_y * (t3 * (MATH(power)(v_x, (t3 - SPLAT(1))) * t8)));
      t10 = MATH(where)((t3 != SPLAT(0)), (v_grad_x_grad * t9), SPLAT(0));
      t11 = MATH(where)(t5, t10, SPLAT(0));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t11);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t7);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_pow_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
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
    const V t2 = MATH(where)(((v_out_grad < SPLAT(0)) | (SPLAT(0) < v_out_grad)), SPLAT(1), SPLAT(0));
    const V t3 = v_out_grad * (v_y * (MATH(power)(v_x, (v_y - SPLAT(1))) * t2));
    const V t4 = MATH(where)((v_y != SPLAT(0)), t3, SPLAT(0));
    OF(store)(p_x_grad + i, t4);
  }
  if (i == count) return;
  opmint_cpu_tail(&(opmint_tail){KERNEL(fused_pow_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
#endif
