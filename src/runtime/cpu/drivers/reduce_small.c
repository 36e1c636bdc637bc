#include "runtime/cpu/drivers/reduce_small.h"

#include <string.h>

#include "runtime/cpu/drivers/reduce_plan.h"
#include "runtime/cpu/tiling/contiguous.h"

enum { MAX_TOTALS = 256, MAX_BYTES = 64 * 1024 };

// Sees `from` as a block of which only the rows or only the columns are kept.
static bool as_block(const opmint_tensor *from, const opmint_tensor *to, opmint_block *block,
                     bool *by_rows) {
  int64_t sizes[2] = {1, 1};
  int part = 0;
  for (int d = from->rank - 1, own = to->rank - 1; d >= 0; d--, own--) {
    if (from->shape[d] == 1) continue;
    bool is_reduced = own < 0 || to->shape[own] == 1;
    if (sizes[0] == 1) *by_rows = is_reduced;
    if (is_reduced != *by_rows) {
      part = 1;
    } else if (part) {
      return false;
    }
    sizes[part] *= from->shape[d];
  }
  *block = (opmint_block){opmint_address(from), sizes[0] * opmint_size_of(from->dtype), sizes[1],
                          sizes[0]};
  return block->pitch * block->rows <= MAX_BYTES;
}

static bool can_reduce(const opmint_reducer *reducer, opmint_block block, bool by_rows) {
  if (!by_rows) return block.rows <= OPMINT_MAX_COLUMN_ROWS;
  bool is_too_short = block.width < OPMINT_SHORT_ROW && block.rows >= OPMINT_SHORT_ROW;
  return reducer->takes_any_row || (block.width <= OPMINT_MAX_ROW_WIDTH && !is_too_short);
}

bool opmint_try_small_reduction(const opmint_context *context, const opmint_tensor *from,
                                const opmint_reducer *reducer, const opmint_tensor *to) {
  const int64_t count = opmint_small_count(to);
  const int64_t size = opmint_size_of(to->dtype);
  opmint_block block;
  bool by_rows = true;
  if (!count || count > MAX_TOTALS || !opmint_aligned_address(to, size) ||
      opmint_small_count(from) <= count ||
      !opmint_aligned_address(from, opmint_size_of(from->dtype)) ||
      !as_block(from, to, &block, &by_rows) || !can_reduce(reducer, block, by_rows)) {
    return false;
  }
  _Alignas(64) double _Complex totals[MAX_TOTALS];
  reducer->start(totals, count);
  (by_rows ? reducer->add_rows : reducer->add_columns)(&block, totals);
  if (reducer->total_dtype == to->dtype) {
    memcpy(opmint_address(to), totals, (size_t)(count * size));
  } else {
    opmint_converter_for(context, reducer->total_dtype, to->dtype)(count, totals,
                                                                   opmint_address(to));
  }
  return true;
}
