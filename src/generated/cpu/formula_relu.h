// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of relu and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

static inline void KERNEL(fused_relu)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V t1 = MATH(maximum)(v_x, SPLAT(0));
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_relu), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_relu_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_x_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V t2 = SPLAT(-0.0);
    if (p_grad_out_grad) t2 = MATH(where)((SPLAT(0) < v_x), v_grad_x_grad, SPLAT(0));
    if (p_x_grad) OF(store)(p_x_grad + i, SPLAT(0));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_relu_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_relu_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V t2 = MATH(where)((SPLAT(0) < v_x), v_out_grad, SPLAT(0));
    OF(store)(p_x_grad + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_relu_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_relu_triple_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_grad_grad_out_grad = data[4];
  T *const p_x_grad = data[5];
  T *const p_grad_out_grad = data[6];
  T *const p_grad_grad_x_grad = data[7];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load)(p_grad_grad_out_grad + i);
    V t2 = SPLAT(-0.0);
    if (p_grad_grad_x_grad) t2 = MATH(where)((SPLAT(0) < v_x), (p_grad_grad_out_grad ? v_grad_grad_out_grad : SPLAT(0)), SPLAT(0));
    if (p_x_grad) OF(store)(p_x_grad + i, SPLAT(0));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, SPLAT(0));
    if (p_grad_grad_x_grad) OF(store)(p_grad_grad_x_grad + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_relu_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
