#include "runtime/dispatch/routes/composite_run.h"

#include <string.h>

#include "runtime/base/context.h"
#include "runtime/dispatch/call/dispatch.h"
#include "runtime/dispatch/plan/outputs.h"
#include "runtime/dispatch/routes/composite_plan.h"

typedef struct slot {
  opmint_tensor tensor;
  bool owned;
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

static opmint_arg tensor_arg(const opmint_tensor *tensor) {
  return (opmint_arg){OPMINT_ARG_TENSOR, {tensor}};
}

static opmint_status cast(const composite_run *run, const opmint_tensor *from, opmint_dtype dtype,
                          opmint_tensor *to) {
  const opmint_arg args[] = {tensor_arg(from), {OPMINT_ARG_DTYPE, {.dtype = dtype}}};
  return opmint_dispatch_step(run->job->context, opmint_composite_helper_ops.cast, args, to);
}

// Expands or sums `value`, broadcast to the whole domain, to the shape of `like`.
static opmint_status reshape(const composite_run *run, const opmint_tensor *value,
                             const opmint_tensor *like, opmint_tensor *to) {
  const opmint_job *job = run->job;
  const opmint_tensor *domain = &job->domain;
  if (opmint_count(like) == opmint_count(domain) || opmint_count(domain) == 0) {
    const opmint_arg args[] = {
        tensor_arg(opmint_count(domain) ? value : &run->slots[OPMINT_STEP_ZERO].tensor),
        {OPMINT_ARG_INTS, {.ints = {like->shape, (size_t)like->rank}}}};
    return opmint_dispatch_step(job->context, opmint_composite_helper_ops.expand, args, to);
  }
  const opmint_tensor terms = opmint_broadcast_view(value, domain);
  opmint_tensor totals = *to;
  int64_t axes[OPMINT_MAX_RANK];
  size_t axis_count = 0;
  totals.rank = domain->rank;
  for (int d = 0; d < domain->rank; d++) {
    int kept = d - (domain->rank - to->rank);
    totals.shape[d] = kept >= 0 ? to->shape[kept] : 1;
    totals.strides[d] = kept >= 0 ? to->strides[kept] : 0;
    if (totals.shape[d] != domain->shape[d]) axes[axis_count++] = d;
  }
  const opmint_arg args[] = {tensor_arg(&terms),
                             {OPMINT_ARG_INTS, {.ints = {axes, axis_count}}},
                             {OPMINT_ARG_DTYPE, {.dtype = to->dtype}},
                             {OPMINT_ARG_BOOL, {.boolean = true}}};
  return opmint_dispatch_step(job->context, opmint_composite_helper_ops.sum, args, &totals);
}

static opmint_status allocate_like(const composite_run *run, const opmint_tensor *like,
                                   opmint_dtype dtype, opmint_tensor *created) {
  *created = opmint_tensor_view(NULL, dtype, like->rank, like->shape);
  created->device = run->job->device;
  return opmint_tensor_allocate(run->job->context, created);
}

static opmint_status deliver(const composite_run *run, const opmint_tensor *value,
                             opmint_tensor *target) {
  const opmint_job *job = run->job;
  opmint_tensor view = *value;  // without the leading ones that the target may lack
  for (; view.rank > target->rank && opmint_count(target) == opmint_count(&job->domain);
       view.rank--) {
    memmove(view.shape, view.shape + 1, sizeof view.shape - sizeof *view.shape);
    memmove(view.strides, view.strides + 1, sizeof view.strides - sizeof *view.strides);
  }
  bool converts = target->dtype != view.dtype;
  if (converts && opmint_same_shape(&view, target) &&
      opmint_count(target) == opmint_count(&job->domain)) {
    return cast(run, &view, target->dtype, target);
  }
  opmint_tensor moved = {0};
  opmint_tensor shaped = {0};
  opmint_status status = OPMINT_OK;
  // A 0-d CPU tensor may join a call on a device, but a broadcast view of it may not.
  if (!opmint_same_device(view.device, job->device)) {
    status = allocate_like(run, &view, view.dtype, &moved);
    if (status == OPMINT_OK) status = opmint_tensor_copy(job->context, &view, &moved);
    view = moved;
  }
  if (status == OPMINT_OK && converts) status = allocate_like(run, target, view.dtype, &shaped);
  if (status == OPMINT_OK) status = reshape(run, &view, target, converts ? &shaped : target);
  if (status == OPMINT_OK && converts) status = cast(run, &shaped, target->dtype, target);
  opmint_tensor_free(job->context, &moved);
  opmint_tensor_free(job->context, &shaped);
  return status;
}

// The output that a call can write to itself, or NULL.
static opmint_tensor *direct_target(composite_run *run, int number, const opmint_arg *args) {
  const opmint_step *steps = run->job->op->composite->steps;
  const opmint_step *next = &steps[number + 1];
  if (next->kind != OPMINT_STEP_OUTPUT || run->plan[number].last_use != number + 1) return NULL;
  opmint_tensor *target = &run->targets[next->position];
  opmint_tensor result;
  const opmint_op *op = steps[number].op;
  bool fits = opmint_infer(op, args, (size_t)op->info.arg_count, (opmint_tensor *[]){&result}, 1) ==
                  OPMINT_OK &&
              opmint_fits_result(target, &result) &&
              opmint_count(target) == opmint_count(&run->job->domain);
  return fits ? target : NULL;
}

static opmint_status call(composite_run *run, int number) {
  const opmint_step *step = &run->job->op->composite->steps[number];
  opmint_arg args[OPMINT_MAX_ARGS];
  for (int i = 0; i < step->op->info.arg_count; i++) {
    args[i] = step->op->params[i].default_value;
    if (i >= step->operand_count) continue;
    const slot *operand = &run->slots[run->plan[number].operands[i]];
    args[i] = i < step->op->info.input_count
                  ? tensor_arg(&operand->tensor)
                  : (opmint_arg){OPMINT_ARG_SCALAR, {.scalar = operand->scalar}};
  }
  slot *result = &run->slots[number];
  opmint_tensor *target = direct_target(run, number, args);
  result->delivered = target;
  result->owned = !target;
  return opmint_dispatch_step(run->job->context, step->op, args, target ? target : &result->tensor);
}

static opmint_status hold_scalar(slot *into, opmint_scalar scalar, opmint_dtype dtype) {
  into->scalar = scalar;
  into->tensor = opmint_tensor_view(&into->element.as, dtype, 0, NULL);
  return opmint_scalar_convert(scalar, dtype, &into->element.as);
}

static opmint_status run_step(composite_run *run, int number) {
  const opmint_job *job = run->job;
  const opmint_step *step = &job->op->composite->steps[number];
  slot *own = &run->slots[number];
  switch (step->kind) {
    case OPMINT_STEP_CONSTANT: return hold_scalar(own, step->constant, run->computed);
    case OPMINT_STEP_ATTRIBUTE: {
      const opmint_arg *arg = &job->args[step->position];
      return hold_scalar(own, opmint_scalar_of(arg),
                         arg->type == OPMINT_ARG_BOOL ? OPMINT_BOOL : run->computed);
    }
    case OPMINT_STEP_INPUT: {
      const opmint_tensor *input = job->args[step->position].as.tensor;
      own->owned = input->dtype != OPMINT_BOOL && input->dtype != run->computed;
      if (own->owned) return cast(run, input, run->computed, &own->tensor);
      own->tensor = *input;
      return OPMINT_OK;
    }
    case OPMINT_STEP_CALL: return call(run, number);
    default: {
      const slot *value = &run->slots[run->plan[number].operands[0]];
      return value->delivered ? OPMINT_OK
                              : deliver(run, &value->tensor, &run->targets[step->position]);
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
    OPMINT_TRY(allocate_like(run, output, output->dtype, &run->targets[i]));
  }
  for (int number = 0; number < composite->step_count; number++) {
    if (run->plan[number].last_use < 0 && number != OPMINT_STEP_ZERO) continue;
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
