// Numbering the OpenCL devices that can run the backend's kernels.
#ifndef OPMINT_XPU_DEVICE_DISCOVERY_H
#define OPMINT_XPU_DEVICE_DISCOVERY_H

#include "runtime/base/text.h"
#include "xpu/device/opencl.h"

// If the device cannot run the kernels, appends its name and the reason to `why_not`.
bool opmint_xpu_is_usable(cl_device_id device, opmint_text *why_not);

// `skipped` gets a line for each unusable device that comes before the one that is found.
opmint_status opmint_xpu_find_device(int32_t ordinal, cl_device_id *found, opmint_text *skipped,
                                     opmint_backend_error *error);

#endif
