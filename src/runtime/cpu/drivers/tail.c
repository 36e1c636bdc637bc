#include "runtime/cpu/drivers/tail.h"

#include <string.h>

void opmint_cpu_tail(const opmint_tail *tail, int64_t done, int64_t count, void *const *data,
                     const opmint_arg *args) {
  enum { PAD_BYTES = 128 };  // for the indices that go with the widest vector of float32
  _Alignas(PAD_BYTES) char pads[OPMINT_MAX_OPERANDS][PAD_BYTES];
  void *padded[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < tail->operand_count; i++) {
    int64_t size = opmint_tail_size(tail, i);
    padded[i] = data[i] ? memset(pads[i], 0, PAD_BYTES) : NULL;
    if (!data[i] || i >= tail->input_count) continue;
    memcpy(pads[i], (char *)data[i] + done * size, (size_t)((count - done) * size));
  }
  tail->loop(tail->lanes, padded, args);
  for (int i = tail->input_count; i < tail->operand_count; i++) {
    int64_t size = opmint_tail_size(tail, i);
    if (data[i]) memcpy((char *)data[i] + done * size, pads[i], (size_t)((count - done) * size));
  }
}
