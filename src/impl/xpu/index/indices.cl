// Reading indices, and reporting one that is out of range. The operands of a nest are the picked
// elements (x), the indices (y) and the table (z).

// As in indexing.h of this folder.
typedef struct {
  long size, stride, lowest, padding;
  long is_wide;      // the indices are longs, not ints
  char origin[136];  // the op and the input, for the message
} index_rules;

// As xpu_fault in xpu/device/fault.h.
typedef struct {
  int is_set, unused;
  long index, lowest, size;
  char origin[136];
} fault_record;

// The entry of the table that an index picks, or -1 for none. Only the first fault is kept.
INLINE long entry_at(global const int *indices, long offset, const index_rules *rules,
                     global fault_record *fault) {
  long index = rules->is_wide ? ((global const long *)indices)[offset] : indices[offset];
  if (index >= rules->lowest && index < rules->size)
    return index < 0 ? index + rules->size : index == rules->padding ? -1 : index;
  if (atomic_cmpxchg(&fault->is_set, 0, 1) == 0) {
    fault->index = index;
    fault->lowest = rules->lowest;
    fault->size = rules->size;
    for (int i = 0; i < sizeof rules->origin; i++) fault->origin[i] = rules->origin[i];
  }
  return -1;
}
