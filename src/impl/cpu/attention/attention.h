// attention and its gradient. The score matrix is never stored: panel.h serves many queries, and
// decode.h a few. A narrow float adds only its loads and stores to the code of float32.
#define OPMINT_WANTS_AVX512

#include "impl/cpu/attention/call.h"

#if OF(size) <= 4 && !defined(OPMINT_ATTENTION_HAS_FLOAT32)
#define OPMINT_ATTENTION_HAS_FLOAT32
#pragma push_macro("DTYPE")
#undef DTYPE
#define DTYPE float32
#include "impl/cpu/attention/computed.h"
#pragma pop_macro("DTYPE")
#endif

#undef MATH
#if IS_NARROW
#include "impl/cpu/lanes.h"
// After the words of lanes.h.
#include "impl/cpu/attention/stored.h"
#elif OF(size) == 4
#define MATH(word) OF(word)
#else
#include "impl/cpu/attention/computed.h"
#endif

static inline opmint_status KERNEL(attention)(const opmint_job *job, const opmint_tensor *q,
                                              const opmint_tensor *k, const opmint_tensor *v,
                                              const opmint_tensor *mask, bool causal, double scale,
                                              const opmint_tensor *out) {
  attention_call call = call_of(job, q, k, v, mask, out, causal, scale);
  call.format = &OF(format);
  // A panel has a query in each lane, so it pays from about a vector of them.
  const bool has_few = call.sizes.queries * call.sizes.stacked < LANE_COUNT * 3 / 4 + 1;
  return has_few ? MATH(decode)(job, &call) : MATH(attend_in_panels)(job, &call);
}

static inline opmint_status KERNEL(attention_grad)(
    const opmint_job *job, const opmint_tensor *q, const opmint_tensor *k, const opmint_tensor *v,
    const opmint_tensor *mask, const opmint_tensor *out_grad, bool causal, double scale,
    const opmint_tensor *q_grad, const opmint_tensor *k_grad, const opmint_tensor *v_grad,
    const opmint_tensor *mask_grad) {
  attention_call call = call_of(job, q, k, v, mask, out_grad, causal, scale);
  const bool adds_mask = mask && !call.has_bool_mask;
  call.format = &OF(format);
  call.q_grad = operand_of(q_grad);
  call.k_grad = operand_of(k_grad);
  call.v_grad = operand_of(v_grad);
  call.mask_grad = operand_of(adds_mask ? mask_grad : NULL);
  for (int axis = 0; adds_mask && axis < 4; axis++)
    call.mask_shape[axis] = attention_extent(mask, axis);
  OPMINT_TRY(MATH(differentiate)(job, &call));
  if (mask_grad && !adds_mask && opmint_count(mask_grad)) {
    opmint_cpu_copy(job->context, &(opmint_tensor){.data = &(T){0}, .dtype = OF(dtype)}, mask_grad);
  }
  return OPMINT_OK;
}
