#include "runtime/dispatch/routes/composite_run.h"

#include <string.h>

#include "runtime/base/context.h"
#include "runtime/dispatch/call/dispatch.h"
#include "runtime/dispatch/plan/outputs.h"
#include "runtime/dispatch/routes/composite_plan.h"
#include "runtime/dispatch/routes/composite_values.h"
#include "runtime/registry/rows.h"

typedef struct slot {
  opmint_tensor tensor;
  bool owned;
  bool is_scalar;
  bool delivered;  // it was computed straight into its output
  opmint_scalar scalar;
  opmint_scalar element;  // the storage of a 0-d tensor
} slot;

typedef struct composite_run {
  const opmint_job *job;
  opmint_dtype computed;
  const opmint_planned_step *plan;
  slot *slots;
  // The outputs, or temporaries in place of those whose storage an input still needs.
  opmint_tensor targets[OPMINT_MAX_OUTPUTS];
  bool is_temporary[OPMINT_MAX_OUTPUTS];
} composite_run;

// A per-row output is seen with a 1 for each axis of the row, and is then its own domain.
static const opmint_tensor *view_target(const composite_run *run, int output, opmint_tensor *view) {
  const opmint_job *job = run->job;
  *view = run->targets[output];
  if (!opmint_output_params(job->op)[output].per_row) return &job->domain;
  *view = opmint_per_row_view(view, &job->domain, job->row_axes);
  return view;
}

// Whether a call can write to an output itself, which is then `target`.
static bool writes_output(composite_run *run, int number, const opmint_arg *args,
                          opmint_tensor *target) {
  const opmint_step *steps = run->job->op->composite->steps;
  const opmint_step *next = &steps[number + 1];
  if (next->kind != OPMINT_STEP_OUTPUT || run->plan[number].last_use != number + 1) return false;
  const opmint_tensor *domain = view_target(run, next->position, target);
  opmint_tensor result;
  const opmint_op *op = steps[number].op;
  return opmint_infer(op, args, (size_t)op->info.arg_count, (opmint_tensor *[]){&result}, 1) ==
             OPMINT_OK &&
         opmint_fits_result(target, &result) && opmint_count(target) == opmint_count(domain);
}

static opmint_status hold_scalar(slot *into, opmint_scalar scalar, opmint_dtype dtype) {
  into->is_scalar = true;
  into->scalar = scalar;
  into->tensor = opmint_tensor_view(&into->element.as, dtype, 0, NULL);
  return opmint_scalar_convert(scalar, dtype, &into->element.as);
}

static opmint_status call(composite_run *run, int number) {
  const opmint_step *step = &run->job->op->composite->steps[number];
  const opmint_op *op = step->op;
  opmint_arg args[OPMINT_MAX_ARGS];
  slot converted[sizeof step->operands / sizeof *step->operands];
  for (int i = 0; i < op->info.arg_count; i++) {
    args[i] = op->params[i].default_value;
    if (i >= step->operand_count) continue;
    const slot *operand = &run->slots[run->plan[number].operands[i]];
    if (i >= op->info.input_count) {
      args[i] = (opmint_arg){OPMINT_ARG_SCALAR, {.scalar = operand->scalar}};
      continue;
    }
    const opmint_dtype dtype = opmint_input_dtype(op, i, step->dtype ? step->dtype : run->computed);
    if (operand->is_scalar && operand->tensor.dtype != dtype) {
      OPMINT_TRY(hold_scalar(&converted[i], operand->scalar, dtype));
      operand = &converted[i];
    }
    args[i] = (opmint_arg){OPMINT_ARG_TENSOR, {&operand->tensor}};
  }
  slot *result = &run->slots[number];
  opmint_tensor target;
  result->delivered = writes_output(run, number, args, &target);
  result->owned = !result->delivered;
  return opmint_dispatch_step(run->job->context, op, args,
                              result->owned ? &result->tensor : &target);
}

static opmint_status take_input(const composite_run *run, int position, slot *own) {
  const opmint_job *job = run->job;
  const opmint_param *param = &job->op->params[position];
  opmint_tensor input = *job->args[position].as.tensor;
  // A 0-d input may be on the CPU, where only a 0-d tensor can join the calls of a device.
  if (param->per_row && input.rank)
    input = opmint_per_row_view(&input, &job->domain, job->row_axes);
  const opmint_dtype dtype = opmint_input_dtype(job->op, position, run->computed);
  own->owned = input.dtype != dtype;
  if (own->owned) return opmint_cast_value(job, &input, dtype, &own->tensor);
  own->tensor = input;
  return OPMINT_OK;
}

static opmint_status run_step(composite_run *run, int number) {
  const opmint_job *job = run->job;
  const opmint_step *step = &job->op->composite->steps[number];
  slot *own = &run->slots[number];
  const slot *first = &run->slots[run->plan[number].operands[0]];
  switch (step->kind) {
    case OPMINT_STEP_CONSTANT: return hold_scalar(own, step->constant, run->computed);
    case OPMINT_STEP_ATTRIBUTE: {
      const opmint_arg *arg = &job->args[step->position];
      return hold_scalar(own, opmint_scalar_of(arg),
                         arg->type == OPMINT_ARG_BOOL ? OPMINT_BOOL : run->computed);
    }
    case OPMINT_STEP_COUNT:
      return hold_scalar(own, opmint_scalar_int(opmint_count_along(&job->domain, job->row_axes)),
                         run->computed);
    case OPMINT_STEP_INPUT: return take_input(run, step->position, own);
    case OPMINT_STEP_INDEX: own->owned = true; return opmint_make_indices(job, &own->tensor);
    case OPMINT_STEP_CALL: return call(run, number);
    case OPMINT_STEP_REDUCE:
      own->owned = true;
      return opmint_reduce_value(job, step->op, &first->tensor, job->row_axes, &own->tensor);
    case OPMINT_STEP_TO_NUMBER:
      own->owned = true;
      return opmint_cast_value(job, &first->tensor, run->computed, &own->tensor);
    default: {  // an output; the plan has put one of its operands in place of each choice
      opmint_tensor target;
      const opmint_tensor *domain = view_target(run, step->position, &target);
      return first->delivered ? OPMINT_OK
                              : opmint_deliver_value(job, domain, &first->tensor, &target);
    }
  }
}

static void release(const composite_run *run, slot *value) {
  if (value->owned) opmint_tensor_free(run->job->context, &value->tensor);
}

static opmint_status run_steps(composite_run *run) {
  const opmint_job *job = run->job;
  const opmint_composite *composite = job->op->composite;
  for (int i = 0; i < job->op->info.output_count; i++) {
    const opmint_tensor *output = job->outputs[i];
    if (!output) continue;
    run->targets[i] = *output;
    if (job->op->info.output_count == 1 || !opmint_overwrites_an_input(job, output)) continue;
    run->is_temporary[i] = true;
    OPMINT_TRY(opmint_allocate_like(job, output, output->dtype, &run->targets[i]));
  }
  for (int number = 0; number < composite->step_count; number++) {
    if (run->plan[number].last_use < 0) continue;
    OPMINT_TRY(run_step(run, number));
    for (int i = 0; i < composite->steps[number].operand_count; i++) {
      int32_t operand = run->plan[number].operands[i];
      if (run->plan[operand].last_use == number) release(run, &run->slots[operand]);
    }
  }
  for (int i = 0; i < job->op->info.output_count; i++) {
    if (run->is_temporary[i])
      OPMINT_TRY(opmint_tensor_copy(job->context, &run->targets[i], job->outputs[i]));
  }
  return OPMINT_OK;
}

opmint_status opmint_run_composite(const opmint_job *job) {
  size_t count = (size_t)job->op->composite->step_count;
  size_t bytes = count * (sizeof(slot) + sizeof(opmint_planned_step));
  slot *slots = opmint_allocate(job->context, bytes);
  if (!slots) return OPMINT_OUT_OF_MEMORY;
  memset(slots, 0, bytes);
  opmint_planned_step *plan = (opmint_planned_step *)(slots + count);
  opmint_plan_composite(job, plan);
  composite_run run = {
      .job = job, .computed = opmint_dtypes[job->dtype].computed, .plan = plan, .slots = slots};
  opmint_status status = run_steps(&run);
  for (size_t i = 0; i < count; i++) release(&run, &slots[i]);
  for (int i = 0; i < job->op->info.output_count; i++) {
    if (run.is_temporary[i]) opmint_tensor_free(job->context, &run.targets[i]);
  }
  opmint_release(job->context, slots);
  return status;
}
