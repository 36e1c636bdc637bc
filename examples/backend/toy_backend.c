// A whole backend with four kernels, as a plug-in:
//   opmint verify --device toy:v1 --plugin libtoy_backend.so
// Its "device" is the heap, so that it runs anywhere. Each SDK comment marks where a vendor's call
// would go.
#include <opmint/backend.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FLOAT16 OPMINT_DTYPE_BIT(OPMINT_FLOAT16)
#define FLOAT32 OPMINT_DTYPE_BIT(OPMINT_FLOAT32)
#define INT32 OPMINT_DTYPE_BIT(OPMINT_INT32)

static const opmint_listed_op listed[] = {
    {"cast", FLOAT16 | FLOAT32},
    {"less_than", FLOAT32},
    {"sum", FLOAT16 | FLOAT32},
    {"where", FLOAT32 | INT32},
};
static const opmint_generation generations[] = {{"toy:v1", listed, sizeof listed / sizeof *listed}};

static opmint_status fail(opmint_backend_error *error, opmint_status status, const char *cause) {
  snprintf(error->text, sizeof error->text, "%s", cause);
  return status;
}

static opmint_status open_device(void *state, int32_t ordinal, void **device,
                                 opmint_device_info *info, opmint_backend_error *error) {
  if (ordinal > 0) return fail(error, OPMINT_NOT_FOUND, "there is one toy");
  *device = state;  // SDK: select the device, and create a stream
  snprintf(info->name, sizeof info->name, "a toy, on the heap");
  return OPMINT_OK;
}

static void close_device(void *device) { (void)device; }  // SDK: wait, and destroy the stream

static opmint_status allocate(void *device, size_t bytes, void **buffer,
                              opmint_backend_error *error) {
  (void)device;
  *buffer = malloc(bytes);  // SDK: allocate device memory
  return *buffer ? OPMINT_OK : fail(error, OPMINT_OUT_OF_MEMORY, "device memory is exhausted");
}

static void release(void *device, void *buffer) {
  (void)device;
  free(buffer);  // SDK: free it once the stream is done with it
}

static opmint_status copy(void *device, void *from, size_t from_offset, void *to, size_t to_offset,
                          size_t bytes, opmint_backend_error *error) {
  (void)device, (void)error;
  memcpy((char *)to + to_offset, (char *)from + from_offset, bytes);  // SDK: device to device
  return OPMINT_OK;
}

static opmint_status write_buffer(void *device, void *buffer, size_t offset, const void *host,
                                  size_t bytes, opmint_backend_error *error) {
  return copy(device, (void *)host, 0, buffer, offset, bytes, error);  // SDK: host to device
}

static opmint_status read_buffer(void *device, void *buffer, size_t offset, void *host,
                                 size_t bytes, opmint_backend_error *error) {
  return copy(device, buffer, offset, host, 0, bytes, error);  // SDK: wait, then device to host
}

static opmint_status synchronize(void *device, opmint_backend_error *error) {
  (void)device, (void)error;
  return OPMINT_OK;  // SDK: wait for the stream, and report any fault in it
}

// The address of element number `index`, in row-major order.
static char *element(const opmint_tensor *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->rank - 1; d > 0; index /= tensor->shape[d--])
    offset += index % tensor->shape[d] * tensor->strides[d];
  if (tensor->rank) offset += index * tensor->strides[0];
  return (char *)tensor->data + tensor->byte_offset + offset * opmint_dtype_size(tensor->dtype);
}

typedef union float_bits {
  float value;
  uint32_t bits;
} float_bits;

static float from_half(uint16_t half) {
  float_bits size = {.bits = (uint32_t)(half & 0x7fff) << 13};
  size.value *= 0x1p112F;  // moves the exponent's bias, for subnormals too
  if ((half & 0x7c00) == 0x7c00) size.bits |= 0x7f800000;
  return half & 0x8000 ? -size.value : size.value;
}

static uint16_t to_half(float value) {
  float_bits size = {value};
  const uint32_t sign = size.bits >> 16 & 0x8000;
  size.bits &= 0x7fffffff;
  if (size.bits > 0x7f800000) return sign | 0x7e00;
  if (size.value >= 65520) return sign | 0x7c00;
  if (size.value < 0x1p-14F) {
    size.value += 0.5F;  // whose last place is a subnormal half's, so the sum rounds as needed
    return sign | (size.bits & 0x7ff);
  }
  const uint32_t rounded = size.bits + 0xfff + (size.bits >> 13 & 1);  // to nearest even
  return sign | ((rounded >> 13) - (112 << 10));
}

static float load(const opmint_tensor *tensor, int64_t index) {
  uint16_t half = 0;
  float value = 0;
  if (tensor->dtype == OPMINT_FLOAT16) {
    memcpy(&half, element(tensor, index), sizeof half);
    return from_half(half);
  }
  memcpy(&value, element(tensor, index), sizeof value);
  return value;
}

static void store(const opmint_tensor *tensor, int64_t index, float value) {
  if (tensor->dtype == OPMINT_FLOAT16) {
    const uint16_t half = to_half(value);
    memcpy(element(tensor, index), &half, sizeof half);
  } else {
    memcpy(element(tensor, index), &value, sizeof value);
  }
}

static opmint_tensor broadcast_input(const opmint_backend_call *call, int position) {
  return opmint_broadcast_like(call->args[position].as.tensor, call->outputs[0]);
}

static void cast(const opmint_backend_call *call, int64_t count) {
  for (int64_t i = 0; i < count; i++) store(call->outputs[0], i, load(call->args[0].as.tensor, i));
}

static void less_than(const opmint_backend_call *call, int64_t count) {
  const opmint_tensor x = broadcast_input(call, 0);
  const opmint_tensor y = broadcast_input(call, 1);
  for (int64_t i = 0; i < count; i++)
    *element(call->outputs[0], i) = (char)(load(&x, i) < load(&y, i));
}

static void where(const opmint_backend_call *call, int64_t count) {
  const opmint_tensor condition = broadcast_input(call, 0);
  const opmint_tensor x = broadcast_input(call, 1);
  const opmint_tensor y = broadcast_input(call, 2);
  for (int64_t i = 0; i < count; i++) {
    const opmint_tensor *picked = *element(&condition, i) ? &x : &y;
    memmove(element(call->outputs[0], i), element(picked, i), 4);  // they may be one tensor
  }
}

// Pairwise, since the error of a plain loop grows with the count. `x` is cast to `dtype` first.
static float add_up(const opmint_tensor *x, opmint_dtype dtype, int64_t first, int64_t count) {
  if (count > 16) {
    return add_up(x, dtype, first, count / 2) +
           add_up(x, dtype, first + count / 2, count - count / 2);
  }
  float total = 0;
  for (int64_t i = first; i < first + count; i++)
    total += dtype == OPMINT_FLOAT16 ? from_half(to_half(load(x, i))) : load(x, i);
  return total;
}

static void sum(const opmint_backend_call *call, int64_t count) {
  const opmint_tensor *x = call->args[0].as.tensor;
  const opmint_tensor *out = call->outputs[0];
  opmint_tensor rows = *x;  // with the axes to sum over last
  for (unsigned is_summed = 0, next = 0; is_summed < 2; is_summed++) {
    for (int d = 0; d < x->rank; d++) {
      if ((call->axis_mask >> d & 1) != is_summed) continue;
      rows.shape[next] = x->shape[d];
      rows.strides[next++] = x->strides[d];
    }
  }
  const int64_t length = opmint_element_count(x) / count;
  for (int64_t i = 0; i < count; i++) store(out, i, add_up(&rows, out->dtype, i * length, length));
}

// What the hardware cannot do is declined, and falls back to the CPU.
static bool supports(void *state, const opmint_backend_call *call, opmint_backend_error *reason) {
  (void)state;
  const char *cause = NULL;
  const opmint_tensor *out = call->outputs[0];
  if (strcmp(call->op->name, "sum") == 0 && !opmint_dtype_in(out->dtype, FLOAT16 | FLOAT32))
    cause = "a sum must give float16 or float32";
  if (out->rank > 4) cause = "the rank is above 4";
  if (cause) fail(reason, OPMINT_NO_KERNEL, cause);
  return !cause;
}

static opmint_status launch(void *device, const opmint_backend_call *call,
                            opmint_backend_error *error) {
  (void)device, (void)error;
  const char *name = call->op->name;
  const int64_t count = opmint_element_count(call->outputs[0]);
  // SDK: queue the kernel
  if (strcmp(name, "cast") == 0) cast(call, count);
  if (strcmp(name, "less_than") == 0) less_than(call, count);
  if (strcmp(name, "sum") == 0) sum(call, count);
  if (strcmp(name, "where") == 0) where(call, count);
  return OPMINT_OK;
}

const opmint_backend *opmint_plugin_backend(void) {
  static const opmint_backend backend = {
      .struct_size = sizeof backend,
      .version = OPMINT_BACKEND_VERSION,
      .op_set = 2,  // the built-in ops that its list was written for
      .name = "toy",
      .generations = generations,
      .generation_count = 1,
      .open = open_device,
      .close = close_device,
      .allocate = allocate,
      .release = release,
      .write = write_buffer,
      .read = read_buffer,
      .copy = copy,
      .supports = supports,
      .launch = launch,
      .synchronize = synchronize,
  };
  return &backend;
}
