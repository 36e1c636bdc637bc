// Timing a call beside the copy: a memcpy of half the bytes that the call reads and writes.
#ifndef OPMINT_CLI_RUN_TIMING_H
#define OPMINT_CLI_RUN_TIMING_H

#include <opmint/opmint.h>

#include "cli/common/error.h"

typedef struct timed_call {
  opmint_context *context;
  opmint_device device;
  const opmint_op *op;
  const opmint_arg *args;
  opmint_tensor *const *outputs;
  size_t output_count;
  int64_t bytes;  // read and written
} timed_call;

// In seconds; each is the best of several interleaved rounds.
typedef struct timing {
  double call;
  double copy;
} timing;

// A monotonic clock, in seconds.
double now(void);

// Fills a contiguous vector by repeating its first `count` elements, without leaving its device.
opmint_status repeat_start(opmint_context *context, const opmint_tensor *tensor, int64_t count);

bool time_call(const timed_call *timed, timing *measured, error_message *error);

#endif
