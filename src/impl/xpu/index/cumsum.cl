// Running sums along rows. A long row is cut into segments: one run finds the total of each, and
// the next starts each segment from the totals before it.
// The nest is over the rows, and its operands are the input (x) and the output (y).

typedef struct {
  long rank, rows, length;
  long from_stride, to_stride;
  long segments, segment_length;
  long is_writing;
} scan_grid;

kernel void scan(global const OPERAND(0, storage) * from, global OPERAND(1, storage) * to,
                 global TOTAL *totals, loop_nest nest, scan_grid grid, long first_group) {
  const long item = GLOBAL_ID;
  const long segment = item / grid.rows;
  const long row = item - segment * grid.rows;
  if (segment >= grid.segments) return;
  const long3 at = start_of(&nest) + offsets_at(&nest, 0, grid.rank, row);
  running_sum sum = {-(TOTAL)0, 0};  // which leaves the sign of a first zero
  for (long before = 0; grid.is_writing && before < segment; before++)
    sum = add_term(sum, totals[before * grid.rows + row]);
  const long end = min((segment + 1) * grid.segment_length, grid.length);
  for (long i = segment * grid.segment_length; i < end; i++) {
    sum = add_term(sum, (TOTAL)OPERAND(0, decode)(from[at.x + i * grid.from_stride]));
    if (grid.is_writing)
      to[at.y + i * grid.to_stride] = OPERAND(1, encode)((OPERAND(1, value))sum.sum);
  }
  if (!grid.is_writing) totals[item] = sum.sum;
}
