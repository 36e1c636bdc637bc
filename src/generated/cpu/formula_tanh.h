// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of tanh and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_tanh)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part_ahead)(p_x + i, part);
      const V t1 = MATH(tanh)(v_x);
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_tanh), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
#endif

static inline void KERNEL(fused_tanh_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_out = data[0];
  const T *const p_grad_out = data[1];
  const T *const p_grad_x_grad = data[2];
  T *const p_out_grad = data[3];
  T *const p_grad_out_grad = data[4];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_out = OF(load)(p_out + i);
    const V v_grad_out = OF(load)(p_grad_out + i);
    const V v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V t3 = SPLAT(-0.0);
    if (p_grad_out_grad) t3 = v_grad_x_grad * (SPLAT(1) - (v_out * v_out));
    V t4 = SPLAT(-0.0);
    if (p_out_grad) t4 = -(v_grad_x_grad * (v_grad_out * (v_out * SPLAT(2))));
    if (p_out_grad) OF(store)(p_out_grad + i, t4);
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, t3);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_tanh_double_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_tanh_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_out = data[0];
  const T *const p_out_grad = data[1];
  T *const p_x_grad = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_out = OF(load)(p_out + i);
    const V v_out_grad = OF(load)(p_out_grad + i);
    const V t2 = v_out_grad * (SPLAT(1) - (v_out * v_out));
    OF(store)(p_x_grad + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_tanh_grad), LANE_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_tanh_triple_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_out = data[0];
  const T *const p_grad_out_forward = data[1];
  const T *const p_grad_x_grad_forward = data[2];
  const T *const p_grad_out_new_grad = data[3];
  const T *const p_grad_out_grad_grad = data[4];
  T *const p_out_grad = data[5];
  T *const p_grad_out_forward_grad = data[6];
  T *const p_grad_x_grad_forward_grad = data[7];
  const bool g0 = p_grad_out_grad_grad && p_grad_x_grad_forward_grad;
  const bool g1 = p_grad_out_new_grad && p_grad_x_grad_forward_grad;
  const bool g2 = p_grad_out_new_grad && p_out_grad;
  const bool g3 = p_grad_out_grad_grad && p_out_grad;
  const bool g4 = (p_grad_out_new_grad && p_out_grad) || (p_grad_out_grad_grad && p_out_grad);
  const bool g5 = p_grad_out_new_grad && p_grad_out_forward_grad;
  const bool g6 = (p_grad_out_new_grad && p_grad_x_grad_forward_grad) || (p_grad_out_grad_grad && p_grad_x_grad_forward_grad);
  const bool g7 = p_grad_out_new_grad || p_grad_out_grad_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_out = OF(load)(p_out + i);
    const V v_grad_out_forward = OF(load)(p_grad_out_forward + i);
    const V v_grad_x_grad_forward = OF(load)(p_grad_x_grad_forward + i);
    const V t3 = v_out * SPLAT(2);
    const V t4 = v_grad_x_grad_forward * t3;
    V v_grad_out_new_grad = SPLAT(-0.0);
    if (p_grad_out_new_grad) v_grad_out_new_grad = OF(load)(p_grad_out_new_grad + i);
    V v_grad_out_grad_grad = SPLAT(-0.0);
    if (p_grad_out_grad_grad) v_grad_out_grad_grad = OF(load)(p_grad_out_grad_grad + i);
    V t7 = SPLAT(-0.0);
    if (g0) t7 = v_grad_out_grad_grad * (SPLAT(1) - (v_out * v_out));
    V t8 = SPLAT(-0.0);
    if (g1) t8 = v_grad_out_new_grad * (v_grad_out_forward * t3);
    V t9 = SPLAT(-0.0);
    V t10 = SPLAT(-0.0);
    if (g2) {
      t9 = v_grad_out_new_grad * (v_grad_x_grad_forward * (v_grad_out_forward * SPLAT(2)));
      t10 = -t9;
    }
    V t11 = SPLAT(-0.0);
    if (g3) t11 = v_grad_out_grad_grad * t4;
    V t12 = SPLAT(-0.0);
    if (g4) t12 = t10 - (p_grad_out_grad_grad ? t11 : SPLAT(0));
    V t13 = SPLAT(-0.0);
    if (g5) t13 = -(v_grad_out_new_grad * t4);
    V t14 = SPLAT(-0.0);
    if (g6) t14 = t7 - (p_grad_out_new_grad ? t8 : SPLAT(0));
    if (p_out_grad) OF(store)(p_out_grad + i, (g7 ? t12 : SPLAT(0)));
    if (p_grad_out_forward_grad) OF(store)(p_grad_out_forward_grad + i, (p_grad_out_new_grad ? t13 : SPLAT(0)));
    if (p_grad_x_grad_forward_grad) OF(store)(p_grad_x_grad_forward_grad + i, (g7 ? t14 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_tanh_triple_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}
