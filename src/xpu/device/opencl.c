#include "xpu/device/opencl.h"

opmint_status opmint_xpu_check(cl_int code, const char *action, opmint_backend_error *error) {
  if (code == CL_SUCCESS) return OPMINT_OK;
  if (code == CL_MEM_OBJECT_ALLOCATION_FAILURE || code == CL_OUT_OF_HOST_MEMORY) {
    return XPU_FAIL(error, OPMINT_OUT_OF_MEMORY, "cannot %s: %s memory is exhausted", action,
                    code == CL_OUT_OF_HOST_MEMORY ? "host" : "device");
  }
  const char *hint = code == CL_OUT_OF_RESOURCES     ? " (the device is out of resources)"
                     : code == CL_INVALID_MEM_OBJECT ? " (a tensor's data is no OpenCL buffer)"
                     : code == CL_INVALID_CONTEXT    ? " (a buffer belongs to another context)"
                     : code == CL_INVALID_VALUE      ? " (a value or a range is out of bounds)"
                                                     : "";
  return XPU_FAIL(error, OPMINT_DEVICE_ERROR, "cannot %s: OpenCL error %d%s", action, code, hint);
}
