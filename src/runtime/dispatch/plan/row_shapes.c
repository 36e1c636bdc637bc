#include "runtime/dispatch/plan/row_shapes.h"

#include <inttypes.h>

// A 0-d tensor takes the axes 0 and -1, and has none.
static opmint_status add_axis(opmint_job *job, const char *name, int64_t given, uint32_t *axes) {
  const int rank = job->domain.rank ? job->domain.rank : 1;
  if (given < -rank || given >= rank) {
    return opmint_refuse("%s has %" PRId64 ", which is out of range for the shape %s", name, given,
                         opmint_show_shape(&job->domain).text);
  }
  const int d = (int)(given < 0 ? given + rank : given);
  if (*axes >> d & 1) return opmint_refuse("%s names dimension %d twice", name, d);
  *axes |= 1U << d;
  return OPMINT_OK;
}

static opmint_status find_axes(opmint_job *job) {
  const opmint_op_info *info = &job->op->info;
  const uint32_t every = (1U << job->domain.rank) - 1;
  uint32_t axes = every & ~(every >> 1);
  if (info->row_axis != OPMINT_ROW_LAST_AXIS) {
    const opmint_arg *arg = &job->args[info->axis_arg];
    const opmint_ints given =
        arg->type == OPMINT_ARG_INTS ? arg->as.ints : (opmint_ints){&arg->as.integer, 1};
    axes = given.size ? 0 : every;
    for (size_t i = 0; i < given.size; i++) {
      OPMINT_TRY(add_axis(job, job->op->params[info->axis_arg].name, given.data[i], &axes));
    }
  }
  job->row_axes = every & (info->row_axis == OPMINT_ROW_FROM_AXIS ? -axes : axes);
  return OPMINT_OK;
}

opmint_status opmint_infer_row_shapes(opmint_job *job) {
  const opmint_op *op = job->op;
  const opmint_tensor *domain = &job->domain;
  OPMINT_TRY(find_axes(job));
  const bool keeps_axes = op->info.keepdim_arg && job->args[op->info.keepdim_arg].as.boolean;
  opmint_tensor reduced;
  reduced.rank = 0;
  for (int d = 0; d < domain->rank; d++) {
    const bool is_in_row = job->row_axes >> d & 1;
    if (!is_in_row || keeps_axes) reduced.shape[reduced.rank++] = is_in_row ? 1 : domain->shape[d];
  }
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensor *input = job->args[i].as.tensor;
    if (!input || !op->params[i].per_row || opmint_same_shape(input, &reduced)) continue;
    return opmint_refuse("%s has shape %s, but needs %s, with one element for each row of %s",
                         op->params[i].name, opmint_show_shape(input).text,
                         opmint_show_shape(&reduced).text, opmint_show_shape(domain).text);
  }
  for (int i = 0; i < op->info.output_count; i++) {
    if (opmint_output_params(op)[i].per_row) opmint_copy_shape(&job->results[i], &reduced);
  }
  return OPMINT_OK;
}
