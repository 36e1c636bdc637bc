#include "cli/reference/rows.h"

#include "cli/reference/primitives.h"

// A bit for each dimension of a padded shape that is in the row.
static uint32_t row_dimensions(const opmint_op *op, const opmint_arg *args, int rank) {
  const opmint_op_info *info = &op->info;
  if (!info->row_axis) return 0;
  if (info->row_axis == OPMINT_ROW_LAST_AXIS || rank == 0) return 1U << (OPMINT_MAX_RANK - 1);
  const opmint_arg *arg = &args[info->axis_arg];
  if (!arg->type) arg = &op->params[info->axis_arg].default_value;
  const opmint_ints axes =
      arg->type == OPMINT_ARG_INTS ? arg->as.ints : (opmint_ints){&arg->as.integer, 1};
  uint32_t dimensions = axes.size ? 0 : UINT32_MAX;
  for (size_t i = 0; i < axes.size; i++) {
    const int64_t d = OPMINT_MAX_RANK + axes.data[i] - (axes.data[i] < 0 ? 0 : rank);
    dimensions |= (info->row_axis == OPMINT_ROW_FROM_AXIS ? UINT32_MAX : 1) << d;
  }
  return dimensions;
}

call_geometry find_geometry(const opmint_op *op, const opmint_arg *args) {
  call_geometry geometry = {.domain = shape_of(NULL)};
  int rank = 0;
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensor *input = args[i].as.tensor;
    if (!input || op->params[i].per_row) continue;
    const padded_shape shape = shape_of(input);
    geometry.domain = broadcast_shapes(&geometry.domain, &shape);
    if (input->rank > rank) rank = input->rank;
  }
  const uint32_t in_row = row_dimensions(op, args, rank);
  for (int d = 0; d < OPMINT_MAX_RANK; d++) {
    geometry.rows.sizes[d] = in_row >> d & 1 ? 1 : geometry.domain.sizes[d];
    geometry.row.sizes[d] = in_row >> d & 1 ? geometry.domain.sizes[d] : 1;
  }
  return geometry;
}

bool positions_in_row(const call_geometry *geometry, array *positions) {
  if (!array_create(&geometry->row, positions)) return false;
  for (int64_t i = 0; i < positions->count; i++) positions->elements[i] = exact_index(i);
  return true;
}

// What an empty row gives.
static estimate end_of_range(const arithmetic *rules, bool is_lowest) {
  opmint_scalar end;
  (void)opmint_scalar_convert(opmint_scalar_float(is_lowest ? -INFINITY : INFINITY), rules->dtype,
                              &end.as);
  return read_estimate(rules, &end.as, rules->dtype);
}

bool extremes_of_rows(const arithmetic *rules, const opmint_formula_step *step, const array *terms,
                      const call_geometry *geometry, array *extremes) {
  const bool is_max = step->primitive == OPMINT_PRIMITIVE_MAX;
  const opmint_formula_step pairwise = {
      is_max ? OPMINT_PRIMITIVE_MAXIMUM : OPMINT_PRIMITIVE_MINIMUM, .operand_count = 2};
  if (!array_create(&geometry->rows, extremes)) return false;
  const estimate start = end_of_range(rules, is_max);
  for (int64_t i = 0; i < extremes->count; i++) extremes->elements[i] = start;
  const array all = {geometry->domain, (int64_t)element_count(&geometry->domain), NULL};
  const bool on_integers = computes_integers(rules);
  for (int64_t i = 0; i < all.count; i++) {
    estimate *extreme = &extremes->elements[source_index(extremes, &all, i)];
    const estimate *operands[] = {extreme, &terms->elements[source_index(terms, &all, i)]};
    *extreme = on_integers ? apply_to_integers(rules, &pairwise, operands)
                           : apply_to_floats(rules, &pairwise, operands);
  }
  return true;
}
