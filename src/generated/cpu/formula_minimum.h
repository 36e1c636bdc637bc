// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of minimum and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

static inline void KERNEL(fused_minimum)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  T *const p_out = data[2];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V v_y = OF(load_part)(p_y + i, part);
      const V t2 = MATH(minimum)(v_x, v_y);
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_minimum), STEP_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_minimum_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_grad_x_grad = data[2];
  const T *const p_grad_y_grad = data[3];
  T *const p_grad_out_grad = data[4];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_y = OF(load)(p_y + i);
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V v_grad_y_grad = SPLAT(-0.0);
    if (p_grad_y_grad) v_grad_y_grad = OF(load)(p_grad_y_grad + i);
    const V t4 = MATH(where)((v_x < v_y), (p_grad_x_grad ? v_grad_x_grad : SPLAT(0)), (p_grad_y_grad ? v_grad_y_grad : SPLAT(0)));
    OF(store)(p_grad_out_grad + i, t4);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_minimum_double_grad), LANE_COUNT, sizeof(T), 4, 5, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_minimum_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_out_grad = data[2];
  T *const p_x_grad = data[3];
  T *const p_y_grad = data[4];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_y = OF(load)(p_y + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const MASK t3 = v_x < v_y;
    V t4 = SPLAT(-0.0);
    if (p_x_grad) t4 = MATH(where)(t3, v_out_grad, SPLAT(0));
    V t5 = SPLAT(-0.0);
    if (p_y_grad) t5 = MATH(where)(t3, SPLAT(0), v_out_grad);
    if (p_x_grad) OF(store)(p_x_grad + i, t4);
    if (p_y_grad) OF(store)(p_y_grad + i, t5);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_minimum_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}
