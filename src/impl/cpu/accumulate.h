// The inner loops of every sum: an opmint_reducer for DTYPE. Integers add up in 64 bits, and wrap.
// Floats add up in their computed type, in short chains, which the driver joins in a tree.

#if IS_BOOL || IS_INTEGER

static inline void KERNEL(start_sum)(void *totals, int64_t count) {
  memset(totals, 0, (size_t)count * sizeof(uint64_t));
}

static inline void KERNEL(sum_rows)(const opmint_block *block, void *totals) {
  for (int64_t r = 0; r < block->rows; r++) {
    const T *row = (const T *)(block->data + r * block->pitch);
#if IS_BOOL
    vu16 pairs = {0};  // a row is too short to overflow a lane
    int64_t i = 0;
    for (; i + VECTOR_BYTES <= block->width; i += VECTOR_BYTES) {
      vu16 truths = (vu16)min_bytes(load_vector(row + i), (vu8){0} + 1);
      pairs += (truths & 1) + (truths >> 8);
    }
    uint16_t sum = 0;
    for (int lane = 0; lane < VECTOR_BYTES / 2; lane++) sum += pairs[lane];
    for (; i < block->width; i++) sum += OF(value)(row[i]);
#elif OF(size) <= 2
    int32_t sum = 0;  // a row is too short to overflow it, and a vector holds twice as many
    for (int64_t i = 0; i < block->width; i++) sum += OF(value)(row[i]);
#else
    uint64_t sum = 0;
    for (int64_t i = 0; i < block->width; i++) sum += (uint64_t)row[i];
#endif
    ((uint64_t *)totals)[r] += (uint64_t)sum;
  }
}

static inline void KERNEL(sum_columns)(const opmint_block *block, void *totals) {
  const int64_t width = block->width;
  int64_t first = 0;
#if IS_BOOL
  for (; first + VECTOR_BYTES <= width; first += VECTOR_BYTES) {
    vu8 counts = {0};  // a block has too few rows to overflow a byte
    for (int64_t r = 0; r < block->rows; r++) {
      counts += min_bytes(load_vector(block->data + r * block->pitch + first), (vu8){0} + 1);
    }
    for (int lane = 0; lane < VECTOR_BYTES; lane++)
      ((uint64_t *)totals)[first + lane] += counts[lane];
  }
#endif
  for (int64_t r = 0; r < block->rows; r++) {
    const T *row = (const T *)(block->data + r * block->pitch);
    VECTORIZE
    for (int64_t i = first; i < width; i++) ((uint64_t *)totals)[i] += (uint64_t)OF(value)(row[i]);
  }
}

#else

// A complex number is summed as two reals, which keep to the even and the odd lanes.
#define PARTS (IS_COMPLEX ? 2 : 1)
#define REAL OF(real)
#define LANES ((int64_t)(VECTOR_BYTES / sizeof(REAL)))
#define SUMS KERNEL(sums)
typedef REAL SUMS VECTOR;

// Sums start from -0, the only number that changes nothing when added.
#define NOTHING (-(SUMS){0})

INLINE const char *KERNEL(part)(const char *row, int64_t i) {
  return row + i * (int64_t)(sizeof(T) / PARTS);
}

INLINE SUMS KERNEL(load_parts)(const char *row, int64_t i) {
#if IS_NARROW
  return OF(load_lanes)((const T *)row + i);
#else
  return (SUMS)load_vector((const REAL *)row + i);
#endif
}

INLINE REAL KERNEL(load_part)(const char *row, int64_t i) {
#if IS_NARROW
  return OF(value)(((const T *)row)[i]);
#else
  return ((const REAL *)row)[i];
#endif
}

// A run ends with a vector that overlaps the one before; only its last `count` lanes are new.
INLINE SUMS KERNEL(only_last)(SUMS values, int64_t count) {
  return (SUMS)select_bits(last_bytes(count * (int64_t)sizeof(REAL)), (vu8)values, (vu8)NOTHING);
}

static inline void KERNEL(start_sum)(void *totals, int64_t count) {
  for (int64_t i = 0; i < count * PARTS; i++) ((REAL *)totals)[i] = (REAL)-0.0;
}

INLINE void KERNEL(add_lanes)(SUMS sum, REAL *total) {
#pragma GCC unroll 4
  for (int bytes = VECTOR_BYTES / 2; bytes >= PARTS * (int)sizeof(REAL); bytes /= 2) {
    sum += (SUMS)upper_half((vu8)sum, bytes);
  }
  for (int part = 0; part < PARTS; part++) total[part] += sum[part];
}

#ifdef HAS_MASK_REGISTERS
// A run that is shorter than a vector.
INLINE SUMS KERNEL(load_short)(const char *row, int64_t length) {
  const vu8 padded = load_first(row, KERNEL(part)(row, length) - row);
  const uint64_t bits = first_bits(length);
  return (SUMS)select_by_bits(bits, (vu8)KERNEL(load_parts)((const char *)&padded, 0), (vu8)NOTHING,
                              sizeof(REAL));
}
#endif

INLINE void KERNEL(sum_row)(const char *row, int64_t length, REAL *total) {
  if (length < LANES) {
#ifdef HAS_MASK_REGISTERS
    KERNEL(add_lanes)(KERNEL(load_short)(row, length), total);
#else
    for (int64_t i = 0; i < length; i++) total[i % PARTS] += KERNEL(load_part)(row, i);
#endif
    return;
  }
  SUMS sum = NOTHING;
  int64_t i = 0;
  while (i + 4 * LANES <= length) {
    SUMS chains[4] = {NOTHING, NOTHING, NOTHING, NOTHING};
    for (int64_t end = opmint_min64(i + 64 * LANES, length); i + 4 * LANES <= end; i += 4 * LANES) {
      if (IS_NARROW) prefetch_ahead(KERNEL(part)(row, i));
#pragma GCC unroll 4
      for (int c = 0; c < 4; c++) chains[c] += KERNEL(load_parts)(row, i + c * LANES);
    }
    sum += (chains[0] + chains[1]) + (chains[2] + chains[3]);
  }
  for (; i + LANES <= length; i += LANES) sum += KERNEL(load_parts)(row, i);
  if (i < length) sum += KERNEL(only_last)(KERNEL(load_parts)(row, length - LANES), length - i);

  KERNEL(add_lanes)(sum, total);
}

static inline void KERNEL(sum_rows)(const opmint_block *block, void *totals) {
  const opmint_block rows = *block;
  for (int64_t r = 0; r < rows.rows; r++) {
    KERNEL(sum_row)(rows.data + r * rows.pitch, rows.width * PARTS, (REAL *)totals + r * PARTS);
  }
}

INLINE SUMS KERNEL(sum_down)(const char *top, int64_t pitch, int rows, int64_t i) {
  SUMS sum = KERNEL(load_parts)(top, i);
#pragma GCC unroll 8
  for (int r = 1; r < rows; r++) sum += KERNEL(load_parts)(top + r * pitch, i);
  return sum;
}

INLINE void KERNEL(add_to)(REAL *totals, SUMS sum) {
  store_vector(totals, (vu8)((SUMS)load_vector(totals) + sum));
}

// Sums a few rows in registers, so that the totals are read and written once for all of them.
INLINE void KERNEL(sum_band)(const char *top, int64_t pitch, int rows, int64_t length,
                             REAL *totals) {
  if (length < LANES) {
#ifdef HAS_MASK_REGISTERS
    const int64_t bytes = length * (int64_t)sizeof(REAL);
    SUMS sum = KERNEL(load_short)(top, length);
    for (int r = 1; r < rows; r++) sum += KERNEL(load_short)(top + r * pitch, length);
    store_first(totals, (vu8)((SUMS)load_first(totals, bytes) + sum), bytes);
#else
    for (int64_t i = 0; i < length; i++) {
      REAL sum = KERNEL(load_part)(top, i);
      for (int r = 1; r < rows; r++) sum += KERNEL(load_part)(top + r * pitch, i);
      totals[i] += sum;
    }
#endif
    return;
  }
  // Short rows are read out of order within a page, which the processor's prefetcher cannot follow.
  for (int64_t line = 0; pitch <= 512 && line < rows * pitch; line += CACHE_LINE) {
    prefetch(top, rows * pitch + line);
  }
  for (int64_t i = 0; i + LANES <= length; i += LANES) {
    KERNEL(add_to)(totals + i, KERNEL(sum_down)(top, pitch, rows, i));
  }
  if (length % LANES) {
    SUMS last = KERNEL(sum_down)(top, pitch, rows, length - LANES);
    KERNEL(add_to)(totals + length - LANES, KERNEL(only_last)(last, length % LANES));
  }
}

static inline void KERNEL(sum_columns)(const opmint_block *block, void *totals) {
  const opmint_block all = *block;
  int64_t r = 0;
  for (; r + 8 <= all.rows; r += 8) {
    KERNEL(sum_band)(all.data + r * all.pitch, all.pitch, 8, all.width * PARTS, totals);
  }
  for (; r < all.rows; r++)
    KERNEL(sum_band)(all.data + r * all.pitch, 0, 1, all.width * PARTS, totals);
}

#undef NOTHING
#undef SUMS
#undef LANES
#undef REAL
#undef PARTS

#endif
