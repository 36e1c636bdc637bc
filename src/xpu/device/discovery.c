#include "xpu/device/discovery.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_PLATFORMS = 16, MAX_DEVICES = 4 * OPMINT_MAX_ORDINALS };

// `version` is "OpenCL C MAJOR.MINOR", and then whatever the vendor likes.
static bool is_at_least_1_2(const char *version) {
  char *end = NULL;
  long major = strtol(version + strcspn(version, "0123456789"), &end, 10);
  return major > 1 || (major == 1 && *end == '.' && strtol(end + 1, NULL, 10) >= 2);
}

bool opmint_xpu_is_usable(cl_device_id device, opmint_text *why_not) {
  char name[1024] = "an unnamed device";
  char version[1024] = "OpenCL C 1.0";  // which lacks the query
  cl_bool available = CL_FALSE;
  cl_bool compiles = CL_FALSE;
  cl_int code = clGetDeviceInfo(device, CL_DEVICE_NAME, sizeof name, name, NULL);
  if (!code)
    code = clGetDeviceInfo(device, CL_DEVICE_AVAILABLE, sizeof available, &available, NULL);
  if (!code)
    code = clGetDeviceInfo(device, CL_DEVICE_COMPILER_AVAILABLE, sizeof compiles, &compiles, NULL);
  if (!code) {
    code = clGetDeviceInfo(device, CL_DEVICE_OPENCL_C_VERSION, sizeof version, version, NULL);
    if (code == CL_INVALID_VALUE) code = CL_SUCCESS;
  }
  if (code) {
    opmint_append(why_not, "%s cannot be queried (OpenCL error %d)", name, code);
  } else if (!available) {
    opmint_append(why_not, "%s is not available", name);
  } else if (!compiles) {
    opmint_append(why_not, "%s has no compiler", name);
  } else if (!is_at_least_1_2(version)) {
    opmint_append(why_not, "%s has %s, and 1.2 is needed", name, version);
  } else {
    return true;
  }
  return false;
}

typedef struct device_set {
  cl_device_id members[MAX_DEVICES];
  size_t count;
} device_set;

// False for a device that is in the set already: a simulator may claim to be of every type.
static bool add_device(device_set *set, cl_device_id device) {
  for (size_t i = 0; i < set->count; i++) {
    if (set->members[i] == device) return false;
  }
  if (set->count == MAX_DEVICES) return false;
  set->members[set->count++] = device;
  return true;
}

opmint_status opmint_xpu_find_device(int32_t ordinal, cl_device_id *found, opmint_text *skipped,
                                     opmint_backend_error *error) {
  static const cl_device_type by_preference[] = {CL_DEVICE_TYPE_GPU, CL_DEVICE_TYPE_ACCELERATOR,
                                                 CL_DEVICE_TYPE_CPU};
  cl_platform_id platforms[MAX_PLATFORMS];
  cl_uint platform_count = 0;
  if (clGetPlatformIDs(MAX_PLATFORMS, platforms, &platform_count) != CL_SUCCESS ||
      !platform_count) {
    return XPU_FAIL(error, OPMINT_DEVICE_ERROR,
                    "there is no OpenCL platform; install a GPU's driver, or pocl-opencl-icd");
  }
  int32_t usable = 0;
  device_set seen = {0};
  for (size_t type = 0; type < sizeof by_preference / sizeof *by_preference; type++) {
    for (cl_uint p = 0; p < platform_count && p < MAX_PLATFORMS; p++) {
      cl_device_id devices[OPMINT_MAX_ORDINALS];
      cl_uint count = 0;
      if (clGetDeviceIDs(platforms[p], by_preference[type], OPMINT_MAX_ORDINALS, devices, &count))
        continue;
      for (cl_uint i = 0; i < count && i < OPMINT_MAX_ORDINALS; i++) {
        if (!add_device(&seen, devices[i])) continue;
        if (!opmint_xpu_is_usable(devices[i], skipped)) {
          opmint_append(skipped, "\n");
        } else if (usable++ == ordinal) {
          *found = devices[i];
          return OPMINT_OK;
        }
      }
    }
  }
  if (!usable && seen.count) {
    return XPU_FAIL(error, OPMINT_DEVICE_ERROR, "OpenCL has no usable device:\n%.*s",
                    (int)strlen(skipped->data) - 1, skipped->data);
  }
  return XPU_FAIL(error, OPMINT_NOT_FOUND, "OpenCL has %d %sdevice%s, so there is no ordinal %d",
                  usable, *skipped->data ? "usable " : "", usable == 1 ? "" : "s", ordinal);
}
