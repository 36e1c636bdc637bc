// A matrix product with many rows. A group makes one tile of the result, from slices of both
// factors that it stages in local memory. Each work-item sums ITEM_ROWS vectors of the tile.

enum { TILE = 64, SLICE = 32, ITEM_ROWS = 8, PITCH = TILE + WIDTH };

// Sets to[k][i] for `lines` rows or columns, of which `count` exist, with zeros past either edge.
// Neighbouring work-items read neighbouring memory.
INLINE void stage(local V *to, factor from, int lines, long count, long depth) {
  const int first = get_local_id(0) * WIDTH;
  const int stride = get_local_size(0) * WIDTH;
  if (from.step == 1) {
    for (int at = first; at < lines * SLICE; at += stride) {
      const int i = at / SLICE, k = at % SLICE;
      V lanes[WIDTH];
      STORE_VECTOR(gather(from.data + i * from.pitch + k, 1, i < count ? depth - k : 0), 0, lanes);
      UNROLLED for (int lane = 0; lane < WIDTH; lane++) to[(k + lane) * PITCH + i] = lanes[lane];
    }
  } else {
    for (int at = first; at < SLICE * TILE; at += stride) {
      const int k = at / TILE, i = at % TILE;
      const VECTOR values = gather(from.data + i * from.pitch + k * from.step, from.pitch,
                                   k < depth && i < lines ? count - i : 0);
      *(local VECTOR *)(to + k * PITCH + i) = values;
    }
  }
}

kernel void tiles(PRODUCT_PARAMETERS) {
  local VECTOR left_slice[SLICE * PITCH / WIDTH], right_slice[SLICE * PITCH / WIDTH];
  const int across = p.across;
  const int width = across * WIDTH, height = get_local_size(0) / across * ITEM_ROWS;
  const int own_column = get_local_id(0) % across, own_row = get_local_id(0) / across * ITEM_ROWS;
  const long row_tiles = (p.rows.size + height - 1) / height;
  const long column_tiles = (p.columns.size + width - 1) / width;
  const long row = GROUP_ID % row_tiles * height;
  const long column = GROUP_ID / row_tiles % column_tiles * width;
  const long batch = GROUP_ID / row_tiles / column_tiles;
  const long slices = (p.depth.size + SLICE - 1) / SLICE;

  VECTOR totals[ITEM_ROWS];
  UNROLLED for (int i = 0; i < ITEM_ROWS; i++) totals[i] = 0;
  long segment = 0, k = 0;
  for (long remaining = p.terms * p.segments * slices; remaining > 0; remaining--) {
    factor a = factor_of(&p, LEFT, left, other_left, batch, segment);
    factor b = factor_of(&p, RIGHT, right, other_right, batch, segment);
    a.data += row * a.pitch + k * a.step;
    b.data += column * b.pitch + k * b.step;
    stage((local V *)left_slice, a, height, p.rows.size - row, p.depth.size - k);
    stage((local V *)right_slice, b, width, p.columns.size - column, p.depth.size - k);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (row + own_row < p.rows.size) {
      VECTOR sums[ITEM_ROWS];
      UNROLLED for (int i = 0; i < ITEM_ROWS; i++) sums[i] = 0;
      for (int at = 0; at < SLICE; at++) {
        const VECTOR shared = right_slice[at * (PITCH / WIDTH) + own_column];
        local const V *own = (local const V *)left_slice + at * PITCH + own_row;
        UNROLLED for (int i = 0; i < ITEM_ROWS; i++) sums[i] = own[i] * shared + sums[i];
      }
      UNROLLED for (int i = 0; i < ITEM_ROWS; i++) totals[i] += sums[i];
    }
    k += SLICE;
    if (k >= p.depth.size) k = 0, segment++;
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  const long first = column + own_column * WIDTH;
  UNROLLED for (int i = 0; i < ITEM_ROWS; i++) {
    if (row + own_row + i < p.rows.size)
      write_sums(out, &p, batch, row + own_row + i, first, totals[i], p.columns.size - first);
  }
}
