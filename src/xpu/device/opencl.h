// OpenCL's API, and how its failures are reported.
#ifndef OPMINT_XPU_DEVICE_OPENCL_H
#define OPMINT_XPU_DEVICE_OPENCL_H

#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <opmint/backend.h>
#include <stdio.h>

// Writes the cause, and evaluates to `status`.
#define XPU_FAIL(error, status, ...) \
  ((void)snprintf((error)->text, sizeof(error)->text, __VA_ARGS__), (opmint_status)(status))

// OPMINT_OK for CL_SUCCESS, or else the status and the cause for a failure of `action`.
opmint_status opmint_xpu_check(cl_int code, const char *action, opmint_backend_error *error);

#endif
