// What a device whose arithmetic is not IEEE's may do differently from the CPU in one call.
#ifndef OPMINT_CLI_COMPARE_DEVICE_ERROR_H
#define OPMINT_CLI_COMPARE_DEVICE_ERROR_H

#include <math.h>
#include <opmint/backend.h>

#include "cli/calls/parser.h"

typedef struct device_error {
  bool approximates;         // the call has a quotient or a square root that need not be rounded
  opmint_dtype_set flushed;  // those of its dtypes whose subnormals may become zero
} device_error;

// `outputs` is NULL for each that is not wanted.
device_error find_device_error(const parsed_call *call, opmint_tensor *const *outputs,
                               const opmint_device_info *device);

static inline double smallest_normal(opmint_dtype dtype) {
  return ldexp(1, opmint_describe_dtype(dtype)->min_exponent);
}

// Turns the subnormals of a host tensor into zeros, and says whether it had any.
bool flush_subnormals(const opmint_tensor *tensor);

#endif
