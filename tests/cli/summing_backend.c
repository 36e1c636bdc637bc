// A backend with `sum` and `add_grad`, on the heap. The variable FAULT plants a fault in its sums.
#include <math.h>
#include <opmint/backend.h>
#include <stdlib.h>
#include <string.h>

#define DTYPES ((opmint_dtype_set)1 << OPMINT_FLOAT32 | (opmint_dtype_set)1 << OPMINT_BFLOAT16)

enum { BLOCK = 64 };

static bool has_fault(const char *name) {
  const char *fault = getenv("FAULT");
  return fault && strcmp(fault, name) == 0;
}

static float keep_bits(float value, int bits) {
  int exponent = 0;
  const float fraction = frexpf(value, &exponent);
  return isfinite(value) ? ldexpf(nearbyintf(ldexpf(fraction, bits)), exponent - bits) : value;
}

// Pairwise over blocks that are added in order, with `bits` of precision.
static float add_up(const float *terms, int64_t count, int bits) {
  if (count > BLOCK) {
    const int64_t half = count / 2;
    return keep_bits(add_up(terms, half, bits) + add_up(terms + half, count - half, bits), bits);
  }
  float total = count ? terms[0] : 0;
  for (int64_t i = 1; i < count; i++) total = keep_bits(total + terms[i], bits);
  return total;
}

static float total_of(const float *terms, int64_t count, opmint_dtype dtype) {
  if (has_fault("tail") && count > 4096) count -= count % 16;
  if (has_fault("long_tail") && count > 100000) count--;
  const bool is_narrow = has_fault("half") || (has_fault("own_dtype") && dtype == OPMINT_BFLOAT16);
  return add_up(terms, count, is_narrow ? (dtype == OPMINT_BFLOAT16 ? 8 : 11) : 24);
}

static char *element(const opmint_tensor *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->rank - 1; d >= 0; index /= tensor->shape[d--]) {
    offset += index % tensor->shape[d] * tensor->strides[d];
  }
  return (char *)tensor->data + tensor->byte_offset +
         offset * (tensor->dtype == OPMINT_FLOAT32 ? 4 : 2);
}

// A bfloat16 is the upper half of a float32.
static float load(const opmint_tensor *tensor, int64_t index) {
  float value = 0;
  const size_t skipped = tensor->dtype == OPMINT_FLOAT32 ? 0 : 2;
  memcpy((char *)&value + skipped, element(tensor, index), sizeof value - skipped);
  return value;
}

static void store(const opmint_tensor *tensor, int64_t index, float value) {
  const size_t skipped = tensor->dtype == OPMINT_FLOAT32 ? 0 : 2;
  value = keep_bits(value, skipped ? 8 : 24);
  memcpy(element(tensor, index), (char *)&value + skipped, sizeof value - skipped);
}

// `summed` has a bit for each dimension of `x` to sum over.
static opmint_status sum(const opmint_tensor *x, uint32_t summed, const opmint_tensor *out) {
  opmint_tensor rows = *x;  // with those dimensions last
  int64_t counts[2] = {1, 1};
  for (unsigned last = 0, next = 0; last < 2; last++) {
    for (int d = 0; d < x->rank; d++) {
      if ((summed >> d & 1) != last) continue;
      rows.strides[next] = x->strides[d];
      counts[last] *= rows.shape[next++] = x->shape[d];
    }
  }
  float *terms = malloc((size_t)(counts[1] + 1) * sizeof *terms);
  if (!terms) return OPMINT_OUT_OF_MEMORY;
  for (int64_t row = 0; row < counts[0]; row++) {
    for (int64_t i = 0; i < counts[1]; i++) terms[i] = load(&rows, row * counts[1] + i);
    store(out, row, total_of(terms, counts[1], x->dtype));
  }
  free(terms);
  return OPMINT_OK;
}

static opmint_status launch(void *device, const opmint_backend_call *call,
                            opmint_backend_error *error) {
  (void)device, (void)error;
  if (strcmp(call->op->name, "sum") == 0) {
    const opmint_tensor *x = call->args[0].as.tensor;
    const opmint_ints axes = call->args[1].as.ints;
    uint32_t summed = axes.size ? 0 : UINT32_MAX;
    for (size_t i = 0; i < axes.size; i++) summed |= 1U << axes.data[i];
    return call->outputs[0]->dtype == x->dtype ? sum(x, summed, call->outputs[0])
                                               : OPMINT_NO_KERNEL;
  }
  const opmint_tensor *out_grad = call->args[2].as.tensor;
  opmint_status status = OPMINT_OK;
  for (int i = 0; i < 2 && status == OPMINT_OK; i++) {
    const opmint_tensor *out = call->outputs[i];
    uint32_t summed = 0;
    if (!out) continue;
    const opmint_tensor terms = opmint_broadcast_like(out_grad, call->domain);
    const opmint_tensor spread = opmint_broadcast_like(out, call->domain);
    for (int d = 0; d < spread.rank; d++) summed |= (uint32_t)(spread.strides[d] == 0) << d;
    status = sum(&terms, summed, out);
  }
  return status;
}

static opmint_status open_device(void *state, int32_t ordinal, void **device,
                                 opmint_device_info *info, opmint_backend_error *error) {
  (void)info, (void)error;
  *device = state;
  return ordinal ? OPMINT_NOT_FOUND : OPMINT_OK;
}

static void close_device(void *device) { (void)device; }

static opmint_status allocate(void *device, size_t bytes, void **buffer,
                              opmint_backend_error *error) {
  (void)device, (void)error;
  *buffer = malloc(bytes);
  return *buffer ? OPMINT_OK : OPMINT_OUT_OF_MEMORY;
}

static void release(void *device, void *buffer) {
  (void)device;
  free(buffer);
}

static opmint_status copy(void *device, void *from, size_t from_offset, void *to, size_t to_offset,
                          size_t bytes, opmint_backend_error *error) {
  (void)device, (void)error;
  memcpy((char *)to + to_offset, (char *)from + from_offset, bytes);
  return OPMINT_OK;
}

static opmint_status write_buffer(void *device, void *buffer, size_t offset, const void *host,
                                  size_t bytes, opmint_backend_error *error) {
  return copy(device, (void *)host, 0, buffer, offset, bytes, error);
}

static opmint_status read_buffer(void *device, void *buffer, size_t offset, void *host,
                                 size_t bytes, opmint_backend_error *error) {
  return copy(device, buffer, offset, host, 0, bytes, error);
}

static opmint_status synchronize(void *device, opmint_backend_error *error) {
  (void)device, (void)error;
  return OPMINT_OK;
}

const opmint_backend *opmint_plugin_backend(void) {
  static const opmint_listed_op listed[] = {{"sum", DTYPES}, {"add_grad", DTYPES}};
  static const opmint_generation generation = {"adder:v1", listed, 2};
  static const opmint_backend backend = {
      .struct_size = sizeof backend,
      .version = OPMINT_BACKEND_VERSION,
      .name = "adder",
      .generations = &generation,
      .generation_count = 1,
      .open = open_device,
      .close = close_device,
      .allocate = allocate,
      .release = release,
      .write = write_buffer,
      .read = read_buffer,
      .copy = copy,
      .launch = launch,
      .synchronize = synchronize,
  };
  return &backend;
}
