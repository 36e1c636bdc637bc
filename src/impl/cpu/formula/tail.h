// The last elements of a fused loop, as opmint_cpu_tail() runs them.
#ifndef OPMINT_IMPL_CPU_FORMULA_TAIL_H
#define OPMINT_IMPL_CPU_FORMULA_TAIL_H

#include "runtime/cpu/drivers/tail.h"
#include "runtime/cpu/vector/simd.h"

#ifdef HAS_MASK_REGISTERS
// Masked moves fill the padded vectors, and empty them.
static __attribute__((noinline, unused)) void run_tail(const opmint_tail *tail, int64_t done,
                                                       int64_t count, void *const *data,
                                                       const opmint_arg *args) {
  vu8 pads[OPMINT_MAX_OPERANDS][2];  // the second is for indices
  void *padded[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < tail->operand_count; i++) {
    padded[i] = data[i] ? pads[i] : NULL;
    if (!data[i] || i >= tail->input_count) continue;
    const int64_t size = opmint_tail_size(tail, i), bytes = (count - done) * size;
    const char *from = (const char *)data[i] + done * size;
    pads[i][0] = load_first(from, bytes);
    pads[i][1] =
        bytes > VECTOR_BYTES ? load_first(from + VECTOR_BYTES, bytes - VECTOR_BYTES) : (vu8){0};
  }
  tail->loop(tail->lanes, padded, args);
  for (int i = tail->input_count; i < tail->operand_count; i++) {
    const int64_t size = opmint_tail_size(tail, i);
    if (data[i]) store_first((char *)data[i] + done * size, pads[i][0], (count - done) * size);
  }
}
#else
#define run_tail opmint_cpu_tail
#endif

#endif
