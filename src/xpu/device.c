#include "xpu/device.h"

#include <stdlib.h>

#include "runtime/base/error.h"
#include "runtime/registry/op.h"

enum { MAX_PLATFORMS = 16 };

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

static opmint_status find_device(int32_t ordinal, cl_device_id *found,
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
  cl_uint passed = 0;
  cl_device_id seen[OPMINT_MAX_ORDINALS];
  for (size_t type = 0; type < sizeof by_preference / sizeof *by_preference; type++) {
    for (cl_uint p = 0; p < platform_count && p < MAX_PLATFORMS; p++) {
      cl_device_id devices[OPMINT_MAX_ORDINALS];
      cl_uint count = 0;
      if (clGetDeviceIDs(platforms[p], by_preference[type], OPMINT_MAX_ORDINALS, devices, &count))
        continue;
      for (cl_uint i = 0; i < count && i < OPMINT_MAX_ORDINALS; i++) {
        cl_uint earlier = 0;  // a simulator may claim to be of every type
        while (earlier < passed && seen[earlier] != devices[i]) earlier++;
        if (earlier < passed) continue;
        *found = seen[passed++] = devices[i];
        if (passed > (cl_uint)ordinal) return OPMINT_OK;
      }
    }
  }
  return XPU_FAIL(error, OPMINT_NOT_FOUND, "OpenCL has %u device%s, so there is no ordinal %d",
                  passed, passed == 1 ? "" : "s", ordinal);
}

static opmint_status create_queue(xpu_device *device, int32_t ordinal,
                                  opmint_backend_error *error) {
  OPMINT_TRY(find_device(ordinal, &device->id, error));
  cl_int code = CL_SUCCESS;
  device->context = clCreateContext(NULL, 1, &device->id, NULL, NULL, &code);
  OPMINT_TRY(opmint_xpu_check(code, "create a context", error));
  device->queue = clCreateCommandQueue(device->context, device->id, 0, &code);
  return opmint_xpu_check(code, "create a queue", error);
}

static opmint_status adopt_queue(xpu_device *device, cl_command_queue queue, int32_t ordinal,
                                 opmint_backend_error *error) {
  if (ordinal > 0) return XPU_FAIL(error, OPMINT_NOT_FOUND, "the host's queue is the only ordinal");
  cl_command_queue_properties properties = 0;
  cl_context context = NULL;
  cl_int code =
      clGetCommandQueueInfo(queue, CL_QUEUE_PROPERTIES, sizeof properties, &properties, NULL);
  if (!code)
    code = clGetCommandQueueInfo(queue, CL_QUEUE_CONTEXT, sizeof(cl_context), &context, NULL);
  if (!code)
    code = clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device->id, NULL);
  OPMINT_TRY(opmint_xpu_check(code, "query the host's queue", error));
  if (properties & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) {
    return XPU_FAIL(error, OPMINT_INVALID_ARGUMENT, "the host's queue must be in-order");
  }
  clRetainContext(device->context = context);
  clRetainCommandQueue(device->queue = queue);
  return OPMINT_OK;
}

static opmint_status describe(xpu_device *device, const opmint_xpu_options *options,
                              opmint_device_info *info, opmint_backend_error *error) {
  cl_device_fp_config singles = 0;
  cl_device_fp_config doubles = 0;
  char name[1024];
  const struct {
    cl_device_info key;
    size_t size;
    void *value;
  } queries[] = {
      {CL_DEVICE_NAME, sizeof name, name},
      {CL_DEVICE_GLOBAL_MEM_SIZE, sizeof info->memory_bytes, &info->memory_bytes},
      {CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof device->largest_buffer, &device->largest_buffer},
      {CL_DEVICE_MAX_PARAMETER_SIZE, sizeof device->parameter_bytes, &device->parameter_bytes},
      {CL_DEVICE_MAX_COMPUTE_UNITS, sizeof device->compute_units, &device->compute_units},
      {CL_DEVICE_SINGLE_FP_CONFIG, sizeof singles, &singles},
      {CL_DEVICE_DOUBLE_FP_CONFIG, sizeof doubles, &doubles},
  };
  for (size_t i = 0; i < sizeof queries / sizeof *queries; i++) {
    cl_int code =
        clGetDeviceInfo(device->id, queries[i].key, queries[i].size, queries[i].value, NULL);
    OPMINT_TRY(opmint_xpu_check(code, "query the device", error));
  }
  snprintf(info->name, sizeof info->name, "%.191s", name);
  device->build_options = options->build_options;
  device->divides_exactly = singles & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
  device->has_float64 = doubles && !(options->unavailable & OPMINT_BIT(OPMINT_FLOAT64));
  info->unavailable = options->unavailable;
  if (!device->has_float64)
    info->unavailable |= OPMINT_BIT(OPMINT_FLOAT64) | OPMINT_BIT(OPMINT_COMPLEX128);
  return OPMINT_OK;
}

opmint_status opmint_xpu_open(void *state, int32_t ordinal, void **opened, opmint_device_info *info,
                              opmint_backend_error *error) {
  const opmint_xpu_options *options = state;
  xpu_device *device = calloc(1, sizeof *device);
  if (!device) return opmint_xpu_check(CL_OUT_OF_HOST_MEMORY, "open the device", error);
  opmint_status status = options->queue ? adopt_queue(device, options->queue, ordinal, error)
                                        : create_queue(device, ordinal, error);
  if (status == OPMINT_OK) status = describe(device, options, info, error);
  if (status == OPMINT_OK) {
    *opened = device;
  } else {
    opmint_xpu_close(device);
  }
  return status;
}

void opmint_xpu_close(void *opened) {
  xpu_device *device = opened;
  if (device->queue) {
    clFinish(device->queue);
    clReleaseCommandQueue(device->queue);
  }
  if (device->context) clReleaseContext(device->context);
  free(device);
}

opmint_status opmint_xpu_allocate(void *opened, size_t bytes, void **buffer,
                                  opmint_backend_error *error) {
  const xpu_device *device = opened;
  if (bytes > device->largest_buffer) {
    return XPU_FAIL(error, OPMINT_OUT_OF_MEMORY,
                    "cannot allocate %zu bytes of device memory; the largest buffer has %zu", bytes,
                    (size_t)device->largest_buffer);
  }
  cl_int code = CL_SUCCESS;
  *buffer = clCreateBuffer(device->context, CL_MEM_READ_WRITE, bytes, NULL, &code);
  return opmint_xpu_check(code, "allocate a buffer", error);
}
