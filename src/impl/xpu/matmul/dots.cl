// A matrix product with a few rows, whose right factor has dense columns. A group makes `across`
// elements of one row, and the work-items of each element take turns at its vectors.

enum { LARGEST_GROUP = 256, RUN = 64 };

kernel void dots(PRODUCT_PARAMETERS) {
  local V shares[LARGEST_GROUP];
  const int lanes = get_local_size(0) / p.across;
  const int lane = get_local_id(0) % lanes;
  const long groups = (p.columns.size + p.across - 1) / p.across;
  const long row = GROUP_ID % p.rows.size;
  const long column = GROUP_ID / p.rows.size % groups * p.across + get_local_id(0) / lanes;
  const long batch = GROUP_ID / p.rows.size / groups;
  const long depth = p.depth.size, stride = lanes * WIDTH;

  VECTOR totals = 0;
  for (long segment = 0; column < p.columns.size && segment < p.terms * p.segments; segment++) {
    const factor a = factor_of(&p, LEFT, left, other_left, batch, segment);
    const factor b = factor_of(&p, RIGHT, right, other_right, batch, segment);
    global const STORED *x = a.data + row * a.pitch, *y = b.data + column * b.pitch;
    long k = lane * WIDTH;
    while (a.step == 1 && k + WIDTH <= depth) {
      VECTOR sums = 0;  // short runs keep the rounding error of a long sum small
      for (const long end = min(depth, k + RUN * stride); k + WIDTH <= end; k += stride)
        sums = read_vector(x + k) * read_vector(y + k) + sums;
      totals += sums;
    }
    for (; k < depth; k += stride)
      totals = gather(x + k * a.step, a.step, depth - k) * gather(y + k, 1, depth - k) + totals;
  }
  V parts[WIDTH];
  STORE_VECTOR(totals, 0, parts);
  UNROLLED for (int count = WIDTH / 2; count; count /= 2) {
    UNROLLED for (int i = 0; i < count; i++) parts[i] += parts[i + count];
  }
  shares[get_local_id(0)] = parts[0];
  barrier(CLK_LOCAL_MEM_FENCE);
  if (lane || column >= p.columns.size) return;
  V total = 0;
  for (int i = 0; i < lanes; i++) total += shares[get_local_id(0) + i];
  write_sums(out, &p, batch, row, column, total, 1);
}
