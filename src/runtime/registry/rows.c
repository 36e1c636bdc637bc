#include "runtime/registry/rows.h"

// The one that is most worth walking in the order of its memory.
static int largest_of(const opmint_tensor *const *tensors, int count) {
  int largest = 0;
  int64_t most = -1;
  for (int i = 0; i < count; i++) {
    const int64_t own = tensors[i] ? opmint_count(tensors[i]) : -1;
    if (own > most) largest = i, most = own;
  }
  return largest;
}

void opmint_lay_out_rows(opmint_row_layouts *layouts, const opmint_tensor *domain,
                         uint32_t row_axes, const opmint_tensor **tensors, int count,
                         bool uses_index) {
  const int lead = largest_of(tensors, count);
  opmint_tensor shape;
  opmint_keep_axes(domain, ~row_axes, &shape);
  opmint_layout_init(&layouts->across, &shape, tensors, count, lead);
  opmint_keep_axes(domain, opmint_count(domain) ? row_axes : 0, &shape);
  if (uses_index) {  // a row-major tensor takes the lead
    opmint_set_row_major(&shape);
    tensors[count] = &shape;
    opmint_layout_init(&layouts->along, &shape, tensors, count + 1, count);
    tensors[count] = NULL;
    layouts->along.operand_count = count;
  } else {
    opmint_layout_init(&layouts->along, &shape, tensors, count, lead);
  }
  const int64_t next_row = opmint_abs64(layouts->across.strides[lead][0]);
  layouts->interleaved = layouts->across.shape[0] > 1 && layouts->along.shape[0] > 1 && next_row &&
                         next_row < opmint_abs64(layouts->along.strides[lead][0]);
}

static void append_dimensions(opmint_layout *layout, const opmint_layout *part) {
  for (int d = 0; d < part->rank && part->shape[d] > 1; d++, layout->rank++) {
    layout->shape[layout->rank] = part->shape[d];
    for (int i = 0; i < layout->operand_count; i++) {
      layout->strides[i][layout->rank] = part->strides[i][d];
    }
  }
}

int opmint_join_layouts(opmint_layout *joined, const opmint_layout *inner,
                        const opmint_layout *outer) {
  joined->rank = 0;
  joined->operand_count = inner->operand_count;
  append_dimensions(joined, inner);
  const int split = joined->rank;
  append_dimensions(joined, outer);
  return split;
}
