// The kernel of a row formula. Its ELEMENT has all the stages. The work-items that share a row each
// take every few of its elements, and join their totals in a tree in local memory. A long row has a
// whole work-group; short rows, and rows that are interleaved in memory, share one.

#define REDUCE_SUM 0
#define REDUCE_MAX 1
#define REDUCE_MIN 2

// As xpu_row_grid in src/xpu/rows.c.
typedef struct {
  INDEX rows, length;
  INDEX split, rank;  // dimensions [0, split) are the row's
  INDEX lanes;        // work-items for each row
  INDEX lane_step;    // from one of them to the next
} grid;

// A work-item's part of a total, and what rounding has added to a sum so far.
typedef struct {
  V total, excess;
} share;

#if JOIN(DTYPE, kind) == KIND_FLOAT
#define GREATEST INFINITY
#define LEAST (-INFINITY)
#else
#define GREATEST (V)(ULONG_MAX >> (64 - 8 * sizeof(V) + (JOIN(DTYPE, kind) == KIND_SIGNED)))
#define LEAST (V) ~GREATEST
#endif

// -0 is the only float that changes nothing when added, but an empty sum is +0.
INLINE share no_share(int reduction, INDEX length) {
  const V zero = length ? -(V)0 : (V)0;
  return (share){reduction == REDUCE_SUM ? zero : reduction == REDUCE_MAX ? LEAST : GREATEST, 0};
}

INLINE V combined(int reduction, V a, V b) {
  return reduction == REDUCE_SUM   ? formula_add(a, b)
         : reduction == REDUCE_MAX ? formula_maximum(a, b)
                                   : formula_minimum(a, b);
}

// A float sum is compensated, so its error does not grow with the length of the share.
INLINE void accumulate(int reduction, share *own, V x) {
#if JOIN(DTYPE, kind) == KIND_FLOAT
  if (reduction == REDUCE_SUM) {
    const V term = x - own->excess;
    const V total = own->total + term;
    const V excess = (total - own->total) - term;
    *own = (share){total, fabs(excess) < INFINITY ? excess : 0};
    return;
  }
#endif
  own->total = combined(reduction, own->total, x);
}

INLINE V fold(int reduction, local const V *shares, int count, int step) {
  V total = shares[0];
  for (int i = 1; i < count; i++) total = combined(reduction, total, shares[i * step]);
  return total;
}

// Every work-item of a row gets the total. The tree has two wide levels, because a barrier in a
// loop doubles the time that some compilers take.
INLINE V join_shares(int reduction, V total, local V *shares, int lane, int lanes, int lane_step) {
  const int branches = min(lanes, 16);
  local V *own = shares + get_local_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  *own = total;
  barrier(CLK_LOCAL_MEM_FENCE);
  if (lane < branches) *own = fold(reduction, own, lanes / branches, branches * lane_step);
  // An output that is an input may be written only when the whole group has read it.
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  return fold(reduction, own - lane * lane_step, branches, lane_step);
}

#define JOIN_SHARES(reduction, own) \
  join_shares(reduction, own.total, shares, lane, (int)plan.lanes, (int)plan.lane_step)
#define EACH_ELEMENT for (INDEX index = lane; index < end; index += plan.lanes)
#define AT_ROW const position here = top
#define AT_ELEMENT const position here = advance(top, &nest, 0, (int)plan.split, index)
#define WANTED(i) (p##i != 0)
#define READ(i) OPERAND(i, decode)(p##i[here.at[i]])
#define WRITE(i, value) p##i[here.at[i]] = OPERAND(i, encode)(value)
#define WRITE_PER_ROW(i, value) \
  if (lane == 0 && row < plan.rows) WRITE(i, value)

kernel void run(INPUTS(INPUT_PARAMETER) OUTPUTS(OUTPUT_PARAMETER) ATTRIBUTES layout nest, grid plan,
                local V *shares, long first_group) {
  const int id = (int)get_local_id(0);
  const int rows_in_group = (int)get_local_size(0) / (int)plan.lanes;
  const int lane = id / (int)plan.lane_step % (int)plan.lanes;
  const INDEX row =
      GROUP_ID * rows_in_group + (plan.lane_step > 1 ? id % rows_in_group : id / (int)plan.lanes);
  const INDEX end = row < plan.rows ? plan.length : 0;
  const position top =
      advance(start_of(&nest), &nest, (int)plan.split, (int)plan.rank, min(row, plan.rows - 1));
  ELEMENT;
}
