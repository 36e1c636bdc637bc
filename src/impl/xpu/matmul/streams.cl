// A matrix product with a few rows, whose right factor is read along its rows. A group makes
// `across` vectors of one row, and the work-items of each vector take turns at runs of the depth.

enum { LARGEST_GROUP = WIDTH > 4 ? 16 : 256, RUN = 16 };

kernel void streams(PRODUCT_PARAMETERS) {
  local VECTOR shares[LARGEST_GROUP];
  const int across = p.across;
  const int lanes = get_local_size(0) / across, lane = get_local_id(0) / across;
  const long groups = (p.columns.size + across * WIDTH - 1) / (across * WIDTH);
  const long row = GROUP_ID % p.rows.size;
  const long column = (GROUP_ID / p.rows.size % groups * across + get_local_id(0) % across) * WIDTH;
  const long batch = GROUP_ID / p.rows.size / groups;
  const long count = p.columns.size - column;
  const long rounds = (p.depth.size + lanes * RUN - 1) / (lanes * RUN);

  VECTOR totals = 0;
  long segment = 0, first = 0;
  for (long remaining = p.terms * p.segments * rounds; remaining > 0; remaining--) {
    const factor a = factor_of(&p, LEFT, left, other_left, batch, segment);
    const factor b = factor_of(&p, RIGHT, right, other_right, batch, segment);
    global const STORED *x = a.data + row * a.pitch, *y = b.data + column * b.pitch;
    const long begin = first + lane * RUN, end = min(p.depth.size, begin + RUN);
    VECTOR sums = 0;
    if (b.pitch == 1 && count >= WIDTH) {
      for (long k = begin; k < end; k++)
        sums = read_one(x + k * a.step) * read_vector(y + k * b.step) + sums;
    } else if (count > 0) {
      for (long k = begin; k < end; k++)
        sums = read_one(x + k * a.step) * gather(y + k * b.step, b.pitch, count) + sums;
    }
    totals += sums;
    shares[get_local_id(0)] = totals;
    first += lanes * RUN;
    if (first >= p.depth.size) first = 0, segment++;
    // In every round, so that a CPU finishes these rows before it starts on the next.
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  if (lane) return;
  for (int i = 1; i < lanes; i++) totals += shares[get_local_id(0) + i * across];
  write_sums(out, &p, batch, row, column, totals, count);
}
