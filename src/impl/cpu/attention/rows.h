// Moving a stack's rows of queries, results and masks between tensors and scratch memory.
// Included once for each dtype that is computed in.

#ifndef OPMINT_ATTENTION_COVERAGE
#define OPMINT_ATTENTION_COVERAGE
// What a mask and causality do to a block of scores.
typedef enum coverage { ALL_HIDDEN, ALL_UNCHANGED, SOME_CHANGED } coverage;
#endif

SHARED void OF(read_stack)(const attention_call *call, const attention_operand *operand,
                           const query_rows *rows, int64_t size, T factor, T *to) {
  const int64_t pitch = PADDED(size), stacked = call->sizes.stacked;
  for (int64_t i = 0; i < opmint_min64(stacked, rows->count); i++) {
    const stored_rows from = head_rows(call, operand, rows, i, size);
    call->format->read(to + i * pitch, stacked * pitch, &from);
  }
  for (int64_t i = 0; i < rows->count * pitch; i += LANE_COUNT) *(V *)(to + i) *= factor;
}

SHARED void OF(write_stack)(const attention_call *call, const attention_operand *operand,
                            const query_rows *rows, int64_t size, const T *from) {
  const int64_t pitch = PADDED(size), stacked = call->sizes.stacked;
  for (int64_t i = 0; i < opmint_min64(stacked, rows->count); i++) {
    const stored_rows to = head_rows(call, operand, rows, i, size);
    call->format->write(&to, from + i * pitch, stacked * pitch);
  }
}

static inline void OF(read_bools)(T *buffer, int64_t pitch, const stored_rows *stored) {
  const stored_rows from = *stored;
  for (int64_t row = 0; row < from.count; row++) {
    const opmint_bool *keeps = (const opmint_bool *)from.data + row * from.pitch;
    T *to = buffer + row * pitch;
    int64_t i = 0;
    const int64_t dense = from.stride == 1 ? from.size / 16 * 16 : 0;
    VECTORIZE
    for (; i < dense; i++) to[i] = keeps[i] ? 0 : -INFINITY;
    for (; i < from.size; i++) to[i] = keeps[i * from.stride] ? 0 : -INFINITY;
  }
}

// The mask of `count` keys from `first`, as numbers to add.
SHARED coverage OF(read_mask)(const attention_call *call, const query_rows *rows, int64_t first,
                              int64_t count, T *to, int64_t pitch) {
  const int64_t stacked = call->sizes.stacked;
  for (int64_t i = 0; i < opmint_min64(stacked, rows->count); i++) {
    stored_rows from = head_rows(call, &call->mask, rows, i, count);
    from.data += first * from.stride;
    if (call->has_bool_mask) {
      OF(read_bools)(to + i * pitch, stacked * pitch, &from);
    } else {
      call->format->read(to + i * pitch, stacked * pitch, &from);
    }
  }
  MASK changes = {0}, shows = {0};
  for (int64_t row = 0; row < rows->count; row++, to += pitch) {
    for (int64_t i = count; i < PADDED(count); i++) to[i] = to[0];
    for (int64_t i = 0; i < count; i += LANE_COUNT) {
      changes |= *(MASK *)(to + i);
      shows |= *(MASK *)(to + i) ^ (MASK)SPLAT(-INFINITY);
    }
  }
  if (!any_lane((vu8)(shows != 0))) return ALL_HIDDEN;
  return any_lane((vu8)((V)changes != SPLAT(0))) ? SOME_CHANGED : ALL_UNCHANGED;
}
