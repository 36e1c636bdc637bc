// Generated from the YAML files by codegen/. Do not edit.
// The fused loops of scale and its gradients; type-generic, as an impl file is.
#include "impl/cpu/lanes.h"

static inline void KERNEL(fused_scale)(int64_t count, void *const *data, const opmint_arg *args) {
  const T *const p_x = data[0];
  T *const p_out = data[1];
  const V v_scale = MATH(attribute)(&args[1]);
  const V v_bias = MATH(attribute)(&args[2]);
  const MASK v_bias_after_scale = MATH(truth)(&args[3]);
  int64_t i = 0;
  for (; i + STEP_COUNT <= count; i += STEP_COUNT) {
    V results[PART_COUNT];
    EACH_PART {
      const V v_x = OF(load_part)(p_x + i, part);
      const V t1 = MATH(where)(v_bias_after_scale, (v_bias + (v_x * v_scale)), (v_scale * (v_x + v_bias)));
      results[part] = t1;
    }
    OF(store_parts)(p_out + i, results);
  }
  if (i == count) return;
  run_tail(&(opmint_tail){KERNEL(fused_scale), STEP_COUNT, sizeof(T), 1, 2, 0x0, 0x0}, i, count, data, args);
}
