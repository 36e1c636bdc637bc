// What attention's kernels share. A group works on TILE rows of a stack and TILE keys at a time,
// which it stages in local memory, COLUMNS of their elements at a time. Each step is a loop that
// the group's work-items share out, so a group may have any size.

#define TILE 16
#define COLUMNS (JOIN(DTYPE, size) == 8 ? 64 : 128)
#define VECTOR_OF(type) GLUE(type, 16)
#define V16 VECTOR_OF(V)
#define VECTORS (COLUMNS / 16)
#define STORED JOIN(DTYPE, storage)
#define LOWEST (-(V)GLUE(LARGEST_, V))
#define LARGEST_float FLT_MAX
#define LARGEST_double DBL_MAX
#define SHARE_OUT(i, count) for (int i = get_local_id(0); i < (count); i += get_local_size(0))
#define SYNC barrier(CLK_LOCAL_MEM_FENCE)

typedef struct {
  long batch, heads, key_heads, queries, keys, size, value_size, sharing, stacked, lead;
} sizes;

typedef struct {
  long offset, strides[4];
} operand;

// Up to TILE rows. Row r of a stack is at position r / stacked of head first_head + r % stacked.
typedef struct {
  long batch, first_head, stacked, first;
  int count;
} rows;

INLINE int at_most(long count, int limit) { return (int)clamp(count, 0L, (long)limit); }
INLINE long tiles_of(long count, int each) { return (count + each - 1) / each; }

INLINE rows query_tile(const sizes *n, long batch, long first_head, long first) {
  return (rows){batch, first_head, n->stacked, first,
                at_most(n->queries * n->stacked - first, TILE)};
}

INLINE rows key_tile(const sizes *n, long batch, long head, long first) {
  return (rows){batch, head, 1, first, at_most(n->keys - first, TILE)};
}

INLINE long row_start(const operand *of, rows tile, int i) {
  const long row = tile.first + i;
  const long position = tile.stacked == 1 ? row : row / tile.stacked;
  return of->offset + tile.batch * of->strides[0] +
         (tile.first_head + row - position * tile.stacked) * of->strides[1] +
         position * of->strides[2];
}

// How many keys causality lets the tile's last row see.
INLINE long visible_keys(const sizes *n, rows queries) {
  return clamp((queries.first + queries.count - 1) / n->stacked + n->lead + 1, 0L, n->keys);
}

INLINE V16 load16(global const STORED *from) {
#if JOIN(DTYPE, size) >= 4
  return vload16(0, from);
#else
  V lanes[16];
#pragma unroll
  for (int lane = 0; lane < 16; lane++) lanes[lane] = JOIN(DTYPE, decode)(from[lane]);
  return vload16(0, lanes);
#endif
}

// Stages `width` elements of each row from `column` on, with zeros up to a whole vector.
INLINE void stage(local V16 *to, global const STORED *data, const operand *of, rows tile,
                  long column, int width) {
  const int vectors = (width + 15) / 16;
  const long stride = of->strides[3];
  SHARE_OUT(i, tile.count * VECTORS) {
    const int at = i % VECTORS * 16;
    if (i % VECTORS >= vectors) continue;
    global const STORED *from = data + row_start(of, tile, i / VECTORS) + (column + at) * stride;
    if (stride == 1 && at + 16 <= width) {
      to[i] = load16(from);
    } else {
      for (int lane = 0; lane < 16; lane++) {
        ((local V *)(to + i))[lane] =
            at + lane < width ? JOIN(DTYPE, decode)(from[lane * stride]) : 0;
      }
    }
  }
}

INLINE V sum16(V16 x) {
  x.lo += x.hi;
  x.s0123 += x.s4567;
  return (x.s0 + x.s2) + (x.s1 + x.s3);
}

// Adds the dot product of each staged query with each staged key to `dots`, or else starts them.
INLINE void add_dots(local V *dots, local const V16 *queries, int count, local const V16 *keys,
                     int width, bool starts) {
  SHARE_OUT(i, count * TILE / 4) {
    local const V16 *query = queries + i / (TILE / 4) * VECTORS;
    local const V16 *key = keys + i % (TILE / 4) * 4 * VECTORS;
    V16 sums[4] = {0, 0, 0, 0};
    for (int at = 0; at * 16 < width; at++) {
#pragma unroll
      for (int j = 0; j < 4; j++) sums[j] += query[at] * key[j * VECTORS + at];
    }
#pragma unroll
    for (int j = 0; j < 4; j++) dots[4 * i + j] = (starts ? 0 : dots[4 * i + j]) + sum16(sums[j]);
  }
}

// The score of query i and key j, given their dot product. A mask selects; it does not multiply.
INLINE V score_of(V product, const sizes *n, global const OPERAND(3, storage) * mask,
                  const operand *of, rows queries, rows keys, int i, int j) {
  const long key = keys.first + j;
  if (j >= keys.count || (key - n->lead) * n->stacked > queries.first + i) return -INFINITY;
  if (!mask) return product;
  const V given = OPERAND(3, decode)(mask[row_start(of, queries, i) + key * of->strides[3]]);
  if (OPERAND(3, kind) == KIND_BOOL) return given != 0 ? product : -INFINITY;
  return given == -INFINITY ? given : product + given;
}

// One step of a row's online softmax. It turns the scores into weights, and returns the factor that
// the earlier weights take.
INLINE V update_softmax(local V16 *scores, local V *peak, local V *total) {
  V16 highest = *scores;
  highest.lo = fmax(highest.lo, highest.hi);
  highest.s0123 = fmax(highest.s0123, highest.s4567);
  const V higher = fmax(*peak, fmax(fmax(highest.s0, highest.s1), fmax(highest.s2, highest.s3)));
  const V kept = exp(*peak - higher);
  *scores = exp(*scores - higher);
  *peak = higher;
  *total = *total * kept + sum16(*scores);
  return kept;
}

// A query with no key has no weight, and its sums of zero are divided by one.
INLINE V divisor(V total) { return total == 0 ? 1 : total; }

// The sum of `count` staged vectors, one from each row, times their weights. One with no weight
// stays out, even if it is NaN.
INLINE V16 weighted_sum(local const V16 *column, local const V *weights, int step, int count) {
  V16 sum = 0;
  for (int j = 0; j < count; j++) {
    if (weights[j * step] != 0) sum += weights[j * step] * column[j * VECTORS];
  }
  return sum;
}

// Writes `width` elements of each row, from `column` on.
INLINE void unstage(global STORED *data, const operand *of, rows tile, long column, int width,
                    local const V16 *from) {
  SHARE_OUT(i, tile.count * VECTORS) {
    const int at = i % VECTORS * 16;
    const long start = row_start(of, tile, i / VECTORS) + column * of->strides[3];
    for (int lane = at; lane < min(at + 16, width); lane++) {
      data[start + lane * of->strides[3]] =
          JOIN(DTYPE, encode)(((local const V *)(from + i))[lane - at]);
    }
  }
}
