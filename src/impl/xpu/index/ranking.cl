// The first k elements of each row. Each of a row's lanes keeps a heap of its own first k, and a
// second run merges them. A row with one lane needs no second run.
// The nest is over the rows, and its operands are the input (x), the values (y) and the indices
// (z).

#define FALLING_NAN_FIRST 0
#define RISING_NAN_LAST 2

typedef struct {
  long rank, rows, length, k, order;
  long strides[3];  // along a row
  long lanes;
  long interleaves;  // neighbouring elements go to different lanes
  long is_merging;
} ranking_grid;

// The earlier an element ranks, the greater its key.
INLINE long key_of(V value, long order) {
#if JOIN(DTYPE, kind) == KIND_FLOAT
  if (isnan(value)) return order == RISING_NAN_LAST ? LONG_MIN : LONG_MAX;
#if JOIN(DTYPE, size) == 8
  long key = as_long(value) < 0 ? -(as_long(value) & LONG_MAX) : as_long(value);
#else
  long key = as_int(value) < 0 ? -(as_int(value) & INT_MAX) : as_int(value);
#endif
#elif JOIN(DTYPE, kind) == KIND_UNSIGNED
  long key = (long)value ^ LONG_MIN;
#else
  long key = value;
#endif
  return order == FALLING_NAN_FIRST ? key : ~key;
}

// A candidate is a key and an index. A heap has the one that ranks last at its root.
INLINE bool ranks_after(long2 a, long2 b) { return a.x < b.x || (a.x == b.x && a.y > b.y); }

// Puts `item` at or below `at`, whose children are heaps.
INLINE void sift_down(global long2 *heap, long count, long at, long2 item) {
  for (long child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
    if (child + 1 < count && ranks_after(heap[child + 1], heap[child])) child++;
    if (!ranks_after(heap[child], item)) break;
    heap[at] = heap[child];
  }
  heap[at] = item;
}

kernel void rank_rows(global const JOIN(DTYPE, storage) * x, global JOIN(DTYPE, storage) * values,
                      global long *indices, global long2 *heaps, loop_nest nest, ranking_grid grid,
                      long first_group) {
  const long item = GLOBAL_ID;
  const long row = grid.is_merging ? item : item / grid.lanes;
  if (row >= grid.rows) return;
  const long lane = grid.is_merging ? 0 : item - row * grid.lanes;
  const long3 at = start_of(&nest) + offsets_at(&nest, 0, grid.rank, row);
  const long k = grid.k;
  global long2 *heap = heaps + (row * grid.lanes + lane) * k;

  if (grid.is_merging) {
    for (long i = k; i < grid.lanes * k; i++) {
      if (ranks_after(heap[0], heap[i])) sift_down(heap, k, 0, heap[i]);
    }
  } else {
    const long share = grid.length / grid.lanes;
    const long step = grid.interleaves ? grid.lanes : 1;
    const long end = grid.interleaves || lane + 1 == grid.lanes ? grid.length : (lane + 1) * share;
    long held = 0;
    long last_key = 0;
    for (long i = grid.interleaves ? lane : lane * share; i < end; i += step) {
      const long key = key_of(JOIN(DTYPE, decode)(x[at.x + i * grid.strides[0]]), grid.order);
      if (held == k && key <= last_key) continue;
      // The heap fills from its end, so that each new candidate's children are heaps already.
      if (held < k) held++;
      sift_down(heap, k, k - held, (long2)(key, i));
      last_key = heap[k - held].x;
    }
    if (grid.lanes > 1) return;
  }
  for (long i = k - 1; i >= 0; i--) {
    const long index = heap[0].y;
    sift_down(heap, i, 0, heap[i]);
    if (values) values[at.y + i * grid.strides[1]] = x[at.x + index * grid.strides[0]];
    if (indices) indices[at.z + i * grid.strides[2]] = index;
  }
}
