#include "xpu/device/device.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runtime/base/context.h"
#include "runtime/base/error.h"
#include "runtime/registry/op.h"
#include "xpu/device/discovery.h"

bool opmint_xpu_claim_driver(void) {
  static _Atomic pid_t owner;
  pid_t expected = 0;
  return atomic_compare_exchange_strong(&owner, &expected, getpid()) || expected == getpid();
}

// Every search passes the devices in one order, so those that were logged before come first.
static void log_skips(xpu_state *state, const char *lines) {
  const opmint_context_options *options = &state->context->options;
  for (size_t i = 0; options->log && *lines; i++) {
    const size_t length = strcspn(lines, "\n");
    if (i == state->logged_skips) {
      char line[1024];
      snprintf(line, sizeof line, "xpu skips an OpenCL device: %.*s", (int)length, lines);
      options->log(options->user, line);
      state->logged_skips++;
    }
    lines += length + (lines[length] != '\0');
  }
}

static opmint_status create_queue(xpu_device *device, xpu_state *state, int32_t ordinal,
                                  opmint_backend_error *error) {
  char skipped[2048] = "";
  opmint_status status = opmint_xpu_find_device(ordinal, &device->id,
                                                &(opmint_text){skipped, sizeof skipped, 0}, error);
  if (status != OPMINT_DEVICE_ERROR) log_skips(state, skipped);  // that error names them itself
  OPMINT_TRY(status);
  xpu_queue *queue = &device->queue;
  cl_int code = CL_SUCCESS;
  queue->context = clCreateContext(NULL, 1, &device->id, NULL, NULL, &code);
  OPMINT_TRY(opmint_xpu_check(code, "create a context", error));
  queue->handle = clCreateCommandQueue(queue->context, device->id, 0, &code);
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
  if (!opmint_xpu_is_usable(device->id, &(opmint_text){error->text, sizeof error->text, 0}))
    return OPMINT_DEVICE_ERROR;
  clRetainContext(device->queue.context = context);
  clRetainCommandQueue(device->queue.handle = queue);
  return OPMINT_OK;
}

// The dtypes whose subnormals are subnormal in the type that they are computed in, too.
static opmint_dtype_set sharing_subnormals_with(opmint_dtype real) {
  const int32_t min_exponent = opmint_describe_dtype(real)->min_exponent;
  opmint_dtype_set dtypes = 0;
  for (opmint_dtype dtype = 1; opmint_describe_dtype(dtype); dtype++) {
    const opmint_dtype_info *info = opmint_describe_dtype(dtype);
    if (info->precision && info->min_exponent == min_exponent) dtypes |= OPMINT_BIT(dtype);
  }
  return dtypes;
}

static void describe_arithmetic(xpu_device *device, cl_device_fp_config singles,
                                cl_device_fp_config doubles, opmint_device_info *info) {
  const bool asked_to_flush = strstr(device->build_options, "-cl-denorms-are-zero");
  if (asked_to_flush || !(singles & CL_FP_DENORM))
    info->flushes_subnormals |= sharing_subnormals_with(OPMINT_FLOAT32);
  if (device->has_float64 && (asked_to_flush || !(doubles & CL_FP_DENORM)))
    info->flushes_subnormals |= sharing_subnormals_with(OPMINT_FLOAT64);
  device->divides_exactly = singles & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT;
  info->approximates_divide_sqrt = !device->divides_exactly;
}

static opmint_status describe(xpu_device *device, const opmint_xpu_options *options,
                              opmint_device_info *info, opmint_backend_error *error) {
  cl_device_fp_config singles = 0;
  cl_device_fp_config doubles = 0;
  cl_uint address_bits = 0;
  cl_device_type type = 0;
  char name[1024];
  const struct {
    cl_device_info key;
    size_t size;
    void *value;
  } queries[] = {
      {CL_DEVICE_NAME, sizeof name, name},
      {CL_DEVICE_TYPE, sizeof type, &type},
      {CL_DEVICE_GLOBAL_MEM_SIZE, sizeof info->memory_bytes, &info->memory_bytes},
      {CL_DEVICE_MAX_MEM_ALLOC_SIZE, sizeof device->largest_buffer, &device->largest_buffer},
      {CL_DEVICE_MAX_PARAMETER_SIZE, sizeof device->parameter_bytes, &device->parameter_bytes},
      {CL_DEVICE_MAX_COMPUTE_UNITS, sizeof device->compute_units, &device->compute_units},
      {CL_DEVICE_ADDRESS_BITS, sizeof address_bits, &address_bits},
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
  device->is_cpu = type & CL_DEVICE_TYPE_CPU;
  device->has_float64 = doubles && !(options->unavailable & OPMINT_BIT(OPMINT_FLOAT64));
  info->unavailable = options->unavailable;
  if (!device->has_float64)
    info->unavailable |= OPMINT_BIT(OPMINT_FLOAT64) | OPMINT_BIT(OPMINT_COMPLEX128);
  describe_arithmetic(device, singles, doubles, info);
  opmint_xpu_limit_queue(&device->queue, (uint64_t)info->memory_bytes, address_bits);
  return OPMINT_OK;
}

opmint_status opmint_xpu_open(void *state, int32_t ordinal, void **opened, opmint_device_info *info,
                              opmint_backend_error *error) {
  if (!opmint_xpu_claim_driver()) {
    return XPU_FAIL(error, OPMINT_DEVICE_ERROR,
                    "this process was forked after its parent had started OpenCL, which does not "
                    "survive that; fork before using a device, or spawn a new process");
  }
  const opmint_xpu_options *options = &((xpu_state *)state)->options;
  xpu_device *device = calloc(1, sizeof *device);
  if (!device) return opmint_xpu_check(CL_OUT_OF_HOST_MEMORY, "open the device", error);
  opmint_status status = options->queue ? adopt_queue(device, options->queue, ordinal, error)
                                        : create_queue(device, state, ordinal, error);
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
  if (device->fault.buffer) clReleaseMemObject(device->fault.buffer);
  opmint_xpu_close_queue(&device->queue);
  free(device);
}

opmint_status opmint_xpu_allocate(void *opened, size_t bytes, void **buffer,
                                  opmint_backend_error *error) {
  xpu_device *device = opened;
  if (bytes > device->largest_buffer) {
    return XPU_FAIL(error, OPMINT_OUT_OF_MEMORY,
                    "cannot allocate %zu bytes of device memory; the largest buffer has %zu", bytes,
                    (size_t)device->largest_buffer);
  }
  cl_mem created = NULL;
  OPMINT_TRY(opmint_xpu_create_buffer(&device->queue, bytes, &created, error));
  *buffer = created;
  return OPMINT_OK;
}
