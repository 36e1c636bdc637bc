// The elementwise kernel for transposed inputs. A work-group takes a square tile of the two
// innermost dimensions. It copies each staged input to local memory along dimension 1, where that
// input is contiguous, and then computes along dimension 0, where the output is.
#define WANTED(i) (p##i != 0)

// As in xpu/map_tiles.c. The odd pitch spreads a column over the banks of local memory.
#define SIDE 32
#define PITCH (SIDE + 1)

typedef struct {
  int rank;
  uint staged;  // a bit for each input
} tiling;

#define IS_STAGED(i) (plan.staged >> i & 1)

// A CPU's compiler would vectorise these loops with gathers and scatters, which are slower.
#define SCALAR_LOOP _Pragma("clang loop vectorize(disable) unroll(disable)")

#define STAGE_TILE(i)                                                                             \
  local OPERAND(i, storage) *tile##i = (local OPERAND(i, storage) *)unused;                       \
  if (IS_STAGED(i)) {                                                                             \
    unused += SIDE * PITCH * sizeof(OPERAND(i, storage));                                         \
    SCALAR_LOOP for (int column = item / across; column < columns; column += items / across) {    \
      global const OPERAND(i, storage) *from = p##i + corner.at[i] + column * nest.strides[i][0]; \
      if (items == 1 && rows == SIDE && nest.strides[i][1] == 1) {                                \
        _Pragma("unroll") for (int row = 0; row < SIDE; row++) tile##i[row * PITCH + column] =    \
            from[row];                                                                            \
      } else {                                                                                    \
        SCALAR_LOOP for (int row = item % across; row < rows; row += across)                      \
            tile##i[row * PITCH + column] = from[row * nest.strides[i][1]];                       \
      }                                                                                           \
    }                                                                                             \
  }

// A tile has more rows than a CPU's prefetcher can follow.
#if defined(__clang__) && (defined(__x86_64__) || defined(__aarch64__))
#define PREFETCH_TILE(i)                                                             \
  if (p##i && nest.strides[i][0] == 1) {                                             \
    SCALAR_LOOP for (int row = item; row < rows; row += items) {                     \
      const size_t start = (size_t)(p##i + corner.at[i] + row * nest.strides[i][1]); \
      _Pragma("unroll") for (int byte = 0; byte < SIDE * sizeof(*p##i); byte += 64)  \
          __builtin_prefetch((const void *)(start + byte));                          \
    }                                                                                \
  }
#else
#define PREFETCH_TILE(i)
#endif

#define FIND_CORNER(i) \
  corner.at[i] += first_column * nest.strides[i][0] + first_row * nest.strides[i][1];
#define FIND_CHUNK(i) here.at[i] += column * nest.strides[i][0] + row * nest.strides[i][1];

// The short chunk at the end of a row is rare, so it is read from where it lies.
#define FETCH_CHUNK(i)                                                     \
  if (IS_STAGED(i) && here.count == WIDTH) {                               \
    EACH_LANE chunk##i.lanes[lane] = tile##i[row * PITCH + column + lane]; \
  } else {                                                                 \
    LOAD_CHUNK(i)                                                          \
  }

// The local size is a power of two.
kernel void run(INPUTS(INPUT_PARAMETER) OUTPUTS(OUTPUT_PARAMETER) ATTRIBUTES layout nest,
                tiling plan, local ulong2 *tiles, long first_group) {
  const INDEX tiles_across = (nest.shape[0] + SIDE - 1) / SIDE;
  const INDEX tiles_down = (nest.shape[1] + SIDE - 1) / SIDE;
  const INDEX band = GROUP_ID / tiles_across;
  const INDEX first_column = (GROUP_ID - band * tiles_across) * SIDE;
  const INDEX first_row = band % tiles_down * SIDE;
  const int columns = (int)min((INDEX)SIDE, nest.shape[0] - first_column);
  const int rows = (int)min((INDEX)SIDE, nest.shape[1] - first_row);
  position corner = advance(start_of(&nest), &nest, 2, plan.rank, band / tiles_down);
  INPUTS(FIND_CORNER)
  OUTPUTS(FIND_CORNER)

  const int item = (int)get_local_id(0);
  const int items = (int)get_local_size(0);
  const int across = min(items, SIDE);
  local uchar *unused = (local uchar *)tiles;
  INPUTS(PREFETCH_TILE)
  OUTPUTS(PREFETCH_TILE)
  INPUTS(STAGE_TILE)
  barrier(CLK_LOCAL_MEM_FENCE);

  const int chunks_across = min(items, SIDE / WIDTH);
  for (int row = item / chunks_across; row < rows; row += items / chunks_across) {
    SCALAR_LOOP for (int column = item % chunks_across * WIDTH; column < columns;
                     column += chunks_across * WIDTH) {
      position here = corner;
      here.count = min(WIDTH, columns - column);
      INPUTS(FIND_CHUNK)
      OUTPUTS(FIND_CHUNK)
      INPUTS(DECLARE_CHUNK)
      OUTPUTS(DECLARE_CHUNK)
      INPUTS(FETCH_CHUNK)
      EACH_LANE {
        INPUTS(DECODE_LANE)
        OUTPUTS(DECLARE_VALUE)
        ELEMENT;
        OUTPUTS(ENCODE_LANE)
      }
      OUTPUTS(STORE_CHUNK)
    }
  }
}
