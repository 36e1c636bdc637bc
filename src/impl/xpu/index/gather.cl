// Each work-item copies `span` picked elements, or the rest of a row. One program serves every
// dtype. An index that is out of range gives zeros.

#define MOVE(type, count)                                                  \
  for (int part = 0; part < count; part++) {                               \
    ((global type *)picked)[at.x * count + part] =                         \
        entry < 0 ? 0 : ((global const type *)table)[from * count + part]; \
  }

typedef struct {
  long rank, items, span, element_size;
} gather_grid;

kernel void gather(global uchar *picked, global const int *indices, global const uchar *table,
                   global fault_record *fault, loop_nest nest, index_rules rules, gather_grid grid,
                   long first_group) {
  const long item = GLOBAL_ID;
  if (item >= grid.items) return;
  const long per_row = (nest.shape[0] + grid.span - 1) / grid.span;
  const long row = item / per_row;
  const long first = (item - row * per_row) * grid.span;
  const long3 step = offsets_at(&nest, 0, 1, 1);
  long3 at = start_of(&nest) + offsets_at(&nest, 1, grid.rank, row) + first * step;
  for (long left = min(grid.span, nest.shape[0] - first); left > 0; left--, at += step) {
    const long entry = entry_at(indices, at.y, &rules, fault);
    const long from = at.z + entry * rules.stride;
    switch (grid.element_size) {
      case 1: MOVE(uchar, 1) break;
      case 2: MOVE(ushort, 1) break;
      case 4: MOVE(uint, 1) break;
      case 8: MOVE(ulong, 1) break;
      default: MOVE(ulong, 2)
    }
  }
}
