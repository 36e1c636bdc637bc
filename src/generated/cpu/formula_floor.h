// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of floor and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_floor)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V t1 = MATH(floor)(v_x);
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_floor), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

static inline void KERNEL(fused_floor_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  T *const p_x_grad = data[3];
  T *const p_grad_out_grad = data[4];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    if (p_x_grad) OF(store)(p_x_grad + i, SPLAT(0));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, SPLAT(0));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_floor_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_floor_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    OF(store)(p_x_grad + i, SPLAT(0));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_floor_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
