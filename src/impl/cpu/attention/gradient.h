// attention's gradient. For each panel of queries it repeats the forward pass, which gives the
// softmax's statistics, and then visits the keys again. Included once for each dtype that is
// computed in.

typedef struct OF(backward) {
  OF(panel) panel;
  V inverse[PANEL_VECTORS];  // of the sum of weights
  V mean[PANEL_VECTORS];     // of the weights' gradients, which is out_grad . out
  MASK is_used[PANEL_VECTORS];
  T *query_rows, *incoming_rows;
  T *incoming, *score_grads, *query_grads;  // with a query in each lane
  T *totals;                                // what a task adds up over its panels
} OF(backward);

static inline void OF(lay_out_backward)(OF(backward) * state, const attention_call *call,
                                        arena *from) {
  const int64_t row = PANEL * OF(size);
  const int64_t size = PADDED(call->sizes.size), value_size = PADDED(call->sizes.value_size);
  OF(lay_out_panel)(&state->panel, call, from);
  state->query_rows = take(from, size * row);
  state->query_grads = take(from, size * row);
  state->incoming_rows = take(from, value_size * row);
  state->incoming = take(from, value_size * row);
  state->score_grads = take(from, BLOCK_KEYS * row);
  state->totals = take(from, call->parts > 1 ? 0 : call->partial_bytes);
}

SHARED void OF(start_backward)(OF(backward) * state, query_rows stack, int64_t index) {
  OF(panel) *panel = &state->panel;
  const int64_t size = panel->call->sizes.value_size;
  OF(start_panel)(panel, stack, index, state->query_rows);
  OF(read_stack)(panel->call, &panel->call->out, &panel->rows, size, 1, state->incoming_rows);
  OF(to_lanes)(panel, state->incoming, state->incoming_rows, PADDED(size), size);
  OF(attend_panel)(panel);
  for (int64_t j = 0; j < panel->vectors; j++) {
    V mean = {0};
    for (int64_t i = j; i < size * PANEL_VECTORS; i += PANEL_VECTORS) {
      mean = OF(multiply_add)(((V *)panel->sums)[i], ((V *)state->incoming)[i], mean);
    }
    state->mean[j] = mean;
    state->inverse[j] = OF(inverse_total)(panel->total[j]);
    state->is_used[j] = OF(lane_numbers)() < SPLAT(panel->rows.count - j * LANE_COUNT);
  }
}

// As score_block, but leaves the softmax in the panel's scores, and sets the scores' gradients.
SHARED coverage OF(differentiate_block)(const OF(backward) * state, int64_t first, int64_t count,
                                        const T **keys) {
  const OF(panel) *panel = &state->panel;
  const int64_t size = panel->call->sizes.value_size;
  const coverage covered = OF(score_block)(panel, first, count, keys);
  if (covered == ALL_HIDDEN) return covered;
  const T *values = OF(block_of)(panel, &panel->call->v, first, count, size, panel->values_copy);
  OF(dot_lanes)(panel, state->score_grads, values, count, state->incoming, size);
  for (int64_t j = 0; j < panel->vectors; j++) {
    const V peak = panel->peak[j], inverse = state->inverse[j], mean = state->mean[j];
    const MASK is_used = state->is_used[j];
    V *scores = (V *)panel->scores + j, *grads = (V *)state->score_grads + j;
    for (int64_t i = 0; i < count * PANEL_VECTORS; i += PANEL_VECTORS) {
      const V weight = OF(weight)(scores[i], peak);
      const MASK counts = is_used & (weight != SPLAT(0));
      const V share = weight * inverse;
      scores[i] = (V)(counts & (MASK)share);
      grads[i] = (V)(counts & (MASK)(share * (grads[i] - mean)));
    }
  }
  return covered;
}

// Adds the panel's `rows` to each of `count` rows of `to`, with that key's weights.
static inline void OF(weigh_rows)(const OF(panel) * panel, T *to, int64_t count, const T *weights,
                                  const T *rows, int64_t size, bool selects) {
  const int64_t pitch = PADDED(size);
  OF(multiply)
  (&(OF(product)){.c = to,
                  .c_pitch = pitch,
                  .a = weights,
                  .a_pitch = PANEL,
                  .a_step = 1,
                  .b = rows,
                  .b_pitch = pitch,
                  .rows = count,
                  .vectors = pitch / LANE_COUNT,
                  .depth = panel->rows.count,
                  .adds = true,
                  .selects = selects ? SELECT_BY_A : SELECT_BY_NONE});
}

// Writes the panel's rows of q_grad, and adds to the rows of k_grad and of v_grad in `totals`.
static inline void OF(differentiate_panel)(const OF(backward) * state) {
  const OF(panel) *panel = &state->panel;
  const attention_call *call = panel->call;
  const int64_t size = call->sizes.size, value_size = call->sizes.value_size;
  T *key_grads = state->totals, *value_grads = key_grads + call->sizes.keys * PADDED(size);
  const bool selects = !OF(is_finite)(state->query_rows, panel->rows.count * PADDED(size)) ||
                       !OF(is_finite)(state->incoming_rows, panel->rows.count * PADDED(value_size));
  memset(state->query_grads, 0, (size_t)(PADDED(size) * PANEL) * sizeof(T));
  for (int64_t first = 0; first < panel->keys; first += BLOCK_KEYS) {
    const int64_t count = opmint_min64(BLOCK_KEYS, panel->keys - first);
    const T *keys = NULL;
    const coverage covered = OF(differentiate_block)(state, first, count, &keys);
    if (covered == ALL_HIDDEN) continue;
    if (call->q_grad.data) {
      OF(weigh_lanes)
      (panel, state->query_grads, NULL, keys, count, state->score_grads, size, covered);
    }
    if (call->k_grad.data) {
      OF(weigh_rows)
      (panel, key_grads + first * PADDED(size), count, state->score_grads, state->query_rows, size,
       selects);
    }
    if (call->v_grad.data) {
      OF(weigh_rows)
      (panel, value_grads + first * PADDED(value_size), count, panel->scores, state->incoming_rows,
       value_size, selects);
    }
  }
  if (!call->q_grad.data) return;
  for (int64_t i = 0; i < size * PANEL_VECTORS; i++) ((V *)state->query_grads)[i] *= (T)call->scale;
  OF(write_lanes)(panel, &call->q_grad, state->query_grads, size);
}

SHARED void OF(write_key_grads)(const attention_call *call, int64_t stack, const T *totals) {
  const query_rows rows = whole_stack(&call->sizes, stack);
  const attention_operand *grads[] = {&call->k_grad, &call->v_grad};
  const int64_t sizes[] = {call->sizes.size, call->sizes.value_size};
  for (int i = 0; i < 2; i++) {
    const stored_rows to =
        rows_of(grads[i], rows.batch, rows.key_head, 0, call->sizes.keys, sizes[i]);
    if (to.data) call->format->write(&to, totals, PADDED(sizes[i]));
    totals += call->sizes.keys * PADDED(sizes[i]);
  }
}

// A stack's parts take its panels in turn.
static inline void OF(stack_grad_task)(const attention_call *call, arena workspace, int64_t index) {
  const query_rows stack = whole_stack(&call->sizes, index / call->parts);
  OF(backward) state;
  OF(lay_out_backward)(&state, call, &workspace);
  if (call->parts > 1) state.totals = (void *)(call->partials + index * call->partial_bytes);
  memset(state.totals, 0, (size_t)call->partial_bytes);
  for (int64_t panel = index % call->parts; panel * PANEL < stack.count; panel += call->parts) {
    OF(start_backward)(&state, stack, panel);
    OF(differentiate_panel)(&state);
  }
  if (call->parts == 1) OF(write_key_grads)(call, index, state.totals);
}

static inline void OF(merge_grads_task)(const attention_call *call, arena workspace,
                                        int64_t stack) {
  (void)workspace;
  const int64_t vectors = call->partial_bytes / VECTOR_BYTES;
  V *totals = (V *)(void *)call->partials + stack * call->parts * vectors;
  for (int64_t part = 1; part < call->parts; part++) {
    for (int64_t i = 0; i < vectors; i++) totals[i] += totals[part * vectors + i];
  }
  OF(write_key_grads)(call, stack, (const T *)totals);
}

// Adds the gradients of the panel's scores to `totals`, which has a row for each key of the mask.
static inline void OF(add_score_grads)(const OF(backward) * state) {
  const OF(panel) *panel = &state->panel;
  const int64_t step = panel->call->mask_shape[3] > 1 ? PANEL_VECTORS : 0;
  for (int64_t first = 0; first < panel->keys; first += BLOCK_KEYS) {
    const int64_t count = opmint_min64(BLOCK_KEYS, panel->keys - first);
    const T *keys = NULL;
    if (OF(differentiate_block)(state, first, count, &keys) == ALL_HIDDEN) continue;
    for (int64_t key = 0; key < count; key++) {
      V *totals = (V *)state->totals + (first + key) * step;
      for (int64_t j = 0; j < panel->vectors; j++)
        totals[j] += ((V *)state->score_grads)[key * PANEL_VECTORS + j];
    }
  }
}

// Writes up to a panel of the mask's rows, from `row` on. A mask with one row gets all the lanes.
static inline void OF(write_mask_grad)(const OF(backward) * state, int64_t batch, int64_t head,
                                       int64_t row) {
  const attention_call *call = state->panel.call;
  const int64_t *shape = call->mask_shape;
  const int64_t rows = opmint_min64(PANEL, shape[2] - row);
  T *staging = state->panel.staging;
  for (int64_t first = 0; first < shape[3]; first += BLOCK_KEYS) {
    const int64_t count = opmint_min64(BLOCK_KEYS, shape[3] - first);
    OF(transpose)(staging, BLOCK_KEYS, state->totals + first * PANEL, PANEL, PADDED(count), PANEL);
    for (int64_t lane = 1; shape[2] == 1 && lane < PANEL; lane++) {
      for (int64_t i = 0; i < count; i += LANE_COUNT)
        *(V *)(staging + i) += *(V *)(staging + lane * BLOCK_KEYS + i);
    }
    stored_rows to = rows_of(&call->mask_grad, batch, head, row, rows, count);
    to.data += first * to.stride;
    call->format->write(&to, staging, BLOCK_KEYS);
  }
}

// A task owns a panel of the mask's rows, and visits in order all the panels that they serve.
static inline void OF(mask_grad_task)(const attention_call *call, arena workspace, int64_t index) {
  const attention_sizes *sizes = &call->sizes;
  const int64_t *shape = call->mask_shape;
  const int64_t own_panels = opmint_divide_up(shape[2], PANEL);
  const int64_t batch = index / own_panels / shape[1], head = index / own_panels % shape[1];
  const int64_t batches = shape[0] == 1 ? sizes->batch : 1,
                heads = shape[1] == 1 ? sizes->heads : 1;
  const int64_t panels = shape[2] == 1 ? opmint_divide_up(sizes->queries, PANEL) : 1;
  OF(backward) state;
  OF(lay_out_backward)(&state, call, &workspace);
  memset(state.totals, 0, (size_t)call->partial_bytes);
  for (int64_t i = 0; i < batches * heads * panels; i++) {
    const int64_t served = head + i / panels % heads;
    const query_rows stack = {batch + i / panels / heads, served, served / sizes->sharing, 0,
                              sizes->queries};
    OF(start_backward)(&state, stack, index % own_panels + i % panels);
    OF(add_score_grads)(&state);
  }
  OF(write_mask_grad)(&state, batch, head, index % own_panels * PANEL);
}

// The bytes of workspace that `call` needs, once its `partial_bytes` is set.
static inline int64_t OF(measure_backward)(const attention_call *call) {
  arena measured = {0};
  OF(backward) state;
  OF(lay_out_backward)(&state, call, &measured);
  return measured.used;
}

SHARED opmint_status OF(differentiate)(const opmint_job *job, attention_call *call) {
  const attention_sizes *sizes = &call->sizes;
  const int64_t *shape = call->mask_shape;

  // The mask's gradient is a pass of its own, since it is summed over other axes than the rest.
  attention_call masks = *call;
  masks.sizes.stacked = 1;
  masks.partial_bytes = call->mask_grad.data ? bytes_of(PADDED(shape[3]), PANEL * OF(size)) : 0;
  const int64_t mask_tasks =
      call->mask_grad.data ? shape[0] * shape[1] * opmint_divide_up(shape[2], PANEL) : 0;

  const bool wants_others = call->q_grad.data || call->k_grad.data || call->v_grad.data;
  const int64_t stacks = wants_others ? sizes->batch * sizes->key_heads : 0;
  const int64_t panels = opmint_divide_up(sizes->queries * sizes->stacked, PANEL);
  while (stacks && stacks * call->parts < 8 && panels >= 4 * call->parts) call->parts *= 2;
  const int64_t tasks = stacks * call->parts;
  call->partial_bytes =
      bytes_of(sizes->keys, (PADDED(sizes->size) + PADDED(sizes->value_size)) * OF(size));

  const int32_t threads = threads_for(call, opmint_max64(tasks, mask_tasks));
  call->workspace_bytes = opmint_max64(OF(measure_backward)(call), OF(measure_backward)(&masks));
  OPMINT_TRY(lease(job, call, threads, tasks));
  masks.workspaces = call->workspaces;
  masks.workspace_bytes = call->workspace_bytes;
  if (tasks) run_tasks(call, threads, OF(stack_grad_task), tasks, false);
  if (call->parts > 1) run_tasks(call, threads, OF(merge_grads_task), stacks, true);
  if (mask_tasks) run_tasks(&masks, threads, OF(mask_grad_task), mask_tasks, false);
  opmint_return_scratch(job->context, call->workspaces);
  return OPMINT_OK;
}
