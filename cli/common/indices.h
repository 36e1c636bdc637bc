// Which values an integer input may hold. The tests use this module too.
#ifndef OPMINT_CLI_COMMON_INDICES_H
#define OPMINT_CLI_COMMON_INDICES_H

#include <opmint/registry.h>

typedef struct index_range {
  int64_t lowest;
  int64_t count;  // zero where nothing is known, or no index is valid
} index_range;

// `args` need not be valid.
static inline index_range valid_indices(const opmint_param *param, const opmint_arg *args) {
  const opmint_index_bound bound = param->bound;
  const opmint_tensor *indexed = bound.is_set ? args[bound.input].as.tensor : NULL;
  index_range range = {0, 0};
  if (!indexed || indexed->rank < 0 || indexed->rank > OPMINT_MAX_RANK) return range;
  const int64_t axis = bound.axis_arg ? args[bound.axis_arg].as.integer : bound.axis;
  if (indexed->rank && (axis < -indexed->rank || axis >= indexed->rank)) return range;
  const int64_t size = indexed->rank ? indexed->shape[axis < 0 ? axis + indexed->rank : axis] : 1;
  if (size <= 0) return range;
  range.count = size < INT32_MAX ? size : INT32_MAX;  // so that either dtype holds them
  range.lowest = bound.from_end ? -range.count : 0;
  range.count -= range.lowest;
  return range;
}

#endif
