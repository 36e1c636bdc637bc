// Geometry of tensors: counts, extents in memory, and overlap.
#ifndef OPMINT_RUNTIME_BASE_VIEW_H
#define OPMINT_RUNTIME_BASE_VIEW_H

#include <opmint/tensor.h>

static inline int64_t opmint_min64(int64_t a, int64_t b) { return a < b ? a : b; }
static inline int64_t opmint_max64(int64_t a, int64_t b) { return a > b ? a : b; }
static inline int64_t opmint_abs64(int64_t a) { return a < 0 ? -a : a; }
static inline int64_t opmint_divide_up(int64_t a, int64_t b) { return a / b + (a % b != 0); }

// So that a count of bytes, in the widest dtype and for every operand together, cannot overflow.
#define OPMINT_MAX_COUNT ((int64_t)1 << 52)

// Bytes [begin, end) from a tensor's `data`; both are zero for a tensor with no elements.
typedef struct opmint_span {
  int64_t begin;
  int64_t end;
} opmint_span;

// These refuse a bad tensor, and call it `name`. Each assumes that those above it have passed.
opmint_status opmint_check_shape(const opmint_tensor *tensor, const char *name);
opmint_status opmint_check_storage(const opmint_tensor *tensor, const char *name,
                                   opmint_span *span);
opmint_status opmint_check_writable(const opmint_tensor *tensor, const char *name);

// The rest take tensors that have passed those checks.

static inline int64_t opmint_count(const opmint_tensor *tensor) {
  int64_t count = 1;
  for (int d = 0; d < tensor->rank; d++) count *= tensor->shape[d];
  return count;
}

static inline char *opmint_address(const opmint_tensor *tensor) {
  return (char *)tensor->data + tensor->byte_offset;
}

static inline bool opmint_same_device(opmint_device a, opmint_device b) {
  return a.generation == b.generation && a.ordinal == b.ordinal;
}

static inline bool opmint_same_shape(const opmint_tensor *a, const opmint_tensor *b) {
  if (a->rank != b->rank) return false;
  for (int d = 0; d < a->rank; d++) {
    if (a->shape[d] != b->shape[d]) return false;
  }
  return true;
}

static inline void opmint_copy_shape(opmint_tensor *to, const opmint_tensor *from) {
  to->rank = from->rank;
  for (int d = 0; d < from->rank; d++) to->shape[d] = from->shape[d];
}

// A view of `tensor` that has the shape of `domain`, to which it broadcasts.
static inline opmint_tensor opmint_broadcast_view(const opmint_tensor *tensor,
                                                  const opmint_tensor *domain) {
  opmint_tensor view = *tensor;
  opmint_copy_shape(&view, domain);
  for (int d = 0; d < domain->rank; d++) {
    int own = d - (domain->rank - tensor->rank);
    view.strides[d] = own >= 0 && tensor->shape[own] != 1 ? tensor->strides[own] : 0;
  }
  return view;
}

OPMINT_API opmint_span opmint_span_of(const opmint_tensor *tensor);
bool opmint_is_row_major(const opmint_tensor *tensor);
void opmint_set_row_major(opmint_tensor *tensor);

// Whether two spans share a byte.
bool opmint_spans_meet(const opmint_tensor *a, opmint_span a_span, const opmint_tensor *b,
                       opmint_span b_span);

// Whether each element of `a` has the storage of the same element of `b`.
OPMINT_API bool opmint_same_elements(const opmint_tensor *a, const opmint_tensor *b);

#endif
