// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of hardswish and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

static inline void KERNEL(fused_hardswish)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V t1 = MATH(where)((SPLAT(3) <= v_x), v_x, MATH(div)((v_x * (v_x + SPLAT(3))), SPLAT(6)));
      const V t2 = MATH(where)((v_x <= SPLAT(-3)), SPLAT(0), t1);
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_hardswish), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_hardswish_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
    const MASK t3 = v_x <= SPLAT(-3);
    const MASK t4 = SPLAT(3) <= v_x;
    V t5 = SPLAT(-0.0);
    V t6 = SPLAT(-0.0);
    if (p_grad_out_grad) {
      t5 = MATH(where)(t4, SPLAT(1), MATH(div)((v_x + (v_x + SPLAT(3))), SPLAT(6)));
      t6 = MATH(where)(t3, SPLAT(0), (v_grad_x_grad * t5));
    }
    V t7 = SPLAT(-0.0);
    V t8 = SPLAT(-0.0);
    if (p_x_grad) {
      t7 = v_grad_x_grad * (v_grad_out * MATH(div)(SPLAT(2), SPLAT(6)));
      t8 = MATH(where)(t3, SPLAT(0), MATH(where)(t4, SPLAT(0), t7));
    }
    if (p_x_grad) OF(store)(p_x_grad + i, t8);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t6);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_hardswish_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_hardswish_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V t2 = MATH(where)((SPLAT(3) <= v_x), SPLAT(1), MATH(div)((v_x + (v_x + SPLAT(3))), SPLAT(6)));
    const V t3 = MATH(where)((v_x <= SPLAT(-3)), SPLAT(0), (v_out_grad * t2));
    OF(store)(p_x_grad + i, t3);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_hardswish_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}
