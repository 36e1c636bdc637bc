#include "device.h"

#include <stdio.h>

enum { MAX_PLATFORMS = 16 };

static cl_device_id first_of_type(cl_device_type type) {
  cl_platform_id platforms[MAX_PLATFORMS];
  cl_uint count = 0;
  if (clGetPlatformIDs(MAX_PLATFORMS, platforms, &count) != CL_SUCCESS) return NULL;
  for (cl_uint i = 0; i < count && i < MAX_PLATFORMS; i++) {
    cl_device_id device = NULL;
    if (clGetDeviceIDs(platforms[i], type, 1, &device, NULL) == CL_SUCCESS) return device;
  }
  return NULL;
}

typedef struct device_text {
  char text[1024];
} device_text;

static device_text query(cl_device_id device, cl_device_info key) {
  device_text answer = {"unknown"};
  clGetDeviceInfo(device, key, sizeof answer.text, answer.text, NULL);
  return answer;
}

cl_device_id choose_device(bool allows_cpu) {
  cl_device_id gpu = first_of_type(CL_DEVICE_TYPE_GPU);
  cl_device_id any = gpu ? gpu : first_of_type(CL_DEVICE_TYPE_ALL);
  if (gpu || (any && allows_cpu)) return any;
  if (any) {
    fprintf(stderr,
            "There is no GPU: OpenCL's first device is %s. To run the check on that, use "
            "`make gpu-check ARGS=--allow-cpu`.\n",
            query(any, CL_DEVICE_NAME).text);
  } else {
    fprintf(stderr,
            "There is no GPU: OpenCL has no device at all. A driver must be installed, and "
            "named by a file in /etc/OpenCL/vendors.\n");
  }
  return NULL;
}

void print_device(cl_device_id device) {
  printf("%s (%s, driver %s)%s\n", query(device, CL_DEVICE_NAME).text,
         query(device, CL_DEVICE_VERSION).text, query(device, CL_DRIVER_VERSION).text,
         device == first_of_type(CL_DEVICE_TYPE_GPU) ? "" : ", which is NOT a GPU");
}
