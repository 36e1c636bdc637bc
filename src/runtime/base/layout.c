#include "runtime/base/layout.h"

#include "runtime/base/view.h"

static void swap(int64_t *pair) {
  int64_t first = pair[0];
  pair[0] = pair[1];
  pair[1] = first;
}

static void swap_with_next(opmint_layout *layout, int d) {
  swap(&layout->shape[d]);
  for (int i = 0; i < layout->operand_count; i++) swap(&layout->strides[i][d]);
}

static bool belongs_outside_next(const opmint_layout *layout, int d, int lead) {
  for (int n = 0, i = lead; n < layout->operand_count; n++, i++) {
    if (i == layout->operand_count) i = 0;
    int64_t own = opmint_abs64(layout->strides[i][d]);
    int64_t next = opmint_abs64(layout->strides[i][d + 1]);
    if (own && next && own != next) return own > next;
  }
  return false;
}

static bool continues(const opmint_layout *layout, int inner, int outer) {
  for (int i = 0; i < layout->operand_count; i++) {
    if (layout->strides[i][outer] != layout->strides[i][inner] * layout->shape[inner]) return false;
  }
  return true;
}

static void merge(opmint_layout *layout) {
  int last = 0;
  for (int d = 1; d < layout->rank; d++) {
    if (continues(layout, last, d)) {
      layout->shape[last] *= layout->shape[d];
      continue;
    }
    layout->shape[++last] = layout->shape[d];
    for (int i = 0; i < layout->operand_count; i++) {
      layout->strides[i][last] = layout->strides[i][d];
    }
  }
  layout->rank = last + 1;
}

void opmint_layout_init(opmint_layout *layout, const opmint_tensor *domain,
                        const opmint_tensor *const *tensors, int count, int lead) {
  int rank = 0;
  for (int from_right = 1; from_right <= domain->rank; from_right++) {
    int64_t size = domain->shape[domain->rank - from_right];
    if (size == 1) continue;
    for (int i = 0; i < count; i++) {
      int d = tensors[i] ? tensors[i]->rank - from_right : -1;
      layout->strides[i][rank] = d >= 0 && tensors[i]->shape[d] != 1 ? tensors[i]->strides[d] : 0;
    }
    layout->shape[rank++] = size;
  }
  if (rank == 0) {
    for (int i = 0; i < count; i++) layout->strides[i][0] = 1;
    layout->shape[rank++] = 1;
  }
  layout->rank = rank;
  layout->operand_count = count;
  for (int next = 1; next < rank; next++) {
    for (int d = next - 1; d >= 0 && belongs_outside_next(layout, d, lead); d--) {
      swap_with_next(layout, d);
    }
  }
  merge(layout);
}

int opmint_layout_partition(opmint_layout *layout, int operand, bool broadcast) {
  int inside = 0;
  for (int next = 0; next < layout->rank; next++) {
    if ((layout->strides[operand][next] == 0) != broadcast) continue;
    for (int d = next - 1; d >= inside; d--) swap_with_next(layout, d);
    inside++;
  }
  return inside;
}
