// Attributes are recognised by their names, which mean the same in every built-in op.
#include "runtime/device/backend_call.h"

#include "runtime/registry/lists.h"

static bool is_named(const opmint_param *param, const char *name) {
  return strcmp(param->name, name) == 0;
}

// Axes count the dimensions of the tensor that has the most: a reduction's input, a stack's output.
static int32_t highest_rank(const opmint_backend_call *call) {
  int32_t rank = 0;
  for (int i = 0; i < call->op->input_count; i++) {
    const opmint_tensor *input = call->args[i].as.tensor;
    if (input && input->rank > rank) rank = input->rank;
  }
  for (size_t i = 0; i < call->output_count; i++) {
    if (call->outputs[i] && call->outputs[i]->rank > rank) rank = call->outputs[i]->rank;
  }
  return rank;
}

static int64_t from_start(int64_t axis, int32_t rank) {
  return axis >= 0 ? axis : rank ? axis + rank : 0;
}

static uint32_t axis_bit(int64_t axis, int32_t rank) {
  const int64_t d = from_start(axis, rank);
  return d >= 0 && d < rank ? 1U << d : 0;
}

static bool reduces_all(const opmint_op *op, const opmint_arg *args) {
  for (int i = op->info.input_count; i < op->info.arg_count; i++) {
    if (is_named(&op->params[i], "reduce_all")) return args[i].as.boolean;
  }
  return false;
}

static opmint_ints axes_to_reduce(opmint_normalized_call *to, opmint_ints given, bool takes_all) {
  const int32_t rank = highest_rank(&to->call);
  uint32_t mask = takes_all || !given.size ? (1U << rank) - 1 : 0;
  for (size_t i = 0; i < given.size; i++) mask |= axis_bit(given.data[i], rank);
  size_t count = 0;
  for (int d = 0; d < rank; d++) {
    if (mask >> d & 1) to->axes[count++] = d;
  }
  to->call.axis_mask |= mask;
  return (opmint_ints){to->axes, count};
}

static opmint_ints axes_in_order(opmint_normalized_call *to, opmint_ints given) {
  const int32_t rank = highest_rank(&to->call);
  if (given.size > OPMINT_MAX_RANK) return given;
  for (size_t i = 0; i < given.size; i++) to->axes[i] = from_start(given.data[i], rank);
  return (opmint_ints){to->axes, given.size};
}

static void normalize_attribute(const opmint_op *op, int index, opmint_normalized_call *to) {
  const opmint_param *param = &op->params[index];
  opmint_arg *arg = &to->args[index];
  const bool is_axis = index == op->info.axis_arg && op->info.row_axis > OPMINT_ROW_LAST_AXIS;
  if (param->type == OPMINT_ARG_INT && (is_axis || is_named(param, "axis"))) {
    const int32_t rank = highest_rank(&to->call);
    arg->as.integer = from_start(arg->as.integer, rank);
    to->call.axis_mask |= axis_bit(arg->as.integer, rank);
  }
  if (param->type != OPMINT_ARG_INTS) return;
  if (is_axis || is_named(param, "axis")) {
    arg->as.ints = axes_to_reduce(to, arg->as.ints, reduces_all(op, to->args));
  } else if (is_named(param, "axes") || is_named(param, "perm")) {
    arg->as.ints = axes_in_order(to, arg->as.ints);
  } else if (!op->info.forward && (is_named(param, "shape") || is_named(param, "target_shape"))) {
    const opmint_tensor *output = to->call.outputs[0];
    if (output) arg->as.ints = (opmint_ints){output->shape, (size_t)output->rank};
  }
}

void opmint_normalize_call(const opmint_job *job, const opmint_arg *args, opmint_target target,
                           opmint_normalized_call *normalized) {
  const opmint_op *op = job->op;
  memcpy(normalized->args, args, (size_t)op->info.arg_count * sizeof *args);
  normalized->call = (opmint_backend_call){
      .struct_size = sizeof normalized->call,
      .op = &op->info,
      .dtype = job->dtype,
      .generation = target.generation,
      .args = normalized->args,
      .outputs = opmint_flat_outputs(job),
      .output_count = opmint_flat_output_count(job),
      .domain = opmint_has_domain(op) ? &job->domain : NULL,
      .row_axes = job->row_axes,
      .axis_mask = job->row_axes,
  };
  for (int i = op->info.input_count; !op->table && i < op->info.arg_count; i++)
    normalize_attribute(op, i, normalized);
}

bool opmint_backend_supports(opmint_target target, const opmint_backend_call *call,
                             opmint_backend_error *reason) {
  const opmint_backend *backend = &target.attached->backend;
  reason->text[0] = '\0';
  return !backend->supports || backend->supports(backend->state, call, reason);
}

const char *opmint_backend_message(opmint_backend_error *error) {
  static const char silence[] = "the backend gave no reason";
  error->text[sizeof error->text - 1] = '\0';
  if (!error->text[0]) memcpy(error->text, silence, sizeof silence);
  return error->text;
}
