// Attention for stacks of a few queries, which is bound by reading the keys and values. They are
// read once, as they are stored. Included once for each dtype that is computed in.

// The state of the online softmax of a stack's rows, after some of the keys.
typedef struct OF(partial) {
  T *peak, *total;
  T *sums;
} OF(partial);

typedef struct OF(decoder) {
  T *queries, *scores, *mask;
  T *copy;  // of keys or values that cannot be read where they lie
  OF(partial) own;
} OF(decoder);

static inline OF(partial) OF(lay_out_partial)(const attention_sizes *sizes, arena *from) {
  const int64_t bytes = sizes->queries * sizes->stacked * OF(size);
  OF(partial) partial;
  partial.peak = take(from, bytes);
  partial.total = take(from, bytes);
  partial.sums = take(from, bytes * PADDED(sizes->value_size));
  return partial;
}

static inline OF(decoder) OF(lay_out_decoder)(const attention_sizes *sizes, arena *from) {
  const int64_t bytes = sizes->queries * sizes->stacked * OF(size);
  OF(decoder) decoder;
  decoder.queries = take(from, bytes * PADDED(sizes->size));
  decoder.scores = take(from, bytes * DECODE_KEYS);
  decoder.mask = take(from, bytes * DECODE_KEYS);
  decoder.own = OF(lay_out_partial)(sizes, from);
  decoder.copy =
      take(from, PADDED(opmint_max64(sizes->size, sizes->value_size)) * DECODE_KEYS * OF(size));
  return decoder;
}

static inline OF(partial) OF(partial_of)(const attention_call *call, int64_t task) {
  return OF(lay_out_partial)(&call->sizes,
                             &(arena){call->partials + task * call->partial_bytes, 0});
}

// Makes the rows dense and a whole number of vectors long, and returns the format they then have.
static inline const attention_format *OF(make_dense)(const attention_call *call, stored_rows *rows,
                                                     T *copy) {
  const int64_t padded = PADDED(rows->size);
  if (rows->size && rows->size == padded && rows->stride == call->element_size) return call->format;
  call->format->read(copy, padded, rows);
  *rows = (stored_rows){(char *)copy, padded * OF(size), OF(size), rows->count, padded};
  return &OF(format);
}

// Turns a row's `count` scores into weights, of which only the first `visible` may be above zero.
static inline void OF(update_row)(const OF(partial) * partial, int64_t row, int64_t value_size,
                                  T *scores, const T *mask, int64_t count, int64_t visible) {
  const V numbers = OF(lane_numbers)();
  V peaks = SPLAT(partial->peak[row]);
  for (int64_t i = 0; i < count; i += LANE_COUNT) {
    V score = *(V *)(scores + i);
    if (mask) score = OF(masked)(score, *(const V *)(mask + i));
    if (i + LANE_COUNT > visible)
      score = OF(where)(numbers < SPLAT(visible - i), score, SPLAT(-INFINITY));
    *(V *)(scores + i) = score;
    peaks = OF(greater)(score, peaks);
  }
  const V peak = SPLAT(OF(largest_lane)(peaks));
  V total = {0};
  for (int64_t i = 0; i < count; i += LANE_COUNT)
    total += *(V *)(scores + i) = OF(weight)(*(V *)(scores + i), peak);
  const V kept = OF(weight)(SPLAT(partial->peak[row]), peak);
  partial->peak[row] = peak[0];
  partial->total[row] = partial->total[row] * kept[0] + OF(sum_lanes)(total);
  T *sums = partial->sums + row * PADDED(value_size);
  for (int64_t i = 0; i < value_size; i += LANE_COUNT) *(V *)(sums + i) *= kept;
}

static inline void OF(decode_block)(const attention_call *call, const OF(decoder) * decoder,
                                    const query_rows *rows, const OF(partial) * partial,
                                    int64_t first, int64_t count) {
  const attention_sizes *sizes = &call->sizes;
  coverage covered = ALL_UNCHANGED;
  if (call->mask.data)
    covered = OF(read_mask)(call, rows, first, count, decoder->mask, DECODE_KEYS);
  if (covered == ALL_HIDDEN) return;
  stored_rows keys = rows_of(&call->k, rows->batch, rows->key_head, first, count, sizes->size);
  OF(make_dense)
  (call, &keys, decoder->copy)->score(decoder->scores, decoder->queries, rows->count, &keys);
  for (int64_t row = 0; row < rows->count; row++) {
    const T *mask = covered == SOME_CHANGED ? decoder->mask + row * DECODE_KEYS : NULL;
    const int64_t visible = opmint_min64(count, visible_keys(sizes, rows, row) - first);
    OF(update_row)
    (partial, row, sizes->value_size, decoder->scores + row * DECODE_KEYS, mask, count, visible);
  }
  stored_rows values =
      rows_of(&call->v, rows->batch, rows->key_head, first, count, sizes->value_size);
  OF(make_dense)
  (call, &values, decoder->copy)->weigh(partial->sums, decoder->scores, rows->count, &values);
}

// Merges the stack's other parts, if it has any, into the first, and writes the results.
SHARED void OF(finish_stack)(const attention_call *call, int64_t stack, OF(partial) merged) {
  const query_rows rows = whole_stack(&call->sizes, stack);
  const int64_t vectors = PADDED(call->sizes.value_size) / LANE_COUNT;
  for (int64_t row = 0; row < rows.count; row++) {
    V *sums = (V *)merged.sums + row * vectors;
    V peak = SPLAT(merged.peak[row]), total = SPLAT(merged.total[row]);
    for (int64_t part = 1; part < call->parts; part++) {
      const OF(partial) next = OF(partial_of)(call, stack * call->parts + part);
      const V higher = OF(greater)(SPLAT(next.peak[row]), peak);
      const V kept = OF(weight)(peak, higher), added = OF(weight)(SPLAT(next.peak[row]), higher);
      for (int64_t i = 0; i < vectors; i++)
        sums[i] = sums[i] * kept + ((V *)next.sums)[row * vectors + i] * added;
      total = total * kept + next.total[row] * added;
      peak = higher;
    }
    const V inverse = OF(inverse_total)(total);
    for (int64_t i = 0; i < vectors; i++) sums[i] *= inverse;
  }
  OF(write_stack)(call, &call->out, &rows, call->sizes.value_size, merged.sums);
}

static inline void OF(decode_task)(const attention_call *call, arena workspace, int64_t index) {
  const attention_sizes *sizes = &call->sizes;
  const query_rows rows = whole_stack(sizes, index / call->parts);
  const OF(decoder) decoder = OF(lay_out_decoder)(sizes, &workspace);
  const OF(partial) partial = call->parts > 1 ? OF(partial_of)(call, index) : decoder.own;
  OF(read_stack)(call, &call->q, &rows, sizes->size, (T)call->scale, decoder.queries);
  for (int64_t row = 0; row < rows.count; row++) partial.peak[row] = LOWEST, partial.total[row] = 0;
  memset(partial.sums, 0, (size_t)(rows.count * PADDED(sizes->value_size)) * sizeof(T));
  const int64_t share = PADDED(opmint_divide_up(sizes->keys, call->parts));
  const int64_t begin = index % call->parts * share, end = opmint_min64(sizes->keys, begin + share);
  for (int64_t first = begin; first < end; first += DECODE_KEYS) {
    OF(decode_block)
    (call, &decoder, &rows, &partial, first, opmint_min64(DECODE_KEYS, end - first));
  }
  if (call->parts == 1) OF(finish_stack)(call, index, partial);
}

SHARED opmint_status OF(decode)(const opmint_job *job, attention_call *call) {
  const attention_sizes *sizes = &call->sizes;
  const int64_t stacks = sizes->batch * sizes->key_heads;
  // A few long stacks are cut along their keys, so that threads can share them evenly.
  while (stacks * call->parts < 32 && sizes->keys >= 2 * call->parts * DECODE_KEYS)
    call->parts *= 2;
  const int64_t tasks = stacks * call->parts;
  const int32_t threads = threads_for(call, tasks);
  arena workspace = {0}, partial = {0};
  (void)OF(lay_out_decoder)(sizes, &workspace);
  (void)OF(lay_out_partial)(sizes, &partial);
  call->workspace_bytes = workspace.used;
  call->partial_bytes = partial.used;
  OPMINT_TRY(lease(job, call, threads, tasks));
  run_tasks(call, threads, OF(decode_task), tasks, true);
  for (int64_t stack = 0; call->parts > 1 && stack < stacks; stack++) {
    OF(finish_stack)(call, stack, OF(partial_of)(call, stack * call->parts));
  }
  opmint_return_scratch(job->context, call->workspaces);
  return OPMINT_OK;
}
