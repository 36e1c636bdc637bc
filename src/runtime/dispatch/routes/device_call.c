#include "runtime/dispatch/routes/device_call.h"

#include "runtime/cpu/run.h"
#include "runtime/cpu/tiling/scratch.h"
#include "runtime/device/queue.h"
#include "runtime/device/transfer.h"
#include "runtime/registry/lists.h"

// A job's arguments with some of the inputs replaced by copies, and room for copies of outputs.
// The arrays have an entry for each tensor of the job, and are leased if it has lists.
typedef struct operand_copies {
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor *tensors;  // the copies, and the tensors that share a list with them
  bool *is_copy;
  const opmint_tensor **outputs;
  size_t count;
  opmint_tensor few_tensors[OPMINT_MAX_OPERANDS];
  bool few_flags[OPMINT_MAX_OPERANDS];
  const opmint_tensor *few_outputs[OPMINT_MAX_OUTPUTS];
} operand_copies;

static opmint_status begin_copies(const opmint_job *job, operand_copies *moved) {
  for (int i = 0; i < job->op->info.arg_count; i++) moved->args[i] = job->args[i];
  moved->tensors = moved->few_tensors;
  moved->is_copy = moved->few_flags;
  moved->outputs = moved->few_outputs;
  moved->count = 0;
  if (!job->op->has_lists) return OPMINT_OK;
  size_t room = job->flat_output_count;
  for (int i = 0; i < job->op->info.input_count; i++)
    room += opmint_value_tensors(job->op, job->args, i).size;
  const size_t each = sizeof(opmint_tensor) + sizeof(opmint_tensor *) + sizeof(bool);
  moved->tensors = opmint_lease_scratch(job->context, (int64_t)(room * each));
  if (!moved->tensors) return OPMINT_OUT_OF_MEMORY;
  moved->outputs = (const opmint_tensor **)(moved->tensors + room);
  moved->is_copy = (bool *)(moved->outputs + room);
  return OPMINT_OK;
}

// A tensor shaped as `like`, with no storage yet, that free_copies() will free.
static opmint_tensor *add_copy(operand_copies *moved, const opmint_tensor *like,
                               opmint_device device) {
  moved->is_copy[moved->count] = true;
  opmint_tensor *copy = &moved->tensors[moved->count++];
  *copy = opmint_tensor_view(NULL, like->dtype, like->rank, like->shape);
  copy->device = device;
  return copy;
}

static opmint_status free_copies(const opmint_job *job, operand_copies *moved,
                                 opmint_status status) {
  for (size_t i = 0; i < moved->count; i++) {
    if (moved->is_copy[i]) opmint_tensor_free(job->context, &moved->tensors[i]);
  }
  if (job->op->has_lists) opmint_return_scratch(job->context, moved->tensors);
  return status;
}

static bool are_all_on(opmint_tensors list, opmint_device device) {
  for (size_t i = 0; i < list.size; i++) {
    if (!opmint_same_device(list.data[i].device, device)) return false;
  }
  return true;
}

// Brings the inputs to the CPU by `download`, or else the 0-d CPU tensors to the job's device.
static opmint_status move_inputs(const opmint_job *job, operand_copies *moved,
                                 opmint_transfer *download) {
  const opmint_device device = download ? (opmint_device){0} : job->device;
  for (int i = 0; i < job->op->info.input_count; i++) {
    const opmint_tensors list = opmint_value_tensors(job->op, job->args, i);
    if (are_all_on(list, device)) continue;
    moved->args[i].as.tensor = &moved->tensors[moved->count];
    for (const opmint_tensor *input = list.data; input < list.data + list.size; input++) {
      if (opmint_same_device(input->device, device)) {
        moved->is_copy[moved->count] = false;
        moved->tensors[moved->count++] = *input;
        continue;
      }
      opmint_tensor *copy = add_copy(moved, input, device);
      if (!download) {
        OPMINT_TRY(opmint_tensor_allocate(job->context, copy));
        OPMINT_TRY(opmint_tensor_copy(job->context, input, copy));
      } else if (opmint_count(input)) {
        OPMINT_TRY(opmint_download_new(download, input, copy));
      }
    }
  }
  return OPMINT_OK;
}

static opmint_status fall_back(const opmint_job *job, operand_copies *moved,
                               opmint_transfer *transfer) {
  const opmint_tensor *const *outputs = opmint_flat_outputs(job);
  const size_t count = opmint_flat_output_count(job);
  opmint_job on_cpu = *job;
  on_cpu.device = (opmint_device){0};
  on_cpu.args = moved->args;
  OPMINT_TRY(move_inputs(job, moved, transfer));
  for (size_t i = 0; i < count; i++) {
    opmint_tensor *copy = outputs[i] ? add_copy(moved, outputs[i], on_cpu.device) : NULL;
    if (copy) OPMINT_TRY(opmint_tensor_allocate(job->context, copy));
    moved->outputs[i] = copy;
  }
  opmint_set_flat_outputs(&on_cpu, moved->outputs);
  OPMINT_TRY(opmint_run_on_cpu(&on_cpu));
  for (size_t i = 0; i < count; i++) {
    if (!outputs[i] || !opmint_count(outputs[i])) continue;
    OPMINT_TRY(opmint_upload(transfer, moved->outputs[i], outputs[i]));
  }
  return OPMINT_OK;
}

opmint_status opmint_run_natively(const opmint_job *job, opmint_backend_error *error) {
  operand_copies moved;
  OPMINT_TRY(begin_copies(job, &moved));
  opmint_status status = move_inputs(job, &moved, NULL);
  if (status == OPMINT_OK) status = opmint_queue_launch(job, moved.args, error);
  return free_copies(job, &moved, status);
}

opmint_status opmint_run_fallback(const opmint_job *job, uint64_t *bytes) {
  operand_copies moved;
  OPMINT_TRY(begin_copies(job, &moved));
  opmint_transfer transfer = {.context = job->context};
  opmint_status status = fall_back(job, &moved, &transfer);
  *bytes += transfer.moved;
  return free_copies(job, &moved, status);
}
