// Generated from the YAML files by codegen/. Do not edit.
// The device kernels that the op lists ask for, and their OpenCL sources.

const char opmint_xpu_access_cl[] =
    "typedef struct {\n"
    "  INDEX shape[RANK];\n"
    "  INDEX strides[OPERANDS][RANK];\n"
    "  INDEX offsets[OPERANDS];\n"
    "} layout;\n"
    "typedef struct {\n"
    "  INDEX at[OPERANDS];\n"
    "  int count;\n"
    "} position;\n"
    "INLINE position start_of(const layout *nest) {\n"
    "  position start;\n"
    "#pragma unroll\n"
    "  for (int i = 0; i < OPERANDS; i++) start.at[i] = nest->offsets[i];\n"
    "  start.count = WIDTH;\n"
    "  return start;\n"
    "}\n"
    "INLINE position advance(position from, const layout *nest, int first, int last, INDEX index) {\n"
    "#pragma unroll\n"
    "  for (int d = 0; d < RANK; d++) {\n"
    "    if (d < first || d >= last) continue;\n"
    "    INDEX size = d == 0 ? (nest->shape[0] + WIDTH - 1) / WIDTH : nest->shape[d];\n"
    "    INDEX coordinate = index;\n"
    "    if (d + 1 < last) {\n"
    "      index /= size;\n"
    "      coordinate -= index * size;\n"
    "    }\n"
    "    if (d == 0) {\n"
    "      coordinate *= WIDTH;\n"
    "      from.count = (int)min((INDEX)WIDTH, nest->shape[0] - coordinate);\n"
    "    }\n"
    "#pragma unroll\n"
    "    for (int i = 0; i < OPERANDS; i++) from.at[i] += coordinate * nest->strides[i][d];\n"
    "  }\n"
    "  return from;\n"
    "}\n"
    "#if WIDTH == 1\n"
    "#define WHOLE(i) OPERAND(i, storage)\n"
    "#else\n"
    "#define WHOLE(i) GLUE(OPERAND(i, bits), WIDTH)\n"
    "#endif\n"
    "#define EACH_LANE _Pragma(\"unroll\") for (int lane = 0; lane < WIDTH; lane++)\n"
    "#define INPUT_PARAMETER(i) global const OPERAND(i, storage) * p##i,\n"
    "#define OUTPUT_PARAMETER(i) global OPERAND(i, storage) * p##i,\n"
    "#define DECLARE_CHUNK(i) \\\n"
    "  union { \\\n"
    "    WHOLE(i) whole; \\\n"
    "    OPERAND(i, storage) lanes[WIDTH]; \\\n"
    "  } chunk##i = {0};\n"
    "#define IS_WIDE(i) \\\n"
    "  (here.count == WIDTH && nest.strides[i][0] == 1 && \\\n"
    "   (size_t)(p##i + here.at[i]) % sizeof(WHOLE(i)) == 0)\n"
    "#define ADDRESS(i, lane) (p##i + here.at[i] + (lane)*nest.strides[i][0])\n"
    "#define LOAD_CHUNK(i) \\\n"
    "  if (p##i && IS_WIDE(i)) { \\\n"
    "    chunk##i.whole = *(global const WHOLE(i) *)ADDRESS(i, 0); \\\n"
    "  } else if (p##i) { \\\n"
    "    EACH_LANE chunk##i.lanes[lane] = *ADDRESS(i, min(lane, here.count - 1)); \\\n"
    "  }\n"
    "#define STORE_CHUNK(i) \\\n"
    "  if (p##i && IS_WIDE(i)) { \\\n"
    "    *(global WHOLE(i) *)ADDRESS(i, 0) = chunk##i.whole; \\\n"
    "  } else if (p##i) { \\\n"
    "    EACH_LANE if (lane < here.count) * ADDRESS(i, lane) = chunk##i.lanes[lane]; \\\n"
    "  }\n"
    "#define DECODE_LANE(i) OPERAND(i, value) v##i = OPERAND(i, decode)(chunk##i.lanes[lane]);\n"
    "#define DECLARE_VALUE(i) OPERAND(i, value) v##i = 0;\n"
    "#define ENCODE_LANE(i) chunk##i.lanes[lane] = OPERAND(i, encode)(v##i);\n";

const char opmint_xpu_attention__backward_cl[] =
    "#define STATISTICS 0\n"
    "#define QUERY_GRAD 1\n"
    "#define KEY_GRAD 2\n"
    "#define VALUE_GRAD 3\n"
    "#define MASK_GRAD 4\n"
    "typedef struct {\n"
    "  sizes n;\n"
    "  operand q, k, v, mask, incoming, statistics, target;\n"
    "  long pass, mask_shape[4];\n"
    "} backward_call;\n"
    "typedef struct {\n"
    "  rows queries, keys;\n"
    "  long column;\n"
    "  long steps;\n"
    "} visit;\n"
    "INLINE visit visit_for_mask(const backward_call *call, long group, long step) {\n"
    "  const sizes *n = &call->n;\n"
    "  const long all[4] = {n->batch, n->heads, tiles_of(n->queries, TILE), tiles_of(n->keys, TILE)};\n"
    "  long at[4], steps = 1;\n"
    "#pragma unroll\n"
    "  for (int axis = 3; axis >= 0; axis--) {\n"
    "    const bool is_summed = call->mask_shape[axis] == 1;\n"
    "    const long count = max(all[axis], 1L);\n"
    "    at[axis] = (is_summed ? step : group) % count;\n"
    "    step /= is_summed ? count : 1;\n"
    "    group /= is_summed ? 1 : count;\n"
    "    steps *= is_summed ? count : 1;\n"
    "  }\n"
    "  return (visit){query_tile(n, at[0], at[1], at[2] * TILE),\n"
    "                 key_tile(n, at[0], at[1] / n->sharing, at[3] * TILE), 0, steps};\n"
    "}\n"
    "INLINE visit visit_of(const backward_call *call, long group, long step) {\n"
    "  const sizes *n = &call->n;\n"
    "  if (call->pass == MASK_GRAD) return visit_for_mask(call, group, step);\n"
    "  const bool owns_keys = call->pass >= KEY_GRAD;\n"
    "  const long query_tiles = tiles_of(n->queries * n->stacked, TILE);\n"
    "  const long tiles = owns_keys ? tiles_of(n->keys, TILE) : query_tiles;\n"
    "  const long spans = call->pass == STATISTICS\n"
    "                         ? 1\n"
    "                         : tiles_of(call->pass == VALUE_GRAD ? n->value_size : n->size, COLUMNS);\n"
    "  const long own = group / spans % tiles * TILE, stack = group / spans / tiles;\n"
    "  const long batch = stack / n->key_heads, key_head = stack % n->key_heads;\n"
    "  const long skipped = min(max(own - n->lead, 0L) * n->stacked / TILE, query_tiles - 1);\n"
    "  const rows queries =\n"
    "      query_tile(n, batch, key_head * n->sharing, owns_keys ? (skipped + step) * TILE : own);\n"
    "  return (visit){queries, key_tile(n, batch, key_head, owns_keys ? own : step * TILE),\n"
    "                 group % spans * COLUMNS,\n"
    "                 owns_keys ? query_tiles - skipped : tiles_of(visible_keys(n, queries), TILE)};\n"
    "}\n"
    "INLINE void write_mask_grad(global STORED *target, const backward_call *call, visit start,\n"
    "                            local const V *totals) {\n"
    "  const int down = call->mask_shape[2] == 1 ? TILE : 1,\n"
    "            across = call->mask_shape[3] == 1 ? TILE : 1;\n"
    "  SHARE_OUT(i, start.queries.count * TILE) {\n"
    "    if (i / TILE % down || i % TILE % across || i % TILE >= start.keys.count) continue;\n"
    "    V sum = 0;\n"
    "    for (int j = 0; j < down * across; j++) sum += totals[i + j / across * TILE + j % across];\n"
    "    const long key = start.keys.first + i % TILE;\n"
    "    target[row_start(&call->target, start.queries, i / TILE) + key * call->target.strides[3]] =\n"
    "        JOIN(DTYPE, encode)(sum);\n"
    "  }\n"
    "}\n"
    "kernel void differentiate(global const STORED *q, global const STORED *k, global const STORED *v,\n"
    "                          global const OPERAND(3, storage) * mask, global const STORED *incoming,\n"
    "                          global V *statistics, global STORED *target, backward_call call, V scale,\n"
    "                          long first_group) {\n"
    "  local V16 own[TILE * VECTORS], other[TILE * VECTORS], sums[TILE * VECTORS];\n"
    "  local V16 weights[TILE], weight_grads[TILE];\n"
    "  local V peak[TILE], total[TILE], mean[TILE];\n"
    "  local V *scores = (local V *)weights, *grads = (local V *)weight_grads;\n"
    "  const sizes *n = &call.n;\n"
    "  const long pass = call.pass;\n"
    "  const visit start = visit_of(&call, GROUP_ID, 0);\n"
    "  const rows written = pass == QUERY_GRAD ? start.queries : start.keys;\n"
    "  const bool writes_rows = pass != STATISTICS && pass != MASK_GRAD;\n"
    "  const int width =\n"
    "      writes_rows ? at_most((pass == VALUE_GRAD ? n->value_size : n->size) - start.column, COLUMNS)\n"
    "                  : 0;\n"
    "  const long score_spans = max(tiles_of(n->size, COLUMNS), 1L);\n"
    "  const long spans =\n"
    "      score_spans + (pass == VALUE_GRAD ? 0 : max(tiles_of(n->value_size, COLUMNS), 1L));\n"
    "  SHARE_OUT(i, TILE * VECTORS) sums[i] = 0;\n"
    "  SHARE_OUT(i, TILE) peak[i] = LOWEST, total[i] = mean[i] = 0, weight_grads[i] = 0;\n"
    "  long step = 0;\n"
    "  do {\n"
    "    const visit now = visit_of(&call, GROUP_ID, step);\n"
    "    const rows queries = now.queries, keys = now.keys;\n"
    "    long span = 0;\n"
    "    do {\n"
    "      const bool scoring = span < score_spans;\n"
    "      const long at = (scoring ? span : span - score_spans) * COLUMNS;\n"
    "      const int part = at_most((scoring ? n->size : n->value_size) - at, COLUMNS);\n"
    "      SYNC;\n"
    "      stage(own, scoring ? q : incoming, scoring ? &call.q : &call.incoming, queries, at, part);\n"
    "      stage(other, scoring ? k : v, scoring ? &call.k : &call.v, keys, at, part);\n"
    "      SYNC;\n"
    "      add_dots(scoring ? scores : grads, own, queries.count, other, part, at == 0);\n"
    "    } while (++span < spans);\n"
    "    SYNC;\n"
    "    stage(other,\n"
    "          pass == QUERY_GRAD ? k\n"
    "          : pass == KEY_GRAD ? q\n"
    "                             : incoming,\n"
    "          pass == QUERY_GRAD ? &call.k\n"
    "          : pass == KEY_GRAD ? &call.q\n"
    "                             : &call.incoming,\n"
    "          pass == QUERY_GRAD ? keys : queries, start.column, width);\n"
    "    SHARE_OUT(i, queries.count * TILE) {\n"
    "      scores[i] =\n"
    "          score_of(scores[i] * scale, n, mask, &call.mask, queries, keys, i / TILE, i % TILE);\n"
    "    }\n"
    "    SYNC;\n"
    "    SHARE_OUT(i, queries.count) {\n"
    "      if (pass == STATISTICS) {\n"
    "        const V kept = update_softmax(weights + i, peak + i, total + i);\n"
    "        mean[i] = mean[i] * kept + sum16(weights[i] != 0 ? weights[i] * weight_grads[i] : 0);\n"
    "        continue;\n"
    "      }\n"
    "      global const V *known = statistics + row_start(&call.statistics, queries, i);\n"
    "      const V16 weight = exp(weights[i] - known[0]), share = weight / known[1];\n"
    "      const V16 grad = share * (weight_grads[i] - known[2]);\n"
    "      weights[i] = weight != 0 ? (pass == VALUE_GRAD  ? share\n"
    "                                  : pass == MASK_GRAD ? grad\n"
    "                                                      : grad * scale)\n"
    "                               : 0;\n"
    "      if (pass == MASK_GRAD) sums[i] += weights[i];\n"
    "    }\n"
    "    SYNC;\n"
    "    SHARE_OUT(i, written.count * VECTORS) {\n"
    "      if (i % VECTORS * 16 >= width) continue;\n"
    "      const bool by_row = pass == QUERY_GRAD;\n"
    "      sums[i] += weighted_sum(other + i % VECTORS, scores + i / VECTORS * (by_row ? TILE : 1),\n"
    "                              by_row ? 1 : TILE, by_row ? keys.count : queries.count);\n"
    "    }\n"
    "  } while (++step < start.steps);\n"
    "  unstage(target, &call.target, written, start.column, width, sums);\n"
    "  if (pass == MASK_GRAD) write_mask_grad(target, &call, start, (local const V *)sums);\n"
    "  SHARE_OUT(i, pass == STATISTICS ? start.queries.count : 0) {\n"
    "    global V *known = statistics + row_start(&call.statistics, start.queries, i);\n"
    "    known[0] = peak[i];\n"
    "    known[1] = divisor(total[i]);\n"
    "    known[2] = mean[i] / divisor(total[i]);\n"
    "  }\n"
    "}\n";

const char opmint_xpu_attention__forward_cl[] =
    "typedef struct {\n"
    "  sizes n;\n"
    "  operand q, k, v, mask, out;\n"
    "} forward_call;\n"
    "kernel void attend(global const STORED *q, global const STORED *k, global const STORED *v,\n"
    "                   global const OPERAND(3, storage) * mask, global STORED *out, forward_call call,\n"
    "                   V scale, long first_group) {\n"
    "  local V16 own[TILE * VECTORS], other[TILE * VECTORS], sums[TILE * VECTORS], weights[TILE];\n"
    "  local V peak[TILE], total[TILE], kept[TILE];\n"
    "  local V *scores = (local V *)weights;\n"
    "  const sizes *n = &call.n;\n"
    "  const long tiles = tiles_of(n->queries * n->stacked, TILE),\n"
    "             spans = tiles_of(n->value_size, COLUMNS);\n"
    "  const long column = GROUP_ID % spans * COLUMNS, stack = GROUP_ID / spans / tiles;\n"
    "  const long batch = stack / n->key_heads, key_head = stack % n->key_heads;\n"
    "  const rows queries = query_tile(n, batch, key_head * n->sharing, GROUP_ID / spans % tiles * TILE);\n"
    "  const int width = at_most(n->value_size - column, COLUMNS);\n"
    "  const long visible = visible_keys(n, queries);\n"
    "  SHARE_OUT(i, TILE * VECTORS) sums[i] = 0;\n"
    "  SHARE_OUT(i, TILE) peak[i] = LOWEST, total[i] = 0;\n"
    "  long first = 0;\n"
    "  do {\n"
    "    const rows keys = key_tile(n, batch, key_head, first);\n"
    "    long at = 0;\n"
    "    do {\n"
    "      const int part = at_most(n->size - at, COLUMNS);\n"
    "      SYNC;\n"
    "      stage(own, q, &call.q, queries, at, first == 0 || n->size > COLUMNS ? part : 0);\n"
    "      stage(other, k, &call.k, keys, at, part);\n"
    "      SYNC;\n"
    "      add_dots(scores, own, queries.count, other, part, at == 0);\n"
    "    } while ((at += COLUMNS) < n->size);\n"
    "    SYNC;\n"
    "    stage(other, v, &call.v, keys, column, width);\n"
    "    SHARE_OUT(i, queries.count * TILE) {\n"
    "      scores[i] =\n"
    "          score_of(scores[i] * scale, n, mask, &call.mask, queries, keys, i / TILE, i % TILE);\n"
    "    }\n"
    "    SYNC;\n"
    "    SHARE_OUT(i, queries.count) kept[i] = update_softmax(weights + i, peak + i, total + i);\n"
    "    SYNC;\n"
    "    SHARE_OUT(i, queries.count * VECTORS) {\n"
    "      const int row = i / VECTORS;\n"
    "      if (i % VECTORS * 16 >= width) continue;\n"
    "      sums[i] = sums[i] * kept[row] +\n"
    "                weighted_sum(other + i % VECTORS, scores + row * TILE, 1, keys.count);\n"
    "    }\n"
    "  } while ((first += TILE) < visible);\n"
    "  SHARE_OUT(i, queries.count * VECTORS) sums[i] /= divisor(total[i / VECTORS]);\n"
    "  unstage(out, &call.out, queries, column, width, sums);\n"
    "}\n";

const char opmint_xpu_attention__rope_cl[] =
    "INLINE V dot_of(V a, V b, V c, V d) { return a * c + b * d; }\n"
    "INLINE V cross_of(V a, V b, V c, V d) { return a * d - b * c; }\n";

const char opmint_xpu_attention__tiles_cl[] =
    "#define TILE 16\n"
    "#define COLUMNS (JOIN(DTYPE, size) == 8 ? 64 : 128)\n"
    "#define VECTOR_OF(type) GLUE(type, 16)\n"
    "#define V16 VECTOR_OF(V)\n"
    "#define VECTORS (COLUMNS / 16)\n"
    "#define STORED JOIN(DTYPE, storage)\n"
    "#define LOWEST (-(V)GLUE(LARGEST_, V))\n"
    "#define LARGEST_float FLT_MAX\n"
    "#define LARGEST_double DBL_MAX\n"
    "#define SHARE_OUT(i, count) for (int i = get_local_id(0); i < (count); i += get_local_size(0))\n"
    "#define SYNC barrier(CLK_LOCAL_MEM_FENCE)\n"
    "typedef struct {\n"
    "  long batch, heads, key_heads, queries, keys, size, value_size, sharing, stacked, lead;\n"
    "} sizes;\n"
    "typedef struct {\n"
    "  long offset, strides[4];\n"
    "} operand;\n"
    "typedef struct {\n"
    "  long batch, first_head, stacked, first;\n"
    "  int count;\n"
    "} rows;\n"
    "INLINE int at_most(long count, int limit) { return (int)clamp(count, 0L, (long)limit); }\n"
    "INLINE long tiles_of(long count, int each) { return (count + each - 1) / each; }\n"
    "INLINE rows query_tile(const sizes *n, long batch, long first_head, long first) {\n"
    "  return (rows){batch, first_head, n->stacked, first,\n"
    "                at_most(n->queries * n->stacked - first, TILE)};\n"
    "}\n"
    "INLINE rows key_tile(const sizes *n, long batch, long head, long first) {\n"
    "  return (rows){batch, head, 1, first, at_most(n->keys - first, TILE)};\n"
    "}\n"
    "INLINE long row_start(const operand *of, rows tile, int i) {\n"
    "  const long row = tile.first + i;\n"
    "  const long position = tile.stacked == 1 ? row : row / tile.stacked;\n"
    "  return of->offset + tile.batch * of->strides[0] +\n"
    "         (tile.first_head + row - position * tile.stacked) * of->strides[1] +\n"
    "         position * of->strides[2];\n"
    "}\n"
    "INLINE long visible_keys(const sizes *n, rows queries) {\n"
    "  return clamp((queries.first + queries.count - 1) / n->stacked + n->lead + 1, 0L, n->keys);\n"
    "}\n"
    "INLINE V16 load16(global const STORED *from) {\n"
    "#if JOIN(DTYPE, size) >= 4\n"
    "  return vload16(0, from);\n"
    "#else\n"
    "  V lanes[16];\n"
    "#pragma unroll\n"
    "  for (int lane = 0; lane < 16; lane++) lanes[lane] = JOIN(DTYPE, decode)(from[lane]);\n"
    "  return vload16(0, lanes);\n"
    "#endif\n"
    "}\n"
    "INLINE void stage(local V16 *to, global const STORED *data, const operand *of, rows tile,\n"
    "                  long column, int width) {\n"
    "  const int vectors = (width + 15) / 16;\n"
    "  const long stride = of->strides[3];\n"
    "  SHARE_OUT(i, tile.count * VECTORS) {\n"
    "    const int at = i % VECTORS * 16;\n"
    "    if (i % VECTORS >= vectors) continue;\n"
    "    global const STORED *from = data + row_start(of, tile, i / VECTORS) + (column + at) * stride;\n"
    "    if (stride == 1 && at + 16 <= width) {\n"
    "      to[i] = load16(from);\n"
    "    } else {\n"
    "      for (int lane = 0; lane < 16; lane++) {\n"
    "        ((local V *)(to + i))[lane] =\n"
    "            at + lane < width ? JOIN(DTYPE, decode)(from[lane * stride]) : 0;\n"
    "      }\n"
    "    }\n"
    "  }\n"
    "}\n"
    "INLINE V sum16(V16 x) {\n"
    "  x.lo += x.hi;\n"
    "  x.s0123 += x.s4567;\n"
    "  return (x.s0 + x.s2) + (x.s1 + x.s3);\n"
    "}\n"
    "INLINE void add_dots(local V *dots, local const V16 *queries, int count, local const V16 *keys,\n"
    "                     int width, bool starts) {\n"
    "  SHARE_OUT(i, count * TILE / 4) {\n"
    "    local const V16 *query = queries + i / (TILE / 4) * VECTORS;\n"
    "    local const V16 *key = keys + i % (TILE / 4) * 4 * VECTORS;\n"
    "    V16 sums[4] = {0, 0, 0, 0};\n"
    "    for (int at = 0; at * 16 < width; at++) {\n"
    "#pragma unroll\n"
    "      for (int j = 0; j < 4; j++) sums[j] += query[at] * key[j * VECTORS + at];\n"
    "    }\n"
    "#pragma unroll\n"
    "    for (int j = 0; j < 4; j++) dots[4 * i + j] = (starts ? 0 : dots[4 * i + j]) + sum16(sums[j]);\n"
    "  }\n"
    "}\n"
    "INLINE V score_of(V product, const sizes *n, global const OPERAND(3, storage) * mask,\n"
    "                  const operand *of, rows queries, rows keys, int i, int j) {\n"
    "  const long key = keys.first + j;\n"
    "  if (j >= keys.count || (key - n->lead) * n->stacked > queries.first + i) return -INFINITY;\n"
    "  if (!mask) return product;\n"
    "  const V given = OPERAND(3, decode)(mask[row_start(of, queries, i) + key * of->strides[3]]);\n"
    "  if (OPERAND(3, kind) == KIND_BOOL) return given != 0 ? product : -INFINITY;\n"
    "  return given == -INFINITY ? given : product + given;\n"
    "}\n"
    "INLINE V update_softmax(local V16 *scores, local V *peak, local V *total) {\n"
    "  V16 highest = *scores;\n"
    "  highest.lo = fmax(highest.lo, highest.hi);\n"
    "  highest.s0123 = fmax(highest.s0123, highest.s4567);\n"
    "  const V higher = fmax(*peak, fmax(fmax(highest.s0, highest.s1), fmax(highest.s2, highest.s3)));\n"
    "  const V kept = exp(*peak - higher);\n"
    "  *scores = exp(*scores - higher);\n"
    "  *peak = higher;\n"
    "  *total = *total * kept + sum16(*scores);\n"
    "  return kept;\n"
    "}\n"
    "INLINE V divisor(V total) { return total == 0 ? 1 : total; }\n"
    "INLINE V16 weighted_sum(local const V16 *column, local const V *weights, int step, int count) {\n"
    "  V16 sum = 0;\n"
    "  for (int j = 0; j < count; j++) {\n"
    "    if (weights[j * step] != 0) sum += weights[j * step] * column[j * VECTORS];\n"
    "  }\n"
    "  return sum;\n"
    "}\n"
    "INLINE void unstage(global STORED *data, const operand *of, rows tile, long column, int width,\n"
    "                    local const V16 *from) {\n"
    "  SHARE_OUT(i, tile.count * VECTORS) {\n"
    "    const int at = i % VECTORS * 16;\n"
    "    const long start = row_start(of, tile, i / VECTORS) + column * of->strides[3];\n"
    "    for (int lane = at; lane < min(at + 16, width); lane++) {\n"
    "      data[start + lane * of->strides[3]] =\n"
    "          JOIN(DTYPE, encode)(((local const V *)(from + i))[lane - at]);\n"
    "    }\n"
    "  }\n"
    "}\n";

const char opmint_xpu_compare_cl[] =
    "#if JOIN(DTYPE, kind) == KIND_COMPLEX\n"
    "INLINE void element_equal(V x, V y, uchar *out) { *out = x.x == y.x && x.y == y.y; }\n"
    "INLINE void element_not_equal(V x, V y, uchar *out) { *out = x.x != y.x || x.y != y.y; }\n"
    "#else\n"
    "INLINE void element_equal(V x, V y, uchar *out) { *out = x == y; }\n"
    "INLINE void element_not_equal(V x, V y, uchar *out) { *out = x != y; }\n"
    "INLINE void element_less_than(V x, V y, uchar *out) { *out = x < y; }\n"
    "INLINE void element_less_equal(V x, V y, uchar *out) { *out = x <= y; }\n"
    "INLINE void element_greater_than(V x, V y, uchar *out) { *out = x > y; }\n"
    "INLINE void element_greater_equal(V x, V y, uchar *out) { *out = x >= y; }\n"
    "#endif\n";

const char opmint_xpu_convert_cl[] =
    "#define FROM(trait) OPERAND(0, trait)\n"
    "#define TO(trait) OPERAND(1, trait)\n"
    "#define TO_NARROW (TO(kind) == KIND_FLOAT && TO(size) < 4)\n"
    "INLINE TO(value) convert(FROM(value) value) {\n"
    "#if FROM(kind) == KIND_COMPLEX\n"
    "  FROM(real) real = value.x;\n"
    "  FROM(real) imaginary = value.y;\n"
    "#else\n"
    "  FROM(real) real = value;\n"
    "  FROM(real) imaginary = 0;\n"
    "#endif\n"
    "#if TO(kind) == KIND_BOOL\n"
    "  return real != 0 || imaginary != 0;\n"
    "#elif TO(kind) == KIND_COMPLEX\n"
    "  return (TO(value))((TO(real))real, (TO(real))imaginary);\n"
    "#elif TO(kind) != KIND_FLOAT && FROM(kind) >= KIND_FLOAT\n"
    "  const TO(value) largest =\n"
    "      (TO(value))(ULONG_MAX >> (64 - 8 * TO(size) + (TO(kind) == KIND_SIGNED)));\n"
    "  const TO(value) smallest = TO(kind) == KIND_SIGNED ? ~largest : 0;\n"
    "  if (real >= (FROM(real))((largest >> 1) + 1) * 2) return largest;\n"
    "  return real <= (FROM(real))smallest ? smallest : isnan(real) ? 0 : (TO(value))real;\n"
    "#elif TO_NARROW && FROM(kind) >= KIND_FLOAT\n"
    "  float nearest = (float)real;\n"
    "  uint overshot = fabs((FROM(real))nearest) > fabs(real);\n"
    "  return isnan(real) ? nearest\n"
    "                     : as_float((as_uint(nearest) - overshot) | ((FROM(real))nearest != real));\n"
    "#elif TO_NARROW && FROM(size) >= 4\n"
    "  bool negative = FROM(kind) == KIND_SIGNED && (long)real < 0;\n"
    "  ulong magnitude = negative ? -(ulong)real : (ulong)real;\n"
    "  int dropped = max(0, 40 - (int)clz(magnitude));\n"
    "  uint kept = (uint)(magnitude >> dropped) | (magnitude >> dropped << dropped != magnitude);\n"
    "  return (float)kept * power_of_two(dropped) * (negative ? -1 : 1);\n"
    "#else\n"
    "  return (TO(value))real;\n"
    "#endif\n"
    "}\n"
    "INLINE TO(value) convert_and_round(FROM(value) value) {\n"
    "  return TO(decode)(TO(encode)(convert(value)));\n"
    "}\n";

const char opmint_xpu_formula_cl[] =
    "#define formula_where(condition, yes, no) ((condition) ? (yes) : (no))\n"
    "#define formula_where_mask formula_where\n"
    "INLINE int formula_isnan(V x) { return x != x; }\n"
    "INLINE V formula_sign(V x) { return x > 0 ? 1 : x < 0 ? -1 : x; }\n"
    "#if JOIN(DTYPE, kind) == KIND_FLOAT\n"
    "INLINE V formula_add(V x, V y) { return x + y; }\n"
    "INLINE V formula_sub(V x, V y) { return x - y; }\n"
    "INLINE V formula_mul(V x, V y) { return x * y; }\n"
    "INLINE V formula_div(V x, V y) { return x / y; }\n"
    "INLINE V formula_neg(V x) { return -x; }\n"
    "INLINE V formula_minimum(V x, V y) { return x < y || x != x || (x == y && signbit(x)) ? x : y; }\n"
    "INLINE V formula_maximum(V x, V y) { return x > y || x != x || (x == y && signbit(y)) ? x : y; }\n"
    "INLINE V formula_at_most(V x, V bound) { return bound < x ? bound : x; }\n"
    "INLINE V formula_at_least(V x, V bound) { return bound > x ? bound : x; }\n"
    "INLINE V formula_tanh(V x) {\n"
    "  return fabs(x) > (sizeof(V) == 4 ? 9.02f : 19.1f) ? copysign((V)1, x) : tanh(x);\n"
    "}\n"
    "INLINE V formula_exp_of_negative(V size) { return exp(-size); }\n"
    "INLINE V formula_sigmoid_given(V x, V small) { return (x > 0 ? 1 : small) / (small + 1); }\n"
    "#define formula_pow(x, exponent) pow(x, (V)(exponent))\n"
    "#define formula_power pow\n"
    "#define formula_floor floor\n"
    "#define formula_abs fabs\n"
    "#define formula_sqrt sqrt\n"
    "#define formula_exp exp\n"
    "#define formula_expm1 expm1\n"
    "#define formula_log log\n"
    "#define formula_log1p log1p\n"
    "#define formula_sin sin\n"
    "#define formula_cos cos\n"
    "#define formula_erf erf\n"
    "#define formula_erfc erfc\n"
    "#define formula_index_add(a, b) (long)((ulong)(a) + (ulong)(b))\n"
    "#define formula_index_sub(a, b) (long)((ulong)(a) - (ulong)(b))\n"
    "#define formula_index_mul(a, b) (long)((ulong)(a) * (ulong)(b))\n"
    "#define formula_index_lt(a, b) ((a) < (b))\n"
    "#define formula_index_le(a, b) ((a) <= (b))\n"
    "#define formula_index_eq(a, b) ((a) == (b))\n"
    "#define formula_index_ne(a, b) ((a) != (b))\n"
    "#define formula_to_number(a) (V)(a)\n"
    "#else\n"
    "INLINE V formula_add(V x, V y) { return (V)((ulong)x + (ulong)y); }\n"
    "INLINE V formula_sub(V x, V y) { return (V)((ulong)x - (ulong)y); }\n"
    "INLINE V formula_mul(V x, V y) { return (V)((ulong)x * (ulong)y); }\n"
    "INLINE V formula_neg(V x) { return formula_sub(0, x); }\n"
    "INLINE V formula_div(V x, V y) {\n"
    "  bool negates = JOIN(DTYPE, kind) == KIND_SIGNED && y == (V)-1;\n"
    "  return y == 0 ? 0 : negates ? formula_neg(x) : x / y;\n"
    "}\n"
    "INLINE V formula_abs(V x) { return x < 0 ? formula_neg(x) : x; }\n"
    "INLINE V formula_minimum(V x, V y) { return x < y ? x : y; }\n"
    "INLINE V formula_maximum(V x, V y) { return x > y ? x : y; }\n"
    "#endif\n";

const char opmint_xpu_index__cumsum_cl[] =
    "typedef struct {\n"
    "  long rank, rows, length;\n"
    "  long from_stride, to_stride;\n"
    "  long segments, segment_length;\n"
    "  long is_writing;\n"
    "} scan_grid;\n"
    "kernel void scan(global const OPERAND(0, storage) * from, global OPERAND(1, storage) * to,\n"
    "                 global TOTAL *totals, loop_nest nest, scan_grid grid, long first_group) {\n"
    "  const long item = GLOBAL_ID;\n"
    "  const long segment = item / grid.rows;\n"
    "  const long row = item - segment * grid.rows;\n"
    "  if (segment >= grid.segments) return;\n"
    "  const long3 at = start_of(&nest) + offsets_at(&nest, 0, grid.rank, row);\n"
    "  running_sum sum = {-(TOTAL)0, 0};\n"
    "  for (long before = 0; grid.is_writing && before < segment; before++)\n"
    "    sum = add_term(sum, totals[before * grid.rows + row]);\n"
    "  const long end = min((segment + 1) * grid.segment_length, grid.length);\n"
    "  for (long i = segment * grid.segment_length; i < end; i++) {\n"
    "    sum = add_term(sum, (TOTAL)OPERAND(0, decode)(from[at.x + i * grid.from_stride]));\n"
    "    if (grid.is_writing)\n"
    "      to[at.y + i * grid.to_stride] = OPERAND(1, encode)((OPERAND(1, value))sum.sum);\n"
    "  }\n"
    "  if (!grid.is_writing) totals[item] = sum.sum;\n"
    "}\n";

const char opmint_xpu_index__gather_cl[] =
    "#define MOVE(type, count) \\\n"
    "  for (int part = 0; part < count; part++) { \\\n"
    "    ((global type *)picked)[at.x * count + part] = \\\n"
    "        entry < 0 ? 0 : ((global const type *)table)[from * count + part]; \\\n"
    "  }\n"
    "typedef struct {\n"
    "  long rank, items, span, element_size;\n"
    "} gather_grid;\n"
    "kernel void gather(global uchar *picked, global const int *indices, global const uchar *table,\n"
    "                   global fault_record *fault, loop_nest nest, index_rules rules, gather_grid grid,\n"
    "                   long first_group) {\n"
    "  const long item = GLOBAL_ID;\n"
    "  if (item >= grid.items) return;\n"
    "  const long per_row = (nest.shape[0] + grid.span - 1) / grid.span;\n"
    "  const long row = item / per_row;\n"
    "  const long first = (item - row * per_row) * grid.span;\n"
    "  const long3 step = offsets_at(&nest, 0, 1, 1);\n"
    "  long3 at = start_of(&nest) + offsets_at(&nest, 1, grid.rank, row) + first * step;\n"
    "  for (long left = min(grid.span, nest.shape[0] - first); left > 0; left--, at += step) {\n"
    "    const long entry = entry_at(indices, at.y, &rules, fault);\n"
    "    const long from = at.z + entry * rules.stride;\n"
    "    switch (grid.element_size) {\n"
    "      case 1: MOVE(uchar, 1) break;\n"
    "      case 2: MOVE(ushort, 1) break;\n"
    "      case 4: MOVE(uint, 1) break;\n"
    "      case 8: MOVE(ulong, 1) break;\n"
    "      default: MOVE(ulong, 2)\n"
    "    }\n"
    "  }\n"
    "}\n";

const char opmint_xpu_index__indices_cl[] =
    "typedef struct {\n"
    "  long size, stride, lowest, padding;\n"
    "  long is_wide;\n"
    "  char origin[136];\n"
    "} index_rules;\n"
    "typedef struct {\n"
    "  int is_set, unused;\n"
    "  long index, lowest, size;\n"
    "  char origin[136];\n"
    "} fault_record;\n"
    "INLINE long entry_at(global const int *indices, long offset, const index_rules *rules,\n"
    "                     global fault_record *fault) {\n"
    "  long index = rules->is_wide ? ((global const long *)indices)[offset] : indices[offset];\n"
    "  if (index >= rules->lowest && index < rules->size)\n"
    "    return index < 0 ? index + rules->size : index == rules->padding ? -1 : index;\n"
    "  if (atomic_cmpxchg(&fault->is_set, 0, 1) == 0) {\n"
    "    fault->index = index;\n"
    "    fault->lowest = rules->lowest;\n"
    "    fault->size = rules->size;\n"
    "    for (int i = 0; i < sizeof rules->origin; i++) fault->origin[i] = rules->origin[i];\n"
    "  }\n"
    "  return -1;\n"
    "}\n";

const char opmint_xpu_index__nest_cl[] =
    "typedef struct {\n"
    "  long shape[18];\n"
    "  long strides[3][18];\n"
    "  long offsets[3];\n"
    "} loop_nest;\n"
    "INLINE long3 offsets_at(const loop_nest *nest, long first, long last, long number) {\n"
    "  long3 at = 0;\n"
    "  for (long d = first; d < last; d++) {\n"
    "    long coordinate = number;\n"
    "    if (d + 1 < last) {\n"
    "      number /= nest->shape[d];\n"
    "      coordinate -= number * nest->shape[d];\n"
    "    }\n"
    "    at += coordinate * (long3)(nest->strides[0][d], nest->strides[1][d], nest->strides[2][d]);\n"
    "  }\n"
    "  return at;\n"
    "}\n"
    "INLINE long3 start_of(const loop_nest *nest) {\n"
    "  return (long3)(nest->offsets[0], nest->offsets[1], nest->offsets[2]);\n"
    "}\n";

const char opmint_xpu_index__ranking_cl[] =
    "#define FALLING_NAN_FIRST 0\n"
    "#define RISING_NAN_LAST 2\n"
    "typedef struct {\n"
    "  long rank, rows, length, k, order;\n"
    "  long strides[3];\n"
    "  long lanes;\n"
    "  long interleaves;\n"
    "  long is_merging;\n"
    "} ranking_grid;\n"
    "INLINE long key_of(V value, long order) {\n"
    "#if JOIN(DTYPE, kind) == KIND_FLOAT\n"
    "  if (isnan(value)) return order == RISING_NAN_LAST ? LONG_MIN : LONG_MAX;\n"
    "#if JOIN(DTYPE, size) == 8\n"
    "  long key = as_long(value) < 0 ? -(as_long(value) & LONG_MAX) : as_long(value);\n"
    "#else\n"
    "  long key = as_int(value) < 0 ? -(as_int(value) & INT_MAX) : as_int(value);\n"
    "#endif\n"
    "#elif JOIN(DTYPE, kind) == KIND_UNSIGNED\n"
    "  long key = (long)value ^ LONG_MIN;\n"
    "#else\n"
    "  long key = value;\n"
    "#endif\n"
    "  return order == FALLING_NAN_FIRST ? key : ~key;\n"
    "}\n"
    "INLINE bool ranks_after(long2 a, long2 b) { return a.x < b.x || (a.x == b.x && a.y > b.y); }\n"
    "INLINE void sift_down(global long2 *heap, long count, long at, long2 item) {\n"
    "  for (long child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {\n"
    "    if (child + 1 < count && ranks_after(heap[child + 1], heap[child])) child++;\n"
    "    if (!ranks_after(heap[child], item)) break;\n"
    "    heap[at] = heap[child];\n"
    "  }\n"
    "  heap[at] = item;\n"
    "}\n"
    "kernel void rank_rows(global const JOIN(DTYPE, storage) * x, global JOIN(DTYPE, storage) * values,\n"
    "                      global long *indices, global long2 *heaps, loop_nest nest, ranking_grid grid,\n"
    "                      long first_group) {\n"
    "  const long item = GLOBAL_ID;\n"
    "  const long row = grid.is_merging ? item : item / grid.lanes;\n"
    "  if (row >= grid.rows) return;\n"
    "  const long lane = grid.is_merging ? 0 : item - row * grid.lanes;\n"
    "  const long3 at = start_of(&nest) + offsets_at(&nest, 0, grid.rank, row);\n"
    "  const long k = grid.k;\n"
    "  global long2 *heap = heaps + (row * grid.lanes + lane) * k;\n"
    "  if (grid.is_merging) {\n"
    "    for (long i = k; i < grid.lanes * k; i++) {\n"
    "      if (ranks_after(heap[0], heap[i])) sift_down(heap, k, 0, heap[i]);\n"
    "    }\n"
    "  } else {\n"
    "    const long share = grid.length / grid.lanes;\n"
    "    const long step = grid.interleaves ? grid.lanes : 1;\n"
    "    const long end = grid.interleaves || lane + 1 == grid.lanes ? grid.length : (lane + 1) * share;\n"
    "    long held = 0;\n"
    "    long last_key = 0;\n"
    "    for (long i = grid.interleaves ? lane : lane * share; i < end; i += step) {\n"
    "      const long key = key_of(JOIN(DTYPE, decode)(x[at.x + i * grid.strides[0]]), grid.order);\n"
    "      if (held == k && key <= last_key) continue;\n"
    "      if (held < k) held++;\n"
    "      sift_down(heap, k, k - held, (long2)(key, i));\n"
    "      last_key = heap[k - held].x;\n"
    "    }\n"
    "    if (grid.lanes > 1) return;\n"
    "  }\n"
    "  for (long i = k - 1; i >= 0; i--) {\n"
    "    const long index = heap[0].y;\n"
    "    sift_down(heap, i, 0, heap[i]);\n"
    "    if (values) values[at.y + i * grid.strides[1]] = x[at.x + index * grid.strides[0]];\n"
    "    if (indices) indices[at.z + i * grid.strides[2]] = index;\n"
    "  }\n"
    "}\n";

const char opmint_xpu_index__scatter_cl[] =
    "typedef struct {\n"
    "  long sets_dim, slices_dim, rank;\n"
    "  long terms, sets, slices;\n"
    "  long linkers;\n"
    "  long is_adding;\n"
    "} scatter_grid;\n"
    "kernel void scatter(global const JOIN(DTYPE, storage) * picked, global const int *indices,\n"
    "                    global JOIN(DTYPE, storage) * table, global fault_record *fault,\n"
    "                    global long *lists, loop_nest nest, index_rules rules, scatter_grid grid,\n"
    "                    long first_group) {\n"
    "  const long item = GLOBAL_ID;\n"
    "  const long per_set = grid.is_adding ? rules.size * grid.slices : grid.linkers;\n"
    "  const long set = item / per_set;\n"
    "  const long place = item - set * per_set;\n"
    "  if (set >= grid.sets) return;\n"
    "  global long *heads = lists + set * (rules.size + 2 * grid.terms);\n"
    "  global long *links = heads + rules.size;\n"
    "  long3 at = start_of(&nest) + offsets_at(&nest, grid.sets_dim, grid.slices_dim, set);\n"
    "  if (grid.is_adding) {\n"
    "    const long entry = place / grid.slices;\n"
    "    at += offsets_at(&nest, grid.slices_dim, grid.rank, place - entry * grid.slices);\n"
    "    running_sum sum = {0, 0};\n"
    "    for (long term = heads[entry]; term >= 0; term = links[2 * term + 1])\n"
    "      sum = add_term(sum, JOIN(DTYPE, decode)(picked[at.x + links[2 * term]]));\n"
    "    table[at.z + entry * rules.stride] = JOIN(DTYPE, encode)(sum.sum);\n"
    "    return;\n"
    "  }\n"
    "  for (long entry = place; entry < rules.size; entry += grid.linkers) heads[entry] = -1;\n"
    "  for (long term = grid.terms - 1; term >= 0; term--) {\n"
    "    const long3 offsets = offsets_at(&nest, 0, grid.sets_dim, term);\n"
    "    const long entry = entry_at(indices, at.y + offsets.y, &rules, fault);\n"
    "    if (entry < 0 || (entry & (grid.linkers - 1)) != place) continue;\n"
    "    links[2 * term] = offsets.x;\n"
    "    links[2 * term + 1] = heads[entry];\n"
    "    heads[entry] = term;\n"
    "  }\n"
    "}\n";

const char opmint_xpu_index__sums_cl[] =
    "#define TOTAL JOIN(DTYPE, total)\n"
    "typedef struct {\n"
    "  TOTAL sum, lost;\n"
    "} running_sum;\n"
    "#if JOIN(DTYPE, kind) == KIND_FLOAT\n"
    "INLINE running_sum add_term(running_sum to, TOTAL term) {\n"
    "  TOTAL sum = to.sum + term;\n"
    "  TOTAL taken = sum - to.sum;\n"
    "  TOTAL lost = to.lost + ((to.sum - (sum - taken)) + (term - taken));\n"
    "  TOTAL total = isnan(lost) || lost == 0 ? sum : sum + lost;\n"
    "  return (running_sum){total, lost - (total - sum)};\n"
    "}\n"
    "#else\n"
    "INLINE running_sum add_term(running_sum to, TOTAL term) { return (running_sum){to.sum + term, 0}; }\n"
    "#endif\n";

const char opmint_xpu_map_cl[] =
    "#define WANTED(i) (p##i != 0)\n"
    "kernel void run(INPUTS(INPUT_PARAMETER) OUTPUTS(OUTPUT_PARAMETER) ATTRIBUTES layout nest, int rank,\n"
    "                INDEX chunk_count, long first_group) {\n"
    "  INDEX index = GLOBAL_ID;\n"
    "  if (index >= chunk_count) return;\n"
    "  position here = advance(start_of(&nest), &nest, 0, rank, index);\n"
    "  INPUTS(DECLARE_CHUNK)\n"
    "  OUTPUTS(DECLARE_CHUNK)\n"
    "  INPUTS(LOAD_CHUNK)\n"
    "  EACH_LANE {\n"
    "    INPUTS(DECODE_LANE)\n"
    "    OUTPUTS(DECLARE_VALUE)\n"
    "    ELEMENT;\n"
    "    OUTPUTS(ENCODE_LANE)\n"
    "  }\n"
    "  OUTPUTS(STORE_CHUNK)\n"
    "}\n";

const char opmint_xpu_map_tiles_cl[] =
    "#define WANTED(i) (p##i != 0)\n"
    "#define SIDE 32\n"
    "#define PITCH (SIDE + 1)\n"
    "typedef struct {\n"
    "  int rank;\n"
    "  uint staged;\n"
    "} tiling;\n"
    "#define IS_STAGED(i) (plan.staged >> i & 1)\n"
    "#define SCALAR_LOOP _Pragma(\"clang loop vectorize(disable) unroll(disable)\")\n"
    "#define STAGE_TILE(i) \\\n"
    "  local OPERAND(i, storage) *tile##i = (local OPERAND(i, storage) *)unused; \\\n"
    "  if (IS_STAGED(i)) { \\\n"
    "    unused += SIDE * PITCH * sizeof(OPERAND(i, storage)); \\\n"
    "    SCALAR_LOOP for (int column = item / across; column < columns; column += items / across) { \\\n"
    "      global const OPERAND(i, storage) *from = p##i + corner.at[i] + column * nest.strides[i][0]; \\\n"
    "      if (items == 1 && rows == SIDE && nest.strides[i][1] == 1) { \\\n"
    "        _Pragma(\"unroll\") for (int row = 0; row < SIDE; row++) tile##i[row * PITCH + column] = \\\n"
    "            from[row]; \\\n"
    "      } else { \\\n"
    "        SCALAR_LOOP for (int row = item % across; row < rows; row += across) \\\n"
    "            tile##i[row * PITCH + column] = from[row * nest.strides[i][1]]; \\\n"
    "      } \\\n"
    "    } \\\n"
    "  }\n"
    "#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))\n"
    "#define PREFETCH_TILE(i) \\\n"
    "  if (p##i && nest.strides[i][0] == 1) { \\\n"
    "    SCALAR_LOOP for (int row = item; row < rows; row += items) { \\\n"
    "      const size_t start = (size_t)(p##i + corner.at[i] + row * nest.strides[i][1]); \\\n"
    "      _Pragma(\"unroll\") for (int byte = 0; byte < SIDE * sizeof(*p##i); byte += 64) \\\n"
    "          __builtin_prefetch((const void *)(start + byte)); \\\n"
    "    } \\\n"
    "  }\n"
    "#else\n"
    "#define PREFETCH_TILE(i)\n"
    "#endif\n"
    "#define FIND_CORNER(i) \\\n"
    "  corner.at[i] += first_column * nest.strides[i][0] + first_row * nest.strides[i][1];\n"
    "#define FIND_CHUNK(i) here.at[i] += column * nest.strides[i][0] + row * nest.strides[i][1];\n"
    "#define FETCH_CHUNK(i) \\\n"
    "  if (IS_STAGED(i) && here.count == WIDTH) { \\\n"
    "    EACH_LANE chunk##i.lanes[lane] = tile##i[row * PITCH + column + lane]; \\\n"
    "  } else { \\\n"
    "    LOAD_CHUNK(i) \\\n"
    "  }\n"
    "kernel void run(INPUTS(INPUT_PARAMETER) OUTPUTS(OUTPUT_PARAMETER) ATTRIBUTES layout nest,\n"
    "                tiling plan, local ulong2 *tiles, long first_group) {\n"
    "  const INDEX tiles_across = (nest.shape[0] + SIDE - 1) / SIDE;\n"
    "  const INDEX tiles_down = (nest.shape[1] + SIDE - 1) / SIDE;\n"
    "  const INDEX band = GROUP_ID / tiles_across;\n"
    "  const INDEX first_column = (GROUP_ID - band * tiles_across) * SIDE;\n"
    "  const INDEX first_row = band % tiles_down * SIDE;\n"
    "  const int columns = (int)min((INDEX)SIDE, nest.shape[0] - first_column);\n"
    "  const int rows = (int)min((INDEX)SIDE, nest.shape[1] - first_row);\n"
    "  position corner = advance(start_of(&nest), &nest, 2, plan.rank, band / tiles_down);\n"
    "  INPUTS(FIND_CORNER)\n"
    "  OUTPUTS(FIND_CORNER)\n"
    "  const int item = (int)get_local_id(0);\n"
    "  const int items = (int)get_local_size(0);\n"
    "  const int across = min(items, SIDE);\n"
    "  local uchar *unused = (local uchar *)tiles;\n"
    "  INPUTS(PREFETCH_TILE)\n"
    "  OUTPUTS(PREFETCH_TILE)\n"
    "  INPUTS(STAGE_TILE)\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  const int chunks_across = min(items, SIDE / WIDTH);\n"
    "  for (int row = item / chunks_across; row < rows; row += items / chunks_across) {\n"
    "    SCALAR_LOOP for (int column = item % chunks_across * WIDTH; column < columns;\n"
    "                     column += chunks_across * WIDTH) {\n"
    "      position here = corner;\n"
    "      here.count = min(WIDTH, columns - column);\n"
    "      INPUTS(FIND_CHUNK)\n"
    "      OUTPUTS(FIND_CHUNK)\n"
    "      INPUTS(DECLARE_CHUNK)\n"
    "      OUTPUTS(DECLARE_CHUNK)\n"
    "      INPUTS(FETCH_CHUNK)\n"
    "      EACH_LANE {\n"
    "        INPUTS(DECODE_LANE)\n"
    "        OUTPUTS(DECLARE_VALUE)\n"
    "        ELEMENT;\n"
    "        OUTPUTS(ENCODE_LANE)\n"
    "      }\n"
    "      OUTPUTS(STORE_CHUNK)\n"
    "    }\n"
    "  }\n"
    "}\n";

const char opmint_xpu_matmul__dots_cl[] =
    "enum { LARGEST_GROUP = 256, RUN = 64 };\n"
    "kernel void dots(PRODUCT_PARAMETERS) {\n"
    "  local V shares[LARGEST_GROUP];\n"
    "  const int lanes = get_local_size(0) / p.across;\n"
    "  const int lane = get_local_id(0) % lanes;\n"
    "  const long groups = (p.columns.size + p.across - 1) / p.across;\n"
    "  const long row = GROUP_ID % p.rows.size;\n"
    "  const long column = GROUP_ID / p.rows.size % groups * p.across + get_local_id(0) / lanes;\n"
    "  const long batch = GROUP_ID / p.rows.size / groups;\n"
    "  const long depth = p.depth.size, stride = lanes * WIDTH;\n"
    "  VECTOR totals = 0;\n"
    "  for (long segment = 0; column < p.columns.size && segment < p.terms * p.segments; segment++) {\n"
    "    const factor a = factor_of(&p, LEFT, left, other_left, batch, segment);\n"
    "    const factor b = factor_of(&p, RIGHT, right, other_right, batch, segment);\n"
    "    global const STORED *x = a.data + row * a.pitch, *y = b.data + column * b.pitch;\n"
    "    long k = lane * WIDTH;\n"
    "    while (a.step == 1 && k + WIDTH <= depth) {\n"
    "      VECTOR sums = 0;\n"
    "      for (const long end = min(depth, k + RUN * stride); k + WIDTH <= end; k += stride)\n"
    "        sums = read_vector(x + k) * read_vector(y + k) + sums;\n"
    "      totals += sums;\n"
    "    }\n"
    "    for (; k < depth; k += stride)\n"
    "      totals = gather(x + k * a.step, a.step, depth - k) * gather(y + k, 1, depth - k) + totals;\n"
    "  }\n"
    "  V parts[WIDTH];\n"
    "  STORE_VECTOR(totals, 0, parts);\n"
    "  UNROLLED for (int count = WIDTH / 2; count; count /= 2) {\n"
    "    UNROLLED for (int i = 0; i < count; i++) parts[i] += parts[i + count];\n"
    "  }\n"
    "  shares[get_local_id(0)] = parts[0];\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  if (lane || column >= p.columns.size) return;\n"
    "  V total = 0;\n"
    "  for (int i = 0; i < lanes; i++) total += shares[get_local_id(0) + i];\n"
    "  write_sums(out, &p, batch, row, column, total, 1);\n"
    "}\n";

const char opmint_xpu_matmul__product_cl[] =
    "#pragma OPENCL FP_CONTRACT ON\n"
    "#define STORED JOIN(DTYPE, storage)\n"
    "#define VECTOR GLUE(V, WIDTH)\n"
    "#define LOAD_VECTOR GLUE(vload, WIDTH)\n"
    "#define STORE_VECTOR GLUE(vstore, WIDTH)\n"
    "#define UNROLLED _Pragma(\"unroll\")\n"
    "#define dtype_float16_is_half 1\n"
    "enum { OUT, LEFT, RIGHT, PRODUCT_OPERANDS = 5, OUTER_AXES = 14 };\n"
    "typedef struct {\n"
    "  long size;\n"
    "  long strides[PRODUCT_OPERANDS];\n"
    "} axis;\n"
    "typedef struct {\n"
    "  long offsets[PRODUCT_OPERANDS];\n"
    "  long terms, batches, segments;\n"
    "  long batch_rank, rank;\n"
    "  long across;\n"
    "  axis rows, columns, depth;\n"
    "  axis outer[OUTER_AXES];\n"
    "} product;\n"
    "#define PRODUCT_PARAMETERS \\\n"
    "  global STORED *out, global const STORED *left, global const STORED *right, \\\n"
    "      global const STORED *other_left, global const STORED *other_right, const product p, \\\n"
    "      const long first_group\n"
    "INLINE long offset_of(const product *p, int operand, int first, int last, long index) {\n"
    "  long offset = 0;\n"
    "  for (int d = first; d < last; d++) {\n"
    "    offset += index % p->outer[d].size * p->outer[d].strides[operand];\n"
    "    index /= p->outer[d].size;\n"
    "  }\n"
    "  return offset;\n"
    "}\n"
    "INLINE long batch_offset(const product *p, int operand, long batch) {\n"
    "  return p->offsets[operand] + offset_of(p, operand, 0, p->batch_rank, batch);\n"
    "}\n"
    "typedef struct {\n"
    "  global const STORED *data;\n"
    "  long pitch, step;\n"
    "} factor;\n"
    "INLINE factor factor_of(const product *p, int side, global const STORED *first,\n"
    "                        global const STORED *second, long batch, long segment) {\n"
    "  const bool is_second = segment >= p->segments;\n"
    "  const int operand = is_second ? side + 2 : side;\n"
    "  const factor found = {(is_second ? second : first) + batch_offset(p, operand, batch) +\n"
    "                            offset_of(p, operand, p->batch_rank, p->rank, segment),\n"
    "                        side == LEFT ? p->rows.strides[operand] : p->columns.strides[operand],\n"
    "                        p->depth.strides[operand]};\n"
    "  return found;\n"
    "}\n"
    "INLINE V read_one(global const STORED *from) { return JOIN(DTYPE, decode)(*from); }\n"
    "INLINE VECTOR read_vector(global const STORED *from) {\n"
    "#if JOIN(DTYPE, is_half)\n"
    "  return GLUE(vload_half, WIDTH)(0, (global const half *)from);\n"
    "#else\n"
    "  union {\n"
    "    VECTOR whole;\n"
    "    V lanes[WIDTH];\n"
    "  } values;\n"
    "  UNROLLED for (int lane = 0; lane < WIDTH; lane++) values.lanes[lane] = read_one(from + lane);\n"
    "  return values.whole;\n"
    "#endif\n"
    "}\n"
    "INLINE VECTOR gather(global const STORED *from, long step, long count) {\n"
    "  if (step == 1 && count >= WIDTH) return read_vector(from);\n"
    "  V lanes[WIDTH];\n"
    "  for (int lane = 0; lane < WIDTH; lane++)\n"
    "    lanes[lane] = lane < count ? read_one(from + lane * step) : 0;\n"
    "  return LOAD_VECTOR(0, lanes);\n"
    "}\n"
    "INLINE void write_sums(global STORED *out, const product *p, long batch, long row, long column,\n"
    "                       VECTOR sums, long count) {\n"
    "  V lanes[WIDTH];\n"
    "  STORE_VECTOR(sums, 0, lanes);\n"
    "  out += batch_offset(p, OUT, batch) + row * p->rows.strides[OUT];\n"
    "  for (int lane = 0; lane < min(count, (long)WIDTH); lane++)\n"
    "    out[(column + lane) * p->columns.strides[OUT]] = JOIN(DTYPE, encode)(lanes[lane]);\n"
    "}\n";

const char opmint_xpu_matmul__streams_cl[] =
    "enum { LARGEST_GROUP = WIDTH > 4 ? 16 : 256, RUN = 16 };\n"
    "kernel void streams(PRODUCT_PARAMETERS) {\n"
    "  local VECTOR shares[LARGEST_GROUP];\n"
    "  const int across = p.across;\n"
    "  const int lanes = get_local_size(0) / across, lane = get_local_id(0) / across;\n"
    "  const long groups = (p.columns.size + across * WIDTH - 1) / (across * WIDTH);\n"
    "  const long row = GROUP_ID % p.rows.size;\n"
    "  const long column = (GROUP_ID / p.rows.size % groups * across + get_local_id(0) % across) * WIDTH;\n"
    "  const long batch = GROUP_ID / p.rows.size / groups;\n"
    "  const long count = p.columns.size - column;\n"
    "  const long rounds = (p.depth.size + lanes * RUN - 1) / (lanes * RUN);\n"
    "  VECTOR totals = 0;\n"
    "  long segment = 0, first = 0;\n"
    "  for (long remaining = p.terms * p.segments * rounds; remaining > 0; remaining--) {\n"
    "    const factor a = factor_of(&p, LEFT, left, other_left, batch, segment);\n"
    "    const factor b = factor_of(&p, RIGHT, right, other_right, batch, segment);\n"
    "    global const STORED *x = a.data + row * a.pitch, *y = b.data + column * b.pitch;\n"
    "    const long begin = first + lane * RUN, end = min(p.depth.size, begin + RUN);\n"
    "    VECTOR sums = 0;\n"
    "    if (b.pitch == 1 && count >= WIDTH) {\n"
    "      for (long k = begin; k < end; k++)\n"
    "        sums = read_one(x + k * a.step) * read_vector(y + k * b.step) + sums;\n"
    "    } else if (count > 0) {\n"
    "      for (long k = begin; k < end; k++)\n"
    "        sums = read_one(x + k * a.step) * gather(y + k * b.step, b.pitch, count) + sums;\n"
    "    }\n"
    "    totals += sums;\n"
    "    shares[get_local_id(0)] = totals;\n"
    "    first += lanes * RUN;\n"
    "    if (first >= p.depth.size) first = 0, segment++;\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  }\n"
    "  if (lane) return;\n"
    "  for (int i = 1; i < lanes; i++) totals += shares[get_local_id(0) + i * across];\n"
    "  write_sums(out, &p, batch, row, column, totals, count);\n"
    "}\n";

const char opmint_xpu_matmul__tiles_cl[] =
    "enum { TILE = 64, SLICE = 32, ITEM_ROWS = 8, PITCH = TILE + WIDTH };\n"
    "INLINE void stage(local V *to, factor from, int lines, long count, long depth) {\n"
    "  const int first = get_local_id(0) * WIDTH;\n"
    "  const int stride = get_local_size(0) * WIDTH;\n"
    "  if (from.step == 1) {\n"
    "    for (int at = first; at < lines * SLICE; at += stride) {\n"
    "      const int i = at / SLICE, k = at % SLICE;\n"
    "      V lanes[WIDTH];\n"
    "      STORE_VECTOR(gather(from.data + i * from.pitch + k, 1, i < count ? depth - k : 0), 0, lanes);\n"
    "      UNROLLED for (int lane = 0; lane < WIDTH; lane++) to[(k + lane) * PITCH + i] = lanes[lane];\n"
    "    }\n"
    "  } else {\n"
    "    for (int at = first; at < SLICE * TILE; at += stride) {\n"
    "      const int k = at / TILE, i = at % TILE;\n"
    "      const VECTOR values = gather(from.data + i * from.pitch + k * from.step, from.pitch,\n"
    "                                   k < depth && i < lines ? count - i : 0);\n"
    "      *(local VECTOR *)(to + k * PITCH + i) = values;\n"
    "    }\n"
    "  }\n"
    "}\n"
    "kernel void tiles(PRODUCT_PARAMETERS) {\n"
    "  local VECTOR left_slice[SLICE * PITCH / WIDTH], right_slice[SLICE * PITCH / WIDTH];\n"
    "  const int across = p.across;\n"
    "  const int width = across * WIDTH, height = get_local_size(0) / across * ITEM_ROWS;\n"
    "  const int own_column = get_local_id(0) % across, own_row = get_local_id(0) / across * ITEM_ROWS;\n"
    "  const long row_tiles = (p.rows.size + height - 1) / height;\n"
    "  const long column_tiles = (p.columns.size + width - 1) / width;\n"
    "  const long row = GROUP_ID % row_tiles * height;\n"
    "  const long column = GROUP_ID / row_tiles % column_tiles * width;\n"
    "  const long batch = GROUP_ID / row_tiles / column_tiles;\n"
    "  const long slices = (p.depth.size + SLICE - 1) / SLICE;\n"
    "  VECTOR totals[ITEM_ROWS];\n"
    "  UNROLLED for (int i = 0; i < ITEM_ROWS; i++) totals[i] = 0;\n"
    "  long segment = 0, k = 0;\n"
    "  for (long remaining = p.terms * p.segments * slices; remaining > 0; remaining--) {\n"
    "    factor a = factor_of(&p, LEFT, left, other_left, batch, segment);\n"
    "    factor b = factor_of(&p, RIGHT, right, other_right, batch, segment);\n"
    "    a.data += row * a.pitch + k * a.step;\n"
    "    b.data += column * b.pitch + k * b.step;\n"
    "    stage((local V *)left_slice, a, height, p.rows.size - row, p.depth.size - k);\n"
    "    stage((local V *)right_slice, b, width, p.columns.size - column, p.depth.size - k);\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    if (row + own_row < p.rows.size) {\n"
    "      VECTOR sums[ITEM_ROWS];\n"
    "      UNROLLED for (int i = 0; i < ITEM_ROWS; i++) sums[i] = 0;\n"
    "      for (int at = 0; at < SLICE; at++) {\n"
    "        const VECTOR shared = right_slice[at * (PITCH / WIDTH) + own_column];\n"
    "        local const V *own = (local const V *)left_slice + at * PITCH + own_row;\n"
    "        UNROLLED for (int i = 0; i < ITEM_ROWS; i++) sums[i] = own[i] * shared + sums[i];\n"
    "      }\n"
    "      UNROLLED for (int i = 0; i < ITEM_ROWS; i++) totals[i] += sums[i];\n"
    "    }\n"
    "    k += SLICE;\n"
    "    if (k >= p.depth.size) k = 0, segment++;\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  }\n"
    "  const long first = column + own_column * WIDTH;\n"
    "  UNROLLED for (int i = 0; i < ITEM_ROWS; i++) {\n"
    "    if (row + own_row + i < p.rows.size)\n"
    "      write_sums(out, &p, batch, row + own_row + i, first, totals[i], p.columns.size - first);\n"
    "  }\n"
    "}\n";

const char opmint_xpu_prelude_cl[] =
    "#pragma OPENCL FP_CONTRACT OFF\n"
    "#if HAS_FLOAT64\n"
    "#pragma OPENCL EXTENSION cl_khr_fp64 : enable\n"
    "#endif\n"
    "#define int8_t char\n"
    "#define uint8_t uchar\n"
    "#define int16_t short\n"
    "#define uint16_t ushort\n"
    "#define int32_t int\n"
    "#define uint32_t uint\n"
    "#define int64_t long\n"
    "#define uint64_t ulong\n"
    "#define INLINE static inline __attribute__((always_inline))\n"
    "#define GROUP_ID ((INDEX)first_group + (INDEX)get_group_id(0))\n"
    "#define GLOBAL_ID ((INDEX)first_group * (INDEX)get_local_size(0) + (INDEX)get_global_id(0))\n"
    "#define JOIN_(a, b) a##_##b\n"
    "#define JOIN(a, b) JOIN_(a, b)\n"
    "#define GLUE_(a, b) a##b\n"
    "#define GLUE(a, b) GLUE_(a, b)\n"
    "#define KIND_BOOL 1\n"
    "#define KIND_SIGNED 2\n"
    "#define KIND_UNSIGNED 3\n"
    "#define KIND_FLOAT 4\n"
    "#define KIND_COMPLEX 5\n"
    "#define OPERAND(i, trait) JOIN(GLUE(TYPE_, i), trait)\n"
    "#define V JOIN(DTYPE, value)\n";

const char opmint_xpu_reduce_cl[] =
    "#define TOTAL OPERAND(REDUCED, total)\n"
    "#if EVERY\n"
    "#define NOTHING 1\n"
    "#define COMBINE(a, b) ((a) & (b))\n"
    "#elif OPERAND(REDUCED, kind) == KIND_BOOL\n"
    "#define NOTHING 0\n"
    "#define COMBINE(a, b) ((a) | (b))\n"
    "#else\n"
    "#define NOTHING (-(TOTAL)0)\n"
    "#define COMBINE(a, b) ((a) + (b))\n"
    "#endif\n"
    "#define WANTED(i) (i == REDUCED)\n"
    "#define RESULT GLUE(v, REDUCED)\n"
    "#define FOR_REDUCED(macro) FOR_REDUCED_(macro, REDUCED)\n"
    "#define FOR_REDUCED_(macro, i) macro(i)\n"
    "typedef struct {\n"
    "  INDEX kept_items, reduced_items;\n"
    "  INDEX kept_first, kept_last, reduced_first, reduced_last;\n"
    "  INDEX kept_lanes, reduced_lanes;\n"
    "  INDEX parts, part_stride;\n"
    "} grid;\n"
    "kernel void run(INPUTS(INPUT_PARAMETER) OUTPUTS(OUTPUT_PARAMETER) global TOTAL *partials,\n"
    "                ATTRIBUTES layout nest, grid plan, local TOTAL *shares, long first_group) {\n"
    "  const bool by_rows = plan.reduced_first == 0;\n"
    "  const int id = (int)get_local_id(0);\n"
    "  const int inner_lanes = (int)(by_rows ? plan.reduced_lanes : plan.kept_lanes);\n"
    "  const int kept_lane = by_rows ? id / inner_lanes : id % inner_lanes;\n"
    "  const int reduced_lane = by_rows ? id % inner_lanes : id / inner_lanes;\n"
    "  const INDEX group = GROUP_ID;\n"
    "  const INDEX part = group % plan.parts;\n"
    "  const INDEX kept = group / plan.parts * plan.kept_lanes + kept_lane;\n"
    "  const position top = advance(start_of(&nest), &nest, plan.kept_first, plan.kept_last,\n"
    "                               min(kept, plan.kept_items - 1));\n"
    "  TOTAL low[WIDTH], middle[WIDTH], high[WIDTH];\n"
    "  EACH_LANE low[lane] = middle[lane] = high[lane] = NOTHING;\n"
    "  uint steps = 0;\n"
    "  for (INDEX item = part * plan.reduced_lanes + reduced_lane;\n"
    "       kept < plan.kept_items && item < plan.reduced_items;\n"
    "       item += plan.parts * plan.reduced_lanes) {\n"
    "    position here = advance(top, &nest, plan.reduced_first, plan.reduced_last, item);\n"
    "    INPUTS(DECLARE_CHUNK)\n"
    "    INPUTS(LOAD_CHUNK)\n"
    "    steps++;\n"
    "    EACH_LANE {\n"
    "      INPUTS(DECODE_LANE)\n"
    "      OUTPUTS(DECLARE_VALUE)\n"
    "      ELEMENT;\n"
    "      if (lane < here.count) low[lane] = COMBINE(low[lane], (TOTAL)RESULT);\n"
    "      if (steps % 16 == 0) middle[lane] = COMBINE(middle[lane], low[lane]), low[lane] = NOTHING;\n"
    "      if (steps % 256 == 0) high[lane] = COMBINE(high[lane], middle[lane]), middle[lane] = NOTHING;\n"
    "    }\n"
    "  }\n"
    "  EACH_LANE shares[id * WIDTH + lane] = COMBINE(high[lane], COMBINE(middle[lane], low[lane]));\n"
    "  const int lane_step = by_rows ? 1 : inner_lanes;\n"
    "  for (int apart = (int)plan.reduced_lanes / 2; apart > 0; apart /= 2) {\n"
    "    barrier(CLK_LOCAL_MEM_FENCE);\n"
    "    if (reduced_lane >= apart) continue;\n"
    "    local TOTAL *own = shares + id * WIDTH;\n"
    "    EACH_LANE own[lane] = COMBINE(own[lane], own[apart * lane_step * WIDTH + lane]);\n"
    "  }\n"
    "  barrier(CLK_GLOBAL_MEM_FENCE);\n"
    "  if (reduced_lane > 0 || kept >= plan.kept_items) return;\n"
    "  position here = top;\n"
    "  EACH_LANE high[lane] = shares[id * WIDTH + lane];\n"
    "  if (by_rows) {\n"
    "    EACH_LANE if (lane > 0) high[0] = COMBINE(high[0], high[lane]);\n"
    "    here.count = 1;\n"
    "  }\n"
    "  if (partials) {\n"
    "    EACH_LANE if (lane < here.count) partials[part * plan.part_stride + here.at[REDUCED] + lane] =\n"
    "        high[lane];\n"
    "    return;\n"
    "  }\n"
    "  FOR_REDUCED(DECLARE_CHUNK)\n"
    "  EACH_LANE {\n"
    "    OPERAND(REDUCED, value) RESULT = (OPERAND(REDUCED, value))high[lane];\n"
    "    FOR_REDUCED(ENCODE_LANE)\n"
    "  }\n"
    "  FOR_REDUCED(STORE_CHUNK)\n"
    "}\n";

const char opmint_xpu_rows_cl[] =
    "#define REDUCE_SUM 0\n"
    "#define REDUCE_MAX 1\n"
    "#define REDUCE_MIN 2\n"
    "typedef struct {\n"
    "  INDEX rows, length;\n"
    "  INDEX split, rank;\n"
    "  INDEX lanes;\n"
    "  INDEX lane_step;\n"
    "} grid;\n"
    "typedef struct {\n"
    "  V total, excess;\n"
    "} share;\n"
    "#if JOIN(DTYPE, kind) == KIND_FLOAT\n"
    "#define GREATEST INFINITY\n"
    "#define LEAST (-INFINITY)\n"
    "#else\n"
    "#define GREATEST (V)(ULONG_MAX >> (64 - 8 * sizeof(V) + (JOIN(DTYPE, kind) == KIND_SIGNED)))\n"
    "#define LEAST (V) ~GREATEST\n"
    "#endif\n"
    "INLINE share no_share(int reduction, INDEX length) {\n"
    "  const V zero = length ? -(V)0 : (V)0;\n"
    "  return (share){reduction == REDUCE_SUM ? zero : reduction == REDUCE_MAX ? LEAST : GREATEST, 0};\n"
    "}\n"
    "INLINE V combined(int reduction, V a, V b) {\n"
    "  return reduction == REDUCE_SUM   ? formula_add(a, b)\n"
    "         : reduction == REDUCE_MAX ? formula_maximum(a, b)\n"
    "                                   : formula_minimum(a, b);\n"
    "}\n"
    "INLINE void accumulate(int reduction, share *own, V x) {\n"
    "#if JOIN(DTYPE, kind) == KIND_FLOAT\n"
    "  if (reduction == REDUCE_SUM) {\n"
    "    const V term = x - own->excess;\n"
    "    const V total = own->total + term;\n"
    "    const V excess = (total - own->total) - term;\n"
    "    *own = (share){total, fabs(excess) < INFINITY ? excess : 0};\n"
    "    return;\n"
    "  }\n"
    "#endif\n"
    "  own->total = combined(reduction, own->total, x);\n"
    "}\n"
    "INLINE V fold(int reduction, local const V *shares, int count, int step) {\n"
    "  V total = shares[0];\n"
    "  for (int i = 1; i < count; i++) total = combined(reduction, total, shares[i * step]);\n"
    "  return total;\n"
    "}\n"
    "INLINE V join_shares(int reduction, V total, local V *shares, int lane, int lanes, int lane_step) {\n"
    "  const int branches = min(lanes, 16);\n"
    "  local V *own = shares + get_local_id(0);\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  *own = total;\n"
    "  barrier(CLK_LOCAL_MEM_FENCE);\n"
    "  if (lane < branches) *own = fold(reduction, own, lanes / branches, branches * lane_step);\n"
    "  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);\n"
    "  return fold(reduction, own - lane * lane_step, branches, lane_step);\n"
    "}\n"
    "#define JOIN_SHARES(reduction, own) \\\n"
    "  join_shares(reduction, own.total, shares, lane, (int)plan.lanes, (int)plan.lane_step)\n"
    "#define EACH_ELEMENT for (INDEX index = lane; index < end; index += plan.lanes)\n"
    "#define AT_ROW const position here = top\n"
    "#define AT_ELEMENT const position here = advance(top, &nest, 0, (int)plan.split, index)\n"
    "#define WANTED(i) (p##i != 0)\n"
    "#define READ(i) OPERAND(i, decode)(p##i[here.at[i]])\n"
    "#define WRITE(i, value) p##i[here.at[i]] = OPERAND(i, encode)(value)\n"
    "#define WRITE_PER_ROW(i, value) \\\n"
    "  if (lane == 0 && row < plan.rows) WRITE(i, value)\n"
    "kernel void run(INPUTS(INPUT_PARAMETER) OUTPUTS(OUTPUT_PARAMETER) ATTRIBUTES layout nest, grid plan,\n"
    "                local V *shares, long first_group) {\n"
    "  const int id = (int)get_local_id(0);\n"
    "  const int rows_in_group = (int)get_local_size(0) / (int)plan.lanes;\n"
    "  const int lane = id / (int)plan.lane_step % (int)plan.lanes;\n"
    "  const INDEX row =\n"
    "      GROUP_ID * rows_in_group + (plan.lane_step > 1 ? id % rows_in_group : id / (int)plan.lanes);\n"
    "  const INDEX end = row < plan.rows ? plan.length : 0;\n"
    "  const position top =\n"
    "      advance(start_of(&nest), &nest, (int)plan.split, (int)plan.rank, min(row, plan.rows - 1));\n"
    "  ELEMENT;\n"
    "}\n";

const char opmint_xpu_shaping__arange_cl[] =
    "typedef struct {\n"
    "  ulong magnitude;\n"
    "  int exponent;\n"
    "  int negative;\n"
    "} dyadic;\n"
    "typedef struct {\n"
    "  ulong high, low;\n"
    "} wide;\n"
    "INLINE int bit_length(wide value) {\n"
    "  return value.high ? 128 - (int)clz(value.high) : 64 - (int)clz(value.low);\n"
    "}\n"
    "INLINE wide scale_to_odd(wide value, int by) {\n"
    "  if (by == 0) return value;\n"
    "  if (by >= 64) return (wide){value.low << (by - 64), 0};\n"
    "  if (by > 0) return (wide){value.high << by | mul_hi(value.low, 1UL << by), value.low << by};\n"
    "  if (by <= -128) return (wide){0, (value.high | value.low) != 0};\n"
    "  if (by <= -64) {\n"
    "    value = (wide){0, value.high | (value.low != 0)};\n"
    "    by += 64;\n"
    "  }\n"
    "  if (by == 0) return value;\n"
    "  ulong lost = value.low << (64 + by) != 0;\n"
    "  return (wide){value.high >> -by,\n"
    "                value.high << (64 + by) | mul_hi(value.low, 1UL << (64 + by)) | lost};\n"
    "}\n"
    "INLINE wide difference(wide larger, wide smaller) {\n"
    "  return (wide){larger.high - smaller.high - (larger.low < smaller.low), larger.low - smaller.low};\n"
    "}\n"
    "INLINE wide term_at(dyadic start, dyadic step, ulong index, int *exponent, bool *negative) {\n"
    "  wide first = {0, start.magnitude};\n"
    "  wide added = {mul_hi(step.magnitude, index), step.magnitude * index};\n"
    "  int first_top = start.exponent + bit_length(first);\n"
    "  int added_top = step.exponent + bit_length(added);\n"
    "  *exponent = (!index || (first.low && first_top > added_top) ? first_top : added_top) - 126;\n"
    "  first = scale_to_odd(first, start.exponent - *exponent);\n"
    "  added = scale_to_odd(added, step.exponent - *exponent);\n"
    "  bool is_below = first.high != added.high ? first.high < added.high : first.low < added.low;\n"
    "  *negative = is_below ? step.negative : start.negative;\n"
    "  if (start.negative != step.negative)\n"
    "    return is_below ? difference(added, first) : difference(first, added);\n"
    "  ulong low = first.low + added.low;\n"
    "  return (wide){first.high + added.high + (low < first.low), low};\n"
    "}\n"
    "INLINE ulong float_bits(wide term, int exponent, int precision, int min_exponent) {\n"
    "  int top = max(exponent + bit_length(term) - 1, min_exponent);\n"
    "  if (top > 1 - min_exponent) return (ulong)(3 - 2 * min_exponent) << (precision - 1);\n"
    "  ulong kept = scale_to_odd(term, exponent - (top - precision - 1)).low;\n"
    "  ulong rounded = (kept + 1 + (kept >> 2 & 1)) >> 2;\n"
    "  return ((ulong)(top - min_exponent) << (precision - 1)) + rounded;\n"
    "}\n"
    "INLINE ulong integer_bits(wide term, int exponent, bool negative, int size, bool is_signed) {\n"
    "  ulong largest = ULONG_MAX >> (64 - 8 * size + is_signed);\n"
    "  ulong limit = !negative ? largest : is_signed ? largest + 1 : 0;\n"
    "  wide doubled = scale_to_odd(term, exponent + 1);\n"
    "  ulong whole = doubled.low >> 1 | (doubled.high ? 1UL << 63 : 0);\n"
    "  whole = bit_length(term) + exponent > 64 ? limit : min(whole, limit);\n"
    "  return negative ? -whole : whole;\n"
    "}\n"
    "INLINE ulong wrapped(dyadic number) {\n"
    "  ulong magnitude = number.magnitude << number.exponent;\n"
    "  return number.negative ? -magnitude : magnitude;\n"
    "}\n"
    "kernel void arange(global uchar *out, long offset, long stride, long count, dyadic start,\n"
    "                   dyadic step, int4 format, int wraps, long first_group) {\n"
    "  long index = GLOBAL_ID;\n"
    "  if (index >= count) return;\n"
    "  int size = format.x;\n"
    "  ulong bits = 0;\n"
    "  if (wraps) {\n"
    "    bits = wrapped(start) + index * wrapped(step);\n"
    "  } else {\n"
    "    int exponent;\n"
    "    bool negative;\n"
    "    wide term = term_at(start, step, index, &exponent, &negative);\n"
    "    if (bit_length(term)) {\n"
    "      bits = format.y ? float_bits(term, exponent, format.y, format.z) | (ulong)negative\n"
    "                                                                             << (8 * size - 1)\n"
    "                      : integer_bits(term, exponent, negative, size, format.w);\n"
    "    }\n"
    "  }\n"
    "  out += offset + index * stride * size;\n"
    "  if (size == 8) *(global ulong *)out = bits;\n"
    "  if (size == 4) *(global uint *)out = (uint)bits;\n"
    "  if (size == 2) *(global ushort *)out = (ushort)bits;\n"
    "  if (size == 1) *out = (uchar)bits;\n"
    "}\n";

const char opmint_xpu_shaping__band_cl[] =
    "#if WIDTH == 1\n"
    "typedef uchar element;\n"
    "#elif WIDTH == 2\n"
    "typedef ushort element;\n"
    "#elif WIDTH == 4\n"
    "typedef uint element;\n"
    "#elif WIDTH == 8\n"
    "typedef ulong element;\n"
    "#else\n"
    "typedef ulong2 element;\n"
    "#endif\n"
    "typedef struct {\n"
    "  long shape[16], from_strides[16], to_strides[16];\n"
    "  long from_offset, to_offset;\n"
    "  long begin, end;\n"
    "  long rank, count;\n"
    "} band;\n"
    "kernel void copy_band(global const element *from, global element *to, band task, long first_group) {\n"
    "  long index = GLOBAL_ID;\n"
    "  if (index >= task.count) return;\n"
    "  long diagonal = 0, source = task.from_offset, target = task.to_offset;\n"
    "  for (int d = 0; d < task.rank; d++) {\n"
    "    long outer = d + 1 < task.rank ? index / task.shape[d] : 0;\n"
    "    long coordinate = index - outer * task.shape[d];\n"
    "    diagonal += d == 0 ? coordinate : d == 1 ? -coordinate : 0;\n"
    "    source += coordinate * task.from_strides[d];\n"
    "    target += coordinate * task.to_strides[d];\n"
    "    index = outer;\n"
    "  }\n"
    "  element value = 0;\n"
    "  if (diagonal >= task.begin && diagonal < task.end) value = from[source];\n"
    "  to[target] = value;\n"
    "}\n";

const char opmint_xpu_where_cl[] =
    "INLINE void element_where(uchar condition, V x, V y, V *out) { *out = condition ? x : y; }\n"
    "INLINE void element_where_grad(uchar condition, V out_grad, V *x_grad, V *y_grad) {\n"
    "  *x_grad = condition ? out_grad : (V)0;\n"
    "  *y_grad = condition ? (V)0 : out_grad;\n"
    "}\n"
    "INLINE void element_where_double_grad(uchar condition, V grad_x_grad, V grad_y_grad,\n"
    "                                      V *grad_out_grad) {\n"
    "  *grad_out_grad = condition ? grad_x_grad : grad_y_grad;\n"
    "}\n";

const char opmint_xpu_dtypes_cl[] =
    "#ifndef OPMINT_IMPL_DTYPES_BITS_H\n"
    "#define OPMINT_IMPL_DTYPES_BITS_H\n"
    "#define FLOAT32_MAGNITUDE 0x7fffffff\n"
    "#define FLOAT32_INFINITY 0x7f800000\n"
    "#define FLOAT32_QUIET 0x00400000\n"
    "#ifdef __OPENCL_VERSION__\n"
    "#define bits_of as_uint\n"
    "#define float_of as_float\n"
    "#else\n"
    "INLINE uint32_t bits_of(float value) {\n"
    "  uint32_t bits = 0;\n"
    "  memcpy(&bits, &value, sizeof bits);\n"
    "  return bits;\n"
    "}\n"
    "INLINE float float_of(uint32_t bits) {\n"
    "  float value = 0;\n"
    "  memcpy(&value, &bits, sizeof value);\n"
    "  return value;\n"
    "}\n"
    "#endif\n"
    "INLINE float power_of_two(int exponent) { return float_of((uint32_t)(exponent + 127) << 23); }\n"
    "typedef struct minifloat {\n"
    "  int exponent;\n"
    "  int fraction;\n"
    "  bool has_infinity;\n"
    "} minifloat;\n"
    "INLINE int minifloat_bias(minifloat format) { return (1 << (format.exponent - 1)) - 1; }\n"
    "INLINE int32_t minifloat_overflow(minifloat format) {\n"
    "  int32_t all = (1 << (format.exponent + format.fraction)) - 1;\n"
    "  return format.has_infinity ? all >> format.fraction << format.fraction : all;\n"
    "}\n"
    "INLINE float minifloat_decode(minifloat format, uint32_t code) {\n"
    "  int width = format.exponent + format.fraction;\n"
    "  int bias = minifloat_bias(format);\n"
    "  int32_t magnitude = (int32_t)code & ((1 << width) - 1);\n"
    "  uint32_t shifted = (uint32_t)magnitude << (23 - format.fraction);\n"
    "  uint32_t subnormal = bits_of((float)magnitude * power_of_two(1 - bias - format.fraction));\n"
    "  bool is_nan = magnitude + !format.has_infinity > minifloat_overflow(format);\n"
    "  uint32_t bits = shifted + ((uint32_t)(127 - bias) << 23);\n"
    "  bits = magnitude < 1 << format.fraction ? subnormal : bits;\n"
    "  bits = magnitude >= minifloat_overflow(format) ? shifted | FLOAT32_INFINITY : bits;\n"
    "  bits = is_nan ? bits | FLOAT32_QUIET : bits;\n"
    "  return float_of(bits | code >> width << 31);\n"
    "}\n"
    "INLINE uint32_t minifloat_encode(minifloat format, float value) {\n"
    "  int bias = minifloat_bias(format);\n"
    "  int dropped = 23 - format.fraction;\n"
    "  uint32_t magnitude = bits_of(value) & FLOAT32_MAGNITUDE;\n"
    "  uint32_t rounded = magnitude + (1U << (dropped - 1)) - 1 + (magnitude >> dropped & 1);\n"
    "  int32_t code = (int32_t)(rounded >> dropped) - ((127 - bias) << format.fraction);\n"
    "  float anchor = power_of_two(24 - bias - format.fraction);\n"
    "  int32_t subnormal = (int32_t)(bits_of(float_of(magnitude) + anchor) - bits_of(anchor));\n"
    "  int32_t overflow = minifloat_overflow(format);\n"
    "  int32_t payload =\n"
    "      (int32_t)((magnitude | FLOAT32_QUIET) >> dropped) & ((1 << format.fraction) - 1);\n"
    "  code = (int32_t)magnitude < (128 - bias) << 23 ? subnormal : code;\n"
    "  code = code < overflow ? code : overflow;\n"
    "  code = (int32_t)magnitude > FLOAT32_INFINITY ? overflow | payload : code;\n"
    "  return (uint32_t)code | bits_of(value) >> 31 << (format.exponent + format.fraction);\n"
    "}\n"
    "#endif\n"
    "#define dtype_bool_storage uint8_t\n"
    "#define dtype_bool_value uint8_t\n"
    "#define dtype_bool_real uint8_t\n"
    "#define dtype_bool_bits uint8_t\n"
    "#define dtype_bool_total uint8_t\n"
    "#define dtype_bool_kind KIND_BOOL\n"
    "#define dtype_bool_size 1\n"
    "#define dtype_bool_decode(x) ((x) != 0)\n"
    "#define dtype_bool_encode(x) (x)\n"
    "#define dtype_int8_storage int8_t\n"
    "#define dtype_int8_value int8_t\n"
    "#define dtype_int8_real int8_t\n"
    "#define dtype_int8_bits uint8_t\n"
    "#define dtype_int8_total ulong\n"
    "#define dtype_int8_kind KIND_SIGNED\n"
    "#define dtype_int8_size 1\n"
    "#define dtype_int8_decode(x) (x)\n"
    "#define dtype_int8_encode(x) (x)\n"
    "#define dtype_uint8_storage uint8_t\n"
    "#define dtype_uint8_value uint8_t\n"
    "#define dtype_uint8_real uint8_t\n"
    "#define dtype_uint8_bits uint8_t\n"
    "#define dtype_uint8_total ulong\n"
    "#define dtype_uint8_kind KIND_UNSIGNED\n"
    "#define dtype_uint8_size 1\n"
    "#define dtype_uint8_decode(x) (x)\n"
    "#define dtype_uint8_encode(x) (x)\n"
    "#define dtype_int16_storage int16_t\n"
    "#define dtype_int16_value int16_t\n"
    "#define dtype_int16_real int16_t\n"
    "#define dtype_int16_bits uint16_t\n"
    "#define dtype_int16_total ulong\n"
    "#define dtype_int16_kind KIND_SIGNED\n"
    "#define dtype_int16_size 2\n"
    "#define dtype_int16_decode(x) (x)\n"
    "#define dtype_int16_encode(x) (x)\n"
    "#define dtype_uint16_storage uint16_t\n"
    "#define dtype_uint16_value uint16_t\n"
    "#define dtype_uint16_real uint16_t\n"
    "#define dtype_uint16_bits uint16_t\n"
    "#define dtype_uint16_total ulong\n"
    "#define dtype_uint16_kind KIND_UNSIGNED\n"
    "#define dtype_uint16_size 2\n"
    "#define dtype_uint16_decode(x) (x)\n"
    "#define dtype_uint16_encode(x) (x)\n"
    "#define dtype_int32_storage int32_t\n"
    "#define dtype_int32_value int32_t\n"
    "#define dtype_int32_real int32_t\n"
    "#define dtype_int32_bits uint32_t\n"
    "#define dtype_int32_total ulong\n"
    "#define dtype_int32_kind KIND_SIGNED\n"
    "#define dtype_int32_size 4\n"
    "#define dtype_int32_decode(x) (x)\n"
    "#define dtype_int32_encode(x) (x)\n"
    "#define dtype_uint32_storage uint32_t\n"
    "#define dtype_uint32_value uint32_t\n"
    "#define dtype_uint32_real uint32_t\n"
    "#define dtype_uint32_bits uint32_t\n"
    "#define dtype_uint32_total ulong\n"
    "#define dtype_uint32_kind KIND_UNSIGNED\n"
    "#define dtype_uint32_size 4\n"
    "#define dtype_uint32_decode(x) (x)\n"
    "#define dtype_uint32_encode(x) (x)\n"
    "#define dtype_int64_storage int64_t\n"
    "#define dtype_int64_value int64_t\n"
    "#define dtype_int64_real int64_t\n"
    "#define dtype_int64_bits uint64_t\n"
    "#define dtype_int64_total ulong\n"
    "#define dtype_int64_kind KIND_SIGNED\n"
    "#define dtype_int64_size 8\n"
    "#define dtype_int64_decode(x) (x)\n"
    "#define dtype_int64_encode(x) (x)\n"
    "#define dtype_uint64_storage uint64_t\n"
    "#define dtype_uint64_value uint64_t\n"
    "#define dtype_uint64_real uint64_t\n"
    "#define dtype_uint64_bits uint64_t\n"
    "#define dtype_uint64_total ulong\n"
    "#define dtype_uint64_kind KIND_UNSIGNED\n"
    "#define dtype_uint64_size 8\n"
    "#define dtype_uint64_decode(x) (x)\n"
    "#define dtype_uint64_encode(x) (x)\n"
    "#ifndef OPMINT_IMPL_DTYPES_FLOAT16_H\n"
    "#define OPMINT_IMPL_DTYPES_FLOAT16_H\n"
    "#define float16_last_ordered 0x7c00\n"
    "#ifdef __OPENCL_VERSION__\n"
    "INLINE float float16_to_float32(uint16_t code) { return vload_half(0, (const half *)&code); }\n"
    "INLINE uint16_t float16_from_float32(float value) {\n"
    "  uint16_t code = 0;\n"
    "  vstore_half_rte(value, 0, (half *)&code);\n"
    "  return code;\n"
    "}\n"
    "#else\n"
    "INLINE float float16_to_float32(uint16_t code) {\n"
    "  return minifloat_decode((minifloat){5, 10, true}, code);\n"
    "}\n"
    "INLINE uint16_t float16_from_float32(float value) {\n"
    "  return (uint16_t)minifloat_encode((minifloat){5, 10, true}, value);\n"
    "}\n"
    "#endif\n"
    "#ifdef HAS_FLOAT16_INSTRUCTIONS\n"
    "#define float16_has_lanes 1\n"
    "#define float16_load_lanes load_float16\n"
    "#define float16_store_lanes store_float16\n"
    "#endif\n"
    "#endif\n"
    "#define dtype_float16_storage uint16_t\n"
    "#define dtype_float16_value float\n"
    "#define dtype_float16_real float\n"
    "#define dtype_float16_bits uint16_t\n"
    "#define dtype_float16_total float\n"
    "#define dtype_float16_kind KIND_FLOAT\n"
    "#define dtype_float16_size 2\n"
    "#define dtype_float16_decode(x) float16_to_float32(x)\n"
    "#define dtype_float16_encode(x) float16_from_float32(x)\n"
    "#ifndef OPMINT_IMPL_DTYPES_BFLOAT16_H\n"
    "#define OPMINT_IMPL_DTYPES_BFLOAT16_H\n"
    "#define bfloat16_last_ordered 0x7f80\n"
    "INLINE float bfloat16_to_float32(uint16_t code) { return float_of((uint32_t)code << 16); }\n"
    "INLINE uint16_t bfloat16_from_float32(float value) {\n"
    "  uint32_t bits = bits_of(value);\n"
    "  uint32_t rounded = bits + 0x7fff + (bits >> 16 & 1);\n"
    "  return (uint16_t)((value != value ? bits | FLOAT32_QUIET : rounded) >> 16);\n"
    "}\n"
    "#ifdef VECTOR_BYTES\n"
    "#define bfloat16_has_lanes 1\n"
    "INLINE vf32 bfloat16_load_lanes(const uint16_t *from) { return (vf32)(load_widened(from) << 16); }\n"
    "INLINE vu32 bfloat16_round_lanes(vf32 values) {\n"
    "  vu32 bits = (vu32)values;\n"
    "#ifdef HAS_MASK_REGISTERS\n"
    "  return rounded_to_upper_halves(bits);\n"
    "#else\n"
    "  vu32 rounded = bits + 0x7fff + (bits >> 16 & 1);\n"
    "  vi32 is_nan = values != values;\n"
    "  return (vu32)select_lanes((vu8)is_nan, (vu8)(bits | FLOAT32_QUIET), (vu8)rounded);\n"
    "#endif\n"
    "}\n"
    "INLINE void bfloat16_store_lanes(uint16_t *to, vf32 values) {\n"
    "  store_upper_halves(to, bfloat16_round_lanes(values));\n"
    "}\n"
    "#define bfloat16_has_parts 1\n"
    "INLINE vf32 bfloat16_load_part(const uint16_t *from, int part) {\n"
    "  const vu32 codes = (vu32)load_vector(from);\n"
    "  return (vf32)(part ? codes & 0xffff0000 : codes << 16);\n"
    "}\n"
    "INLINE vu16 bfloat16_join_parts(vf32 even, vf32 odd) {\n"
    "  if (__builtin_expect(any_nan_f32(even, odd), 0)) {\n"
    "    return zip_upper_halves(bfloat16_round_lanes(even), bfloat16_round_lanes(odd));\n"
    "  }\n"
    "  const vu16 kept = zip_upper_halves((vu32)even, (vu32)odd);\n"
    "  const vu16 dropped = zip_lower_halves((vu32)even, (vu32)odd);\n"
    "  return kept - (vu16)((vi16)((dropped | (kept & 1)) ^ 0x8000) > 0);\n"
    "}\n"
    "INLINE void bfloat16_store_parts(uint16_t *to, const vf32 *parts) {\n"
    "  store_vector(to, (vu8)bfloat16_join_parts(parts[0], parts[1]));\n"
    "}\n"
    "#endif\n"
    "#endif\n"
    "#define dtype_bfloat16_storage uint16_t\n"
    "#define dtype_bfloat16_value float\n"
    "#define dtype_bfloat16_real float\n"
    "#define dtype_bfloat16_bits uint16_t\n"
    "#define dtype_bfloat16_total float\n"
    "#define dtype_bfloat16_kind KIND_FLOAT\n"
    "#define dtype_bfloat16_size 2\n"
    "#define dtype_bfloat16_decode(x) bfloat16_to_float32(x)\n"
    "#define dtype_bfloat16_encode(x) bfloat16_from_float32(x)\n"
    "#define dtype_float32_storage float\n"
    "#define dtype_float32_value float\n"
    "#define dtype_float32_real float\n"
    "#define dtype_float32_bits uint32_t\n"
    "#define dtype_float32_total float\n"
    "#define dtype_float32_kind KIND_FLOAT\n"
    "#define dtype_float32_size 4\n"
    "#define dtype_float32_decode(x) (x)\n"
    "#define dtype_float32_encode(x) (x)\n"
    "#define dtype_float64_storage double\n"
    "#define dtype_float64_value double\n"
    "#define dtype_float64_real double\n"
    "#define dtype_float64_bits uint64_t\n"
    "#define dtype_float64_total double\n"
    "#define dtype_float64_kind KIND_FLOAT\n"
    "#define dtype_float64_size 8\n"
    "#define dtype_float64_decode(x) (x)\n"
    "#define dtype_float64_encode(x) (x)\n"
    "#define dtype_complex64_storage float2\n"
    "#define dtype_complex64_value float2\n"
    "#define dtype_complex64_real float\n"
    "#define dtype_complex64_bits uint64_t\n"
    "#define dtype_complex64_total float2\n"
    "#define dtype_complex64_kind KIND_COMPLEX\n"
    "#define dtype_complex64_size 8\n"
    "#define dtype_complex64_decode(x) (x)\n"
    "#define dtype_complex64_encode(x) (x)\n"
    "#define dtype_complex128_storage double2\n"
    "#define dtype_complex128_value double2\n"
    "#define dtype_complex128_real double\n"
    "#define dtype_complex128_bits uint64_t\n"
    "#define dtype_complex128_total double2\n"
    "#define dtype_complex128_kind KIND_COMPLEX\n"
    "#define dtype_complex128_size 16\n"
    "#define dtype_complex128_decode(x) (x)\n"
    "#define dtype_complex128_encode(x) (x)\n"
    "#ifndef OPMINT_IMPL_DTYPES_FLOAT8_E4M3FN_H\n"
    "#define OPMINT_IMPL_DTYPES_FLOAT8_E4M3FN_H\n"
    "#define float8_e4m3fn_last_ordered 0x7e\n"
    "INLINE float float8_e4m3fn_to_float32(uint8_t code) {\n"
    "  return minifloat_decode((minifloat){4, 3, false}, code);\n"
    "}\n"
    "INLINE uint8_t float8_e4m3fn_from_float32(float value) {\n"
    "  return (uint8_t)minifloat_encode((minifloat){4, 3, false}, value);\n"
    "}\n"
    "#endif\n"
    "#define dtype_float8_e4m3fn_storage uint8_t\n"
    "#define dtype_float8_e4m3fn_value float\n"
    "#define dtype_float8_e4m3fn_real float\n"
    "#define dtype_float8_e4m3fn_bits uint8_t\n"
    "#define dtype_float8_e4m3fn_total float\n"
    "#define dtype_float8_e4m3fn_kind KIND_FLOAT\n"
    "#define dtype_float8_e4m3fn_size 1\n"
    "#define dtype_float8_e4m3fn_decode(x) float8_e4m3fn_to_float32(x)\n"
    "#define dtype_float8_e4m3fn_encode(x) float8_e4m3fn_from_float32(x)\n"
    "#ifndef OPMINT_IMPL_DTYPES_FLOAT8_E5M2_H\n"
    "#define OPMINT_IMPL_DTYPES_FLOAT8_E5M2_H\n"
    "#define float8_e5m2_last_ordered 0x7c\n"
    "INLINE float float8_e5m2_to_float32(uint8_t code) {\n"
    "  return minifloat_decode((minifloat){5, 2, true}, code);\n"
    "}\n"
    "INLINE uint8_t float8_e5m2_from_float32(float value) {\n"
    "  return (uint8_t)minifloat_encode((minifloat){5, 2, true}, value);\n"
    "}\n"
    "#endif\n"
    "#define dtype_float8_e5m2_storage uint8_t\n"
    "#define dtype_float8_e5m2_value float\n"
    "#define dtype_float8_e5m2_real float\n"
    "#define dtype_float8_e5m2_bits uint8_t\n"
    "#define dtype_float8_e5m2_total float\n"
    "#define dtype_float8_e5m2_kind KIND_FLOAT\n"
    "#define dtype_float8_e5m2_size 1\n"
    "#define dtype_float8_e5m2_decode(x) float8_e5m2_to_float32(x)\n"
    "#define dtype_float8_e5m2_encode(x) float8_e5m2_from_float32(x)\n";

#include "impl/xpu/attention/launchers.h"
#include "impl/xpu/index/launchers.h"
#include "impl/xpu/launchers.h"
#include "impl/xpu/matmul/launchers.h"
#include "impl/xpu/shaping/launchers.h"

#define BIT(dtype) OPMINT_BIT(OPMINT_##dtype)

static opmint_status stub_all_raw(const xpu_job *job) {
  return launch_all_raw(job, job->call->args[0].as.tensor, job->call->args[1].as.ints,
                        job->call->args[2].as.boolean, job->call->args[3].as.boolean,
                        job->call->outputs[0]);
}

static opmint_status stub_any(const xpu_job *job) {
  return launch_any(job, job->call->args[0].as.tensor, job->call->args[1].as.ints,
                    job->call->args[2].as.boolean, job->call->outputs[0]);
}

static opmint_status stub_arange(const xpu_job *job) {
  return launch_arange(job, job->call->args[0].as.scalar, job->call->args[2].as.scalar,
                       job->call->outputs[0]);
}

static opmint_status stub_argmax(const xpu_job *job) {
  return launch_argmax(job, job->call->args[0].as.tensor, job->call->args[1].as.integer,
                       job->call->outputs[0]);
}

static opmint_status stub_argmin(const xpu_job *job) {
  return launch_argmin(job, job->call->args[0].as.tensor, job->call->args[1].as.integer,
                       job->call->outputs[0]);
}

static opmint_status stub_assign(const xpu_job *job) {
  return launch_assign(job, job->call->args[0].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_attention(const xpu_job *job) {
  return launch_attention(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                          job->call->args[2].as.tensor, job->call->args[3].as.tensor,
                          job->call->args[4].as.boolean, job->call->args[5].as.real,
                          job->call->outputs[0]);
}

static opmint_status stub_attention_grad(const xpu_job *job) {
  return launch_attention_grad(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                               job->call->args[2].as.tensor, job->call->args[3].as.tensor,
                               job->call->args[4].as.tensor, job->call->args[5].as.boolean,
                               job->call->args[6].as.real, job->call->outputs[0],
                               job->call->outputs[1], job->call->outputs[2], job->call->outputs[3]);
}

static opmint_status stub_cast(const xpu_job *job) {
  return launch_cast(job, job->call->args[0].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_concat(const xpu_job *job) {
  return launch_concat(job, job->call->args[0].as.tensors, job->call->args[1].as.integer,
                       job->call->outputs[0]);
}

static opmint_status stub_concat_grad(const xpu_job *job) {
  return launch_concat_grad(job, job->call->args[0].as.tensors, job->call->args[1].as.tensor,
                            job->call->args[2].as.integer,
                            job->call->outputs + 0, job->call->output_count - 0);
}

static opmint_status stub_cumsum(const xpu_job *job) {
  return launch_cumsum(job, job->call->args[0].as.tensor, job->call->args[1].as.integer,
                       job->call->outputs[0]);
}

static opmint_status stub_cumsum_grad(const xpu_job *job) {
  return launch_cumsum_grad(job, job->call->args[1].as.tensor, job->call->args[2].as.integer,
                            job->call->outputs[0]);
}

static opmint_status stub_embedding(const xpu_job *job) {
  return launch_embedding(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                          job->call->args[2].as.integer, job->call->outputs[0]);
}

static opmint_status stub_embedding_grad(const xpu_job *job) {
  return launch_embedding_grad(job, job->call->args[0].as.tensor, job->call->args[2].as.tensor,
                               job->call->args[3].as.integer, job->call->outputs[0]);
}

static opmint_status stub_expand(const xpu_job *job) {
  return launch_assign(job, job->call->args[0].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_expand_as(const xpu_job *job) {
  return launch_assign(job, job->call->args[0].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_expand_as_grad(const xpu_job *job) {
  return launch_sum_to_shape(job, job->call->args[1].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_expand_grad(const xpu_job *job) {
  return launch_sum_to_shape(job, job->call->args[1].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_full(const xpu_job *job) {
  return launch_full(job, job->call->args[1].as.scalar, job->call->outputs[0]);
}

static opmint_status stub_index_select(const xpu_job *job) {
  return launch_index_select(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                             job->call->args[2].as.integer, job->call->outputs[0]);
}

static opmint_status stub_index_select_grad(const xpu_job *job) {
  return launch_index_select_grad(job, job->call->args[1].as.tensor, job->call->args[2].as.tensor,
                                  job->call->args[3].as.integer, job->call->outputs[0]);
}

static opmint_status stub_matmul(const xpu_job *job) {
  return launch_matmul(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                       job->call->args[2].as.boolean, job->call->args[3].as.boolean,
                       job->call->outputs[0]);
}

static opmint_status stub_matmul_double_grad(const xpu_job *job) {
  return launch_matmul_double_grad(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                                   job->call->args[2].as.tensor, job->call->args[3].as.tensor,
                                   job->call->args[4].as.tensor, job->call->args[5].as.boolean,
                                   job->call->args[6].as.boolean, job->call->outputs[0],
                                   job->call->outputs[1], job->call->outputs[2]);
}

static opmint_status stub_matmul_grad(const xpu_job *job) {
  return launch_matmul_grad(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                            job->call->args[2].as.tensor, job->call->args[3].as.boolean,
                            job->call->args[4].as.boolean, job->call->outputs[0],
                            job->call->outputs[1]);
}

static opmint_status stub_reshape(const xpu_job *job) {
  return launch_reshape(job, job->call->args[0].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_reshape_grad(const xpu_job *job) {
  return launch_reshape(job, job->call->args[1].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_rope(const xpu_job *job) {
  return launch_rope(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                     job->call->args[2].as.tensor, job->call->args[3].as.boolean,
                     job->call->outputs[0]);
}

static opmint_status stub_rope_double_grad(const xpu_job *job) {
  return launch_rope_double_grad(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                                 job->call->args[2].as.tensor, job->call->args[3].as.tensor,
                                 job->call->args[4].as.tensor, job->call->args[5].as.tensor,
                                 job->call->args[6].as.tensor, job->call->args[7].as.boolean,
                                 job->call->outputs[0], job->call->outputs[1],
                                 job->call->outputs[2], job->call->outputs[3]);
}

static opmint_status stub_rope_grad(const xpu_job *job) {
  return launch_rope_grad(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                          job->call->args[2].as.tensor, job->call->args[3].as.tensor,
                          job->call->args[4].as.boolean, job->call->outputs[0],
                          job->call->outputs[1], job->call->outputs[2]);
}

static opmint_status stub_slice(const xpu_job *job) {
  return launch_slice(job, job->call->args[0].as.tensor, job->call->args[1].as.ints,
                      job->call->args[2].as.ints, job->call->args[3].as.ints,
                      job->call->args[4].as.ints, job->call->outputs[0]);
}

static opmint_status stub_slice_grad(const xpu_job *job) {
  return launch_slice_grad(job, job->call->args[1].as.tensor, job->call->args[2].as.ints,
                           job->call->args[3].as.ints, job->call->args[4].as.ints,
                           job->call->args[5].as.ints, job->call->outputs[0]);
}

static opmint_status stub_split(const xpu_job *job) {
  return launch_split(job, job->call->args[0].as.tensor, job->call->args[1].as.ints,
                      job->call->args[2].as.integer,
                      job->call->outputs + 0, job->call->output_count - 0);
}

static opmint_status stub_stack(const xpu_job *job) {
  return launch_concat(job, job->call->args[0].as.tensors, job->call->args[1].as.integer,
                       job->call->outputs[0]);
}

static opmint_status stub_stack_grad(const xpu_job *job) {
  return launch_concat_grad(job, job->call->args[0].as.tensors, job->call->args[1].as.tensor,
                            job->call->args[2].as.integer,
                            job->call->outputs + 0, job->call->output_count - 0);
}

static opmint_status stub_sum(const xpu_job *job) {
  return launch_sum(job, job->call->args[0].as.tensor, job->call->args[1].as.ints,
                    job->call->args[3].as.boolean, job->call->outputs[0]);
}

static opmint_status stub_sum_grad(const xpu_job *job) {
  return launch_sum_grad(job, job->call->args[1].as.tensor, job->call->args[2].as.ints,
                         job->call->args[3].as.boolean, job->call->args[4].as.boolean,
                         job->call->outputs[0]);
}

static opmint_status stub_take_along_axis(const xpu_job *job) {
  return launch_take_along_axis(job, job->call->args[0].as.tensor, job->call->args[1].as.tensor,
                                job->call->args[2].as.integer, job->call->outputs[0]);
}

static opmint_status stub_take_along_axis_grad(const xpu_job *job) {
  return launch_take_along_axis_grad(job, job->call->args[1].as.tensor,
                                     job->call->args[2].as.tensor, job->call->args[3].as.integer,
                                     job->call->outputs[0]);
}

static opmint_status stub_tile(const xpu_job *job) {
  return launch_tile(job, job->call->args[0].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_tile_grad(const xpu_job *job) {
  return launch_tile_grad(job, job->call->args[1].as.tensor, job->call->outputs[0]);
}

static opmint_status stub_topk(const xpu_job *job) {
  return launch_topk(job, job->call->args[0].as.tensor, job->call->args[2].as.integer,
                     job->call->args[3].as.boolean, job->call->outputs[0], job->call->outputs[1]);
}

static opmint_status stub_transpose(const xpu_job *job) {
  return launch_transpose(job, job->call->args[0].as.tensor, job->call->args[1].as.ints,
                          job->call->outputs[0]);
}

static opmint_status stub_transpose_grad(const xpu_job *job) {
  return launch_transpose_grad(job, job->call->args[0].as.tensor, job->call->args[1].as.ints,
                               job->call->outputs[0]);
}

static opmint_status stub_tril(const xpu_job *job) {
  return launch_tril(job, job->call->args[0].as.tensor, job->call->args[1].as.integer,
                     job->call->outputs[0]);
}

static opmint_status stub_tril_grad(const xpu_job *job) {
  return launch_tril(job, job->call->args[0].as.tensor, job->call->args[1].as.integer,
                     job->call->outputs[0]);
}

static opmint_status stub_triu(const xpu_job *job) {
  return launch_triu(job, job->call->args[0].as.tensor, job->call->args[1].as.integer,
                     job->call->outputs[0]);
}

static opmint_status stub_triu_grad(const xpu_job *job) {
  return launch_triu(job, job->call->args[0].as.tensor, job->call->args[1].as.integer,
                     job->call->outputs[0]);
}

const xpu_kernel opmint_xpu_kernels[] = {
    {
        .op = "abs",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_abs(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "abs_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_x_grad = v2;"
            "V t2 = (V)-0.0;"
            "if (WANTED(4)) t2 = formula_where((v_x != (V)0), formula_mul(v_grad_x_grad, formula_sign(v_x)), (V)0);"
            "if (WANTED(3)) v3 = (V)0;"
            "if (WANTED(4)) v4 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "abs_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_where((v_x != (V)0), formula_mul(v_out_grad, formula_sign(v_x)), (V)0);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "abs_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p4 && WANTED(7);"
            "const V v_x = v0;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "V t2 = (V)-0.0;"
            "if (g0) t2 = formula_mul(v_grad_grad_out_grad, formula_sign(v_x));"
            "V t3 = (V)-0.0;"
            "if (WANTED(7)) t3 = formula_where((v_x != (V)0), (p4 ? t2 : (V)0), (V)0);"
            "if (WANTED(5)) v5 = (V)0;"
            "if (WANTED(6)) v6 = (V)0;"
            "if (WANTED(7)) v7 = t3;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "adamw",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_param = v0;"
            "const V v_grad = v1;"
            "const V v_learning_rate = v2;"
            "const V v_moment1 = v3;"
            "const V v_moment2 = v4;"
            "const V t5 = formula_add(formula_mul(v_moment1, a8), formula_mul(v_grad, formula_sub((V)1, a8)));"
            "const V t6 = formula_mul(v_grad, formula_mul(v_grad, formula_sub((V)1, a9)));"
            "const V t7 = formula_add(formula_mul(v_moment2, a9), t6);"
            "const V t8 = formula_mul(t7, formula_div((V)1, formula_sub((V)1, a7)));"
            "const V t9 = formula_mul(t5, formula_div((V)1, formula_sub((V)1, a6)));"
            "const V t10 = formula_mul(v_learning_rate, formula_div(t9, formula_add(a10, formula_sqrt(t8))));"
            "V v_master_param = (V)-0.0;"
            "if (p5) v_master_param = v5;"
            "const V t12 = (p5 ? v_master_param : (V)NAN);"
            "const V t13 = formula_mul(formula_where(formula_isnan(t12), v_param, t12), formula_sub((V)1, formula_mul(v_learning_rate, a11)));"
            "const V t14 = formula_sub(t13, t10);"
            "if (WANTED(6)) v6 = t14;"
            "if (WANTED(7)) v7 = t5;"
            "if (WANTED(8)) v8 = t7;"
            "if (WANTED(9)) v9 = t14;"
            "}",
        .element.attributes = "V a6, V a7, V a8, V a9, V a10, V a11,",
        .attributes = (const uint8_t[]){6, 7, 8, 9, 10, 11},
        .attribute_count = 6,
        .moves = false,
    },
    {
        .op = "add",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V t2 = formula_add(v_x, v_y);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "add_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p2 || p3;"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p2) v_grad_x_grad = v2;"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p3) v_grad_y_grad = v3;"
            "V t2 = (V)-0.0;"
            "if (g0) t2 = formula_add(v_grad_x_grad, v_grad_y_grad);"
            "v4 = (g0 ? t2 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "add_grad",
        .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
                  BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_out_grad = v2;"
            "if (WANTED(3)) v3 = v_out_grad;"
            "if (WANTED(4)) v4 = v_out_grad;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "add_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_grad_grad_out_grad = v2;"
            "if (WANTED(3)) v3 = v_grad_grad_out_grad;"
            "if (WANTED(4)) v4 = v_grad_grad_out_grad;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "all_raw",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_all_raw,
    },
    {
        .op = "any",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_any,
    },
    {
        .op = "arange",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_arange,
    },
    {
        .op = "argmax",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_argmax,
    },
    {
        .op = "argmin",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_argmin,
    },
    {
        .op = "assign",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_assign,
    },
    {
        .op = "attention",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_attention,
    },
    {
        .op = "attention_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_attention_grad,
    },
    {
        .op = "cast",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_cast,
    },
    {
        .op = "clip",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_where(((a1 <= v_x) && (v_x <= a2)), v_x, formula_minimum(formula_maximum(v_x, a1), a2));"
            "v1 = t1;"
            "}",
        .element.attributes = "V a1, V a2,",
        .attributes = (const uint8_t[]){1, 2},
        .attribute_count = 2,
        .moves = false,
    },
    {
        .op = "clip_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_x_grad = v2;"
            "V t2 = (V)-0.0;"
            "if (WANTED(4)) t2 = formula_where(((a3 <= v_x) && (v_x <= a4)), v_grad_x_grad, (V)0);"
            "if (WANTED(3)) v3 = (V)0;"
            "if (WANTED(4)) v4 = t2;"
            "}",
        .element.attributes = "V a3, V a4,",
        .attributes = (const uint8_t[]){3, 4},
        .attribute_count = 2,
        .moves = false,
    },
    {
        .op = "clip_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_where(((a2 <= v_x) && (v_x <= a3)), v_out_grad, (V)0);"
            "v2 = t2;"
            "}",
        .element.attributes = "V a2, V a3,",
        .attributes = (const uint8_t[]){2, 3},
        .attribute_count = 2,
        .moves = false,
    },
    {
        .op = "concat",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_concat,
    },
    {
        .op = "concat_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_concat_grad,
    },
    {
        .op = "cos",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_cos(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "cos_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "V t3 = (V)-0.0;"
            "if (WANTED(4)) t3 = formula_neg(formula_mul(v_grad_x_grad, formula_sin(v_x)));"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t4 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, formula_cos(v_x)));"
            "  t5 = formula_neg(t4);"
            "}"
            "if (WANTED(3)) v3 = t5;"
            "if (WANTED(4)) v4 = t3;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "cos_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_neg(formula_mul(v_out_grad, formula_sin(v_x)));"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "cos_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = (p3 && WANTED(5)) || (p4 && WANTED(7));"
            "const bool g1 = p3 && WANTED(7);"
            "const bool g2 = p3 && WANTED(5);"
            "const bool g3 = p4 && WANTED(5);"
            "const bool g4 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g5 = p3 && WANTED(6);"
            "const bool g6 = p4 && WANTED(7);"
            "const bool g7 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g8 = p3 || p4;"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_grad_x = v2;"
            "const V t3 = formula_cos(v_x);"
            "const V t4 = formula_mul(v_grad_grad_x, t3);"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "V t7 = (V)-0.0;"
            "if (g0) t7 = formula_sin(v_x);"
            "V t8 = (V)-0.0;"
            "if (g1) t8 = formula_neg(formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t3)));"
            "V t9 = (V)-0.0;"
            "if (g2) t9 = formula_mul(v_grad_x_grad, formula_mul(v_grad_grad_x, formula_mul(v_grad_out, t7)));"
            "V t10 = (V)-0.0;"
            "if (g3) t10 = formula_mul(v_grad_grad_out_grad, t4);"
            "V t11 = (V)-0.0;"
            "if (g4) t11 = formula_sub(t9, (p4 ? t10 : (V)0));"
            "V t12 = (V)-0.0;"
            "if (g5) t12 = formula_neg(formula_mul(v_grad_x_grad, t4));"
            "V t13 = (V)-0.0;"
            "if (g6) t13 = formula_mul(v_grad_grad_out_grad, t7);"
            "V t14 = (V)-0.0;"
            "if (g7) t14 = formula_sub(t8, (p4 ? t13 : (V)0));"
            "if (WANTED(5)) v5 = (g8 ? t11 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t12 : (V)0);"
            "if (WANTED(7)) v7 = (g8 ? t14 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "cross_entropy",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "long r3;"
            "V r5;"
            "int r6;"
            "{ AT_ROW;"
            "const long v_label = READ(1);"
            "const int t1 = formula_index_le((long)0, v_label) && formula_index_lt(v_label, (long)plan.length);"
            "const V t2 = formula_where(t1, (V)1, (V)NAN);"
            "const int t3 = formula_index_eq(v_label, a2);"
            "r3 = v_label;"
            "r5 = t2;"
            "r6 = t3;"
            "}"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_logits = READ(0);"
            "const long t1 = index;"
            "const V t2 = formula_where(formula_index_eq(t1, r3), v_logits, (V)0);"
            "accumulate(REDUCE_MAX, &s0, v_logits);"
            "accumulate(REDUCE_SUM, &s1, t2);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r7;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = r1;"
            "const V t2 = formula_sub(t0, t1);"
            "r7 = t2;"
            "}"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_logits = READ(0);"
            "const V t1 = formula_exp_of_negative(formula_sub(r0, v_logits));"
            "accumulate(REDUCE_SUM, &s2, t1);"
            "}"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "{ AT_ROW;"
            "const V t0 = r5;"
            "const int t1 = r6;"
            "const V t2 = r7;"
            "const V t3 = r2;"
            "const V t4 = formula_where(t1, (V)0, formula_mul(t0, formula_add(t2, formula_log(t3))));"
            "WRITE_PER_ROW(2, t4);"
            "}"
            "}",
        .element.attributes = "long a2,",
        .attributes = (const uint8_t[]){2},
        .attribute_count = 1,
        .moves = false,
        .whole_attributes = 0x1,
        .uses_index = true,
    },
    {
        .op = "cross_entropy_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(4) || WANTED(5);"
            "long r4;"
            "V r6;"
            "int r7;"
            "{ AT_ROW;"
            "const long v_label = READ(1);"
            "const int t1 = formula_index_le((long)0, v_label) && formula_index_lt(v_label, (long)plan.length);"
            "const V t2 = formula_where(t1, (V)1, (V)NAN);"
            "const int t3 = formula_index_eq(v_label, a4);"
            "r4 = v_label;"
            "r6 = t2;"
            "r7 = t3;"
            "}"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_logits = READ(0);"
            "const V v_grad_logits_grad = READ(3);"
            "long t2 = {0};"
            "V t3 = (V)-0.0;"
            "if (WANTED(5)) {"
            "  t2 = index;"
            "  t3 = formula_where(formula_index_eq(t2, r4), v_grad_logits_grad, (V)0);"
            "}"
            "accumulate(REDUCE_MAX, &s0, v_logits);"
            "if (WANTED(5)) accumulate(REDUCE_SUM, &s1, t3);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r10;"
            "{ AT_ROW;"
            "const V t0 = r6;"
            "V t1 = (V)-0.0;"
            "V t2 = (V)-0.0;"
            "if (WANTED(5)) {"
            "  t1 = r1;"
            "  t2 = formula_mul(t0, t1);"
            "}"
            "r10 = t2;"
            "}"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "share s3 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_logits = READ(0);"
            "const V v_grad_logits_grad = READ(3);"
            "const V t2 = formula_exp_of_negative(formula_sub(r0, v_logits));"
            "const V t3 = formula_mul(v_grad_logits_grad, t2);"
            "accumulate(REDUCE_SUM, &s2, t2);"
            "accumulate(REDUCE_SUM, &s3, t3);"
            "}"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "const V r3 = JOIN_SHARES(REDUCE_SUM, s3);"
            "V r8;"
            "V r9;"
            "{ AT_ROW;"
            "const V v_grad_loss = READ(2);"
            "const V t1 = r6;"
            "const int t2 = r7;"
            "const V t3 = r2;"
            "const V t4 = r3;"
            "V t5 = (V)-0.0;"
            "if (g0) t5 = formula_div(t1, t3);"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t6 = formula_mul(v_grad_loss, t5);"
            "  t7 = formula_mul(v_grad_loss, formula_div(formula_neg(t5), t3));"
            "  t8 = formula_mul(t4, t7);"
            "}"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (WANTED(5)) {"
            "  t9 = r10;"
            "  t10 = formula_where(t2, (V)0, formula_sub(formula_mul(t5, t4), t9));"
            "}"
            "r8 = t6;"
            "r9 = t8;"
            "if (WANTED(5)) WRITE_PER_ROW(5, t10);"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_logits = READ(0);"
            "const V v_grad_logits_grad = READ(3);"
            "const V t2 = formula_exp_of_negative(formula_sub(r0, v_logits));"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t3 = formula_add(formula_mul(v_grad_logits_grad, formula_mul(t2, r8)), formula_mul(t2, r9));"
            "  t4 = formula_where(r7, (V)0, t3);"
            "}"
            "if (WANTED(4)) WRITE(4, t4);"
            "}"
            "}",
        .element.attributes = "long a4,",
        .attributes = (const uint8_t[]){4},
        .attribute_count = 1,
        .moves = false,
        .whole_attributes = 0x1,
        .uses_index = true,
    },
    {
        .op = "cross_entropy_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "long r2;"
            "V r4;"
            "int r5;"
            "V r7;"
            "{ AT_ROW;"
            "const long v_label = READ(1);"
            "const V v_loss_grad = READ(2);"
            "const int t2 = formula_index_le((long)0, v_label) && formula_index_lt(v_label, (long)plan.length);"
            "const V t3 = formula_where(t2, (V)1, (V)NAN);"
            "const int t4 = formula_index_eq(v_label, a3);"
            "const V t5 = formula_where(t4, (V)0, formula_neg(formula_mul(v_loss_grad, t3)));"
            "r2 = v_label;"
            "r4 = t3;"
            "r5 = t4;"
            "r7 = t5;"
            "}"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_logits = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_logits);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_logits = READ(0);"
            "const V t1 = formula_exp_of_negative(formula_sub(r0, v_logits));"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r6;"
            "{ AT_ROW;"
            "const V v_loss_grad = READ(2);"
            "const V t1 = r4;"
            "const V t2 = r1;"
            "const V t3 = formula_mul(v_loss_grad, formula_div(t1, t2));"
            "r6 = t3;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_logits = READ(0);"
            "const long t1 = index;"
            "const V t2 = formula_mul(formula_exp_of_negative(formula_sub(r0, v_logits)), r6);"
            "const V t3 = formula_add(formula_where(r5, (V)0, t2), formula_where(formula_index_eq(t1, r2), r7, (V)0));"
            "WRITE(3, t3);"
            "}"
            "}",
        .element.attributes = "long a3,",
        .attributes = (const uint8_t[]){3},
        .attribute_count = 1,
        .moves = false,
        .whole_attributes = 0x1,
        .uses_index = true,
    },
    {
        .op = "cumsum",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_cumsum,
    },
    {
        .op = "cumsum_grad",
        .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
                  BIT(FLOAT64),
        .launch = stub_cumsum_grad,
    },
    {
        .op = "divide",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V t2 = formula_div(v_x, v_y);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "divide_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p4 && WANTED(7);"
            "const bool g1 = p4 && WANTED(6);"
            "const bool g2 = p3 && WANTED(6);"
            "const bool g3 = p4 && WANTED(5);"
            "const bool g4 = (p3 && WANTED(6)) || (p4 && WANTED(6));"
            "const bool g5 = p3 && WANTED(7);"
            "const bool g6 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g7 = p3 || p4;"
            "const V v_x = v0;"
            "const V v_grad_out = v2;"
            "const V v_y = v1;"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p4) v_grad_y_grad = v4;"
            "const int t4 = ((p4 ? v_grad_y_grad : (V)0) < (V)0) || ((V)0 < (p4 ? v_grad_y_grad : (V)0));"
            "const V t5 = formula_where((t4 && ((v_grad_out < (V)0) || ((V)0 < v_grad_out))), (V)1, (V)0);"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "if (g0) {"
            "  t6 = formula_div(formula_mul(v_x, formula_where(t4, (V)1, (V)0)), v_y);"
            "  t7 = formula_mul(v_grad_y_grad, formula_div(formula_neg(t6), v_y));"
            "}"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (g1) {"
            "  t8 = formula_div(formula_neg(formula_div(formula_mul(v_x, t5), v_y)), v_y);"
            "  t9 = formula_mul(v_grad_out, formula_div(formula_neg(formula_mul(t8, (V)2)), v_y));"
            "  t10 = formula_mul(v_grad_y_grad, t9);"
            "}"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V t12 = (V)-0.0;"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "if (g2) {"
            "  t12 = formula_where(((v_grad_x_grad < (V)0) || ((V)0 < v_grad_x_grad)), (V)1, (V)0);"
            "  t13 = formula_neg(formula_div(formula_mul(v_grad_out, t12), v_y));"
            "  t14 = formula_mul(v_grad_x_grad, formula_div(t13, v_y));"
            "}"
            "V t15 = (V)-0.0;"
            "V t16 = (V)-0.0;"
            "if (g3) {"
            "  t15 = formula_mul(v_grad_out, formula_div(formula_div(formula_neg(t5), v_y), v_y));"
            "  t16 = formula_mul(v_grad_y_grad, t15);"
            "}"
            "V t17 = (V)-0.0;"
            "if (g4) t17 = formula_add(t14, t10);"
            "V t18 = (V)-0.0;"
            "if (g5) t18 = formula_div(v_grad_x_grad, v_y);"
            "V t19 = (V)-0.0;"
            "if (g6) t19 = formula_add(t18, t7);"
            "if (WANTED(5)) v5 = (p4 ? t16 : (V)0);"
            "if (WANTED(6)) v6 = (g7 ? t17 : (V)0);"
            "if (WANTED(7)) v7 = (g7 ? t19 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "divide_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v3;"
            "const V v_y = v1;"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (WANTED(5)) {"
            "  t3 = formula_where(((v_out_grad < (V)0) || ((V)0 < v_out_grad)), (V)1, (V)0);"
            "  t4 = formula_div(formula_neg(formula_div(formula_mul(v_x, t3), v_y)), v_y);"
            "  t5 = formula_mul(v_out_grad, t4);"
            "}"
            "V t6 = (V)-0.0;"
            "if (WANTED(4)) t6 = formula_div(v_out_grad, v_y);"
            "if (WANTED(4)) v4 = t6;"
            "if (WANTED(5)) v5 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "elementwise_pow",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V t2 = formula_power(v_x, v_y);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "elementwise_pow_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p4 && WANTED(7);"
            "const bool g1 = p3 && WANTED(7);"
            "const bool g2 = p4 && WANTED(5);"
            "const bool g3 = p4 && WANTED(6);"
            "const bool g4 = p3 && WANTED(5);"
            "const bool g5 = p3 && WANTED(6);"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V v_grad_out = v2;"
            "const V t3 = formula_power(v_x, v_y);"
            "const int t4 = (v_grad_out < (V)0) || ((V)0 < v_grad_out);"
            "const V t5 = formula_sign(t3);"
            "const V t6 = formula_sub(v_y, (V)1);"
            "const V t7 = formula_power(v_x, t6);"
            "const V t8 = formula_sign(t7);"
            "const int t9 = (formula_abs(v_y) == (V)INFINITY) && (t7 == (V)0);"
            "const V t10 = formula_where(t9, (V)1, v_y);"
            "const int t11 = v_y != (V)0;"
            "const int t12 = v_x == (V)0;"
            "const int t13 = t12 && ((V)0 <= v_y);"
            "const int t14 = v_x == (V)INFINITY;"
            "const int t15 = t11 && t14;"
            "const V t16 = formula_log(v_x);"
            "const V t17 = formula_where(t15, (V)1, t16);"
            "const int t18 = t6 != (V)0;"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p4) v_grad_y_grad = v4;"
            "const int t21 = ((p4 ? v_grad_y_grad : (V)0) < (V)0) || ((V)0 < (p4 ? v_grad_y_grad : (V)0));"
            "const int t22 = t4 && t21;"
            "const V t23 = formula_where(t22, (V)1, (V)0);"
            "const V t24 = formula_mul(formula_where(t22, t3, t5), t23);"
            "const int t25 = ((p3 ? v_grad_x_grad : (V)0) < (V)0) || ((V)0 < (p3 ? v_grad_x_grad : (V)0));"
            "const int t26 = t4 && t25;"
            "const V t27 = formula_where(t26, (V)1, (V)0);"
            "const V t28 = formula_mul(formula_where(t26, t7, t8), t27);"
            "V t29 = (V)-0.0;"
            "V t30 = (V)-0.0;"
            "if (g0) {"
            "  t29 = formula_mul(formula_where(t21, t3, t5), formula_where(t21, (V)1, (V)0));"
            "  t30 = formula_mul(v_grad_y_grad, formula_mul(t29, t17));"
            "}"
            "V t31 = (V)-0.0;"
            "V t32 = (V)-0.0;"
            "if (g1) {"
            "  t31 = formula_mul(formula_where(t25, t7, t8), formula_where(t25, (V)1, (V)0));"
            "  t32 = formula_mul(v_grad_x_grad, formula_mul(t31, t10));"
            "}"
            "V t33 = (V)-0.0;"
            "V t34 = (V)-0.0;"
            "V t35 = (V)-0.0;"
            "if (g2) {"
            "  t33 = formula_mul(formula_mul(t23, formula_where(t22, t7, t8)), t10);"
            "  t34 = formula_mul(v_grad_y_grad, formula_mul(v_grad_out, formula_mul(t33, t17)));"
            "  t35 = formula_mul(v_grad_y_grad, formula_mul(v_grad_out, formula_div(t24, v_x)));"
            "}"
            "V t36 = (V)-0.0;"
            "V t37 = (V)-0.0;"
            "if (g3) {"
            "  t36 = formula_mul(v_grad_out, formula_mul(t17, formula_mul(t24, t17)));"
            "  t37 = formula_mul(v_grad_y_grad, t36);"
            "}"
            "V t38 = (V)-0.0;"
            "V t39 = (V)-0.0;"
            "V t40 = (V)-0.0;"
            "V t41 = (V)-0.0;"
            "V t42 = (V)-0.0;"
            "if (g4) {"
            "  t38 = formula_power(v_x, formula_sub(t6, (V)1));"
            "  t39 = formula_mul(t27, formula_where(t26, t38, formula_sign(t38)));"
            "  t40 = formula_where(((formula_abs(t6) == (V)INFINITY) && (t38 == (V)0)), (V)1, t6);"
            "  t41 = formula_mul(v_grad_out, formula_mul(t10, formula_mul(t39, t40)));"
            "  t42 = formula_mul(v_grad_x_grad, t41);"
            "}"
            "V t43 = (V)-0.0;"
            "V t44 = (V)-0.0;"
            "V t45 = (V)-0.0;"
            "if (WANTED(5)) {"
            "  t43 = formula_add(formula_where(t18, (p3 ? t42 : (V)0), (V)0), formula_where(t13, (V)0, (p4 ? t34 : (V)0)));"
            "  t44 = formula_where(t13, (V)0, formula_where(t15, (V)0, (p4 ? t35 : (V)0)));"
            "  t45 = formula_add(formula_where(t11, t43, (V)0), t44);"
            "}"
            "V t46 = (V)-0.0;"
            "V t47 = (V)-0.0;"
            "V t48 = (V)-0.0;"
            "if (g5) {"
            "  t46 = formula_mul(t10, formula_mul(t28, formula_where((t14 && t18), (V)1, t16)));"
            "  t47 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t46));"
            "  t48 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t28));"
            "}"
            "V t49 = (V)-0.0;"
            "V t50 = (V)-0.0;"
            "V t51 = (V)-0.0;"
            "V t52 = (V)-0.0;"
            "if (WANTED(6)) {"
            "  t49 = formula_where((t12 && ((V)0 <= t6)), (V)0, (p3 ? t47 : (V)0));"
            "  t50 = formula_add(formula_where(t13, (V)0, (p4 ? t37 : (V)0)), formula_where(t11, t49, (V)0));"
            "  t51 = formula_where(t9, (V)0, formula_where(t11, (p3 ? t48 : (V)0), (V)0));"
            "  t52 = formula_add(t50, t51);"
            "}"
            "V t53 = (V)-0.0;"
            "if (WANTED(7)) t53 = formula_add(formula_where(t11, (p3 ? t32 : (V)0), (V)0), formula_where(t13, (V)0, (p4 ? t30 : (V)0)));"
            "if (WANTED(5)) v5 = t45;"
            "if (WANTED(6)) v6 = t52;"
            "if (WANTED(7)) v7 = t53;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "elementwise_pow_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V v_out_grad = v2;"
            "const int t3 = (v_out_grad < (V)0) || ((V)0 < v_out_grad);"
            "const V t4 = formula_where(t3, (V)1, (V)0);"
            "const int t5 = v_y != (V)0;"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t6 = formula_power(v_x, v_y);"
            "  t7 = formula_where((t5 && (v_x == (V)INFINITY)), (V)1, formula_log(v_x));"
            "  t8 = formula_mul(formula_mul(formula_where(t3, t6, formula_sign(t6)), t4), t7);"
            "  t9 = formula_where(((v_x == (V)0) && ((V)0 <= v_y)), (V)0, formula_mul(v_out_grad, t8));"
            "}"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "V t12 = (V)-0.0;"
            "V t13 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t10 = formula_power(v_x, formula_sub(v_y, (V)1));"
            "  t11 = formula_mul(t4, formula_where(t3, t10, formula_sign(t10)));"
            "  t12 = formula_where(((formula_abs(v_y) == (V)INFINITY) && (t10 == (V)0)), (V)1, v_y);"
            "  t13 = formula_where(t5, formula_mul(v_out_grad, formula_mul(t11, t12)), (V)0);"
            "}"
            "if (WANTED(3)) v3 = t13;"
            "if (WANTED(4)) v4 = t9;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "elu",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_where(((V)0 < v_x), v_x, formula_mul(a1, formula_expm1(v_x)));"
            "v1 = t1;"
            "}",
        .element.attributes = "V a1,",
        .attributes = (const uint8_t[]){1},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "elu_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(3) || WANTED(4);"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const int t3 = (V)0 < v_x;"
            "const int t4 = ((v_grad_out < (V)0) || ((V)0 < v_grad_out)) && ((v_grad_x_grad < (V)0) || ((V)0 < v_grad_x_grad));"
            "V t5 = (V)-0.0;"
            "if (g0) t5 = formula_exp(v_x);"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t6 = formula_mul(formula_where(t4, t5, formula_sign(t5)), formula_where(t4, (V)1, (V)0));"
            "  t7 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, formula_mul(a3, t6)));"
            "  t8 = formula_where(t3, (V)0, t7);"
            "}"
            "V t9 = (V)-0.0;"
            "if (WANTED(4)) t9 = formula_mul(v_grad_x_grad, formula_where(t3, (V)1, formula_mul(a3, t5)));"
            "if (WANTED(3)) v3 = t8;"
            "if (WANTED(4)) v4 = t9;"
            "}",
        .element.attributes = "V a3,",
        .attributes = (const uint8_t[]){3},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "elu_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_where(((V)0 < v_x), (V)1, formula_mul(a2, formula_exp(v_x)));"
            "const V t3 = formula_mul(v_out_grad, t2);"
            "v2 = t3;"
            "}",
        .element.attributes = "V a2,",
        .attributes = (const uint8_t[]){2},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "embedding",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_embedding,
    },
    {
        .op = "embedding_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_embedding_grad,
    },
    {
        .op = "equal",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .element.source = opmint_xpu_compare_cl,
        .element.statement =
            "element_equal(v0, v1, &v2)",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "erf",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_erf(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "erf_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(3) || WANTED(4);"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "V t3 = (V)-0.0;"
            "if (WANTED(3)) t3 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "V t4 = (V)-0.0;"
            "if (g0) t4 = formula_exp(formula_neg(formula_mul(v_x, v_x)));"
            "V t5 = (V)-0.0;"
            "if (WANTED(4)) t5 = formula_mul(v_grad_x_grad, formula_mul(t4, (V)1.1283791670955126));"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t6 = formula_mul(formula_mul(t4, formula_mul(t3, (V)2)), (V)1.1283791670955126);"
            "  t7 = formula_neg(formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t6)));"
            "}"
            "if (WANTED(3)) v3 = t7;"
            "if (WANTED(4)) v4 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "erf_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_mul(formula_exp(formula_neg(formula_mul(v_x, v_x))), (V)1.1283791670955126);"
            "const V t3 = formula_mul(v_out_grad, t2);"
            "v2 = t3;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "erfc",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_erfc(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "erfc_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(3) || WANTED(4);"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "V t3 = (V)-0.0;"
            "if (WANTED(3)) t3 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "V t4 = (V)-0.0;"
            "if (g0) t4 = formula_exp(formula_neg(formula_mul(v_x, v_x)));"
            "V t5 = (V)-0.0;"
            "if (WANTED(4)) t5 = formula_mul(v_grad_x_grad, formula_mul(t4, (V)-1.1283791670955126));"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t6 = formula_mul(formula_mul(t4, formula_mul(t3, (V)2)), (V)-1.1283791670955126);"
            "  t7 = formula_neg(formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t6)));"
            "}"
            "if (WANTED(3)) v3 = t7;"
            "if (WANTED(4)) v4 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "erfc_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_mul(formula_exp(formula_neg(formula_mul(v_x, v_x))), (V)-1.1283791670955126);"
            "const V t3 = formula_mul(v_out_grad, t2);"
            "v2 = t3;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "exp",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_exp(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "exp_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_out = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "V t3 = (V)-0.0;"
            "if (WANTED(3)) t3 = formula_mul(v_grad_out, v_grad_x_grad);"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) t4 = formula_mul(v_out, v_grad_x_grad);"
            "if (WANTED(3)) v3 = t3;"
            "if (WANTED(4)) v4 = t4;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "exp_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_out = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_mul(v_out, v_out_grad);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "expand",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_expand,
    },
    {
        .op = "expand_as",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_expand_as,
    },
    {
        .op = "expand_as_grad",
        .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
                  BIT(FLOAT64),
        .launch = stub_expand_as_grad,
    },
    {
        .op = "expand_grad",
        .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
                  BIT(FLOAT64),
        .launch = stub_expand_grad,
    },
    {
        .op = "expm1",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_expm1(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "expm1_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const V t3 = formula_exp(v_x);"
            "const int t4 = (v_grad_x_grad < (V)0) || ((V)0 < v_grad_x_grad);"
            "const V t5 = formula_sign(t3);"
            "const int t6 = t4 && ((v_grad_out < (V)0) || ((V)0 < v_grad_out));"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t7 = formula_mul(formula_where(t4, t3, t5), formula_where(t4, (V)1, (V)0));"
            "  t8 = formula_mul(v_grad_x_grad, t7);"
            "}"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t9 = formula_mul(formula_where(t6, t3, t5), formula_where(t6, (V)1, (V)0));"
            "  t10 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t9));"
            "}"
            "if (WANTED(3)) v3 = t10;"
            "if (WANTED(4)) v4 = t8;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "expm1_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_exp(v_x);"
            "const int t3 = (v_out_grad < (V)0) || ((V)0 < v_out_grad);"
            "const V t4 = formula_mul(formula_where(t3, t2, formula_sign(t2)), formula_where(t3, (V)1, (V)0));"
            "const V t5 = formula_mul(v_out_grad, t4);"
            "v2 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "floor",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_floor(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "floor_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "if (WANTED(3)) v3 = (V)0;"
            "if (WANTED(4)) v4 = (V)0;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "floor_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "v2 = (V)0;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "full",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_full,
    },
    {
        .op = "gelu",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_mul(formula_erfc(formula_mul(v_x, (V)-0.7071067811865476)), (V)0.5);"
            "const V t2 = formula_mul(formula_at_least(v_x, (V)-1024), t1);"
            "v1 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "gelu_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const V t4 = formula_mul(v_x, (V)-0.7071067811865476);"
            "const V t5 = formula_exp(formula_neg(formula_mul(t4, t4)));"
            "const V t6 = formula_mul(formula_mul(t5, (V)-1.1283791670955126), (V)-0.7071067811865476);"
            "const V t7 = formula_mul(t6, (V)0.5);"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "V t12 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t8 = formula_mul(formula_mul(t1, (V)-0.7071067811865476), (V)2);"
            "  t9 = formula_mul(formula_mul(t5, formula_mul(t8, (V)-0.7071067811865476)), (V)-1.1283791670955126);"
            "  t10 = formula_mul(formula_mul(t9, (V)-0.7071067811865476), (V)0.5);"
            "  t11 = formula_mul(v_grad_out, formula_add(t7, formula_sub(t7, formula_mul(t1, t10))));"
            "  t12 = formula_mul(v_grad_x_grad, t11);"
            "}"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t13 = formula_add(formula_mul(formula_erfc(t4), (V)0.5), formula_mul(t1, t7));"
            "  t14 = formula_mul(v_grad_x_grad, t13);"
            "}"
            "if (WANTED(3)) v3 = t12;"
            "if (WANTED(4)) v4 = t14;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "gelu_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_out_grad = v1;"
            "const V t3 = formula_mul(v_x, (V)-0.7071067811865476);"
            "const V t4 = formula_mul(formula_exp(formula_neg(formula_mul(t3, t3))), (V)-1.1283791670955126);"
            "const V t5 = formula_mul(formula_mul(t4, (V)-0.7071067811865476), (V)0.5);"
            "const V t6 = formula_add(formula_mul(formula_erfc(t3), (V)0.5), formula_mul(t1, t5));"
            "const V t7 = formula_mul(v_out_grad, t6);"
            "v2 = t7;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "gelu_tanh",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_mul(formula_mul(v_x, v_x), (V)0.07135481627260025);"
            "const V t2 = formula_mul(v_x, formula_add(t1, (V)1.5957691216057308));"
            "const V t3 = formula_sigmoid_given(t2, formula_exp_of_negative(formula_abs(t2)));"
            "const V t4 = formula_mul(formula_at_least(v_x, (V)-1024), t3);"
            "v1 = t4;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "gelu_tanh_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const V t4 = formula_mul(formula_mul(v_x, v_x), (V)0.07135481627260025);"
            "const V t5 = formula_add(formula_mul(formula_mul(t1, t1), (V)0.07135481627260025), (V)1.5957691216057308);"
            "const V t6 = formula_mul(v_x, formula_add(t4, (V)1.5957691216057308));"
            "const V t7 = formula_exp_of_negative(formula_abs(t6));"
            "const V t8 = formula_sigmoid_given(t6, t7);"
            "const V t9 = formula_mul(formula_mul(t1, (V)2), (V)0.07135481627260025);"
            "const V t10 = formula_add(t5, formula_mul(t1, t9));"
            "const V t11 = formula_sigmoid_given(formula_neg(t6), t7);"
            "const V t12 = formula_mul(t8, t11);"
            "const V t13 = formula_mul(t10, t12);"
            "V t14 = (V)-0.0;"
            "if (WANTED(4)) t14 = formula_mul(v_grad_x_grad, formula_add(t8, formula_mul(t1, t13)));"
            "V t15 = (V)-0.0;"
            "V t16 = (V)-0.0;"
            "V t17 = (V)-0.0;"
            "V t18 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t15 = formula_add(t9, formula_add(t9, formula_mul(t1, (V)0.1427096325452005)));"
            "  t16 = formula_mul(t10, formula_sub(formula_mul(t11, t13), formula_mul(t8, t13)));"
            "  t17 = formula_add(t13, formula_mul(t1, formula_add(formula_mul(t12, t15), t16)));"
            "  t18 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, formula_add(t13, t17)));"
            "}"
            "if (WANTED(3)) v3 = t18;"
            "if (WANTED(4)) v4 = t14;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "gelu_tanh_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_out_grad = v1;"
            "const V t3 = formula_mul(formula_mul(v_x, v_x), (V)0.07135481627260025);"
            "const V t4 = formula_add(formula_mul(formula_mul(t1, t1), (V)0.07135481627260025), (V)1.5957691216057308);"
            "const V t5 = formula_mul(v_x, formula_add(t3, (V)1.5957691216057308));"
            "const V t6 = formula_exp_of_negative(formula_abs(t5));"
            "const V t7 = formula_sigmoid_given(t5, t6);"
            "const V t8 = formula_mul(formula_mul(t1, (V)2), (V)0.07135481627260025);"
            "const V t9 = formula_mul(t7, formula_sigmoid_given(formula_neg(t5), t6));"
            "const V t10 = formula_mul(t1, formula_mul(formula_add(t4, formula_mul(t1, t8)), t9));"
            "const V t11 = formula_mul(v_out_grad, formula_add(t7, t10));"
            "v2 = t11;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "gelu_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p4 && WANTED(7);"
            "const bool g1 = p3 && WANTED(7);"
            "const bool g2 = p3 && WANTED(5);"
            "const bool g3 = p4 && WANTED(5);"
            "const bool g4 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g5 = p3 && WANTED(6);"
            "const bool g6 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g7 = p3 || p4;"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_grad_out = v1;"
            "const V v_grad_grad_x = v2;"
            "const V t4 = formula_mul(v_x, (V)-0.7071067811865476);"
            "const V t5 = formula_exp(formula_neg(formula_mul(t4, t4)));"
            "const V t6 = formula_mul(formula_mul(t5, (V)-1.1283791670955126), (V)-0.7071067811865476);"
            "const V t7 = formula_mul(t6, (V)0.5);"
            "const V t8 = formula_mul(formula_mul(t1, (V)-0.7071067811865476), (V)2);"
            "const V t9 = formula_mul(t8, (V)-0.7071067811865476);"
            "const V t10 = formula_mul(t5, t9);"
            "const V t11 = formula_mul(formula_mul(t10, (V)-1.1283791670955126), (V)-0.7071067811865476);"
            "const V t12 = formula_mul(t11, (V)0.5);"
            "const V t13 = formula_add(t7, formula_sub(t7, formula_mul(t1, t12)));"
            "const V t14 = formula_mul(v_grad_grad_x, t13);"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "V t17 = (V)-0.0;"
            "V t18 = (V)-0.0;"
            "if (g0) {"
            "  t17 = formula_add(formula_mul(formula_erfc(t4), (V)0.5), formula_mul(t1, t7));"
            "  t18 = formula_mul(v_grad_grad_out_grad, t17);"
            "}"
            "V t19 = (V)-0.0;"
            "if (g1) t19 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t13));"
            "V t20 = (V)-0.0;"
            "V t21 = (V)-0.0;"
            "V t22 = (V)-0.0;"
            "V t23 = (V)-0.0;"
            "V t24 = (V)-0.0;"
            "if (g2) {"
            "  t20 = formula_sub(formula_mul(t5, (V)1.0000000000000002), formula_mul(t9, t10));"
            "  t21 = formula_mul(formula_mul(t20, (V)-1.1283791670955126), (V)-0.7071067811865476);"
            "  t22 = formula_add(t12, formula_mul(t1, formula_mul(t21, (V)0.5)));"
            "  t23 = formula_mul(v_grad_out, formula_sub(formula_sub(formula_neg(t12), t22), t12));"
            "  t24 = formula_mul(v_grad_x_grad, formula_mul(v_grad_grad_x, t23));"
            "}"
            "V t25 = (V)-0.0;"
            "if (g3) t25 = formula_mul(v_grad_grad_out_grad, t14);"
            "V t26 = (V)-0.0;"
            "if (g4) t26 = formula_add(t24, t25);"
            "V t27 = (V)-0.0;"
            "if (g5) t27 = formula_mul(v_grad_x_grad, t14);"
            "V t28 = (V)-0.0;"
            "if (g6) t28 = formula_add(t19, t18);"
            "if (WANTED(5)) v5 = (g7 ? t26 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t27 : (V)0);"
            "if (WANTED(7)) v7 = (g7 ? t28 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "greater_equal",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_compare_cl,
        .element.statement =
            "element_greater_equal(v0, v1, &v2)",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "greater_than",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_compare_cl,
        .element.statement =
            "element_greater_than(v0, v1, &v2)",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "hardswish",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_div(formula_mul(v_x, formula_add(v_x, (V)3)), (V)6);"
            "const V t2 = formula_where((v_x <= (V)-3), (V)0, formula_where(((V)3 <= v_x), v_x, t1));"
            "v1 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "hardswish_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const int t3 = v_x <= (V)-3;"
            "const int t4 = (V)3 <= v_x;"
            "V t5 = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t5 = formula_div(formula_add(v_x, formula_add(v_x, (V)3)), (V)6);"
            "  t6 = formula_where(t3, (V)0, formula_mul(v_grad_x_grad, formula_where(t4, (V)1, t5)));"
            "}"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t7 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, formula_div((V)2, (V)6)));"
            "  t8 = formula_where(t3, (V)0, formula_where(t4, (V)0, t7));"
            "}"
            "if (WANTED(3)) v3 = t8;"
            "if (WANTED(4)) v4 = t6;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "hardswish_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_div(formula_add(v_x, formula_add(v_x, (V)3)), (V)6);"
            "const V t3 = formula_mul(v_out_grad, formula_where(((V)3 <= v_x), (V)1, t2));"
            "const V t4 = formula_where((v_x <= (V)-3), (V)0, t3);"
            "v2 = t4;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "index_select",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_index_select,
    },
    {
        .op = "index_select_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_index_select_grad,
    },
    {
        .op = "isfinite",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const int t1 = formula_abs(v_x) < (V)INFINITY;"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "isinf",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const int t1 = formula_abs(v_x) == (V)INFINITY;"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "isnan",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const int t1 = formula_isnan(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "layer_norm",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "V r3;"
            "{ AT_ROW;"
            "const V t0 = formula_to_number((long)plan.length);"
            "r3 = t0;"
            "}"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_SUM, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "V r4;"
            "V r6;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = r3;"
            "const V t2 = formula_div(t0, t1);"
            "V t3 = (V)-0.0;"
            "if (WANTED(4)) t3 = formula_mul(t2, t2);"
            "r4 = t2;"
            "r6 = t3;"
            "}"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(v_x, r4);"
            "const V t2 = formula_mul(t1, t1);"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "accumulate(REDUCE_SUM, &s2, t2);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "V r5;"
            "V r7;"
            "{ AT_ROW;"
            "const V t0 = r3;"
            "const V t1 = r4;"
            "const V t2 = r1;"
            "const V t3 = formula_div(t2, t0);"
            "const V t4 = r2;"
            "const V t5 = formula_sub(formula_div(t4, t0), formula_mul(t3, t3));"
            "const V t6 = formula_where((t5 < (V)0), (V)0, t5);"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t7 = r6;"
            "  t8 = formula_add(t1, formula_sub(t3, formula_where((t7 < t5), t3, (V)0)));"
            "}"
            "V t9 = (V)-0.0;"
            "if (WANTED(3)) t9 = formula_div((V)1, formula_sqrt(formula_add(a3, t6)));"
            "r5 = t3;"
            "r7 = t9;"
            "if (WANTED(4)) WRITE_PER_ROW(4, t8);"
            "if (WANTED(5)) WRITE_PER_ROW(5, t6);"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(v_x, r4);"
            "V v_scale = (V)-0.0;"
            "if (p1) v_scale = READ(1);"
            "V v_bias = (V)-0.0;"
            "if (p2) v_bias = READ(2);"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t4 = formula_mul(formula_mul(formula_sub(t1, r5), r7), (p1 ? v_scale : (V)1));"
            "  t5 = formula_add(v_bias, t4);"
            "}"
            "if (WANTED(3)) WRITE(3, t5);"
            "}"
            "}",
        .element.attributes = "V a3,",
        .attributes = (const uint8_t[]){3},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "layer_norm_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p5 && p6 && WANTED(9);"
            "const bool g1 = (p3 && p6) || (p6 && WANTED(12)) || (p6 && WANTED(13));"
            "const bool g2 = (p3 && p7 && WANTED(9)) || p6;"
            "const bool g3 = p3 && p6 && WANTED(9);"
            "const bool g4 = p6 && WANTED(14);"
            "const bool g5 = p3 && p6;"
            "const bool g6 = p3 && p7;"
            "const bool g7 = (p3 && p6) || (p3 && p7);"
            "const bool g8 = p3 && p7 && WANTED(9);"
            "const bool g9 = (p3 && p6 && WANTED(9)) || (p5 && p6 && WANTED(9));"
            "const bool g10 = (p3 && p6 && WANTED(9)) || (p3 && p7 && WANTED(9));"
            "const bool g11 = (p3 && p6 && WANTED(9)) || (p3 && p7 && WANTED(9)) || (p5 && p6 && WANTED(9));"
            "const bool g12 = (p3 && p6) || (p3 && p7) || (p5 && p6);"
            "const bool g13 = p7 && WANTED(12);"
            "const bool g14 = p3 && p6 && WANTED(10);"
            "const bool g15 = p6 && WANTED(12);"
            "const bool g16 = (p6 && WANTED(12)) || (p7 && WANTED(12));"
            "const bool g17 = (p6 && WANTED(12)) || (p7 && WANTED(12)) || (p8 && WANTED(12));"
            "V r9;"
            "V r11;"
            "V r23;"
            "V r26;"
            "{ AT_ROW;"
            "V v_grad_variance = (V)-0.0;"
            "if (p5) v_grad_variance = READ(5);"
            "const V t1 = formula_to_number((long)plan.length);"
            "const V t2 = formula_mul(formula_div(formula_div((V)1, t1), t1), (V)2);"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "if (g0) {"
            "  t3 = formula_div(v_grad_variance, t1);"
            "  t4 = formula_mul(v_grad_variance, t2);"
            "}"
            "r9 = t1;"
            "r11 = t3;"
            "r23 = t2;"
            "r26 = t4;"
            "}"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p6) v_grad_x_grad = READ(6);"
            "accumulate(REDUCE_SUM, &s0, v_x);"
            "if (p6) accumulate(REDUCE_SUM, &s1, v_grad_x_grad);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r10;"
            "V r17;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = r9;"
            "const V t2 = formula_div(t0, t1);"
            "V t3 = (V)-0.0;"
            "if (p6) t3 = r1;"
            "V t4 = (V)-0.0;"
            "if (g1) t4 = formula_div(t3, t1);"
            "r10 = t2;"
            "r17 = t4;"
            "if (WANTED(13)) WRITE_PER_ROW(13, (p6 ? t4 : (V)0));"
            "}"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "share s3 = no_share(REDUCE_SUM, plan.length);"
            "share s4 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(v_x, r10);"
            "const V t2 = formula_mul(t1, t1);"
            "const V t3 = formula_mul(t1, (V)2);"
            "V v_grad_x_grad = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (p6) {"
            "  v_grad_x_grad = READ(6);"
            "  t5 = formula_mul(v_grad_x_grad, t3);"
            "}"
            "accumulate(REDUCE_SUM, &s2, t1);"
            "accumulate(REDUCE_SUM, &s3, t2);"
            "if (p6) accumulate(REDUCE_SUM, &s4, t5);"
            "}"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "const V r3 = JOIN_SHARES(REDUCE_SUM, s3);"
            "const V r4 = JOIN_SHARES(REDUCE_SUM, s4);"
            "V r12;"
            "int r13;"
            "V r14;"
            "V r15;"
            "V r16;"
            "V r18;"
            "V r19;"
            "V r20;"
            "V r22;"
            "V r24;"
            "V r25;"
            "{ AT_ROW;"
            "const V t0 = r9;"
            "const V t1 = r2;"
            "const V t2 = formula_div(t1, t0);"
            "const V t3 = r3;"
            "const V t4 = formula_sub(formula_div(t3, t0), formula_mul(t2, t2));"
            "const int t5 = t4 < (V)0;"
            "const V t6 = formula_sqrt(formula_add(a9, formula_where(t5, (V)0, t4)));"
            "const V t7 = formula_div((V)1, t6);"
            "const V t8 = formula_div((V)0.5, t6);"
            "const V t9 = formula_mul(formula_div(t2, t0), (V)2);"
            "const V t10 = formula_mul(t8, t9);"
            "const V t11 = r23;"
            "V t12 = (V)-0.0;"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "V t15 = (V)-0.0;"
            "V t16 = (V)-0.0;"
            "if (g2) {"
            "  t12 = formula_div(t8, t0);"
            "  t13 = formula_div(t12, t6);"
            "  t14 = formula_div(formula_neg(t13), t6);"
            "  t15 = formula_div(t10, t6);"
            "  t16 = formula_div(t15, t6);"
            "}"
            "V t17 = (V)-0.0;"
            "V t18 = (V)-0.0;"
            "V t19 = (V)-0.0;"
            "if (p6) {"
            "  t17 = r1;"
            "  t18 = r4;"
            "  t19 = formula_add(formula_mul(t16, t17), formula_mul(t14, t18));"
            "}"
            "V t20 = (V)-0.0;"
            "V t21 = (V)-0.0;"
            "V t22 = (V)-0.0;"
            "V t23 = (V)-0.0;"
            "V t24 = (V)-0.0;"
            "V t25 = (V)-0.0;"
            "V t26 = (V)-0.0;"
            "V t27 = (V)-0.0;"
            "V t28 = (V)-0.0;"
            "V t29 = (V)-0.0;"
            "V t30 = (V)-0.0;"
            "if (g3) {"
            "  t20 = formula_div(formula_neg(formula_mul(t8, t12)), t6);"
            "  t21 = formula_div(formula_sub(formula_div(t20, t0), formula_mul(t12, t13)), t6);"
            "  t22 = formula_div(formula_sub(formula_neg(t21), formula_mul(t12, t14)), t6);"
            "  t23 = formula_div(formula_sub(formula_mul(t9, t20), formula_mul(t12, t15)), t6);"
            "  t24 = formula_div(formula_sub(t23, formula_mul(t12, t16)), t6);"
            "  t25 = formula_div(formula_mul(t8, t10), t6);"
            "  t26 = formula_div(formula_add(formula_div(t25, t0), formula_mul(t13, t10)), t6);"
            "  t27 = formula_div(formula_sub(formula_mul(t14, t10), t26), t6);"
            "  t28 = formula_div(formula_add(formula_mul(t9, t25), formula_mul(t10, t15)), t6);"
            "  t29 = formula_div(formula_add(t28, formula_mul(t10, t16)), t6);"
            "  t30 = formula_div(formula_div(formula_mul(t8, t11), t6), t6);"
            "}"
            "V t31 = (V)-0.0;"
            "if (g4) t31 = formula_sub(formula_div(t18, t0), formula_mul(t9, t17));"
            "V t32 = (V)-0.0;"
            "if (WANTED(14)) t32 = formula_where(t5, (V)0, (p6 ? t31 : (V)0));"
            "r12 = t2;"
            "r13 = t5;"
            "r14 = t7;"
            "r15 = t14;"
            "r16 = t16;"
            "r18 = t19;"
            "r19 = t22;"
            "r20 = t24;"
            "r22 = t27;"
            "r24 = t29;"
            "r25 = t30;"
            "if (WANTED(14)) WRITE_PER_ROW(14, t32);"
            "}"
            "share s5 = no_share(REDUCE_SUM, plan.length);"
            "share s6 = no_share(REDUCE_SUM, plan.length);"
            "share s7 = no_share(REDUCE_SUM, plan.length);"
            "share s8 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(formula_sub(v_x, r10), r12);"
            "V v_scale = (V)-0.0;"
            "if (p1) v_scale = READ(1);"
            "V v_grad_out = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (p3) {"
            "  v_grad_out = READ(3);"
            "  t4 = formula_mul(v_grad_out, t1);"
            "  t5 = formula_mul(v_grad_out, r14);"
            "}"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p6) v_grad_x_grad = READ(6);"
            "V v_grad_scale_grad = (V)-0.0;"
            "if (p7) v_grad_scale_grad = READ(7);"
            "const V t8 = (p1 ? v_scale : (V)1);"
            "const V t9 = formula_mul(t8, t1);"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "if (p3) {"
            "  t10 = formula_mul(v_grad_out, t9);"
            "  t11 = formula_mul(v_grad_out, t8);"
            "}"
            "V t12 = (V)-0.0;"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "if (g5) {"
            "  t12 = formula_mul(v_grad_x_grad, t11);"
            "  t13 = formula_mul(r17, t11);"
            "  t14 = formula_mul(r18, t11);"
            "}"
            "V t15 = (V)-0.0;"
            "V t16 = (V)-0.0;"
            "if (g6) {"
            "  t15 = formula_mul(v_grad_scale_grad, t4);"
            "  t16 = formula_mul(v_grad_scale_grad, t5);"
            "}"
            "V t17 = (V)-0.0;"
            "if (g7) t17 = formula_sub(formula_add(t12, t15), (g5 ? t13 : (V)0));"
            "V t18 = (V)-0.0;"
            "if (g8) t18 = formula_neg(t16);"
            "V t19 = (V)-0.0;"
            "if (g3) t19 = formula_neg(t14);"
            "if (p3) accumulate(REDUCE_SUM, &s5, t10);"
            "if (g7) accumulate(REDUCE_SUM, &s6, t17);"
            "if (g8) accumulate(REDUCE_SUM, &s7, t18);"
            "if (g3) accumulate(REDUCE_SUM, &s8, t19);"
            "}"
            "const V r5 = JOIN_SHARES(REDUCE_SUM, s5);"
            "const V r6 = JOIN_SHARES(REDUCE_SUM, s6);"
            "const V r7 = JOIN_SHARES(REDUCE_SUM, s7);"
            "const V r8 = JOIN_SHARES(REDUCE_SUM, s8);"
            "V r21;"
            "V r27;"
            "V r28;"
            "V r29;"
            "{ AT_ROW;"
            "const V t0 = r9;"
            "V t1 = (V)-0.0;"
            "V t2 = (V)-0.0;"
            "if (g0) {"
            "  t1 = r11;"
            "  t2 = r26;"
            "}"
            "V t3 = (V)-0.0;"
            "if (p3) t3 = r5;"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (g2) {"
            "  t4 = r15;"
            "  t5 = r16;"
            "}"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "V t12 = (V)-0.0;"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "if (g3) {"
            "  t6 = formula_mul(t3, t4);"
            "  t7 = r8;"
            "  t8 = r19;"
            "  t9 = r20;"
            "  t10 = r22;"
            "  t11 = r24;"
            "  t12 = r25;"
            "  t13 = formula_mul(t3, t12);"
            "  t14 = formula_div(t7, t0);"
            "}"
            "V t15 = (V)-0.0;"
            "if (g9) t15 = formula_mul(formula_add(t1, t6), (V)2);"
            "V t16 = (V)-0.0;"
            "V t17 = (V)-0.0;"
            "if (p6) {"
            "  t16 = r1;"
            "  t17 = r4;"
            "}"
            "V t18 = (V)-0.0;"
            "if (g7) t18 = r6;"
            "V t19 = (V)-0.0;"
            "V t20 = (V)-0.0;"
            "if (g8) {"
            "  t19 = r7;"
            "  t20 = formula_div(t19, t0);"
            "}"
            "V t21 = (V)-0.0;"
            "V t22 = (V)-0.0;"
            "V t23 = (V)-0.0;"
            "if (g3) {"
            "  t21 = formula_add(formula_mul(t16, formula_mul(t3, t9)), formula_mul(t17, formula_mul(t3, t8)));"
            "  t22 = formula_mul(t16, formula_mul(t3, t11));"
            "  t23 = formula_mul(t17, formula_mul(t3, t10));"
            "}"
            "V t24 = (V)-0.0;"
            "V t25 = (V)-0.0;"
            "if (g10) {"
            "  t24 = formula_add(formula_mul(t4, t18), t21);"
            "  t25 = formula_mul(t5, t18);"
            "}"
            "V t26 = (V)-0.0;"
            "V t27 = (V)-0.0;"
            "if (g9) {"
            "  t26 = formula_add(t22, formula_mul(t16, formula_sub(t13, (p5 ? t2 : (V)0))));"
            "  t27 = formula_add(t23, t26);"
            "}"
            "V t28 = (V)-0.0;"
            "if (g11) t28 = formula_add(t14, formula_add(t25, t27));"
            "r21 = t24;"
            "r27 = t20;"
            "r28 = t28;"
            "r29 = t15;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(v_x, r10);"
            "const V t2 = formula_sub(t1, r12);"
            "const V t3 = formula_mul(t1, (V)2);"
            "V v_scale = (V)-0.0;"
            "if (p1) v_scale = READ(1);"
            "V v_grad_out = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "if (p3) {"
            "  v_grad_out = READ(3);"
            "  t6 = formula_mul(v_grad_out, t2);"
            "  t7 = formula_mul(v_grad_out, r14);"
            "}"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p6) v_grad_x_grad = READ(6);"
            "V v_grad_scale_grad = (V)-0.0;"
            "if (p7) v_grad_scale_grad = READ(7);"
            "V v_grad_bias_grad = (V)-0.0;"
            "if (p8) v_grad_bias_grad = READ(8);"
            "const V t11 = (p1 ? v_scale : (V)1);"
            "const V t12 = formula_mul(t11, t2);"
            "const V t13 = formula_mul(t11, r14);"
            "V t14 = (V)-0.0;"
            "if (g13) t14 = formula_mul(v_grad_scale_grad, formula_mul(t2, r14));"
            "V t15 = (V)-0.0;"
            "if (p3) t15 = formula_mul(v_grad_out, t11);"
            "V t16 = (V)-0.0;"
            "if (g6) t16 = formula_mul(v_grad_scale_grad, t7);"
            "V t17 = (V)-0.0;"
            "if (g5) t17 = formula_mul(r18, t15);"
            "V t18 = (V)-0.0;"
            "if (g10) t18 = formula_mul(t3, r21);"
            "V t19 = (V)-0.0;"
            "if (g8) t19 = formula_add(t16, r27);"
            "V t20 = (V)-0.0;"
            "if (g9) t20 = formula_add(t17, formula_mul(v_grad_x_grad, r29));"
            "V t21 = (V)-0.0;"
            "if (g11) t21 = formula_add(r28, formula_add(t18, t20));"
            "V t22 = (V)-0.0;"
            "if (WANTED(9)) t22 = formula_add(t19, formula_where(r13, (V)0, (g12 ? t21 : (V)0)));"
            "V t23 = (V)-0.0;"
            "V t24 = (V)-0.0;"
            "if (g14) {"
            "  t23 = formula_mul(r18, t6);"
            "  t24 = formula_sub(formula_mul(v_grad_x_grad, t7), formula_mul(r17, t7));"
            "}"
            "V t25 = (V)-0.0;"
            "if (WANTED(10)) t25 = formula_add(t24, formula_where(r13, (V)0, (g5 ? t23 : (V)0)));"
            "V t26 = (V)-0.0;"
            "V t27 = (V)-0.0;"
            "V t28 = (V)-0.0;"
            "if (g15) {"
            "  t26 = formula_mul(v_grad_x_grad, t13);"
            "  t27 = formula_mul(t13, r17);"
            "  t28 = formula_mul(t12, r18);"
            "}"
            "V t29 = (V)-0.0;"
            "if (g16) t29 = formula_add(t26, t14);"
            "V t30 = (V)-0.0;"
            "if (g17) t30 = formula_sub(formula_add(v_grad_bias_grad, t29), (p6 ? t27 : (V)0));"
            "V t31 = (V)-0.0;"
            "if (WANTED(12)) t31 = formula_add(t30, formula_where(r13, (V)0, (p6 ? t28 : (V)0)));"
            "if (WANTED(9)) WRITE(9, t22);"
            "if (WANTED(10)) WRITE(10, t25);"
            "if (WANTED(11)) WRITE(11, (V)0);"
            "if (WANTED(12)) WRITE(12, t31);"
            "}"
            "}",
        .element.attributes = "V a9,",
        .attributes = (const uint8_t[]){9},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "layer_norm_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p5 && WANTED(6);"
            "const bool g1 = p4 && WANTED(6);"
            "const bool g2 = p3 && WANTED(6);"
            "const bool g3 = (p3 && WANTED(6)) || (p5 && WANTED(6));"
            "const bool g4 = (p3 && WANTED(6)) || (p4 && WANTED(6));"
            "const bool g5 = p3 || p5;"
            "const bool g6 = p3 && WANTED(7);"
            "V r5;"
            "V r11;"
            "V r14;"
            "{ AT_ROW;"
            "V v_mean_grad = (V)-0.0;"
            "if (p4) v_mean_grad = READ(4);"
            "V v_variance_grad = (V)-0.0;"
            "if (p5) v_variance_grad = READ(5);"
            "const V t2 = formula_to_number((long)plan.length);"
            "V t3 = (V)-0.0;"
            "if (g0) t3 = formula_div(v_variance_grad, t2);"
            "V t4 = (V)-0.0;"
            "if (g1) t4 = formula_div(v_mean_grad, t2);"
            "r5 = t2;"
            "r11 = t3;"
            "r14 = t4;"
            "}"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_SUM, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "V r6;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = r5;"
            "const V t2 = formula_div(t0, t1);"
            "r6 = t2;"
            "}"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(v_x, r6);"
            "const V t2 = formula_mul(t1, t1);"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "accumulate(REDUCE_SUM, &s2, t2);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "V r7;"
            "int r8;"
            "V r9;"
            "V r10;"
            "V r13;"
            "V r15;"
            "{ AT_ROW;"
            "V v_variance_grad = (V)-0.0;"
            "if (p5) v_variance_grad = READ(5);"
            "const V t1 = r5;"
            "const V t2 = r1;"
            "const V t3 = formula_div(t2, t1);"
            "const V t4 = r2;"
            "const V t5 = formula_sub(formula_div(t4, t1), formula_mul(t3, t3));"
            "const int t6 = t5 < (V)0;"
            "const V t7 = formula_mul(formula_div(t3, t1), (V)2);"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "if (p3) {"
            "  t8 = formula_sqrt(formula_add(a6, formula_where(t6, (V)0, t5)));"
            "  t9 = formula_div((V)1, t8);"
            "}"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "V t12 = (V)-0.0;"
            "if (g2) {"
            "  t10 = formula_div((V)0.5, t8);"
            "  t11 = formula_div(formula_neg(formula_div(formula_div(t10, t1), t8)), t8);"
            "  t12 = formula_div(formula_div(formula_mul(t10, t7), t8), t8);"
            "}"
            "V t13 = (V)-0.0;"
            "if (g0) t13 = formula_mul(v_variance_grad, t7);"
            "r7 = t3;"
            "r8 = t6;"
            "r9 = t9;"
            "r10 = t11;"
            "r13 = t12;"
            "r15 = t13;"
            "}"
            "share s3 = no_share(REDUCE_SUM, plan.length);"
            "share s4 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(formula_sub(v_x, r6), r7);"
            "V v_scale = (V)-0.0;"
            "if (p1) v_scale = READ(1);"
            "V v_out_grad = (V)-0.0;"
            "if (p3) v_out_grad = READ(3);"
            "const V t4 = (p1 ? v_scale : (V)1);"
            "V t5 = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "if (p3) {"
            "  t5 = formula_mul(v_out_grad, formula_mul(t4, t1));"
            "  t6 = formula_mul(v_out_grad, formula_mul(t4, r9));"
            "}"
            "V t7 = (V)-0.0;"
            "if (g2) t7 = formula_neg(t6);"
            "if (p3) accumulate(REDUCE_SUM, &s3, t5);"
            "if (g2) accumulate(REDUCE_SUM, &s4, t7);"
            "}"
            "const V r3 = JOIN_SHARES(REDUCE_SUM, s3);"
            "const V r4 = JOIN_SHARES(REDUCE_SUM, s4);"
            "V r12;"
            "V r16;"
            "V r17;"
            "{ AT_ROW;"
            "const V t0 = r5;"
            "V t1 = (V)-0.0;"
            "if (p3) t1 = r3;"
            "V t2 = (V)-0.0;"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "if (g2) {"
            "  t2 = r4;"
            "  t3 = r10;"
            "  t4 = formula_mul(t1, t3);"
            "  t5 = r13;"
            "  t6 = formula_mul(t1, t5);"
            "  t7 = formula_div(t2, t0);"
            "}"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "if (g0) {"
            "  t8 = r11;"
            "  t9 = r15;"
            "}"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "if (g3) {"
            "  t10 = formula_add(t8, t4);"
            "  t11 = formula_sub(t6, (p5 ? t9 : (V)0));"
            "}"
            "V t12 = (V)-0.0;"
            "if (g1) t12 = r14;"
            "V t13 = (V)-0.0;"
            "if (g4) t13 = formula_add(t12, t7);"
            "r12 = t10;"
            "r16 = t11;"
            "r17 = t13;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(v_x, r6);"
            "const V t2 = formula_sub(t1, r7);"
            "V v_scale = (V)-0.0;"
            "if (p1) v_scale = READ(1);"
            "V v_out_grad = (V)-0.0;"
            "if (p3) v_out_grad = READ(3);"
            "const V t5 = (p1 ? v_scale : (V)1);"
            "V t6 = (V)-0.0;"
            "if (g6) t6 = formula_mul(v_out_grad, formula_mul(t2, r9));"
            "V t7 = (V)-0.0;"
            "if (p3) t7 = formula_mul(v_out_grad, formula_mul(t5, r9));"
            "V t8 = (V)-0.0;"
            "if (g3) t8 = formula_add(r16, formula_mul(r12, formula_mul(t1, (V)2)));"
            "V t9 = (V)-0.0;"
            "if (g4) t9 = formula_add(t7, r17);"
            "V t10 = (V)-0.0;"
            "if (WANTED(6)) t10 = formula_add(t9, formula_where(r8, (V)0, (g5 ? t8 : (V)0)));"
            "if (WANTED(6)) WRITE(6, t10);"
            "if (WANTED(7)) WRITE(7, (p3 ? t6 : (V)0));"
            "if (WANTED(8)) WRITE(8, (p3 ? v_out_grad : (V)0));"
            "}"
            "}",
        .element.attributes = "V a6,",
        .attributes = (const uint8_t[]){6},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "leaky_relu",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_where(((a1 == (V)0) && (v_x == (V)-INFINITY)), (V)0, formula_mul(v_x, a1));"
            "const V t2 = formula_where(((V)0 < v_x), v_x, t1);"
            "v1 = t2;"
            "}",
        .element.attributes = "V a1,",
        .attributes = (const uint8_t[]){1},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "leaky_relu_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_x_grad = v2;"
            "const int t2 = (V)0 < v_x;"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t3 = formula_where(((a3 == (V)0) && (v_x == (V)-INFINITY)), (V)0, formula_mul(v_grad_x_grad, a3));"
            "  t4 = formula_add(formula_where(t2, v_grad_x_grad, (V)0), formula_where(t2, (V)0, t3));"
            "}"
            "if (WANTED(3)) v3 = (V)0;"
            "if (WANTED(4)) v4 = t4;"
            "}",
        .element.attributes = "V a3,",
        .attributes = (const uint8_t[]){3},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "leaky_relu_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const int t2 = (V)0 < v_x;"
            "const V t3 = formula_where(((a2 == (V)0) && (v_x == (V)-INFINITY)), (V)0, formula_mul(v_out_grad, a2));"
            "const V t4 = formula_add(formula_where(t2, v_out_grad, (V)0), formula_where(t2, (V)0, t3));"
            "v2 = t4;"
            "}",
        .element.attributes = "V a2,",
        .attributes = (const uint8_t[]){2},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "less_equal",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_compare_cl,
        .element.statement =
            "element_less_equal(v0, v1, &v2)",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "less_than",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_compare_cl,
        .element.statement =
            "element_less_than(v0, v1, &v2)",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_log(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log1p",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_log1p(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log1p_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const V t3 = formula_add(v_x, (V)1);"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t4 = formula_where(((v_grad_x_grad < (V)0) || ((V)0 < v_grad_x_grad)), (V)1, (V)0);"
            "  t5 = formula_neg(formula_div(formula_mul(v_grad_out, t4), t3));"
            "  t6 = formula_mul(v_grad_x_grad, formula_div(t5, t3));"
            "}"
            "V t7 = (V)-0.0;"
            "if (WANTED(4)) t7 = formula_div(v_grad_x_grad, t3);"
            "if (WANTED(3)) v3 = t6;"
            "if (WANTED(4)) v4 = t7;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log1p_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_div(v_out_grad, formula_add(v_x, (V)1));"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t3 = formula_where(((v_grad_x_grad < (V)0) || ((V)0 < v_grad_x_grad)), (V)1, (V)0);"
            "  t4 = formula_neg(formula_div(formula_mul(v_grad_out, t3), v_x));"
            "  t5 = formula_mul(v_grad_x_grad, formula_div(t4, v_x));"
            "}"
            "V t6 = (V)-0.0;"
            "if (WANTED(4)) t6 = formula_div(v_grad_x_grad, v_x);"
            "if (WANTED(3)) v3 = t5;"
            "if (WANTED(4)) v4 = t6;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_div(v_out_grad, v_x);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log_softmax",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_exp_of_negative(formula_sub(r0, v_x));"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r2;"
            "{ AT_ROW;"
            "const V t0 = r1;"
            "const V t1 = formula_log(t0);"
            "r2 = t1;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_sub(formula_sub(v_x, r0), r2);"
            "WRITE(1, t1);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log_softmax_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(3) || WANTED(4);"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_out = READ(0);"
            "const V v_grad_out = READ(1);"
            "const V v_grad_x_grad = READ(2);"
            "V t3 = (V)-0.0;"
            "if (g0) t3 = formula_exp(v_out);"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) t4 = formula_neg(formula_mul(v_grad_x_grad, t3));"
            "if (WANTED(3)) accumulate(REDUCE_SUM, &s0, v_grad_out);"
            "if (WANTED(4)) accumulate(REDUCE_SUM, &s1, t4);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_out = READ(0);"
            "const V v_grad_x_grad = READ(2);"
            "V t2 = (V)-0.0;"
            "if (g0) t2 = formula_exp(v_out);"
            "V t3 = (V)-0.0;"
            "if (WANTED(3)) t3 = formula_neg(formula_mul(v_grad_x_grad, formula_mul(t2, r0)));"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) t4 = formula_add(v_grad_x_grad, r1);"
            "if (WANTED(3)) WRITE(3, t3);"
            "if (WANTED(4)) WRITE(4, t4);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log_softmax_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_out_grad = READ(1);"
            "accumulate(REDUCE_SUM, &s0, v_out_grad);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_out = READ(0);"
            "const V v_out_grad = READ(1);"
            "const V t2 = formula_sub(v_out_grad, formula_mul(formula_exp(v_out), r0));"
            "WRITE(2, t2);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "log_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p3 && WANTED(7);"
            "const bool g1 = p3 && WANTED(5);"
            "const bool g2 = p4 && WANTED(5);"
            "const bool g3 = p3 && WANTED(6);"
            "const bool g4 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g5 = p4 && WANTED(7);"
            "const bool g6 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g7 = p3 || p4;"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_grad_x = v2;"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "const int t4 = ((p3 ? v_grad_x_grad : (V)0) < (V)0) || ((V)0 < (p3 ? v_grad_x_grad : (V)0));"
            "const V t5 = formula_where((t4 && ((v_grad_grad_x < (V)0) || ((V)0 < v_grad_grad_x))), (V)1, (V)0);"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "if (g0) {"
            "  t6 = formula_div(formula_mul(v_grad_out, formula_where(t4, (V)1, (V)0)), v_x);"
            "  t7 = formula_mul(v_grad_x_grad, formula_div(formula_neg(t6), v_x));"
            "}"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (g1) {"
            "  t8 = formula_neg(formula_div(formula_mul(v_grad_out, t5), v_x));"
            "  t9 = formula_div(formula_neg(formula_mul(formula_div(t8, v_x), (V)2)), v_x);"
            "  t10 = formula_mul(v_grad_x_grad, formula_mul(v_grad_grad_x, t9));"
            "}"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "int t12 = {0};"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "if (g2) {"
            "  t12 = (v_grad_grad_out_grad < (V)0) || ((V)0 < v_grad_grad_out_grad);"
            "  t13 = formula_mul(v_grad_grad_x, formula_where(t12, (V)1, (V)0));"
            "  t14 = formula_mul(v_grad_grad_out_grad, formula_div(formula_neg(formula_div(t13, v_x)), v_x));"
            "}"
            "V t15 = (V)-0.0;"
            "V t16 = (V)-0.0;"
            "if (g3) {"
            "  t15 = formula_mul(v_grad_grad_x, formula_div(formula_div(formula_neg(t5), v_x), v_x));"
            "  t16 = formula_mul(v_grad_x_grad, t15);"
            "}"
            "V t17 = (V)-0.0;"
            "if (g4) t17 = formula_add(t10, t14);"
            "V t18 = (V)-0.0;"
            "if (g5) t18 = formula_div(v_grad_grad_out_grad, v_x);"
            "V t19 = (V)-0.0;"
            "if (g6) t19 = formula_add(t7, t18);"
            "if (WANTED(5)) v5 = (g7 ? t17 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t16 : (V)0);"
            "if (WANTED(7)) v7 = (g7 ? t19 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "logical_and",
        .dtypes = BIT(BOOL),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const int t2 = (v_x != (V)0) && (v_y != (V)0);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "logical_not",
        .dtypes = BIT(BOOL),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const int t1 = v_x == (V)0;"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "logical_or",
        .dtypes = BIT(BOOL),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const int t2 = (v_x != (V)0) || (v_y != (V)0);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "logsumexp",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "V r2;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = formula_where((formula_abs(t0) < (V)INFINITY), t0, (V)0);"
            "r2 = t1;"
            "}"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_exp(formula_sub(v_x, r2));"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "{ AT_ROW;"
            "const V t0 = r2;"
            "const V t1 = r1;"
            "const V t2 = formula_add(t0, formula_log(t1));"
            "WRITE_PER_ROW(1, t2);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "logsumexp_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "V r3;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = formula_where((formula_abs(t0) < (V)INFINITY), t0, (V)0);"
            "r3 = t1;"
            "}"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_grad_x_grad = READ(2);"
            "const V t2 = formula_exp(formula_sub(v_x, r3));"
            "const V t3 = formula_mul(v_grad_x_grad, t2);"
            "accumulate(REDUCE_SUM, &s1, t2);"
            "accumulate(REDUCE_SUM, &s2, t3);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "V r4;"
            "V r5;"
            "{ AT_ROW;"
            "const V v_grad_out = READ(1);"
            "const V t1 = r1;"
            "const V t2 = r2;"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t3 = formula_div(v_grad_out, t1);"
            "  t4 = formula_mul(t2, formula_div(formula_neg(t3), t1));"
            "}"
            "V t5 = (V)-0.0;"
            "if (WANTED(4)) t5 = formula_div(t2, t1);"
            "r4 = t3;"
            "r5 = t4;"
            "if (WANTED(4)) WRITE_PER_ROW(4, t5);"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_grad_x_grad = READ(2);"
            "const V t2 = formula_exp(formula_sub(v_x, r3));"
            "V t3 = (V)-0.0;"
            "if (WANTED(3)) t3 = formula_add(formula_mul(v_grad_x_grad, formula_mul(t2, r4)), formula_mul(t2, r5));"
            "if (WANTED(3)) WRITE(3, t3);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "logsumexp_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "V r2;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = formula_where((formula_abs(t0) < (V)INFINITY), t0, (V)0);"
            "r2 = t1;"
            "}"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_exp(formula_sub(v_x, r2));"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r3;"
            "{ AT_ROW;"
            "const V v_out_grad = READ(1);"
            "const V t1 = r1;"
            "const V t2 = formula_div(v_out_grad, t1);"
            "r3 = t2;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_mul(formula_exp(formula_sub(v_x, r2)), r3);"
            "WRITE(2, t1);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "matmul",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_matmul,
    },
    {
        .op = "matmul_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_matmul_double_grad,
    },
    {
        .op = "matmul_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_matmul_grad,
    },
    {
        .op = "max",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "WRITE_PER_ROW(1, t0);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "max_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_grad_x_grad = READ(2);"
            "const int t2 = formula_isnan(v_x) || (v_x == r0);"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t3 = formula_where(t2, (V)1, (V)0);"
            "  t4 = formula_where(t2, v_grad_x_grad, (V)0);"
            "}"
            "if (WANTED(4)) accumulate(REDUCE_SUM, &s1, t3);"
            "if (WANTED(4)) accumulate(REDUCE_SUM, &s2, t4);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "{ AT_ROW;"
            "V t0 = (V)-0.0;"
            "V t1 = (V)-0.0;"
            "V t2 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t0 = r1;"
            "  t1 = r2;"
            "  t2 = formula_div(t1, t0);"
            "}"
            "if (WANTED(4)) WRITE_PER_ROW(4, t2);"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "if (WANTED(3)) WRITE(3, (V)0);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "max_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_where(((v_x == r0) || formula_isnan(v_x)), (V)1, (V)0);"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r2;"
            "{ AT_ROW;"
            "const V v_out_grad = READ(1);"
            "const V t1 = r1;"
            "const V t2 = formula_div(v_out_grad, t1);"
            "r2 = t2;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_where(((v_x == r0) || formula_isnan(v_x)), r2, (V)0);"
            "WRITE(2, t1);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "maximum",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V t2 = formula_maximum(v_x, v_y);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "maximum_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p2) v_grad_x_grad = v2;"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p3) v_grad_y_grad = v3;"
            "const V t4 = formula_where((v_y < v_x), (p2 ? v_grad_x_grad : (V)0), (p3 ? v_grad_y_grad : (V)0));"
            "v4 = t4;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "maximum_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V v_out_grad = v2;"
            "const int t3 = v_y < v_x;"
            "V t4 = (V)-0.0;"
            "if (WANTED(3)) t4 = formula_where(t3, v_out_grad, (V)0);"
            "V t5 = (V)-0.0;"
            "if (WANTED(4)) t5 = formula_where(t3, (V)0, v_out_grad);"
            "if (WANTED(3)) v3 = t4;"
            "if (WANTED(4)) v4 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "mean",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "V r1;"
            "{ AT_ROW;"
            "const V t0 = formula_to_number((long)plan.length);"
            "r1 = t0;"
            "}"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_SUM, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = r1;"
            "const V t2 = formula_div(t0, t1);"
            "WRITE_PER_ROW(1, t2);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "mean_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "V r1;"
            "{ AT_ROW;"
            "V t0 = (V)-0.0;"
            "if (WANTED(4)) t0 = formula_to_number((long)plan.length);"
            "r1 = t0;"
            "}"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_grad_x_grad = READ(2);"
            "if (WANTED(4)) accumulate(REDUCE_SUM, &s0, v_grad_x_grad);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "{ AT_ROW;"
            "V t0 = (V)-0.0;"
            "V t1 = (V)-0.0;"
            "V t2 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t0 = r1;"
            "  t1 = r0;"
            "  t2 = formula_div(t1, t0);"
            "}"
            "if (WANTED(4)) WRITE_PER_ROW(4, t2);"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "if (WANTED(3)) WRITE(3, (V)0);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "mean_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "V r0;"
            "{ AT_ROW;"
            "const V v_out_grad = READ(1);"
            "const V t1 = formula_div(v_out_grad, formula_to_number((long)plan.length));"
            "r0 = t1;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "WRITE(2, r0);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "min",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MIN, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MIN, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MIN, s0);"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "WRITE_PER_ROW(1, t0);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "min_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MIN, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MIN, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MIN, s0);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_grad_x_grad = READ(2);"
            "const int t2 = formula_isnan(v_x) || (v_x == r0);"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t3 = formula_where(t2, (V)1, (V)0);"
            "  t4 = formula_where(t2, v_grad_x_grad, (V)0);"
            "}"
            "if (WANTED(4)) accumulate(REDUCE_SUM, &s1, t3);"
            "if (WANTED(4)) accumulate(REDUCE_SUM, &s2, t4);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "{ AT_ROW;"
            "V t0 = (V)-0.0;"
            "V t1 = (V)-0.0;"
            "V t2 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t0 = r1;"
            "  t1 = r2;"
            "  t2 = formula_div(t1, t0);"
            "}"
            "if (WANTED(4)) WRITE_PER_ROW(4, t2);"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "if (WANTED(3)) WRITE(3, (V)0);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "min_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MIN, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MIN, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MIN, s0);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_where(((v_x == r0) || formula_isnan(v_x)), (V)1, (V)0);"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r2;"
            "{ AT_ROW;"
            "const V v_out_grad = READ(1);"
            "const V t1 = r1;"
            "const V t2 = formula_div(v_out_grad, t1);"
            "r2 = t2;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_where(((v_x == r0) || formula_isnan(v_x)), r2, (V)0);"
            "WRITE(2, t1);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "minimum",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V t2 = formula_minimum(v_x, v_y);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "minimum_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p2) v_grad_x_grad = v2;"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p3) v_grad_y_grad = v3;"
            "const V t4 = formula_where((v_x < v_y), (p2 ? v_grad_x_grad : (V)0), (p3 ? v_grad_y_grad : (V)0));"
            "v4 = t4;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "minimum_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V v_out_grad = v2;"
            "const int t3 = v_x < v_y;"
            "V t4 = (V)-0.0;"
            "if (WANTED(3)) t4 = formula_where(t3, v_out_grad, (V)0);"
            "V t5 = (V)-0.0;"
            "if (WANTED(4)) t5 = formula_where(t3, (V)0, v_out_grad);"
            "if (WANTED(3)) v3 = t4;"
            "if (WANTED(4)) v4 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "mish",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const int t1 = (V)0 < v_x;"
            "const V t2 = formula_log1p(formula_exp(formula_where(t1, formula_neg(v_x), v_x)));"
            "const V t3 = formula_tanh(formula_add(formula_where(t1, v_x, (V)0), t2));"
            "const V t4 = formula_mul(formula_at_least(v_x, (V)-1024), t3);"
            "v1 = t4;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "mish_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const int t4 = (V)0 < v_x;"
            "const V t5 = formula_exp(formula_where(t4, formula_neg(v_x), v_x));"
            "const V t6 = formula_add(formula_where(t4, v_x, (V)0), formula_log1p(t5));"
            "const V t7 = formula_where(t4, (V)-1, (V)1);"
            "const V t8 = formula_mul(t5, t7);"
            "const V t9 = formula_add(t5, (V)1);"
            "const V t10 = formula_div(t8, t9);"
            "const V t11 = formula_mul(t6, (V)2);"
            "const V t12 = formula_exp_of_negative(formula_abs(t11));"
            "const V t13 = formula_sigmoid_given(t11, t12);"
            "const V t14 = formula_sigmoid_given(formula_neg(t11), t12);"
            "const V t15 = formula_mul(t13, t14);"
            "const V t16 = formula_mul(t15, (V)4);"
            "const V t17 = formula_mul(t10, t16);"
            "const V t18 = formula_mul(t15, formula_mul(t10, (V)2));"
            "const V t19 = formula_add(formula_mul(t14, formula_mul(t15, (V)2)), formula_mul(t13, formula_mul(t15, (V)-2)));"
            "const V t20 = formula_sub(formula_mul(t14, t18), formula_mul(t13, t18));"
            "const V t21 = formula_mul(t19, (V)4);"
            "const V t22 = formula_mul(t20, (V)4);"
            "V t23 = (V)-0.0;"
            "V t24 = (V)-0.0;"
            "V t25 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t23 = formula_mul(v_grad_x_grad, formula_add(formula_tanh(t6), formula_mul(t1, t17)));"
            "  t24 = formula_mul(v_grad_x_grad, formula_mul(formula_at_most(v_x, (V)1024), t16));"
            "  t25 = formula_add(t23, formula_where(t4, t24, (V)0));"
            "}"
            "V t26 = (V)-0.0;"
            "V t27 = (V)-0.0;"
            "V t28 = (V)-0.0;"
            "V t29 = (V)-0.0;"
            "V t30 = (V)-0.0;"
            "V t31 = (V)-0.0;"
            "V t32 = (V)-0.0;"
            "V t33 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t26 = formula_div(formula_sub(formula_mul(t7, t8), formula_mul(t8, t10)), t9);"
            "  t27 = formula_add(formula_mul(t16, t26), formula_mul(t10, t22));"
            "  t28 = formula_mul(v_grad_out, formula_add(t16, formula_mul(t1, formula_mul(t10, t21))));"
            "  t29 = formula_mul(v_grad_out, formula_add(t17, formula_add(t17, formula_mul(t1, t27))));"
            "  t30 = formula_mul(v_grad_out, formula_add(t16, formula_mul(t1, t22)));"
            "  t31 = formula_add(t30, formula_mul(v_grad_out, formula_mul(t1, t21)));"
            "  t32 = formula_where(t4, formula_mul(v_grad_x_grad, formula_add(t28, t31)), (V)0);"
            "  t33 = formula_add(formula_mul(v_grad_x_grad, t29), t32);"
            "}"
            "if (WANTED(3)) v3 = t33;"
            "if (WANTED(4)) v4 = t25;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "mish_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_out_grad = v1;"
            "const int t3 = (V)0 < v_x;"
            "const V t4 = formula_exp(formula_where(t3, formula_neg(v_x), v_x));"
            "const V t5 = formula_add(formula_where(t3, v_x, (V)0), formula_log1p(t4));"
            "const V t6 = formula_div(formula_mul(t4, formula_where(t3, (V)-1, (V)1)), formula_add(t4, (V)1));"
            "const V t7 = formula_mul(t5, (V)2);"
            "const V t8 = formula_exp_of_negative(formula_abs(t7));"
            "const V t9 = formula_mul(formula_sigmoid_given(t7, t8), formula_sigmoid_given(formula_neg(t7), t8));"
            "const V t10 = formula_mul(t9, (V)4);"
            "const V t11 = formula_add(formula_tanh(t5), formula_mul(t1, formula_mul(t6, t10)));"
            "const V t12 = formula_mul(v_out_grad, formula_mul(formula_at_most(v_x, (V)1024), t10));"
            "const V t13 = formula_add(formula_mul(v_out_grad, t11), formula_where(t3, t12, (V)0));"
            "v2 = t13;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "multiply",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V t2 = formula_mul(v_x, v_y);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "multiply_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p4 && WANTED(5);"
            "const bool g1 = p3 && WANTED(6);"
            "const bool g2 = p3 && WANTED(7);"
            "const bool g3 = p4 && WANTED(7);"
            "const bool g4 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g5 = p3 || p4;"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V v_grad_out = v2;"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p4) v_grad_y_grad = v4;"
            "V t5 = (V)-0.0;"
            "if (g0) t5 = formula_mul(v_grad_out, v_grad_y_grad);"
            "V t6 = (V)-0.0;"
            "if (g1) t6 = formula_mul(v_grad_out, v_grad_x_grad);"
            "V t7 = (V)-0.0;"
            "if (g2) t7 = formula_mul(v_y, v_grad_x_grad);"
            "V t8 = (V)-0.0;"
            "if (g3) t8 = formula_mul(v_x, v_grad_y_grad);"
            "V t9 = (V)-0.0;"
            "if (g4) t9 = formula_add(t7, t8);"
            "if (WANTED(5)) v5 = (p4 ? t5 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t6 : (V)0);"
            "if (WANTED(7)) v7 = (g5 ? t9 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "multiply_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V v_out_grad = v2;"
            "V t3 = (V)-0.0;"
            "if (WANTED(3)) t3 = formula_mul(v_y, v_out_grad);"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) t4 = formula_mul(v_x, v_out_grad);"
            "if (WANTED(3)) v3 = t3;"
            "if (WANTED(4)) v4 = t4;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "multiply_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p4 && p7 && WANTED(8);"
            "const bool g1 = p3 && p7 && WANTED(9);"
            "const bool g2 = p4 && p5 && WANTED(10);"
            "const bool g3 = p3 && p6 && WANTED(10);"
            "const bool g4 = (p3 && p6 && WANTED(10)) || (p4 && p5 && WANTED(10));"
            "const bool g5 = p6 && WANTED(11);"
            "const bool g6 = p7 && WANTED(11);"
            "const bool g7 = (p6 && WANTED(11)) || (p7 && WANTED(11));"
            "const bool g8 = p5 && WANTED(12);"
            "const bool g9 = p7 && WANTED(12);"
            "const bool g10 = (p5 && WANTED(12)) || (p7 && WANTED(12));"
            "const bool g11 = p4 && p7;"
            "const bool g12 = p3 && p7;"
            "const bool g13 = (p3 && p6) || (p4 && p5);"
            "const bool g14 = p6 || p7;"
            "const bool g15 = p5 || p7;"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V v_fwd_grad_out = v2;"
            "V v_fwd_grad_grad_x = (V)-0.0;"
            "if (p3) v_fwd_grad_grad_x = v3;"
            "V v_fwd_grad_grad_y = (V)-0.0;"
            "if (p4) v_fwd_grad_grad_y = v4;"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p5) v_grad_x_grad = v5;"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p6) v_grad_y_grad = v6;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p7) v_grad_grad_out_grad = v7;"
            "V t8 = (V)-0.0;"
            "if (g0) t8 = formula_mul(v_fwd_grad_grad_y, v_grad_grad_out_grad);"
            "V t9 = (V)-0.0;"
            "if (g1) t9 = formula_mul(v_fwd_grad_grad_x, v_grad_grad_out_grad);"
            "V t10 = (V)-0.0;"
            "if (g2) t10 = formula_mul(v_fwd_grad_grad_y, v_grad_x_grad);"
            "V t11 = (V)-0.0;"
            "if (g3) t11 = formula_mul(v_fwd_grad_grad_x, v_grad_y_grad);"
            "V t12 = (V)-0.0;"
            "if (g4) t12 = formula_add(t10, t11);"
            "V t13 = (V)-0.0;"
            "if (g5) t13 = formula_mul(v_fwd_grad_out, v_grad_y_grad);"
            "V t14 = (V)-0.0;"
            "if (g6) t14 = formula_mul(v_y, v_grad_grad_out_grad);"
            "V t15 = (V)-0.0;"
            "if (g7) t15 = formula_add(t13, t14);"
            "V t16 = (V)-0.0;"
            "if (g8) t16 = formula_mul(v_fwd_grad_out, v_grad_x_grad);"
            "V t17 = (V)-0.0;"
            "if (g9) t17 = formula_mul(v_x, v_grad_grad_out_grad);"
            "V t18 = (V)-0.0;"
            "if (g10) t18 = formula_add(t16, t17);"
            "if (WANTED(8)) v8 = (g11 ? t8 : (V)0);"
            "if (WANTED(9)) v9 = (g12 ? t9 : (V)0);"
            "if (WANTED(10)) v10 = (g13 ? t12 : (V)0);"
            "if (WANTED(11)) v11 = (g14 ? t15 : (V)0);"
            "if (WANTED(12)) v12 = (g15 ? t18 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "not_equal",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .element.source = opmint_xpu_compare_cl,
        .element.statement =
            "element_not_equal(v0, v1, &v2)",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "pow",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_power(v_x, a1);"
            "v1 = t1;"
            "}",
        .element.attributes = "V a1,",
        .attributes = (const uint8_t[]){1},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "pow_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const V t3 = formula_sub(a3, (V)1);"
            "const V t4 = formula_power(v_x, t3);"
            "const int t5 = (v_grad_x_grad < (V)0) || ((V)0 < v_grad_x_grad);"
            "const V t6 = formula_where(((formula_abs(a3) == (V)INFINITY) && (t4 == (V)0)), (V)1, a3);"
            "const int t7 = a3 != (V)0;"
            "const int t8 = t5 && ((v_grad_out < (V)0) || ((V)0 < v_grad_out));"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t9 = formula_mul(formula_where(t5, t4, formula_sign(t4)), formula_where(t5, (V)1, (V)0));"
            "  t10 = formula_where(t7, formula_mul(v_grad_x_grad, formula_mul(t9, t6)), (V)0);"
            "}"
            "V t11 = (V)-0.0;"
            "V t12 = (V)-0.0;"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "V t15 = (V)-0.0;"
            "V t16 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t11 = formula_power(v_x, formula_sub(t3, (V)1));"
            "  t12 = formula_mul(formula_where(t8, t11, formula_sign(t11)), formula_where(t8, (V)1, (V)0));"
            "  t13 = formula_where(((formula_abs(t3) == (V)INFINITY) && (t11 == (V)0)), (V)1, t3);"
            "  t14 = formula_mul(v_grad_out, formula_mul(t6, formula_mul(t12, t13)));"
            "  t15 = formula_where((t3 != (V)0), formula_mul(v_grad_x_grad, t14), (V)0);"
            "  t16 = formula_where(t7, t15, (V)0);"
            "}"
            "if (WANTED(3)) v3 = t16;"
            "if (WANTED(4)) v4 = t10;"
            "}",
        .element.attributes = "V a3,",
        .attributes = (const uint8_t[]){3},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "pow_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_power(v_x, formula_sub(a2, (V)1));"
            "const int t3 = (v_out_grad < (V)0) || ((V)0 < v_out_grad);"
            "const V t4 = formula_mul(formula_where(t3, t2, formula_sign(t2)), formula_where(t3, (V)1, (V)0));"
            "const V t5 = formula_where(((formula_abs(a2) == (V)INFINITY) && (t2 == (V)0)), (V)1, a2);"
            "const V t6 = formula_where((a2 != (V)0), formula_mul(v_out_grad, formula_mul(t4, t5)), (V)0);"
            "v2 = t6;"
            "}",
        .element.attributes = "V a2,",
        .attributes = (const uint8_t[]){2},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "relu",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_maximum(v_x, (V)0);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "relu_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_x_grad = v2;"
            "V t2 = (V)-0.0;"
            "if (WANTED(4)) t2 = formula_where(((V)0 < v_x), v_grad_x_grad, (V)0);"
            "if (WANTED(3)) v3 = (V)0;"
            "if (WANTED(4)) v4 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "relu_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_where(((V)0 < v_x), v_out_grad, (V)0);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "relu_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "V t2 = (V)-0.0;"
            "if (WANTED(7)) t2 = formula_where(((V)0 < v_x), (p4 ? v_grad_grad_out_grad : (V)0), (V)0);"
            "if (WANTED(5)) v5 = (V)0;"
            "if (WANTED(6)) v6 = (V)0;"
            "if (WANTED(7)) v7 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "reshape",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_reshape,
    },
    {
        .op = "reshape_grad",
        .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_reshape_grad,
    },
    {
        .op = "rms_norm",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "V r1;"
            "{ AT_ROW;"
            "const V t0 = formula_to_number((long)plan.length);"
            "r1 = t0;"
            "}"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_mul(v_x, v_x);"
            "accumulate(REDUCE_SUM, &s0, t1);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "V r2;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = r1;"
            "const V t2 = formula_div((V)1, formula_sqrt(formula_add(a2, formula_div(t0, t1))));"
            "r2 = t2;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_weight = READ(1);"
            "const V t2 = formula_mul(v_weight, formula_mul(v_x, r2));"
            "WRITE(2, t2);"
            "}"
            "}",
        .element.attributes = "V a2,",
        .attributes = (const uint8_t[]){2},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "rms_norm_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p3 && WANTED(5);"
            "const bool g1 = p4 && WANTED(5);"
            "const bool g2 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g3 = p3 || (p4 && WANTED(5));"
            "const bool g4 = p4 && WANTED(7);"
            "const bool g5 = p3 && WANTED(7);"
            "const bool g6 = p3 && WANTED(6);"
            "const bool g7 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g8 = p3 || p4;"
            "V r4;"
            "{ AT_ROW;"
            "const V t0 = formula_to_number((long)plan.length);"
            "r4 = t0;"
            "}"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "share s2 = no_share(REDUCE_SUM, plan.length);"
            "share s3 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_weight = READ(1);"
            "const V v_grad_out = READ(2);"
            "const V t3 = formula_mul(v_x, v_x);"
            "const V t4 = formula_mul(v_grad_out, formula_mul(v_x, v_weight));"
            "const V t5 = formula_mul(v_x, (V)2);"
            "const V t6 = formula_mul(v_weight, v_grad_out);"
            "const V t7 = formula_mul(v_x, v_grad_out);"
            "V v_grad_x_grad = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "if (p3) {"
            "  v_grad_x_grad = READ(3);"
            "  t9 = formula_mul(v_grad_x_grad, t5);"
            "}"
            "V v_grad_weight_grad = (V)-0.0;"
            "if (p4) v_grad_weight_grad = READ(4);"
            "V t11 = (V)-0.0;"
            "if (g0) t11 = formula_mul(v_grad_x_grad, t6);"
            "V t12 = (V)-0.0;"
            "if (g1) t12 = formula_mul(v_grad_weight_grad, t7);"
            "V t13 = (V)-0.0;"
            "if (g2) t13 = formula_add(t11, t12);"
            "accumulate(REDUCE_SUM, &s0, t3);"
            "accumulate(REDUCE_SUM, &s1, t4);"
            "if (p3) accumulate(REDUCE_SUM, &s2, t9);"
            "if (g2) accumulate(REDUCE_SUM, &s3, t13);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "const V r2 = JOIN_SHARES(REDUCE_SUM, s2);"
            "const V r3 = JOIN_SHARES(REDUCE_SUM, s3);"
            "V r5;"
            "V r6;"
            "V r7;"
            "V r8;"
            "{ AT_ROW;"
            "const V t0 = r0;"
            "const V t1 = r4;"
            "const V t2 = formula_sqrt(formula_add(a5, formula_div(t0, t1)));"
            "const V t3 = formula_div((V)1, t2);"
            "const V t4 = r1;"
            "V t5 = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "if (g3) {"
            "  t5 = formula_div((V)0.5, t2);"
            "  t6 = formula_div(t5, t1);"
            "  t7 = formula_div(t6, t2);"
            "  t8 = formula_div(formula_neg(t7), t2);"
            "}"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "V t12 = (V)-0.0;"
            "if (g0) {"
            "  t9 = formula_div(formula_div(formula_neg(formula_mul(t5, t6)), t2), t1);"
            "  t10 = formula_neg(formula_div(formula_sub(t9, formula_mul(t6, t7)), t2));"
            "  t11 = formula_mul(t4, formula_div(formula_sub(t10, formula_mul(t6, t8)), t2));"
            "  t12 = formula_mul(formula_mul(t4, t8), (V)2);"
            "}"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "if (p3) {"
            "  t13 = r2;"
            "  t14 = formula_mul(t8, t13);"
            "}"
            "V t15 = (V)-0.0;"
            "if (g2) t15 = r3;"
            "V t16 = (V)-0.0;"
            "if (g0) t16 = formula_mul(t13, t11);"
            "V t17 = (V)-0.0;"
            "if (g2) t17 = formula_add(t16, formula_mul(t8, t15));"
            "r5 = t3;"
            "r6 = t14;"
            "r7 = t17;"
            "r8 = t12;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_weight = READ(1);"
            "const V v_grad_out = READ(2);"
            "const V t3 = formula_mul(v_x, v_weight);"
            "const V t4 = formula_mul(v_x, (V)2);"
            "const V t5 = formula_mul(v_weight, v_grad_out);"
            "const V t6 = formula_mul(v_x, v_grad_out);"
            "const V t7 = formula_mul(v_grad_out, r5);"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = READ(3);"
            "V v_grad_weight_grad = (V)-0.0;"
            "if (p4) v_grad_weight_grad = READ(4);"
            "V t10 = (V)-0.0;"
            "if (g4) t10 = formula_mul(v_grad_weight_grad, formula_mul(v_x, r5));"
            "V t11 = (V)-0.0;"
            "V t12 = (V)-0.0;"
            "if (g5) {"
            "  t11 = formula_mul(v_grad_x_grad, formula_mul(v_weight, r5));"
            "  t12 = formula_mul(t3, r6);"
            "}"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "if (g0) {"
            "  t13 = formula_mul(v_grad_x_grad, r8);"
            "  t14 = formula_mul(t5, r6);"
            "}"
            "V t15 = (V)-0.0;"
            "if (g1) t15 = formula_mul(v_grad_weight_grad, t7);"
            "V t16 = (V)-0.0;"
            "if (g2) t16 = formula_add(formula_mul(t4, r7), formula_add(t14, formula_add(t13, t15)));"
            "V t17 = (V)-0.0;"
            "if (g6) t17 = formula_add(formula_mul(v_grad_x_grad, t7), formula_mul(t6, r6));"
            "V t18 = (V)-0.0;"
            "if (g7) t18 = formula_add(t12, formula_add(t11, t10));"
            "if (WANTED(5)) WRITE(5, (g8 ? t16 : (V)0));"
            "if (WANTED(6)) WRITE(6, (p3 ? t17 : (V)0));"
            "if (WANTED(7)) WRITE(7, (g8 ? t18 : (V)0));"
            "}"
            "}",
        .element.attributes = "V a5,",
        .attributes = (const uint8_t[]){5},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "rms_norm_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(3) || WANTED(4);"
            "V r2;"
            "{ AT_ROW;"
            "const V t0 = formula_to_number((long)plan.length);"
            "r2 = t0;"
            "}"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_weight = READ(1);"
            "const V v_out_grad = READ(2);"
            "V t3 = (V)-0.0;"
            "if (g0) t3 = formula_mul(v_x, v_x);"
            "V t4 = (V)-0.0;"
            "if (WANTED(3)) t4 = formula_mul(v_out_grad, formula_mul(v_x, v_weight));"
            "if (g0) accumulate(REDUCE_SUM, &s0, t3);"
            "if (WANTED(3)) accumulate(REDUCE_SUM, &s1, t4);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r3;"
            "V r4;"
            "{ AT_ROW;"
            "V t0 = (V)-0.0;"
            "if (g0) t0 = r0;"
            "const V t1 = r2;"
            "V t2 = (V)-0.0;"
            "V t3 = (V)-0.0;"
            "if (g0) {"
            "  t2 = formula_sqrt(formula_add(a3, formula_div(t0, t1)));"
            "  t3 = formula_div((V)1, t2);"
            "}"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t4 = r1;"
            "  t5 = formula_div(formula_div(formula_div((V)0.5, t2), t1), t2);"
            "  t6 = formula_mul(t4, formula_div(formula_neg(t5), t2));"
            "}"
            "r3 = t3;"
            "r4 = t6;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V v_weight = READ(1);"
            "const V v_out_grad = READ(2);"
            "V t3 = (V)-0.0;"
            "if (WANTED(4)) t3 = formula_mul(v_out_grad, formula_mul(v_x, r3));"
            "V t4 = (V)-0.0;"
            "if (WANTED(3)) t4 = formula_add(formula_mul(v_out_grad, formula_mul(v_weight, r3)), formula_mul(r4, formula_mul(v_x, (V)2)));"
            "if (WANTED(3)) WRITE(3, t4);"
            "if (WANTED(4)) WRITE(4, t3);"
            "}"
            "}",
        .element.attributes = "V a3,",
        .attributes = (const uint8_t[]){3},
        .attribute_count = 1,
        .moves = false,
    },
    {
        .op = "rope",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_rope,
    },
    {
        .op = "rope_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_rope_double_grad,
    },
    {
        .op = "rope_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_rope_grad,
    },
    {
        .op = "rsqrt",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_div((V)1, formula_sqrt(v_x));"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "rsqrt_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const V t3 = formula_sqrt(v_x);"
            "const V t4 = formula_div((V)0.5, t3);"
            "const int t5 = (v_grad_x_grad < (V)0) || ((V)0 < v_grad_x_grad);"
            "const V t6 = formula_where((((v_grad_out < (V)0) || ((V)0 < v_grad_out)) && t5), (V)1, (V)0);"
            "const V t7 = formula_mul(t4, t6);"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t8 = formula_div(formula_mul(t4, formula_where(t5, (V)1, (V)0)), t3);"
            "  t9 = formula_mul(v_grad_x_grad, formula_div(formula_neg(t8), t3));"
            "}"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "V t12 = (V)-0.0;"
            "V t13 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t10 = formula_div(t7, t3);"
            "  t11 = formula_sub(formula_div(formula_neg(formula_mul(t4, t7)), t3), formula_mul(t4, t10));"
            "  t12 = formula_sub(formula_neg(formula_div(t11, t3)), formula_mul(t4, formula_div(formula_neg(t10), t3)));"
            "  t13 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, formula_div(t12, t3)));"
            "}"
            "if (WANTED(3)) v3 = t13;"
            "if (WANTED(4)) v4 = t9;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "rsqrt_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_sqrt(v_x);"
            "const V t3 = formula_where(((v_out_grad < (V)0) || ((V)0 < v_out_grad)), (V)1, (V)0);"
            "const V t4 = formula_div(formula_mul(formula_div((V)0.5, t2), t3), t2);"
            "const V t5 = formula_mul(v_out_grad, formula_div(formula_neg(t4), t2));"
            "v2 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "scale",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_where(a3, formula_add(a2, formula_mul(v_x, a1)), formula_mul(a1, formula_add(v_x, a2)));"
            "v1 = t1;"
            "}",
        .element.attributes = "V a1, V a2, int a3,",
        .attributes = (const uint8_t[]){1, 2, 3},
        .attribute_count = 3,
        .moves = false,
    },
    {
        .op = "sgd",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_param = v0;"
            "const V v_learning_rate = v1;"
            "const V v_grad = v2;"
            "V v_master_param = (V)-0.0;"
            "if (p3) v_master_param = v3;"
            "const V t4 = (p3 ? v_master_param : (V)NAN);"
            "const V t5 = formula_sub(formula_where(formula_isnan(t4), v_param, t4), formula_mul(v_learning_rate, v_grad));"
            "if (WANTED(4)) v4 = t5;"
            "if (WANTED(5)) v5 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sigmoid",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_sigmoid_given(v_x, formula_exp_of_negative(formula_abs(v_x)));"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sigmoid_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_out = v0;"
            "const V v_fwd_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const V t3 = formula_sub((V)1, v_out);"
            "V t4 = (V)-0.0;"
            "if (WANTED(4)) t4 = formula_mul(v_grad_x_grad, formula_mul(v_out, t3));"
            "V t5 = (V)-0.0;"
            "if (WANTED(3)) t5 = formula_mul(v_grad_x_grad, formula_mul(v_fwd_grad_out, formula_sub(t3, v_out)));"
            "if (WANTED(3)) v3 = t5;"
            "if (WANTED(4)) v4 = t4;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sigmoid_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_out = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_mul(v_out_grad, formula_mul(v_out, formula_sub((V)1, v_out)));"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sigmoid_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p4 && WANTED(7);"
            "const bool g1 = p3 && WANTED(7);"
            "const bool g2 = p3 && WANTED(5);"
            "const bool g3 = p4 && WANTED(5);"
            "const bool g4 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g5 = p3 && WANTED(6);"
            "const bool g6 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g7 = p3 || p4;"
            "const V v_out = v0;"
            "const V v_fwd_grad_out = v1;"
            "const V v_grad_grad_x = v2;"
            "const V t3 = formula_sub((V)1, v_out);"
            "const V t4 = formula_sub(t3, v_out);"
            "const V t5 = formula_mul(v_grad_grad_x, t4);"
            "V v_grad_out_grad = (V)-0.0;"
            "if (p3) v_grad_out_grad = v3;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "V t8 = (V)-0.0;"
            "if (g0) t8 = formula_mul(v_grad_grad_out_grad, formula_mul(v_out, t3));"
            "V t9 = (V)-0.0;"
            "if (g1) t9 = formula_mul(v_grad_out_grad, formula_mul(v_fwd_grad_out, t4));"
            "V t10 = (V)-0.0;"
            "V t11 = (V)-0.0;"
            "if (g2) {"
            "  t10 = formula_mul(v_grad_grad_x, formula_mul(v_fwd_grad_out, (V)-2));"
            "  t11 = formula_mul(v_grad_out_grad, t10);"
            "}"
            "V t12 = (V)-0.0;"
            "if (g3) t12 = formula_mul(v_grad_grad_out_grad, t5);"
            "V t13 = (V)-0.0;"
            "if (g4) t13 = formula_add(t11, t12);"
            "V t14 = (V)-0.0;"
            "if (g5) t14 = formula_mul(v_grad_out_grad, t5);"
            "V t15 = (V)-0.0;"
            "if (g6) t15 = formula_add(t9, t8);"
            "if (WANTED(5)) v5 = (g7 ? t13 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t14 : (V)0);"
            "if (WANTED(7)) v7 = (g7 ? t15 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "silu",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_sigmoid_given(v_x, formula_exp_of_negative(formula_abs(v_x)));"
            "const V t2 = formula_mul(formula_at_least(v_x, (V)-1024), t1);"
            "v1 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "silu_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(4) || WANTED(5);"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_grad_out = v2;"
            "const V v_grad_x_grad = v3;"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "if (g0) {"
            "  t4 = formula_exp_of_negative(formula_abs(v_x));"
            "  t5 = formula_sigmoid_given(v_x, t4);"
            "  t6 = formula_sigmoid_given(formula_neg(v_x), t4);"
            "}"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "if (WANTED(4)) {"
            "  t7 = formula_mul(formula_mul(t5, t6), formula_add(formula_mul(t1, formula_sub(t6, t5)), (V)2));"
            "  t8 = formula_mul(formula_mul(v_grad_out, v_grad_x_grad), t7);"
            "}"
            "V t9 = (V)-0.0;"
            "if (WANTED(5)) t9 = formula_mul(v_grad_x_grad, formula_mul(t5, formula_add(formula_mul(t1, t6), (V)1)));"
            "if (WANTED(4)) v4 = t8;"
            "if (WANTED(5)) v5 = t9;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "silu_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_at_most(formula_at_least(v_x, (V)-1024), (V)1024);"
            "const V v_out_grad = v2;"
            "const V t3 = formula_exp_of_negative(formula_abs(v_x));"
            "const V t4 = formula_mul(t1, formula_sigmoid_given(formula_neg(v_x), t3));"
            "const V t5 = formula_mul(formula_sigmoid_given(v_x, t3), formula_add(t4, (V)1));"
            "const V t6 = formula_mul(v_out_grad, t5);"
            "v3 = t6;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sin",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_sin(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sin_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "V t3 = (V)-0.0;"
            "if (WANTED(4)) t3 = formula_mul(v_grad_x_grad, formula_cos(v_x));"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t4 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, formula_sin(v_x)));"
            "  t5 = formula_neg(t4);"
            "}"
            "if (WANTED(3)) v3 = t5;"
            "if (WANTED(4)) v4 = t3;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sin_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_mul(v_out_grad, formula_cos(v_x));"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sin_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = (p3 && WANTED(5)) || (p4 && WANTED(7));"
            "const bool g1 = p3 && WANTED(7);"
            "const bool g2 = p3 && WANTED(5);"
            "const bool g3 = p4 && WANTED(5);"
            "const bool g4 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g5 = p3 && WANTED(6);"
            "const bool g6 = p4 && WANTED(7);"
            "const bool g7 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g8 = p3 || p4;"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_grad_x = v2;"
            "const V t3 = formula_sin(v_x);"
            "const V t4 = formula_mul(v_grad_grad_x, t3);"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "V t7 = (V)-0.0;"
            "if (g0) t7 = formula_cos(v_x);"
            "V t8 = (V)-0.0;"
            "if (g1) t8 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t3));"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (g2) {"
            "  t9 = formula_mul(v_grad_x_grad, formula_mul(v_grad_grad_x, formula_mul(v_grad_out, t7)));"
            "  t10 = formula_neg(t9);"
            "}"
            "V t11 = (V)-0.0;"
            "if (g3) t11 = formula_mul(v_grad_grad_out_grad, t4);"
            "V t12 = (V)-0.0;"
            "if (g4) t12 = formula_sub(t10, (p4 ? t11 : (V)0));"
            "V t13 = (V)-0.0;"
            "if (g5) t13 = formula_neg(formula_mul(v_grad_x_grad, t4));"
            "V t14 = (V)-0.0;"
            "if (g6) t14 = formula_mul(v_grad_grad_out_grad, t7);"
            "V t15 = (V)-0.0;"
            "if (g7) t15 = formula_sub(t14, (p3 ? t8 : (V)0));"
            "if (WANTED(5)) v5 = (g8 ? t12 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t13 : (V)0);"
            "if (WANTED(7)) v7 = (g8 ? t15 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "slice",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_slice,
    },
    {
        .op = "slice_grad",
        .dtypes = BIT(INT32) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_slice_grad,
    },
    {
        .op = "softmax",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_MAX, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "accumulate(REDUCE_MAX, &s0, v_x);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_MAX, s0);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_exp_of_negative(formula_sub(r0, v_x));"
            "accumulate(REDUCE_SUM, &s1, t1);"
            "}"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "V r2;"
            "{ AT_ROW;"
            "const V t0 = r1;"
            "const V t1 = formula_div((V)1, t0);"
            "r2 = t1;"
            "}"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_x = READ(0);"
            "const V t1 = formula_mul(formula_exp_of_negative(formula_sub(r0, v_x)), r2);"
            "WRITE(1, t1);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "softmax_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "share s1 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_out = READ(0);"
            "const V v_grad_out = READ(1);"
            "const V v_grad_x_grad = READ(2);"
            "const V t3 = formula_neg(formula_mul(v_out, v_grad_x_grad));"
            "V t4 = (V)-0.0;"
            "if (WANTED(3)) t4 = formula_mul(v_out, v_grad_out);"
            "if (WANTED(3)) accumulate(REDUCE_SUM, &s0, t4);"
            "accumulate(REDUCE_SUM, &s1, t3);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "const V r1 = JOIN_SHARES(REDUCE_SUM, s1);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_out = READ(0);"
            "const V v_grad_out = READ(1);"
            "const V v_grad_x_grad = READ(2);"
            "const V t3 = formula_mul(v_out, v_grad_x_grad);"
            "V t4 = (V)-0.0;"
            "if (WANTED(3)) t4 = formula_add(formula_mul(v_grad_x_grad, formula_sub(v_grad_out, r0)), formula_mul(v_grad_out, r1));"
            "V t5 = (V)-0.0;"
            "if (WANTED(4)) t5 = formula_add(t3, formula_mul(v_out, r1));"
            "if (WANTED(3)) WRITE(3, t4);"
            "if (WANTED(4)) WRITE(4, t5);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "softmax_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "share s0 = no_share(REDUCE_SUM, plan.length);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_out = READ(0);"
            "const V v_out_grad = READ(1);"
            "const V t2 = formula_mul(v_out, v_out_grad);"
            "accumulate(REDUCE_SUM, &s0, t2);"
            "}"
            "const V r0 = JOIN_SHARES(REDUCE_SUM, s0);"
            "EACH_ELEMENT { AT_ELEMENT;"
            "const V v_out = READ(0);"
            "const V v_out_grad = READ(1);"
            "const V t2 = formula_mul(v_out, formula_sub(v_out_grad, r0));"
            "WRITE(2, t2);"
            "}"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "softplus",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const int t1 = (V)0 < v_x;"
            "const V t2 = formula_log1p(formula_exp(formula_where(t1, formula_neg(v_x), v_x)));"
            "const V t3 = formula_add(formula_where(t1, v_x, (V)0), t2);"
            "v1 = t3;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "softplus_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(3) || WANTED(4);"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "const int t3 = (V)0 < v_x;"
            "const V t4 = formula_exp(formula_where(t3, formula_neg(v_x), v_x));"
            "const V t5 = formula_where(t3, (V)-1, (V)1);"
            "const V t6 = formula_mul(t4, t5);"
            "const V t7 = formula_add(t4, (V)1);"
            "V t8 = (V)-0.0;"
            "if (g0) t8 = formula_div(t6, t7);"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t9 = formula_div(formula_sub(formula_mul(t5, t6), formula_mul(t6, t8)), t7);"
            "  t10 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t9));"
            "}"
            "V t11 = (V)-0.0;"
            "if (WANTED(4)) t11 = formula_add(formula_mul(v_grad_x_grad, t8), formula_where(t3, v_grad_x_grad, (V)0));"
            "if (WANTED(3)) v3 = t10;"
            "if (WANTED(4)) v4 = t11;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "softplus_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const int t2 = (V)0 < v_x;"
            "const V t3 = formula_exp(formula_where(t2, formula_neg(v_x), v_x));"
            "const V t4 = formula_div(formula_mul(t3, formula_where(t2, (V)-1, (V)1)), formula_add(t3, (V)1));"
            "const V t5 = formula_add(formula_mul(v_out_grad, t4), formula_where(t2, v_out_grad, (V)0));"
            "v2 = t5;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "softplus_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p3 && WANTED(7);"
            "const bool g1 = p3 && WANTED(5);"
            "const bool g2 = p4 && WANTED(5);"
            "const bool g3 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g4 = p3 && WANTED(6);"
            "const bool g5 = p4 && WANTED(7);"
            "const bool g6 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g7 = p3 || p4;"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_grad_x = v2;"
            "const int t3 = (V)0 < v_x;"
            "const V t4 = formula_exp(formula_where(t3, formula_neg(v_x), v_x));"
            "const V t5 = formula_where(t3, (V)-1, (V)1);"
            "const V t6 = formula_mul(t4, t5);"
            "const V t7 = formula_add(t4, (V)1);"
            "const V t8 = formula_div(t6, t7);"
            "const V t9 = formula_mul(t5, t6);"
            "const V t10 = formula_div(formula_sub(t9, formula_mul(t6, t8)), t7);"
            "const V t11 = formula_mul(t6, t10);"
            "const V t12 = formula_mul(v_grad_grad_x, t10);"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "V t15 = (V)-0.0;"
            "if (g0) t15 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t10));"
            "V t16 = (V)-0.0;"
            "V t17 = (V)-0.0;"
            "V t18 = (V)-0.0;"
            "if (g1) {"
            "  t16 = formula_sub(formula_mul(t5, t9), formula_add(formula_mul(t8, t9), t11));"
            "  t17 = formula_mul(v_grad_out, formula_div(formula_sub(t16, t11), t7));"
            "  t18 = formula_mul(v_grad_x_grad, formula_mul(v_grad_grad_x, t17));"
            "}"
            "V t19 = (V)-0.0;"
            "if (g2) t19 = formula_mul(v_grad_grad_out_grad, t12);"
            "V t20 = (V)-0.0;"
            "if (g3) t20 = formula_add(t18, t19);"
            "V t21 = (V)-0.0;"
            "if (g4) t21 = formula_mul(v_grad_x_grad, t12);"
            "V t22 = (V)-0.0;"
            "if (g5) t22 = formula_mul(v_grad_grad_out_grad, t8);"
            "V t23 = (V)-0.0;"
            "if (g6) t23 = formula_add(t15, t22);"
            "V t24 = (V)-0.0;"
            "V t25 = (V)-0.0;"
            "if (WANTED(7)) {"
            "  t24 = formula_where(t3, (p4 ? v_grad_grad_out_grad : (V)0), (V)0);"
            "  t25 = formula_add(t23, t24);"
            "}"
            "if (WANTED(5)) v5 = (g7 ? t20 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t21 : (V)0);"
            "if (WANTED(7)) v7 = t25;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "split",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_split,
    },
    {
        .op = "sqrt",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_sqrt(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sqrt_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(3) || WANTED(4);"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "V t3 = (V)-0.0;"
            "V t4 = (V)-0.0;"
            "if (g0) {"
            "  t3 = formula_sqrt(v_x);"
            "  t4 = formula_div((V)0.5, t3);"
            "}"
            "int t5 = {0};"
            "V t6 = (V)-0.0;"
            "V t7 = (V)-0.0;"
            "V t8 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t5 = ((v_grad_out < (V)0) || ((V)0 < v_grad_out)) && ((v_grad_x_grad < (V)0) || ((V)0 < v_grad_x_grad));"
            "  t6 = formula_mul(t4, formula_mul(t4, formula_where(t5, (V)1, (V)0)));"
            "  t7 = formula_mul(v_grad_out, formula_div(formula_neg(t6), t3));"
            "  t8 = formula_mul(v_grad_x_grad, t7);"
            "}"
            "V t9 = (V)-0.0;"
            "if (WANTED(4)) t9 = formula_mul(v_grad_x_grad, t4);"
            "if (WANTED(3)) v3 = t8;"
            "if (WANTED(4)) v4 = t9;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sqrt_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_mul(v_out_grad, formula_div((V)0.5, formula_sqrt(v_x)));"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sqrt_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p3 && WANTED(6);"
            "const bool g1 = p4 && WANTED(5);"
            "const bool g2 = p3 && WANTED(7);"
            "const bool g3 = p3 && WANTED(5);"
            "const bool g4 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g5 = p4 && WANTED(7);"
            "const bool g6 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g7 = p3 || p4;"
            "const V v_x = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_grad_x = v2;"
            "const V t3 = formula_sqrt(v_x);"
            "const V t4 = formula_div((V)0.5, t3);"
            "const int t5 = (v_grad_grad_x < (V)0) || ((V)0 < v_grad_grad_x);"
            "const int t6 = (v_grad_out < (V)0) || ((V)0 < v_grad_out);"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V v_grad_grad_out_grad = (V)-0.0;"
            "if (p4) v_grad_grad_out_grad = v4;"
            "const int t9 = ((p3 ? v_grad_x_grad : (V)0) < (V)0) || ((V)0 < (p3 ? v_grad_x_grad : (V)0));"
            "const V t10 = formula_mul(t4, formula_where((t9 && (t5 && t6)), (V)1, (V)0));"
            "const V t11 = formula_mul(t4, formula_div(formula_neg(formula_mul(t4, t10)), t3));"
            "V t12 = (V)-0.0;"
            "V t13 = (V)-0.0;"
            "V t14 = (V)-0.0;"
            "if (g0) {"
            "  t12 = formula_mul(t4, formula_mul(t4, formula_where((t5 && t9), (V)1, (V)0)));"
            "  t13 = formula_mul(v_grad_grad_x, formula_div(formula_neg(t12), t3));"
            "  t14 = formula_mul(v_grad_x_grad, t13);"
            "}"
            "int t15 = {0};"
            "V t16 = (V)-0.0;"
            "V t17 = (V)-0.0;"
            "V t18 = (V)-0.0;"
            "if (g1) {"
            "  t15 = (v_grad_grad_out_grad < (V)0) || ((V)0 < v_grad_grad_out_grad);"
            "  t16 = formula_mul(t4, formula_mul(t4, formula_where((t5 && t15), (V)1, (V)0)));"
            "  t17 = formula_mul(v_grad_grad_x, formula_div(formula_neg(t16), t3));"
            "  t18 = formula_mul(v_grad_grad_out_grad, t17);"
            "}"
            "V t19 = (V)-0.0;"
            "V t20 = (V)-0.0;"
            "V t21 = (V)-0.0;"
            "if (g2) {"
            "  t19 = formula_mul(t4, formula_mul(t4, formula_where((t9 && t6), (V)1, (V)0)));"
            "  t20 = formula_mul(v_grad_out, formula_div(formula_neg(t19), t3));"
            "  t21 = formula_mul(v_grad_x_grad, t20);"
            "}"
            "V t22 = (V)-0.0;"
            "V t23 = (V)-0.0;"
            "if (g3) {"
            "  t22 = formula_div(formula_sub(formula_neg(formula_mul(t11, (V)2)), t11), t3);"
            "  t23 = formula_mul(v_grad_x_grad, formula_mul(v_grad_grad_x, formula_mul(v_grad_out, t22)));"
            "}"
            "V t24 = (V)-0.0;"
            "if (g4) t24 = formula_add(t23, t18);"
            "V t25 = (V)-0.0;"
            "if (g5) t25 = formula_mul(v_grad_grad_out_grad, t4);"
            "V t26 = (V)-0.0;"
            "if (g6) t26 = formula_add(t21, t25);"
            "if (WANTED(5)) v5 = (g7 ? t24 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t14 : (V)0);"
            "if (WANTED(7)) v7 = (g7 ? t26 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "stack",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_stack,
    },
    {
        .op = "stack_grad",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_stack_grad,
    },
    {
        .op = "subtract",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V t2 = formula_sub(v_x, v_y);"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "subtract_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p2 || p3;"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p2) v_grad_x_grad = v2;"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p3) v_grad_y_grad = v3;"
            "V t2 = (V)-0.0;"
            "if (g0) t2 = formula_sub(v_grad_x_grad, (p3 ? v_grad_y_grad : (V)0));"
            "v4 = (g0 ? t2 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "subtract_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_out_grad = v2;"
            "V t1 = (V)-0.0;"
            "if (WANTED(4)) t1 = formula_neg(v_out_grad);"
            "if (WANTED(3)) v3 = v_out_grad;"
            "if (WANTED(4)) v4 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "sum",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_sum,
    },
    {
        .op = "sum_grad",
        .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_sum_grad,
    },
    {
        .op = "swiglu",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V v_y = v1;"
            "const V t2 = formula_sigmoid_given(v_x, formula_exp_of_negative(formula_abs(v_x)));"
            "const V t3 = formula_mul(v_y, formula_mul(formula_at_least(v_x, (V)-1024), t2));"
            "v2 = t3;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "swiglu_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p3 && WANTED(5);"
            "const bool g1 = p3 && WANTED(7);"
            "const bool g2 = p4 && WANTED(7);"
            "const bool g3 = p4 && WANTED(5);"
            "const bool g4 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g5 = p3 && WANTED(6);"
            "const bool g6 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g7 = p3 || p4;"
            "const V v_x = v0;"
            "const V t1 = formula_at_least(v_x, (V)-1024);"
            "const V t2 = formula_at_most(t1, (V)1024);"
            "const V v_y = v1;"
            "const V v_grad_out = v2;"
            "const V t5 = formula_exp_of_negative(formula_abs(v_x));"
            "const V t6 = formula_sigmoid_given(v_x, t5);"
            "const V t7 = formula_sigmoid_given(formula_neg(v_x), t5);"
            "const V t8 = formula_mul(t6, t7);"
            "const V t9 = formula_add(t6, formula_mul(t2, t8));"
            "const V t10 = formula_mul(v_grad_out, t9);"
            "V v_grad_x_grad = (V)-0.0;"
            "if (p3) v_grad_x_grad = v3;"
            "V t12 = (V)-0.0;"
            "if (g0) t12 = formula_mul(t2, formula_sub(formula_mul(t7, t8), formula_mul(t6, t8)));"
            "const int t13 = ((p3 ? v_grad_x_grad : (V)0) < (V)0) || ((V)0 < (p3 ? v_grad_x_grad : (V)0));"
            "V t14 = (V)-0.0;"
            "V t15 = (V)-0.0;"
            "V t16 = (V)-0.0;"
            "if (g0) {"
            "  t14 = formula_where((((v_grad_out < (V)0) || ((V)0 < v_grad_out)) && t13), (V)1, (V)0);"
            "  t15 = formula_mul(formula_mul(v_y, t14), formula_add(t8, formula_add(t8, t12)));"
            "  t16 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, t15));"
            "}"
            "V t17 = (V)-0.0;"
            "V t18 = (V)-0.0;"
            "if (g1) {"
            "  t17 = formula_mul(formula_mul(v_y, formula_where(t13, (V)1, (V)0)), t9);"
            "  t18 = formula_mul(v_grad_x_grad, t17);"
            "}"
            "V v_grad_y_grad = (V)-0.0;"
            "if (p4) v_grad_y_grad = v4;"
            "V t20 = (V)-0.0;"
            "if (g2) t20 = formula_mul(v_grad_y_grad, formula_mul(t1, t6));"
            "V t21 = (V)-0.0;"
            "if (g3) t21 = formula_mul(v_grad_y_grad, t10);"
            "V t22 = (V)-0.0;"
            "if (g4) t22 = formula_add(t16, t21);"
            "V t23 = (V)-0.0;"
            "if (g5) t23 = formula_mul(v_grad_x_grad, t10);"
            "V t24 = (V)-0.0;"
            "if (g6) t24 = formula_add(t18, t20);"
            "if (WANTED(5)) v5 = (g7 ? t22 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t23 : (V)0);"
            "if (WANTED(7)) v7 = (g7 ? t24 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "swiglu_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = WANTED(3) || WANTED(4);"
            "const V v_x = v0;"
            "const V t1 = formula_at_least(v_x, (V)-1024);"
            "const V v_y = v1;"
            "const V v_out_grad = v2;"
            "V t4 = (V)-0.0;"
            "if (WANTED(3)) t4 = formula_where(((v_out_grad < (V)0) || ((V)0 < v_out_grad)), (V)1, (V)0);"
            "V t5 = (V)-0.0;"
            "V t6 = (V)-0.0;"
            "if (g0) {"
            "  t5 = formula_exp_of_negative(formula_abs(v_x));"
            "  t6 = formula_sigmoid_given(v_x, t5);"
            "}"
            "V t7 = (V)-0.0;"
            "if (WANTED(4)) t7 = formula_mul(v_out_grad, formula_mul(t1, t6));"
            "V t8 = (V)-0.0;"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t8 = formula_mul(t6, formula_sigmoid_given(formula_neg(v_x), t5));"
            "  t9 = formula_add(t6, formula_mul(formula_at_most(t1, (V)1024), t8));"
            "  t10 = formula_mul(v_out_grad, formula_mul(formula_mul(v_y, t4), t9));"
            "}"
            "if (WANTED(3)) v3 = t10;"
            "if (WANTED(4)) v4 = t7;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "take_along_axis",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .launch = stub_take_along_axis,
    },
    {
        .op = "take_along_axis_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_take_along_axis_grad,
    },
    {
        .op = "tanh",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_x = v0;"
            "const V t1 = formula_tanh(v_x);"
            "v1 = t1;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "tanh_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_out = v0;"
            "const V v_grad_out = v1;"
            "const V v_grad_x_grad = v2;"
            "V t3 = (V)-0.0;"
            "if (WANTED(4)) t3 = formula_mul(v_grad_x_grad, formula_sub((V)1, formula_mul(v_out, v_out)));"
            "V t4 = (V)-0.0;"
            "V t5 = (V)-0.0;"
            "if (WANTED(3)) {"
            "  t4 = formula_mul(v_grad_x_grad, formula_mul(v_grad_out, formula_mul(v_out, (V)2)));"
            "  t5 = formula_neg(t4);"
            "}"
            "if (WANTED(3)) v3 = t5;"
            "if (WANTED(4)) v4 = t3;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "tanh_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const V v_out = v0;"
            "const V v_out_grad = v1;"
            "const V t2 = formula_mul(v_out_grad, formula_sub((V)1, formula_mul(v_out, v_out)));"
            "v2 = t2;"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "tanh_triple_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_formula_cl,
        .element.statement =
            "{"
            "const bool g0 = p4 && WANTED(7);"
            "const bool g1 = p3 && WANTED(7);"
            "const bool g2 = p3 && WANTED(5);"
            "const bool g3 = p4 && WANTED(5);"
            "const bool g4 = (p3 && WANTED(5)) || (p4 && WANTED(5));"
            "const bool g5 = p3 && WANTED(6);"
            "const bool g6 = (p3 && WANTED(7)) || (p4 && WANTED(7));"
            "const bool g7 = p3 || p4;"
            "const V v_out = v0;"
            "const V v_grad_out_forward = v1;"
            "const V v_grad_x_grad_forward = v2;"
            "const V t3 = formula_mul(v_out, (V)2);"
            "const V t4 = formula_mul(v_grad_x_grad_forward, t3);"
            "V v_grad_out_new_grad = (V)-0.0;"
            "if (p3) v_grad_out_new_grad = v3;"
            "V v_grad_out_grad_grad = (V)-0.0;"
            "if (p4) v_grad_out_grad_grad = v4;"
            "V t7 = (V)-0.0;"
            "if (g0) t7 = formula_mul(v_grad_out_grad_grad, formula_sub((V)1, formula_mul(v_out, v_out)));"
            "V t8 = (V)-0.0;"
            "if (g1) t8 = formula_mul(v_grad_out_new_grad, formula_mul(v_grad_out_forward, t3));"
            "V t9 = (V)-0.0;"
            "V t10 = (V)-0.0;"
            "if (g2) {"
            "  t9 = formula_mul(v_grad_x_grad_forward, formula_mul(v_grad_out_forward, (V)2));"
            "  t10 = formula_neg(formula_mul(v_grad_out_new_grad, t9));"
            "}"
            "V t11 = (V)-0.0;"
            "if (g3) t11 = formula_mul(v_grad_out_grad_grad, t4);"
            "V t12 = (V)-0.0;"
            "if (g4) t12 = formula_sub(t10, (p4 ? t11 : (V)0));"
            "V t13 = (V)-0.0;"
            "if (g5) t13 = formula_neg(formula_mul(v_grad_out_new_grad, t4));"
            "V t14 = (V)-0.0;"
            "if (g6) t14 = formula_sub(t7, (p3 ? t8 : (V)0));"
            "if (WANTED(5)) v5 = (g7 ? t12 : (V)0);"
            "if (WANTED(6)) v6 = (p3 ? t13 : (V)0);"
            "if (WANTED(7)) v7 = (g7 ? t14 : (V)0);"
            "}",
        .element.attributes = "",
        .moves = false,
    },
    {
        .op = "tile",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_tile,
    },
    {
        .op = "tile_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_tile_grad,
    },
    {
        .op = "topk",
        .dtypes = BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) |
                  BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_topk,
    },
    {
        .op = "transpose",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_transpose,
    },
    {
        .op = "transpose_grad",
        .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_transpose_grad,
    },
    {
        .op = "tril",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_tril,
    },
    {
        .op = "tril_grad",
        .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_tril_grad,
    },
    {
        .op = "triu",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(UINT16) | BIT(INT32) |
                  BIT(UINT32) | BIT(INT64) | BIT(UINT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) | BIT(COMPLEX128) |
                  BIT(FLOAT8_E4M3FN) | BIT(FLOAT8_E5M2),
        .launch = stub_triu,
    },
    {
        .op = "triu_grad",
        .dtypes = BIT(BOOL) | BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) |
                  BIT(FLOAT32) | BIT(FLOAT64),
        .launch = stub_triu_grad,
    },
    {
        .op = "where",
        .dtypes = BIT(BOOL) | BIT(INT8) | BIT(UINT8) | BIT(INT16) | BIT(INT32) | BIT(INT64) |
                  BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64) | BIT(COMPLEX64) |
                  BIT(COMPLEX128),
        .element.source = opmint_xpu_where_cl,
        .element.statement =
            "element_where(v0, v1, v2, &v3)",
        .element.attributes = "",
        .moves = true,
    },
    {
        .op = "where_double_grad",
        .dtypes = BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) | BIT(FLOAT64),
        .element.source = opmint_xpu_where_cl,
        .element.statement =
            "element_where_double_grad(v0, v2, v3, &v4)",
        .element.attributes = "",
        .moves = true,
    },
    {
        .op = "where_grad",
        .dtypes = BIT(INT32) | BIT(INT64) | BIT(FLOAT16) | BIT(BFLOAT16) | BIT(FLOAT32) |
                  BIT(FLOAT64),
        .element.source = opmint_xpu_where_cl,
        .element.statement =
            "element_where_grad(v0, v3, &v4, &v5)",
        .element.attributes = "",
        .moves = true,
    },
    {.op = NULL},
};
const size_t opmint_xpu_kernel_count = 204;
