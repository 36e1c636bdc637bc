// Attention for many queries, a panel of them at a time, with an online softmax over blocks of
// keys. Everything is held transposed, with a query in each lane: keys and values then need no
// packing, and the softmax needs no sum across lanes. Included once for each dtype that is
// computed in.

#ifndef BLOCK_KEYS
#define BLOCK_KEYS 64
#endif

typedef struct OF(panel) {
  const attention_call *call;
  query_rows rows;
  int64_t vectors;                              // that the rows fill
  int64_t keys;                                 // that the last row sees
  V peak[PANEL_VECTORS], total[PANEL_VECTORS];  // the largest score so far, and the sum of weights

  // Each of these has rows of PANEL.
  T *queries;  // times the scale
  T *sums;     // of the weighted values
  T *scores;
  T *mask;

  T *staging;  // anything on its way to or from those
  T *keys_copy, *values_copy;
} OF(panel);

static inline void OF(lay_out_panel)(OF(panel) * panel, const attention_call *call, arena *from) {
  const int64_t size = PADDED(call->sizes.size), value_size = PADDED(call->sizes.value_size);
  const int64_t widest = opmint_max64(BLOCK_KEYS, opmint_max64(size, value_size));
  panel->call = call;
  panel->queries = take(from, size * PANEL * OF(size));
  panel->sums = take(from, value_size * PANEL * OF(size));
  panel->scores = take(from, BLOCK_KEYS * PANEL * OF(size));
  panel->mask = take(from, BLOCK_KEYS * PANEL * OF(size));
  panel->staging = take(from, widest * PANEL * OF(size));
  panel->keys_copy = take(from, size * BLOCK_KEYS * OF(size));
  panel->values_copy = take(from, value_size * BLOCK_KEYS * OF(size));
}

// Transposes the panel's rows, and gives the unused lanes zeros.
SHARED void OF(to_lanes)(const OF(panel) * panel, T *to, T *rows, int64_t pitch, int64_t size) {
  const int64_t count = panel->rows.count;
  memset(rows + count * pitch, 0, (size_t)((PADDED(count) - count) * pitch) * sizeof(T));
  OF(transpose)(to, PANEL, rows, pitch, PADDED(count), size);
}

static inline void OF(write_lanes)(const OF(panel) * panel, const attention_operand *to,
                                   const T *from, int64_t size) {
  OF(transpose)(panel->staging, PADDED(size), from, PANEL, PADDED(size), panel->rows.count);
  OF(write_stack)(panel->call, to, &panel->rows, size, panel->staging);
}

// Takes panel `index` of the stack. Its scaled queries are also left in `rows`.
SHARED void OF(start_panel)(OF(panel) * panel, query_rows stack, int64_t index, T *rows) {
  const attention_call *call = panel->call;
  const int64_t size = call->sizes.size;
  panel->rows = stack;
  panel->rows.first = index * PANEL;
  panel->rows.count = opmint_min64(PANEL, stack.count - index * PANEL);
  panel->vectors = opmint_divide_up(panel->rows.count, LANE_COUNT);
  panel->keys = visible_keys(&call->sizes, &panel->rows, panel->rows.count - 1);
  OF(read_stack)(call, &call->q, &panel->rows, size, (T)call->scale, rows);
  OF(to_lanes)(panel, panel->queries, rows, PADDED(size), size);
}

// A block of keys or values with padded rows. Rows that lie far apart are copied too, because they
// would compete for a few sets of the cache.
SHARED const T *OF(block_of)(const OF(panel) * panel, const attention_operand *operand,
                             int64_t first, int64_t count, int64_t size, T *copy) {
  const stored_rows rows =
      rows_of(operand, panel->rows.batch, panel->rows.key_head, first, count, size);
  const bool is_dense = rows.stride == OF(size) && rows.pitch == size * OF(size);
  if (is_dense && size == PADDED(size) && panel->call->element_size == OF(size) &&
      (uintptr_t)rows.data % sizeof(T) == 0) {
    return (const void *)rows.data;
  }
  panel->call->format->read(copy, PADDED(size), &rows);
  return copy;
}

// The dot product of each row of the block with each lane of `lanes`.
static inline void OF(dot_lanes)(const OF(panel) * panel, T *to, const T *block, int64_t count,
                                 const T *lanes, int64_t size) {
  OF(multiply)
  (&(OF(product)){.c = to,
                  .c_pitch = PANEL,
                  .a = block,
                  .a_pitch = PADDED(size),
                  .a_step = 1,
                  .b = lanes,
                  .b_pitch = PANEL,
                  .rows = count,
                  .vectors = panel->vectors,
                  .depth = size});
}

// Adds the rows of the block to each lane of `to`, with that lane's weights.
static inline void OF(weigh_lanes)(const OF(panel) * panel, T *to, const V *kept, const T *block,
                                   int64_t count, const T *weights, int64_t size,
                                   coverage covered) {
  const bool selects = covered == SOME_CHANGED && !OF(is_finite)(block, count * PADDED(size));
  OF(multiply)
  (&(OF(product)){.c = to,
                  .c_pitch = PANEL,
                  .a = block,
                  .a_pitch = 1,
                  .a_step = PADDED(size),
                  .b = weights,
                  .b_pitch = PANEL,
                  .rows = size,
                  .vectors = panel->vectors,
                  .depth = count,
                  .adds = true,
                  .kept = kept,
                  .selects = selects ? SELECT_BY_B : SELECT_BY_NONE});
}

static inline void OF(hide_later_keys)(const OF(panel) * panel, int64_t first, int64_t count) {
  const attention_sizes *sizes = &panel->call->sizes;
  int64_t head = panel->rows.first % sizes->stacked;
  int64_t seen = panel->rows.first / sizes->stacked + sizes->lead + 1 - first;
  for (int64_t j = 0; j < panel->vectors; j++) {
    V visible = {0};
    EACH_LANE {
      visible[lane] = (T)seen;
      if (++head == sizes->stacked) head = 0, seen++;
    }
    for (int64_t key = opmint_max64(0, (int64_t)visible[0]); key < count; key++) {
      V *score = (V *)(panel->scores + key * PANEL) + j;
      *score = OF(where)(SPLAT(key) < visible, *score, SPLAT(-INFINITY));
    }
  }
}

// Sets the scores of `count` keys from `first`, and `keys` to their block, unless all are hidden.
SHARED coverage OF(score_block)(const OF(panel) * panel, int64_t first, int64_t count,
                                const T **keys) {
  const attention_call *call = panel->call;
  const int64_t size = call->sizes.size;
  coverage covered = ALL_UNCHANGED;
  if (call->mask.data)
    covered = OF(read_mask)(call, &panel->rows, first, count, panel->staging, BLOCK_KEYS);
  if (covered == ALL_HIDDEN) return covered;
  *keys = OF(block_of)(panel, &call->k, first, count, size, panel->keys_copy);
  OF(dot_lanes)(panel, panel->scores, *keys, count, panel->queries, size);
  if (covered == SOME_CHANGED) {
    OF(to_lanes)(panel, panel->mask, panel->staging, BLOCK_KEYS, count);
    for (int64_t j = 0; j < panel->vectors; j++) {
      V *scores = (V *)panel->scores + j;
      const V *mask = (const V *)panel->mask + j;
      for (int64_t i = 0; i < count * PANEL_VECTORS; i += PANEL_VECTORS)
        scores[i] = OF(masked)(scores[i], mask[i]);
    }
  }
  if (visible_keys(&call->sizes, &panel->rows, 0) >= first + count) return covered;
  OF(hide_later_keys)(panel, first, count);
  return SOME_CHANGED;
}

// Turns one vector's scores into weights, and returns the factor that the earlier weights take.
static inline V OF(update_softmax)(OF(panel) * panel, int64_t vector, int64_t count) {
  V *scores = (V *)panel->scores + vector;
  const int64_t last = (count - 1) * PANEL_VECTORS;
  V peak = panel->peak[vector], other = scores[last];
  for (int64_t i = 0; i < last; i += 2 * (int64_t)PANEL_VECTORS) {
    peak = OF(greater)(scores[i], peak);
    other = OF(greater)(scores[i + PANEL_VECTORS], other);
  }
  peak = OF(greater)(other, peak);
  V total = {0};
  for (int64_t i = 0; i <= last; i += PANEL_VECTORS)
    total += scores[i] = OF(weight)(scores[i], peak);
  const V kept = OF(weight)(panel->peak[vector], peak);
  panel->peak[vector] = peak;
  panel->total[vector] = OF(multiply_add)(panel->total[vector], kept, total);
  return kept;
}

// A query with no key has no weight, and its sums of zero are divided by one.
INLINE V OF(inverse_total)(V total) { return 1 / OF(where)(total == SPLAT(0), SPLAT(1), total); }

// Leaves the panel's results in `sums`.
SHARED void OF(attend_panel)(OF(panel) * panel) {
  const attention_call *call = panel->call;
  const int64_t size = call->sizes.value_size;
  for (int j = 0; j < PANEL_VECTORS; j++)
    panel->peak[j] = SPLAT(LOWEST), panel->total[j] = SPLAT(0);
  memset(panel->sums, 0, (size_t)(PADDED(size) * PANEL) * sizeof(T));
  for (int64_t first = 0; first < panel->keys; first += BLOCK_KEYS) {
    const int64_t count = opmint_min64(BLOCK_KEYS, panel->keys - first);
    const T *keys = NULL;
    const coverage covered = OF(score_block)(panel, first, count, &keys);
    if (covered == ALL_HIDDEN) continue;
    V kept[PANEL_VECTORS];
    for (int64_t j = 0; j < panel->vectors; j++) kept[j] = OF(update_softmax)(panel, j, count);
    const T *values = OF(block_of)(panel, &call->v, first, count, size, panel->values_copy);
    OF(weigh_lanes)(panel, panel->sums, kept, values, count, panel->scores, size, covered);
  }
  for (int64_t j = 0; j < panel->vectors; j++) {
    const V inverse = OF(inverse_total)(panel->total[j]);
    for (int64_t i = 0; i < size; i++) ((V *)panel->sums)[i * PANEL_VECTORS + j] *= inverse;
  }
}

// A stack's last panel comes first, since causality gives it the most work.
static inline void OF(panel_task)(const attention_call *call, arena workspace, int64_t index) {
  const int64_t panels = opmint_divide_up(call->sizes.queries * call->sizes.stacked, PANEL);
  OF(panel) panel;
  OF(lay_out_panel)(&panel, call, &workspace);
  OF(start_panel)
  (&panel, whole_stack(&call->sizes, index / panels), panels - 1 - index % panels, panel.staging);
  OF(attend_panel)(&panel);
  OF(write_lanes)(&panel, &call->out, panel.sums, call->sizes.value_size);
}

SHARED opmint_status OF(attend_in_panels)(const opmint_job *job, attention_call *call) {
  const attention_sizes *sizes = &call->sizes;
  const int64_t tasks =
      sizes->batch * sizes->key_heads * opmint_divide_up(sizes->queries * sizes->stacked, PANEL);
  const int32_t threads = threads_for(call, tasks);
  arena measured = {0};
  OF(panel) panel;
  OF(lay_out_panel)(&panel, call, &measured);
  call->workspace_bytes = measured.used;
  OPMINT_TRY(lease(job, call, threads, tasks));
  run_tasks(call, threads, OF(panel_task), tasks, false);
  opmint_return_scratch(job->context, call->workspaces);
  return OPMINT_OK;
}
