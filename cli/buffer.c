#include "buffer.h"

#include <string.h>

enum { GUARD_BYTES = 256, PATTERN = 0xa5 };

static int64_t element_size(const opmint_tensor *tensor) {
  return opmint_describe_dtype(tensor->dtype)->size;
}

bool is_row_major(const opmint_tensor *tensor) {
  int64_t stride = 1;
  for (int d = tensor->rank - 1; d >= 0; stride *= tensor->shape[d--]) {
    if (tensor->shape[d] > 1 && tensor->strides[d] != stride) return false;
  }
  return true;
}

char *element_at(const opmint_tensor *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->rank - 1; d >= 0; index /= tensor->shape[d--]) {
    offset += index % tensor->shape[d] * tensor->strides[d];
  }
  return (char *)tensor->data + tensor->byte_offset + offset * element_size(tensor);
}

bool buffer_create(opmint_context *context, const opmint_tensor *like, bool poisoned,
                   buffer *created, fault *why) {
  int64_t count = opmint_tensor_count(like);
  double below = 0;  // in doubles, which cannot overflow and are exact up to the limit
  double above = count ? 1 : 0;
  for (int d = 0; count && d < like->rank; d++) {
    double reach = (double)(like->shape[d] - 1) * (double)like->strides[d];
    *(reach < 0 ? &below : &above) += reach;
  }
  if (above - below > 0x1p47) return FAIL(why, "a tensor spans more than 2^47 elements");
  int64_t size = element_size(like);
  int64_t bytes = (int64_t)(above - below) * size + (int64_t)2 * GUARD_BYTES;
  created->bytes = opmint_tensor_view(NULL, OPMINT_UINT8, 1, &bytes);
  if (!succeeded(opmint_tensor_allocate(context, &created->bytes), why)) return false;
  created->view = *like;
  created->view.data = created->bytes.data;
  created->view.byte_offset = GUARD_BYTES - (int64_t)below * size;
  memset(created->bytes.data, PATTERN,
         poisoned || !is_row_major(like) ? (size_t)bytes : GUARD_BYTES);
  memset((char *)created->bytes.data + bytes - GUARD_BYTES, PATTERN, GUARD_BYTES);
  return true;
}

bool buffer_move(opmint_context *context, const buffer *from, opmint_device device, buffer *to,
                 fault *why) {
  *to = *from;
  to->bytes.data = NULL;
  to->bytes.device = to->view.device = device;
  if (!succeeded(opmint_tensor_allocate(context, &to->bytes), why)) return false;
  to->view.data = to->bytes.data;
  return succeeded(opmint_tensor_copy(context, &from->bytes, &to->bytes), why);
}

opmint_tensor buffer_span(const buffer *host) {
  int64_t count = (host->bytes.shape[0] - (int64_t)2 * GUARD_BYTES) / element_size(&host->view);
  return opmint_tensor_view((char *)host->bytes.data + GUARD_BYTES, host->view.dtype, 1, &count);
}

static bool has_pattern(const uint8_t *bytes, int64_t count) {
  return bytes[0] == PATTERN && memcmp(bytes, bytes + 1, (size_t)count - 1) == 0;
}

bool buffer_guards_hold(opmint_context *context, const buffer *host) {
  const uint8_t *bytes = host->bytes.data;
  int64_t count = host->bytes.shape[0];
  if (is_row_major(&host->view)) {
    return has_pattern(bytes, GUARD_BYTES) && has_pattern(bytes + count - GUARD_BYTES, GUARD_BYTES);
  }
  uint8_t element[16];
  memset(element, PATTERN, sizeof element);
  opmint_tensor pattern =
      opmint_tensor_view(element, host->view.dtype, host->view.rank, host->view.shape);
  memset(pattern.strides, 0, sizeof pattern.strides);
  return opmint_tensor_copy(context, &pattern, &host->view) == OPMINT_OK &&
         has_pattern(bytes, count);
}

void buffer_free(opmint_context *context, buffer *freed) {
  opmint_tensor_free(context, &freed->bytes);
}

void repeat_elements(char *start, size_t size, int64_t given, int64_t count) {
  for (; given < count; given *= 2) {
    memcpy(start + (size_t)given * size, start,
           (size_t)(given < count - given ? given : count - given) * size);
  }
}
