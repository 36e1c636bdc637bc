// Verifying and timing one kernel on a device.
#ifndef OPMINT_TESTS_GPU_KERNEL_H
#define OPMINT_TESTS_GPU_KERNEL_H

#include "cli/run/timing.h"

// RUNNING is left behind by a process that crashed or was stopped.
typedef enum kernel_state { WAITING, RUNNING, UNAVAILABLE, FAILED, VERIFIED, TIMED } kernel_state;

typedef struct kernel_record {
  const opmint_op *op;
  opmint_dtype dtype;
  kernel_state state;
  int worker;
  int64_t bytes;  // that the timed call reads and writes
  timing seconds;
  error_message failure;
} kernel_record;

// The context forbids fallback. Each of these gives the record its next state.
void verify_kernel(opmint_context *context, opmint_device device, kernel_record *kernel);
void time_kernel(opmint_context *context, opmint_device device, int64_t tensor_bytes,
                 kernel_record *kernel);

#endif
