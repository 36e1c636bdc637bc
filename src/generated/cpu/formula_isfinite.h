// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of isfinite and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

#if IS_FLOAT
static inline void KERNEL(fused_isfinite)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  opmint_bool *const p_out = data[1];
  int64_t i = 0;
  for (; i + LANE_COUNT <= count; i += LANE_COUNT) {
    const V v_x = OF(load)(p_x + i);
    const MASK t1 = MATH(abs)(v_x) < SPLAT(INFINITY);
    MATH(store_mask)(p_out + i, t1);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_isfinite), LANE_COUNT, sizeof(T), 1, 2, 0x2, 0x0}, i, count, data, args);
}
#endif
