// The functions of an attention_format. Included once for each DTYPE.

static inline void OF(read_rows)(void *buffer, int64_t pitch, const stored_rows *stored) {
  const stored_rows from = *stored;
  const int64_t dense = from.stride == sizeof(T) ? from.size / LANE_COUNT * LANE_COUNT : 0;
  for (int64_t row = 0; from.size && row < from.count; row++) {
    COMPUTED *to = (COMPUTED *)buffer + row * pitch;
    const char *at = from.data + row * from.pitch;
    int64_t i = 0;
    for (; i < dense; i += LANE_COUNT) *(V *)(to + i) = OF(load)((const void *)(at + i * OF(size)));
    for (; i < from.size; i += LANE_COUNT) {
      T lanes[LANE_COUNT] = {0};
      for (int64_t lane = 0; lane < LANE_COUNT && i + lane < from.size; lane++) {
        memcpy(&lanes[lane], at + (i + lane) * from.stride, sizeof(T));
      }
      *(V *)(to + i) = OF(load)(lanes);
    }
  }
}

static inline void OF(write_rows)(const stored_rows *stored, const void *buffer, int64_t pitch) {
  const stored_rows to = *stored;
  const int64_t dense = to.stride == sizeof(T) ? to.size / LANE_COUNT * LANE_COUNT : 0;
  for (int64_t row = 0; to.size && row < to.count; row++) {
    const COMPUTED *from = (const COMPUTED *)buffer + row * pitch;
    char *at = to.data + row * to.pitch;
    int64_t i = 0;
    for (; i < dense; i += LANE_COUNT)
      OF(store)((void *)(at + i * OF(size)), *(const V *)(from + i));
    for (; i < to.size; i += LANE_COUNT) {
      T lanes[LANE_COUNT];
      OF(store)(lanes, *(const V *)(from + i));
      for (int64_t lane = 0; lane < LANE_COUNT && i + lane < to.size; lane++) {
        memcpy(at + (i + lane) * to.stride, &lanes[lane], sizeof(T));
      }
    }
  }
}

// Asks for the rows [first, end), where they exist or not.
INLINE void OF(prefetch_rows)(const stored_rows *rows, int64_t first, int64_t end) {
  int64_t bytes = rows->size * OF(size);
  if (rows->pitch == bytes) bytes *= end - first, end = first + 1;  // they are one long row
  for (int64_t row = first; row < end; row++) {
#pragma GCC unroll 4
    for (int64_t at = 0; at < bytes; at += CACHE_LINE) {
      prefetch(rows->data, row * rows->pitch + at);
    }
  }
}

// A vector of scores at a time. Its keys come from memory for the first query, and from the cache
// for the others, while each query fetches its share of the keys that come later.
static inline void OF(score_keys)(void *scores, const void *queries, int64_t count,
                                  const stored_rows *stored) {
  enum { AT_ONCE = LANE_COUNT < 8 ? LANE_COUNT : 8, AHEAD = 32 };
  const stored_rows keys = *stored;
  const int64_t share = opmint_divide_up(LANE_COUNT, count);
  for (int64_t first = 0; first < keys.count; first += LANE_COUNT) {
    const char *rows[LANE_COUNT];
    UNROLLED EACH_LANE rows[lane] =
        keys.data + opmint_min64(first + lane, keys.count - 1) * keys.pitch;
    for (int64_t query = 0; query < count; query++) {
      OF(prefetch_rows)
      (&keys, first + AHEAD + query * share,
       first + AHEAD + opmint_min64(LANE_COUNT, (query + 1) * share));
      const COMPUTED *q = (const COMPUTED *)queries + query * keys.size;
      V dots[LANE_COUNT] = {0};
      UNROLLED for (int start = 0; start < LANE_COUNT; start += AT_ONCE) {
        for (int64_t i = 0; i < keys.size; i += LANE_COUNT) {
          UNROLLED for (int key = start; key < start + AT_ONCE; key++) {
            const V k = OF(load)((const void *)(rows[key] + i * OF(size)));
            dots[key] = MATH(multiply_add)(*(const V *)(q + i), k, dots[key]);
          }
        }
      }
      *(V *)((COMPUTED *)scores + query * DECODE_KEYS + first) = MATH(sum_each)(dots);
    }
  }
}

// Adds `vectors` columns of the rows to `sums`. A row with no weight is not read.
INLINE void OF(weigh_columns)(V *sums, const COMPUTED *weights, const char *row, int64_t pitch,
                              int64_t count, int vectors) {
  V totals[8] = {0};
  for (int64_t key = 0; key < count; key++, row += pitch) {
    MATH(signed_bits) bits;
    memcpy(&bits, &weights[key], sizeof bits);
    if (__builtin_expect(!bits, false)) continue;
    UNROLLED for (int i = 0; i < vectors; i++) {
      const V value = OF(load)((const void *)(row + i * LANE_COUNT * OF(size)));
      totals[i] = MATH(multiply_add)(SPLAT(weights[key]), value, totals[i]);
    }
  }
  UNROLLED for (int i = 0; i < vectors; i++) sums[i] += totals[i];
}

static inline void OF(weigh_values)(void *sums, const void *weights, int64_t count,
                                    const stored_rows *stored) {
  enum { AT_ONCE = 16, AHEAD = 32 };
  const stored_rows values = *stored;
  const int64_t vectors = values.size / LANE_COUNT;
  const int64_t share = opmint_divide_up(AT_ONCE, count);
  for (int64_t first = 0; first < values.count; first += AT_ONCE) {
    const int64_t keys = opmint_min64(AT_ONCE, values.count - first);
    for (int64_t query = 0; query < count; query++) {
      OF(prefetch_rows)
      (&values, first + AHEAD + query * share,
       first + AHEAD + opmint_min64(AT_ONCE, (query + 1) * share));
      const COMPUTED *own = (const COMPUTED *)weights + query * DECODE_KEYS + first;
      for (int64_t i = 0, step = 0; i < vectors; i += step) {
        V *to = (V *)sums + query * vectors + i;
        const char *row = values.data + first * values.pitch + i * LANE_COUNT * OF(size);
        step = vectors - i >= 8 ? 8 : vectors - i >= 4 ? 4 : 1;
        if (step == 8) OF(weigh_columns)(to, own, row, values.pitch, keys, 8);
        if (step == 4) OF(weigh_columns)(to, own, row, values.pitch, keys, 4);
        if (step == 1) OF(weigh_columns)(to, own, row, values.pitch, keys, 1);
      }
    }
  }
}

__attribute__((unused)) static const attention_format OF(format) = {
    OF(read_rows), OF(write_rows), OF(score_keys), OF(weigh_values)};
