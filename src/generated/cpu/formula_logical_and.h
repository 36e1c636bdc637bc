// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of logical_and and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

static inline void KERNEL(fused_logical_and)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  const T *const p_y = data[1];
  opmint_bool *const p_out = data[2];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const V v_y = OF(load)(p_y + i);
    const MASK t2 = (v_x != SPLAT(0)) & (v_y != SPLAT(0));
    MATH(store_mask)(p_out + i, t2);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_logical_and), LANE_COUNT, sizeof(T), 2, 3, 0x4, 0x0}, i, count, data, args);
}
