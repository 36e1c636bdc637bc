// What the kernels of a matrix product share; see impl/shapes/matmul/product.h. A work-item holds
// its sums in vectors of WIDTH.
#pragma OPENCL FP_CONTRACT ON

#define STORED JOIN(DTYPE, storage)
#define VECTOR GLUE(V, WIDTH)
#define LOAD_VECTOR GLUE(vload, WIDTH)
#define STORE_VECTOR GLUE(vstore, WIDTH)
#define UNROLLED _Pragma("unroll")
#define dtype_float16_is_half 1

enum { OUT, LEFT, RIGHT, PRODUCT_OPERANDS = 5, OUTER_AXES = 14 };

typedef struct {
  long size;
  long strides[PRODUCT_OPERANDS];
} axis;

typedef struct {
  long offsets[PRODUCT_OPERANDS];
  long terms, batches, segments;
  long batch_rank, rank;
  long across;  // work-items of a group that lie side by side along the columns
  axis rows, columns, depth;
  axis outer[OUTER_AXES];
} product;

#define PRODUCT_PARAMETERS                                                                \
  global STORED *out, global const STORED *left, global const STORED *right,              \
      global const STORED *other_left, global const STORED *other_right, const product p, \
      const long first_group

// The offset, in one operand, of item `index` of the outer axes [first, last).
INLINE long offset_of(const product *p, int operand, int first, int last, long index) {
  long offset = 0;
  for (int d = first; d < last; d++) {
    offset += index % p->outer[d].size * p->outer[d].strides[operand];
    index /= p->outer[d].size;
  }
  return offset;
}

INLINE long batch_offset(const product *p, int operand, long batch) {
  return p->offsets[operand] + offset_of(p, operand, 0, p->batch_rank, batch);
}

typedef struct {
  global const STORED *data;
  long pitch, step;  // to its next row or column of the result, and to its next depth
} factor;

// The left or right factor of a segment. The second term's segments follow the first's.
INLINE factor factor_of(const product *p, int side, global const STORED *first,
                        global const STORED *second, long batch, long segment) {
  const bool is_second = segment >= p->segments;
  const int operand = is_second ? side + 2 : side;
  const factor found = {(is_second ? second : first) + batch_offset(p, operand, batch) +
                            offset_of(p, operand, p->batch_rank, p->rank, segment),
                        side == LEFT ? p->rows.strides[operand] : p->columns.strides[operand],
                        p->depth.strides[operand]};
  return found;
}

INLINE V read_one(global const STORED *from) { return JOIN(DTYPE, decode)(*from); }

INLINE VECTOR read_vector(global const STORED *from) {
#if JOIN(DTYPE, is_half)
  return GLUE(vload_half, WIDTH)(0, (global const half *)from);
#else
  union {
    VECTOR whole;
    V lanes[WIDTH];
  } values;
  UNROLLED for (int lane = 0; lane < WIDTH; lane++) values.lanes[lane] = read_one(from + lane);
  return values.whole;
#endif
}

// `count` elements that lie `step` apart, and then zeros.
INLINE VECTOR gather(global const STORED *from, long step, long count) {
  if (step == 1 && count >= WIDTH) return read_vector(from);
  V lanes[WIDTH];
  for (int lane = 0; lane < WIDTH; lane++)
    lanes[lane] = lane < count ? read_one(from + lane * step) : 0;
  return LOAD_VECTOR(0, lanes);
}

// Writes the first `count` sums, or all, to a row of the result.
INLINE void write_sums(global STORED *out, const product *p, long batch, long row, long column,
                       VECTOR sums, long count) {
  V lanes[WIDTH];
  STORE_VECTOR(sums, 0, lanes);
  out += batch_offset(p, OUT, batch) + row * p->rows.strides[OUT];
  for (int lane = 0; lane < min(count, (long)WIDTH); lane++)
    out[(column + lane) * p->columns.strides[OUT]] = JOIN(DTYPE, encode)(lanes[lane]);
}
