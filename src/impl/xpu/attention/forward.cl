// attention: a group computes COLUMNS elements of the results of one tile of queries, with an
// online softmax over the tiles of keys.

typedef struct {
  sizes n;
  operand q, k, v, mask, out;
} forward_call;

kernel void attend(global const STORED *q, global const STORED *k, global const STORED *v,
                   global const OPERAND(3, storage) * mask, global STORED *out, forward_call call,
                   V scale, long first_group) {
  local V16 own[TILE * VECTORS], other[TILE * VECTORS], sums[TILE * VECTORS], weights[TILE];
  local V peak[TILE], total[TILE], kept[TILE];
  local V *scores = (local V *)weights;
  const sizes *n = &call.n;
  const long tiles = tiles_of(n->queries * n->stacked, TILE),
             spans = tiles_of(n->value_size, COLUMNS);
  const long column = GROUP_ID % spans * COLUMNS, stack = GROUP_ID / spans / tiles;
  const long batch = stack / n->key_heads, key_head = stack % n->key_heads;
  const rows queries = query_tile(n, batch, key_head * n->sharing, GROUP_ID / spans % tiles * TILE);
  const int width = at_most(n->value_size - column, COLUMNS);
  const long visible = visible_keys(n, queries);

  SHARE_OUT(i, TILE * VECTORS) sums[i] = 0;
  SHARE_OUT(i, TILE) peak[i] = LOWEST, total[i] = 0;
  long first = 0;
  do {
    const rows keys = key_tile(n, batch, key_head, first);
    long at = 0;
    do {
      const int part = at_most(n->size - at, COLUMNS);
      SYNC;
      stage(own, q, &call.q, queries, at, first == 0 || n->size > COLUMNS ? part : 0);
      stage(other, k, &call.k, keys, at, part);
      SYNC;
      add_dots(scores, own, queries.count, other, part, at == 0);
    } while ((at += COLUMNS) < n->size);
    SYNC;
    stage(other, v, &call.v, keys, column, width);
    SHARE_OUT(i, queries.count * TILE) {
      scores[i] =
          score_of(scores[i] * scale, n, mask, &call.mask, queries, keys, i / TILE, i % TILE);
    }
    SYNC;
    SHARE_OUT(i, queries.count) kept[i] = update_softmax(weights + i, peak + i, total + i);
    SYNC;
    SHARE_OUT(i, queries.count * VECTORS) {
      const int row = i / VECTORS;
      if (i % VECTORS * 16 >= width) continue;
      sums[i] = sums[i] * kept[row] +
                weighted_sum(other + i % VECTORS, scores + row * TILE, 1, keys.count);
    }
  } while ((first += TILE) < visible);
  // Each work-item goes on with the sums that it has been adding to.
  SHARE_OUT(i, queries.count * VECTORS) sums[i] /= divisor(total[i / VECTORS]);
  unstage(out, &call.out, queries, column, width, sums);
}
