#include "runtime/dispatch/routes/device_call.h"

#include "runtime/cpu/run.h"
#include "runtime/device/queue.h"
#include "runtime/device/transfer.h"

// A job's arguments with some of the inputs replaced by copies, and room for copies of outputs.
typedef struct operand_copies {
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor copies[OPMINT_MAX_OPERANDS];
  int copy_count;
} operand_copies;

static void begin_copies(const opmint_job *job, operand_copies *moved) {
  for (int i = 0; i < job->op->info.arg_count; i++) moved->args[i] = job->args[i];
  moved->copy_count = 0;
}

// A tensor shaped as `like`, with no storage yet, that free_copies() will free.
static opmint_tensor *add_copy(operand_copies *moved, const opmint_tensor *like,
                               opmint_device device) {
  opmint_tensor *copy = &moved->copies[moved->copy_count++];
  *copy = opmint_tensor_view(NULL, like->dtype, like->rank, like->shape);
  copy->device = device;
  return copy;
}

static opmint_status free_copies(const opmint_job *job, operand_copies *moved,
                                 opmint_status status) {
  for (int i = 0; i < moved->copy_count; i++) opmint_tensor_free(job->context, &moved->copies[i]);
  return status;
}

static opmint_status launch(const opmint_job *job, operand_copies *moved,
                            opmint_backend_error *error) {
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

static opmint_status fall_back(const opmint_job *job, operand_copies *moved,
                               opmint_transfer *transfer) {
  opmint_job on_cpu = *job;
  on_cpu.device = (opmint_device){0};
  on_cpu.args = moved->args;
  for (int i = 0; i < job->op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    if (!input || !input->device.generation) continue;
    opmint_tensor *copy = add_copy(moved, input, on_cpu.device);
    if (opmint_count(input)) OPMINT_TRY(opmint_download_new(transfer, input, copy));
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
    OPMINT_TRY(opmint_upload(transfer, on_cpu.outputs[i], job->outputs[i]));
  }
  return OPMINT_OK;
}

opmint_status opmint_run_natively(const opmint_job *job, opmint_backend_error *error) {
  operand_copies moved;
  begin_copies(job, &moved);
  return free_copies(job, &moved, launch(job, &moved, error));
}

opmint_status opmint_run_fallback(const opmint_job *job, uint64_t *bytes) {
  operand_copies moved;
  begin_copies(job, &moved);
  opmint_transfer transfer = {.context = job->context};
  opmint_status status = fall_back(job, &moved, &transfer);
  *bytes += transfer.moved;
  return free_copies(job, &moved, status);
}
