// Finding and moving chunks: WIDTH neighbours along the innermost dimension, in one wide access
// wherever they are contiguous and aligned.

typedef struct {
  INDEX shape[RANK];  // innermost first
  INDEX strides[OPERANDS][RANK];
  INDEX offsets[OPERANDS];
} layout;

typedef struct {
  INDEX at[OPERANDS];
  int count;  // of the chunk's elements; below WIDTH at the end of a row
} position;

INLINE position start_of(const layout *nest) {
  position start;
#pragma unroll
  for (int i = 0; i < OPERANDS; i++) start.at[i] = nest->offsets[i];
  start.count = WIDTH;
  return start;
}

// Moves to item number `index` of dimensions [first, last). A single dimension costs no division.
INLINE position advance(position from, const layout *nest, int first, int last, INDEX index) {
#pragma unroll
  for (int d = 0; d < RANK; d++) {
    if (d < first || d >= last) continue;
    INDEX size = d == 0 ? (nest->shape[0] + WIDTH - 1) / WIDTH : nest->shape[d];
    INDEX coordinate = index;
    if (d + 1 < last) {
      index /= size;
      coordinate -= index * size;
    }
    if (d == 0) {
      coordinate *= WIDTH;
      from.count = (int)min((INDEX)WIDTH, nest->shape[0] - coordinate);
    }
#pragma unroll
    for (int i = 0; i < OPERANDS; i++) from.at[i] += coordinate * nest->strides[i][d];
  }
  return from;
}

#if WIDTH == 1
#define WHOLE(i) OPERAND(i, storage)
#else
#define WHOLE(i) GLUE(OPERAND(i, bits), WIDTH)
#endif

#define EACH_LANE _Pragma("unroll") for (int lane = 0; lane < WIDTH; lane++)

// An operand that is absent, or not wanted, has a null pointer.
#define INPUT_PARAMETER(i) global const OPERAND(i, storage) * p##i,
#define OUTPUT_PARAMETER(i) global OPERAND(i, storage) * p##i,

#define DECLARE_CHUNK(i)              \
  union {                             \
    WHOLE(i) whole;                   \
    OPERAND(i, storage) lanes[WIDTH]; \
  } chunk##i = {0};

#define IS_WIDE(i)                                   \
  (here.count == WIDTH && nest.strides[i][0] == 1 && \
   (size_t)(p##i + here.at[i]) % sizeof(WHOLE(i)) == 0)
#define ADDRESS(i, lane) (p##i + here.at[i] + (lane)*nest.strides[i][0])

// Lanes past the end of a row repeat its last element.
#define LOAD_CHUNK(i)                                                        \
  if (p##i && IS_WIDE(i)) {                                                  \
    chunk##i.whole = *(global const WHOLE(i) *)ADDRESS(i, 0);                \
  } else if (p##i) {                                                         \
    EACH_LANE chunk##i.lanes[lane] = *ADDRESS(i, min(lane, here.count - 1)); \
  }

#define STORE_CHUNK(i)                                                          \
  if (p##i && IS_WIDE(i)) {                                                     \
    *(global WHOLE(i) *)ADDRESS(i, 0) = chunk##i.whole;                         \
  } else if (p##i) {                                                            \
    EACH_LANE if (lane < here.count) * ADDRESS(i, lane) = chunk##i.lanes[lane]; \
  }

#define DECODE_LANE(i) OPERAND(i, value) v##i = OPERAND(i, decode)(chunk##i.lanes[lane]);
#define DECLARE_VALUE(i) OPERAND(i, value) v##i = 0;
#define ENCODE_LANE(i) chunk##i.lanes[lane] = OPERAND(i, encode)(v##i);
