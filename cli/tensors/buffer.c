#include "cli/tensors/buffer.h"

#include <string.h>

#include "cli/tensors/elements.h"

// The pattern is a large number in every dtype, so it shows in whatever it is added to.
enum { GUARD_BYTES = 256, GUARD_PATTERN = 0x7b };

bool buffer_create(opmint_context *context, const opmint_tensor *layout, bool poison_elements,
                   buffer *created, error_message *error) {
  int64_t count = opmint_tensor_count(layout);
  double below = 0;  // in doubles, which cannot overflow and are exact up to the limit
  double above = count ? 1 : 0;
  for (int d = 0; count && d < layout->rank; d++) {
    double last_offset = (double)(layout->shape[d] - 1) * (double)layout->strides[d];
    *(last_offset < 0 ? &below : &above) += last_offset;
  }
  if (above - below > 0x1p47) return FAIL(error, "a tensor spans more than 2^47 elements");
  int64_t size = element_size(layout);
  created->lead = GUARD_BYTES + layout->byte_offset;
  int64_t bytes = created->lead + (int64_t)(above - below) * size + GUARD_BYTES;
  created->bytes = opmint_tensor_view(NULL, OPMINT_UINT8, 1, &bytes);
  if (!succeeded(opmint_tensor_allocate(context, &created->bytes), error)) return false;
  created->view = *layout;
  created->view.data = created->bytes.data;
  created->view.byte_offset = created->lead - (int64_t)below * size;
  memset(created->bytes.data, GUARD_PATTERN,
         (size_t)(poison_elements || !is_row_major(layout) ? bytes : created->lead));
  memset((char *)created->bytes.data + bytes - GUARD_BYTES, GUARD_PATTERN, GUARD_BYTES);
  return true;
}

opmint_status buffer_copy_to(opmint_context *context, const buffer *from, opmint_device device,
                             buffer *to) {
  *to = *from;
  to->bytes.data = NULL;
  to->bytes.device = to->view.device = device;
  const opmint_status status = opmint_tensor_allocate(context, &to->bytes);
  if (status != OPMINT_OK) return status;
  to->view.data = to->bytes.data;
  return opmint_tensor_copy(context, &from->bytes, &to->bytes);
}

opmint_tensor buffer_span(const buffer *host) {
  int64_t count = (host->bytes.shape[0] - host->lead - GUARD_BYTES) / element_size(&host->view);
  return opmint_tensor_view((char *)host->bytes.data + host->lead, host->view.dtype, 1, &count);
}

static bool has_pattern(const uint8_t *bytes, int64_t count) {
  return bytes[0] == GUARD_PATTERN && memcmp(bytes, bytes + 1, (size_t)count - 1) == 0;
}

bool buffer_guards_intact(opmint_context *context, const buffer *host) {
  const uint8_t *bytes = host->bytes.data;
  int64_t count = host->bytes.shape[0];
  if (is_row_major(&host->view)) {
    return has_pattern(bytes, host->lead) && has_pattern(bytes + count - GUARD_BYTES, GUARD_BYTES);
  }
  uint8_t element[16];
  memset(element, GUARD_PATTERN, sizeof element);
  opmint_tensor pattern =
      opmint_tensor_view(element, host->view.dtype, host->view.rank, host->view.shape);
  memset(pattern.strides, 0, sizeof pattern.strides);
  return opmint_tensor_copy(context, &pattern, &host->view) == OPMINT_OK &&
         has_pattern(bytes, count);
}

void buffer_free(opmint_context *context, buffer *freed) {
  opmint_tensor_free(context, &freed->bytes);
}
