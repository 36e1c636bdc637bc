// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of multiply and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

static inline void KERNEL(fused_multiply)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  T *const p_out = data[2];
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V v_y = OF(load_part)(p_y + i, part);
      const V t2 = v_x * v_y;
      results[part] = t2;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_multiply), STEP_COUNT, sizeof(T), 2, 3, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_multiply_double_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_grad_out = data[2];
  const T *const p_grad_x_grad = data[3];
  const T *const p_grad_y_grad = data[4];
  T *const p_x_grad = data[5];
  T *const p_y_grad = data[6];
  T *const p_grad_out_grad = data[7];
  const bool g0 = p_grad_y_grad && p_x_grad;
  const bool g1 = p_grad_x_grad && p_y_grad;
  const bool g2 = p_grad_x_grad && p_grad_out_grad;
  const bool g3 = p_grad_y_grad && p_grad_out_grad;
  const bool g4 = (p_grad_x_grad && p_grad_out_grad) || (p_grad_y_grad && p_grad_out_grad);
  const bool g5 = p_grad_x_grad || p_grad_y_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_y = OF(load)(p_y + i);
    const V v_grad_out = OF(load)(p_grad_out + i);
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V v_grad_y_grad = SPLAT(-0.0);
    if (p_grad_y_grad) v_grad_y_grad = OF(load)(p_grad_y_grad + i);
    V t5 = SPLAT(-0.0);
    if (g0) t5 = v_grad_out * v_grad_y_grad;
    V t6 = SPLAT(-0.0);
    if (g1) t6 = v_grad_out * v_grad_x_grad;
    V t7 = SPLAT(-0.0);
    if (g2) t7 = v_y * v_grad_x_grad;
    V t8 = SPLAT(-0.0);
    if (g3) t8 = v_x * v_grad_y_grad;
    V t9 = SPLAT(-0.0);
    if (g4) t9 = t7 + t8;
    if (p_x_grad) OF(store)(p_x_grad + i, (p_grad_y_grad ? t5 : SPLAT(0)));
    if (p_y_grad) OF(store)(p_y_grad + i, (p_grad_x_grad ? t6 : SPLAT(0)));
    if (p_grad_out_grad) OF(store)(p_grad_out_grad + i, (g5 ? t9 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_multiply_double_grad), LANE_COUNT, sizeof(T), 5, 8, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_multiply_grad)(int64_t count, void *const *data, const opmint_arg *args) {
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
    V t3 = SPLAT(-0.0);
    if (p_x_grad) t3 = v_y * v_out_grad;
    V t4 = SPLAT(-0.0);
    if (p_y_grad) t4 = v_x * v_out_grad;
    if (p_x_grad) OF(store)(p_x_grad + i, t3);
    if (p_y_grad) OF(store)(p_y_grad + i, t4);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_multiply_grad), LANE_COUNT, sizeof(T), 3, 5, 0x0, 0x0}, i, count, data, args);
}

static inline void KERNEL(fused_multiply_triple_grad)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  const T *const p_fwd_grad_out = data[2];
  const T *const p_fwd_grad_grad_x = data[3];
  const T *const p_fwd_grad_grad_y = data[4];
  const T *const p_grad_x_grad = data[5];
  const T *const p_grad_y_grad = data[6];
  const T *const p_grad_grad_out_grad = data[7];
  T *const p_x_grad = data[8];
  T *const p_y_grad = data[9];
  T *const p_fwd_grad_out_grad = data[10];
  T *const p_fwd_grad_grad_x_grad = data[11];
  T *const p_fwd_grad_grad_y_grad = data[12];
  const bool g0 = p_fwd_grad_grad_y && p_grad_grad_out_grad && p_x_grad;
  const bool g1 = p_fwd_grad_grad_x && p_grad_grad_out_grad && p_y_grad;
  const bool g2 = p_fwd_grad_grad_y && p_grad_x_grad && p_fwd_grad_out_grad;
  const bool g3 = p_fwd_grad_grad_x && p_grad_y_grad && p_fwd_grad_out_grad;
  const bool g4 = (p_fwd_grad_grad_x && p_grad_y_grad && p_fwd_grad_out_grad) || (p_fwd_grad_grad_y && p_grad_x_grad && p_fwd_grad_out_grad);
  const bool g5 = p_grad_y_grad && p_fwd_grad_grad_x_grad;
  const bool g6 = p_grad_grad_out_grad && p_fwd_grad_grad_x_grad;
  const bool g7 = (p_grad_y_grad && p_fwd_grad_grad_x_grad) || (p_grad_grad_out_grad && p_fwd_grad_grad_x_grad);
  const bool g8 = p_grad_x_grad && p_fwd_grad_grad_y_grad;
  const bool g9 = p_grad_grad_out_grad && p_fwd_grad_grad_y_grad;
  const bool g10 = (p_grad_x_grad && p_fwd_grad_grad_y_grad) || (p_grad_grad_out_grad && p_fwd_grad_grad_y_grad);
  const bool g11 = p_fwd_grad_grad_y && p_grad_grad_out_grad;
  const bool g12 = p_fwd_grad_grad_x && p_grad_grad_out_grad;
  const bool g13 = (p_fwd_grad_grad_x && p_grad_y_grad) || (p_fwd_grad_grad_y && p_grad_x_grad);
  const bool g14 = p_grad_y_grad || p_grad_grad_out_grad;
  const bool g15 = p_grad_x_grad || p_grad_grad_out_grad;
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_y = OF(load)(p_y + i);
    const V v_fwd_grad_out = OF(load)(p_fwd_grad_out + i);
    V v_fwd_grad_grad_x = SPLAT(-0.0);
    if (p_fwd_grad_grad_x) v_fwd_grad_grad_x = OF(load)(p_fwd_grad_grad_x + i);
    V v_fwd_grad_grad_y = SPLAT(-0.0);
    if (p_fwd_grad_grad_y) v_fwd_grad_grad_y = OF(load)(p_fwd_grad_grad_y + i);
    V v_grad_x_grad = SPLAT(-0.0);
    if (p_grad_x_grad) v_grad_x_grad = OF(load)(p_grad_x_grad + i);
    V v_grad_y_grad = SPLAT(-0.0);
    if (p_grad_y_grad) v_grad_y_grad = OF(load)(p_grad_y_grad + i);
    V v_grad_grad_out_grad = SPLAT(-0.0);
    if (p_grad_grad_out_grad) v_grad_grad_out_grad = OF(load)(p_grad_grad_out_grad + i);
    V t8 = SPLAT(-0.0);
    if (g0) t8 = v_fwd_grad_grad_y * v_grad_grad_out_grad;
    V t9 = SPLAT(-0.0);
    if (g1) t9 = v_fwd_grad_grad_x * v_grad_grad_out_grad;
    V t10 = SPLAT(-0.0);
    if (g2) t10 = v_fwd_grad_grad_y * v_grad_x_grad;
    V t11 = SPLAT(-0.0);
    if (g3) t11 = v_fwd_grad_grad_x * v_grad_y_grad;
    V t12 = SPLAT(-0.0);
    if (g4) t12 = t10 + t11;
    V t13 = SPLAT(-0.0);
    if (g5) t13 = v_fwd_grad_out * v_grad_y_grad;
    V t14 = SPLAT(-0.0);
    if (g6) t14 = v_y * v_grad_grad_out_grad;
    V t15 = SPLAT(-0.0);
    if (g7) t15 = t13 + t14;
    V t16 = SPLAT(-0.0);
    if (g8) t16 = v_fwd_grad_out * v_grad_x_grad;
    V t17 = SPLAT(-0.0);
    if (g9) t17 = v_x * v_grad_grad_out_grad;
    V t18 = SPLAT(-0.0);
    if (g10) t18 = t16 + t17;
    if (p_x_grad) OF(store)(p_x_grad + i, (g11 ? t8 : SPLAT(0)));
    if (p_y_grad) OF(store)(p_y_grad + i, (g12 ? t9 : SPLAT(0)));
    if (p_fwd_grad_out_grad) OF(store)(p_fwd_grad_out_grad + i, (g13 ? t12 : SPLAT(0)));
    if (p_fwd_grad_grad_x_grad) OF(store)(p_fwd_grad_grad_x_grad + i, (g14 ? t15 : SPLAT(0)));
    if (p_fwd_grad_grad_y_grad) OF(store)(p_fwd_grad_grad_y_grad + i, (g15 ? t18 : SPLAT(0)));
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_multiply_triple_grad), LANE_COUNT, sizeof(T), 8, 13, 0x0, 0x0}, i, count, data, args);
}
