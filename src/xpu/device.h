// An open OpenCL device, and how its failures are reported.
#ifndef OPMINT_XPU_DEVICE_H
#define OPMINT_XPU_DEVICE_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <opmint/xpu.h>
#include <stdio.h>

typedef struct xpu_device {
  cl_device_id id;
  cl_context context;
  cl_command_queue queue;
  const char *build_options;  // the user's
  bool has_float64;
  bool divides_exactly;
  cl_ulong largest_buffer;
  size_t parameter_bytes;
  cl_uint compute_units;
  struct xpu_program *programs;
} xpu_device;

// The state is an opmint_xpu_options. Closing waits for the queue.
opmint_status opmint_xpu_open(void *state, int32_t ordinal, void **opened, opmint_device_info *info,
                              opmint_backend_error *error);
void opmint_xpu_close(void *opened);

// Writes the cause, and evaluates to `status`.
#define XPU_FAIL(error, status, ...) \
  ((void)snprintf((error)->text, sizeof(error)->text, __VA_ARGS__), (opmint_status)(status))

// OPMINT_OK for CL_SUCCESS, or else the status and the cause for a failure of `action`.
opmint_status opmint_xpu_check(cl_int code, const char *action, opmint_backend_error *error);

opmint_status opmint_xpu_allocate(void *opened, size_t bytes, void **buffer,
                                  opmint_backend_error *error);

#endif
