#include "runtime/base/view.h"

#include "runtime/base/dtype.h"
#include "runtime/base/error.h"

// Far past any address space, yet a sum of one such term for each dimension cannot overflow.
static const int64_t max_reach = (int64_t)1 << 58;

opmint_tensor opmint_tensor_view(void *data, opmint_dtype dtype, int32_t rank,
                                 const int64_t *shape) {
  opmint_tensor tensor = {.data = data, .dtype = dtype, .rank = rank > 0 && !shape ? -1 : rank};
  if (tensor.rank <= 0 || tensor.rank > OPMINT_MAX_RANK) return tensor;
  for (int d = 0; d < rank; d++) tensor.shape[d] = shape[d];
  if (opmint_tensor_count(&tensor) >= 0) opmint_set_row_major(&tensor);
  return tensor;
}

int64_t opmint_tensor_count(const opmint_tensor *tensor) {
  if (!tensor || tensor->rank < 0 || tensor->rank > OPMINT_MAX_RANK) return -1;
  // The other sizes of an empty tensor are held to the limit too, since its strides multiply them.
  int64_t count = 1;
  bool empty = false;
  for (int d = 0; d < tensor->rank; d++) {
    int64_t size = tensor->shape[d];
    if (size == 0) {
      empty = true;
    } else if (size < 0 || __builtin_mul_overflow(count, size, &count)) {
      return -1;
    }
  }
  if (count > OPMINT_MAX_COUNT) return -1;
  return empty ? 0 : count;
}

opmint_status opmint_check_shape(const opmint_tensor *tensor, const char *name) {
  if (opmint_tensor_count(tensor) >= 0) return OPMINT_OK;
  if (tensor->rank < 0 || tensor->rank > OPMINT_MAX_RANK) {
    return opmint_refuse("%s has rank %d, outside 0 to %d", name, tensor->rank, OPMINT_MAX_RANK);
  }
  const char *fault = "more than 2^52 elements";
  for (int d = 0; d < tensor->rank; d++) {
    if (tensor->shape[d] < 0) fault = "a negative size";
  }
  return opmint_refuse("%s has shape %s, with %s", name, opmint_show_shape(tensor).text, fault);
}

// False where the arithmetic would overflow.
static bool measure(const opmint_tensor *tensor, opmint_span *span) {
  *span = (opmint_span){0, 0};
  if (opmint_count(tensor) == 0) return true;
  if (tensor->byte_offset > max_reach || tensor->byte_offset < -max_reach) return false;
  int64_t size = opmint_size_of(tensor->dtype);
  *span = (opmint_span){tensor->byte_offset, tensor->byte_offset + size};
  for (int d = 0; d < tensor->rank; d++) {
    int64_t reach = 0;
    if (__builtin_mul_overflow((tensor->shape[d] - 1) * size, tensor->strides[d], &reach) ||
        reach > max_reach || reach < -max_reach) {
      return false;
    }
    *(reach < 0 ? &span->begin : &span->end) += reach;
  }
  return true;
}

opmint_span opmint_span_of(const opmint_tensor *tensor) {
  opmint_span span;
  measure(tensor, &span);
  return span;
}

opmint_status opmint_check_storage(const opmint_tensor *tensor, const char *name,
                                   opmint_span *span) {
  if (!measure(tensor, span)) {
    return opmint_refuse("%s has strides %s and an offset that reach past any address", name,
                         opmint_show_ints(tensor->strides, (size_t)tensor->rank).text);
  }
  if (span->begin == span->end) return OPMINT_OK;
  if (!tensor->data) return opmint_refuse("%s has elements, but its data is NULL", name);
  if (tensor->device.generation && span->begin < 0) {
    return opmint_refuse("%s reaches before the start of its device buffer", name);
  }
  return OPMINT_OK;
}

// Elements are distinct if each stride clears the reach of all the smaller ones.
opmint_status opmint_check_writable(const opmint_tensor *tensor, const char *name) {
  if (opmint_is_row_major(tensor)) return OPMINT_OK;
  for (int d = 0; d < tensor->rank; d++) {
    if (tensor->shape[d] == 1) continue;
    int64_t stride = opmint_abs64(tensor->strides[d]);
    int64_t reach = 0;
    for (int e = 0; e < tensor->rank; e++) {
      if (e == d || tensor->shape[e] == 1 || opmint_abs64(tensor->strides[e]) > stride) continue;
      reach += (tensor->shape[e] - 1) * opmint_abs64(tensor->strides[e]);
    }
    if (stride <= reach) {
      return opmint_refuse("%s has shape %s and strides %s, so its elements may overlap", name,
                           opmint_show_shape(tensor).text,
                           opmint_show_ints(tensor->strides, (size_t)tensor->rank).text);
    }
  }
  return OPMINT_OK;
}

bool opmint_is_row_major(const opmint_tensor *tensor) {
  bool row_major = true;
  int64_t count = 1;
  for (int d = tensor->rank - 1; d >= 0; d--) {
    row_major &= tensor->shape[d] == 1 || tensor->strides[d] == count;
    count *= tensor->shape[d];
  }
  return row_major || count == 0;
}

void opmint_set_row_major(opmint_tensor *tensor) {
  int64_t stride = 1;
  for (int d = tensor->rank - 1; d >= 0; d--) {
    tensor->strides[d] = stride;
    stride *= opmint_max64(tensor->shape[d], 1);
  }
}

// Host addresses are compared as numbers, since the tensors need not share an allocation.
static uintptr_t position(const opmint_tensor *tensor, int64_t offset) {
  return (tensor->device.generation ? 0 : (uintptr_t)tensor->data) + (uintptr_t)offset;
}

static bool same_memory(const opmint_tensor *a, const opmint_tensor *b) {
  if (!a->device.generation || !b->device.generation) {
    return a->device.generation == b->device.generation;
  }
  return a->data == b->data;
}

bool opmint_spans_meet(const opmint_tensor *a, opmint_span a_span, const opmint_tensor *b,
                       opmint_span b_span) {
  return same_memory(a, b) && a_span.begin != a_span.end && b_span.begin != b_span.end &&
         position(a, a_span.begin) < position(b, b_span.end) &&
         position(b, b_span.begin) < position(a, a_span.end);
}

bool opmint_same_elements(const opmint_tensor *a, const opmint_tensor *b) {
  if (!same_memory(a, b) || position(a, a->byte_offset) != position(b, b->byte_offset) ||
      opmint_size_of(a->dtype) != opmint_size_of(b->dtype) || !opmint_same_shape(a, b)) {
    return false;
  }
  for (int d = 0; d < a->rank; d++) {
    if (a->shape[d] > 1 && a->strides[d] != b->strides[d]) return false;
  }
  return true;
}
