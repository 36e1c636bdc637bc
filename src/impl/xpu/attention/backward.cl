// attention's gradient, as several launches of one kernel. In each, a group owns one tile of what
// is written, and visits in order the pairs of a tile of queries and a tile of keys that add to it.

// What a launch writes. The statistics come first. For each query, they are its largest score, the
// sum of its weights, and the weighted mean of the weights' gradients.
#define STATISTICS 0
#define QUERY_GRAD 1
#define KEY_GRAD 2
#define VALUE_GRAD 3
#define MASK_GRAD 4

typedef struct {
  sizes n;
  operand q, k, v, mask, incoming, statistics, target;
  long pass, mask_shape[4];
} backward_call;

typedef struct {
  rows queries, keys;
  long column;  // of what is written
  long steps;
} visit;

INLINE visit visit_for_mask(const backward_call *call, long group, long step) {
  const sizes *n = &call->n;
  const long all[4] = {n->batch, n->heads, tiles_of(n->queries, TILE), tiles_of(n->keys, TILE)};
  long at[4], steps = 1;
#pragma unroll
  for (int axis = 3; axis >= 0; axis--) {
    const bool is_summed = call->mask_shape[axis] == 1;
    const long count = max(all[axis], 1L);
    at[axis] = (is_summed ? step : group) % count;
    step /= is_summed ? count : 1;
    group /= is_summed ? 1 : count;
    steps *= is_summed ? count : 1;
  }
  return (visit){query_tile(n, at[0], at[1], at[2] * TILE),
                 key_tile(n, at[0], at[1] / n->sharing, at[3] * TILE), 0, steps};
}

INLINE visit visit_of(const backward_call *call, long group, long step) {
  const sizes *n = &call->n;
  if (call->pass == MASK_GRAD) return visit_for_mask(call, group, step);
  const bool owns_keys = call->pass >= KEY_GRAD;
  const long query_tiles = tiles_of(n->queries * n->stacked, TILE);
  const long tiles = owns_keys ? tiles_of(n->keys, TILE) : query_tiles;
  const long spans = call->pass == STATISTICS
                         ? 1
                         : tiles_of(call->pass == VALUE_GRAD ? n->value_size : n->size, COLUMNS);
  const long own = group / spans % tiles * TILE, stack = group / spans / tiles;
  const long batch = stack / n->key_heads, key_head = stack % n->key_heads;
  // The tiles of queries before this one see none of the keys.
  const long skipped = min(max(own - n->lead, 0L) * n->stacked / TILE, query_tiles - 1);
  const rows queries =
      query_tile(n, batch, key_head * n->sharing, owns_keys ? (skipped + step) * TILE : own);
  return (visit){queries, key_tile(n, batch, key_head, owns_keys ? own : step * TILE),
                 group % spans * COLUMNS,
                 owns_keys ? query_tiles - skipped : tiles_of(visible_keys(n, queries), TILE)};
}

// Writes a tile of the mask's gradient, summed along those of its two axes that are broadcast.
INLINE void write_mask_grad(global STORED *target, const backward_call *call, visit start,
                            local const V *totals) {
  const int down = call->mask_shape[2] == 1 ? TILE : 1,
            across = call->mask_shape[3] == 1 ? TILE : 1;
  SHARE_OUT(i, start.queries.count * TILE) {
    if (i / TILE % down || i % TILE % across || i % TILE >= start.keys.count) continue;
    V sum = 0;
    for (int j = 0; j < down * across; j++) sum += totals[i + j / across * TILE + j % across];
    const long key = start.keys.first + i % TILE;
    target[row_start(&call->target, start.queries, i / TILE) + key * call->target.strides[3]] =
        JOIN(DTYPE, encode)(sum);
  }
}

kernel void differentiate(global const STORED *q, global const STORED *k, global const STORED *v,
                          global const OPERAND(3, storage) * mask, global const STORED *incoming,
                          global V *statistics, global STORED *target, backward_call call, V scale,
                          long first_group) {
  local V16 own[TILE * VECTORS], other[TILE * VECTORS], sums[TILE * VECTORS];
  local V16 weights[TILE], weight_grads[TILE];
  local V peak[TILE], total[TILE], mean[TILE];
  local V *scores = (local V *)weights, *grads = (local V *)weight_grads;
  const sizes *n = &call.n;
  const long pass = call.pass;
  const visit start = visit_of(&call, GROUP_ID, 0);
  const rows written = pass == QUERY_GRAD ? start.queries : start.keys;
  const bool writes_rows = pass != STATISTICS && pass != MASK_GRAD;
  const int width =
      writes_rows ? at_most((pass == VALUE_GRAD ? n->value_size : n->size) - start.column, COLUMNS)
                  : 0;
  const long score_spans = max(tiles_of(n->size, COLUMNS), 1L);
  const long spans =
      score_spans + (pass == VALUE_GRAD ? 0 : max(tiles_of(n->value_size, COLUMNS), 1L));

  SHARE_OUT(i, TILE * VECTORS) sums[i] = 0;
  SHARE_OUT(i, TILE) peak[i] = LOWEST, total[i] = mean[i] = 0, weight_grads[i] = 0;
  long step = 0;
  do {
    const visit now = visit_of(&call, GROUP_ID, step);
    const rows queries = now.queries, keys = now.keys;
    // First q . k, and then out_grad . v.
    long span = 0;
    do {
      const bool scoring = span < score_spans;
      const long at = (scoring ? span : span - score_spans) * COLUMNS;
      const int part = at_most((scoring ? n->size : n->value_size) - at, COLUMNS);
      SYNC;
      stage(own, scoring ? q : incoming, scoring ? &call.q : &call.incoming, queries, at, part);
      stage(other, scoring ? k : v, scoring ? &call.k : &call.v, keys, at, part);
      SYNC;
      add_dots(scoring ? scores : grads, own, queries.count, other, part, at == 0);
    } while (++span < spans);
    SYNC;
    stage(other,
          pass == QUERY_GRAD ? k
          : pass == KEY_GRAD ? q
                             : incoming,
          pass == QUERY_GRAD ? &call.k
          : pass == KEY_GRAD ? &call.q
                             : &call.incoming,
          pass == QUERY_GRAD ? keys : queries, start.column, width);
    SHARE_OUT(i, queries.count * TILE) {
      scores[i] =
          score_of(scores[i] * scale, n, mask, &call.mask, queries, keys, i / TILE, i % TILE);
    }
    SYNC;
    SHARE_OUT(i, queries.count) {
      if (pass == STATISTICS) {
        const V kept = update_softmax(weights + i, peak + i, total + i);
        mean[i] = mean[i] * kept + sum16(weights[i] != 0 ? weights[i] * weight_grads[i] : 0);
        continue;
      }
      global const V *known = statistics + row_start(&call.statistics, queries, i);
      const V16 weight = exp(weights[i] - known[0]), share = weight / known[1];
      const V16 grad = share * (weight_grads[i] - known[2]);
      weights[i] = weight != 0 ? (pass == VALUE_GRAD  ? share
                                  : pass == MASK_GRAD ? grad
                                                      : grad * scale)
                               : 0;
      if (pass == MASK_GRAD) sums[i] += weights[i];
    }
    SYNC;
    SHARE_OUT(i, written.count * VECTORS) {
      if (i % VECTORS * 16 >= width) continue;
      const bool by_row = pass == QUERY_GRAD;
      sums[i] += weighted_sum(other + i % VECTORS, scores + i / VECTORS * (by_row ? TILE : 1),
                              by_row ? 1 : TILE, by_row ? keys.count : queries.count);
    }
  } while (++step < start.steps);

  // What follows reads only what this work-item wrote, or what was written before the last barrier.
  unstage(target, &call.target, written, start.column, width, sums);
  if (pass == MASK_GRAD) write_mask_grad(target, &call, start, (local const V *)sums);
  SHARE_OUT(i, pass == STATISTICS ? start.queries.count : 0) {
    global V *known = statistics + row_start(&call.statistics, start.queries, i);
    known[0] = peak[i];
    known[1] = divisor(total[i]);
    known[2] = mean[i] / divisor(total[i]);
  }
}
