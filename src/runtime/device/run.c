#include "runtime/device/run.h"

#include "runtime/composite.h"
#include "runtime/cpu/run.h"
#include "runtime/device/backends.h"
#include "runtime/device/queue.h"
#include "runtime/device/transfer.h"
#include "runtime/extension.h"
#include "runtime/route.h"

// A job's arguments with some of the inputs replaced by copies, and room for copies of outputs.
typedef struct stand_ins {
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor copies[OPMINT_MAX_OPERANDS];
  int copy_count;
} stand_ins;

static void begin_stand_ins(const opmint_job *job, stand_ins *moved) {
  for (int i = 0; i < job->op->info.arg_count; i++) moved->args[i] = job->args[i];
  moved->copy_count = 0;
}

// A tensor shaped as `like`, with no storage yet, that end_stand_ins() will free.
static opmint_tensor *add_copy(stand_ins *moved, const opmint_tensor *like, opmint_device device) {
  opmint_tensor *copy = &moved->copies[moved->copy_count++];
  *copy = opmint_tensor_view(NULL, like->dtype, like->rank, like->shape);
  copy->device = device;
  return copy;
}

static opmint_status end_stand_ins(const opmint_job *job, stand_ins *moved, opmint_status status) {
  for (int i = 0; i < moved->copy_count; i++) opmint_tensor_free(job->context, &moved->copies[i]);
  return status;
}

static opmint_status launch(const opmint_job *job, stand_ins *moved, opmint_backend_error *error) {
  for (int i = 0; i < job->op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    if (!input || input->device.generation) continue;
    opmint_tensor *copy = add_copy(moved, input, job->device);  // of a 0-d CPU tensor
    OPMINT_TRY(opmint_tensor_allocate(job->context, copy));
    OPMINT_TRY(opmint_tensor_copy(job->context, input, copy));
    moved->args[i].as.tensor = copy;
  }
  return opmint_queue_launch(job, moved->args, error);
}

static opmint_status fall_back(const opmint_job *job, stand_ins *moved, uint64_t *bytes) {
  opmint_job on_cpu = *job;
  on_cpu.device = (opmint_device){0};
  on_cpu.args = moved->args;
  for (int i = 0; i < job->op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    if (!input || !input->device.generation) continue;
    opmint_tensor *copy = add_copy(moved, input, on_cpu.device);
    if (opmint_count(input)) OPMINT_TRY(opmint_mirror(job->context, input, copy, bytes));
    moved->args[i].as.tensor = copy;
  }
  for (int i = 0; i < job->op->info.output_count; i++) {
    if (!job->outputs[i]) continue;
    opmint_tensor *copy = add_copy(moved, job->outputs[i], on_cpu.device);
    OPMINT_TRY(opmint_tensor_allocate(job->context, copy));
    on_cpu.outputs[i] = copy;
  }
  OPMINT_TRY(opmint_run_on_cpu(&on_cpu));
  for (int i = 0; i < job->op->info.output_count; i++) {
    if (!job->outputs[i] || !opmint_count(job->outputs[i])) continue;
    OPMINT_TRY(opmint_upload(job->context, on_cpu.outputs[i], job->outputs[i], bytes));
  }
  return OPMINT_OK;
}

static void log_fallback(const opmint_job *job, const char *declined) {
  const opmint_context *context = job->context;
  if (!context->options.log) return;
  opmint_target target = opmint_find_target(context, job->device.generation);
  opmint_dtype_set bit = OPMINT_BIT(job->dtype);
  if (atomic_fetch_or(&opmint_listing_of(context, target, job->op)->logged, bit) & bit) return;
  char line[2048];
  opmint_explain_job(job, declined, &(opmint_text){line, sizeof line, 0});
  context->options.log(context->options.user, line);
}

opmint_status opmint_take_route(const opmint_job *job, opmint_route route) {
  opmint_op_state *state = opmint_state_of(job->context, job->op);
  bool has_work = opmint_has_work(job);
  opmint_status status = OPMINT_OK;
  stand_ins moved;
  opmint_backend_error reason;
  const char *declined = NULL;
  if (has_work && route == OPMINT_ROUTE_NATIVE) {
    begin_stand_ins(job, &moved);
    status = end_stand_ins(job, &moved, launch(job, &moved, &reason));
    if (status == OPMINT_NO_KERNEL) {
      declined = reason.text;
      status = opmint_choose_route(job, OPMINT_ROUTE_COMPOSITE, declined, &route);
    }
  }
  if (has_work && route == OPMINT_ROUTE_COMPOSITE) status = opmint_run_composite(job);
  if (has_work && route == OPMINT_ROUTE_FALLBACK) {
    uint64_t bytes = 0;
    log_fallback(job, declined);
    begin_stand_ins(job, &moved);
    status = end_stand_ins(job, &moved, fall_back(job, &moved, &bytes));
    state->fallback_bytes += bytes;
  }
  if (status == OPMINT_OK && (!job->is_step || route == OPMINT_ROUTE_FALLBACK))
    state->calls[route]++;
  return status;
}

opmint_status opmint_count_calls(const opmint_context *context, const opmint_op *op,
                                 opmint_op_counts *counts) {
  if (!context || !op || !counts) return opmint_refuse("opmint_count_calls: an argument is NULL");
  if (counts->struct_size < offsetof(opmint_op_counts, fallback_bytes) + sizeof(uint64_t)) {
    return opmint_refuse("counts.struct_size must be set to sizeof(opmint_op_counts)");
  }
  const opmint_op_state *state =
      opmint_state_of(context, opmint_resolve(opmint_in_force(context, op)));
  if (!state) return opmint_refuse_unattached(op->table);
  counts->native = state->calls[OPMINT_ROUTE_NATIVE];
  counts->composite = state->calls[OPMINT_ROUTE_COMPOSITE];
  counts->fallback = state->calls[OPMINT_ROUTE_FALLBACK];
  counts->fallback_bytes = state->fallback_bytes;
  return OPMINT_OK;
}
