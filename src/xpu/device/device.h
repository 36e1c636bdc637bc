// An open OpenCL device.
#ifndef OPMINT_XPU_DEVICE_DEVICE_H
#define OPMINT_XPU_DEVICE_DEVICE_H

#include <opmint/xpu.h>

#include "xpu/device/fault.h"
#include "xpu/device/queue.h"

// The backend as it is attached to one context.
typedef struct xpu_state {
  opmint_xpu_options options;
  const opmint_context *context;
  size_t logged_skips;  // how many unusable devices the log has been told of
} xpu_state;

typedef struct xpu_device {
  cl_device_id id;
  const char *build_options;  // the user's
  bool is_cpu;
  bool has_float64;
  bool divides_exactly;
  cl_ulong largest_buffer;
  size_t parameter_bytes;
  cl_uint compute_units;
  struct xpu_program *programs;
  struct xpu_cache *cache;   // opened with the first program; NULL if there is to be none
  uint64_t temporary_bytes;  // that the current call's launcher has allocated
  xpu_fault_record fault;
  xpu_queue queue;
} xpu_device;

// Call this before the first use of OpenCL. It is false in a child that was forked after that,
// where a driver has lost its threads and its locks may be held for ever.
bool opmint_xpu_claim_driver(void);

// The state is an xpu_state. Closing waits for the queue.
opmint_status opmint_xpu_open(void *state, int32_t ordinal, void **opened, opmint_device_info *info,
                              opmint_backend_error *error);
void opmint_xpu_close(void *opened);

opmint_status opmint_xpu_allocate(void *opened, size_t bytes, void **buffer,
                                  opmint_backend_error *error);

#endif
