#include "runtime/dispatch/prepared/job.h"

#include "runtime/dispatch/call/execute.h"
#include "runtime/dispatch/call/fast_path.h"
#include "runtime/dispatch/plan/outputs.h"

// Copies arguments that point into the prepared tensors, so that they point into `tensors`.
static void copy_arguments(const opmint_prepared_call *prepared, const opmint_op *op,
                           const opmint_arg *from, const opmint_tensor *tensors, opmint_arg *to) {
  for (int i = 0; i < op->info.arg_count; i++) {
    to[i] = from[i];
    if (i < op->info.input_count && from[i].as.tensor)
      to[i].as.tensor = tensors + (from[i].as.tensor - prepared->tensors);
  }
}

// Whether operands on the CPU all have storage, and no output shares any. Huge offsets are left to
// the full checks.
static bool lie_apart(const opmint_prepared_call *prepared, const opmint_tensor *tensors) {
  opmint_byte_range ranges[OPMINT_MAX_OPERANDS];
  for (size_t i = 0; i < prepared->operand_count; i++) {
    const opmint_prepared_operand *operand = &prepared->operands[i];
    const uintptr_t address = opmint_aligned_address(&tensors[i], 1);
    ranges[i] = (opmint_byte_range){address + (uintptr_t)operand->first, operand->bytes};
    if (!operand->bytes) continue;
    if (!address) return false;
    for (size_t j = 0; i >= prepared->input_count && j < i; j++) {
      if (ranges[j].count && opmint_ranges_overlap(ranges[i], ranges[j])) return false;
    }
  }
  return true;
}

// The job is copied, since many threads may run one plan.
static opmint_status run_plan(const opmint_prepared_call *prepared, const opmint_tensor *tensors,
                              opmint_tensor *const *outputs) {
  opmint_call_plan plan;
  opmint_job *job = &plan.job;
  *job = prepared->plan.job;
  plan.route = prepared->plan.route;
  copy_arguments(prepared, job->op, job->args, tensors, plan.storage.args);
  job->args = plan.storage.args;
  for (int i = 0; i < job->op->info.output_count; i++) job->outputs[i] = outputs[i];
  if (job->device.generation || !lie_apart(prepared, tensors)) {
    // An output that overlaps an input gets a temporary, which is kept in its result.
    const size_t bytes = (size_t)job->op->info.output_count * sizeof *job->results;
    job->results = memcpy(plan.storage.results, job->results, bytes);
    OPMINT_TRY(opmint_bind_outputs(job, outputs));
  }
  return opmint_execute(&plan, outputs);
}

opmint_status opmint_run_prepared_job(const opmint_prepared_call *prepared, opmint_context *context,
                                      opmint_tensor *tensors, opmint_tensor **outputs) {
  const opmint_op *op = prepared->op;
  const int64_t count = opmint_max64((int64_t)prepared->output_count, OPMINT_MAX_OUTPUTS);
  for (int64_t i = 0; i < count; i++) outputs[i] = NULL;
  for (size_t i = prepared->input_count; i < prepared->operand_count; i++)
    outputs[prepared->operands[i].position] = &tensors[i];
  if (opmint_has_current_plan(prepared, context))
    return opmint_prefix_with_op(op, run_plan(prepared, tensors, outputs));
  opmint_arg args[OPMINT_MAX_ARGS];
  copy_arguments(prepared, op, prepared->args, tensors, args);
  return opmint_call(context, op, args, (size_t)op->info.arg_count, outputs,
                     prepared->output_count);
}
