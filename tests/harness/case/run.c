// Making a case's call, on the CPU or on a device, with its outputs stored in any way.
#include <stdlib.h>
#include <string.h>

#include "harness/case/case.h"
#include "harness/random.h"

// The tensors as one call sees them.
typedef struct call_storage {
  operand tensors[MAX_TENSORS];
  int owners[MAX_TENSORS];  // the tensor whose memory each lies in
  unsigned char *shared_memory[MAX_TENSORS];
  opmint_tensor buffers[MAX_TENSORS];  // on the device
  opmint_tensor views[MAX_TENSORS];
} call_storage;

static bool fits_in_place(const operand *input, const operand *output) {
  return !input->shares_storage && element_size(input) == element_size(output) &&
         input->view.rank == output->view.rank &&
         memcmp(input->view.shape, output->view.shape, sizeof input->view.shape) == 0;
}

// Moves an input to memory with room on both sides, and lays an output over it.
static void overlay(call_storage *storage, int in, int out, output_storage how, uint64_t *seed) {
  operand *input = &storage->tensors[in];
  operand *output = &storage->tensors[out];
  int64_t margin = (output->bytes + 128) / 64 * 64;
  storage->shared_memory[in] = calloc((size_t)(input->bytes + 2 * margin), 1);
  memcpy(storage->shared_memory[in] + margin, input->memory, (size_t)input->bytes);
  output->bytes = input->bytes += 2 * margin;
  output->view.data = input->view.data = output->memory = input->memory =
      storage->shared_memory[in];
  output->view.byte_offset = input->view.byte_offset += margin;
  storage->owners[out] = in;
  if (how == IN_PLACE) {
    memcpy(output->view.strides, input->view.strides, sizeof input->view.strides);
    return;
  }
  int64_t count = opmint_tensor_count(&input->view);
  if (count && random_below(seed, 2))
    output->view.byte_offset =
        operand_element(input, (int64_t)random_below(seed, (uint64_t)count)) - input->memory;
  output->view.byte_offset += ((int64_t)random_below(seed, 3) - 1) * element_size(output);
}

static void overlay_outputs(const test_case *call, call_storage *storage, output_storage how) {
  int input_count = call->input_count;
  uint64_t seed = call->request.seed;
  for (int out = input_count; input_count && out < call->tensor_count; out++) {
    int first = (int)random_below(&seed, (uint64_t)input_count);
    for (int attempt = 0; call->tensors[out].present && attempt < input_count; attempt++) {
      int in = (first + attempt) % input_count;
      if (!call->tensors[in].memory || storage->shared_memory[in]) continue;
      if (how == IN_PLACE && !fits_in_place(&call->tensors[in], &call->tensors[out])) continue;
      overlay(storage, in, out, how, &seed);
      break;
    }
  }
}

static opmint_tensor all_bytes(const operand *tensor) {
  return opmint_tensor_view(tensor->memory, OPMINT_UINT8, 1, &tensor->bytes);
}

static opmint_status upload(call_storage *storage, int index, opmint_context *context,
                            opmint_device device) {
  opmint_tensor *buffer = &storage->buffers[storage->owners[index]];
  opmint_status status = OPMINT_OK;
  if (!buffer->data) {
    opmint_tensor host = all_bytes(&storage->tensors[index]);
    *buffer = opmint_tensor_view(NULL, OPMINT_UINT8, 1, host.shape);
    buffer->device = device;
    status = opmint_tensor_allocate(context, buffer);
    if (!status) status = opmint_tensor_copy(context, &host, buffer);
  }
  storage->views[index].device = device;
  storage->views[index].data = buffer->data;
  return status;
}

// Brings an output to the case's own memory.
static opmint_status download(test_case *call, call_storage *storage, int index,
                              opmint_context *context) {
  const operand *stored = &storage->tensors[index];
  operand *output = &call->tensors[index];
  if (!stored->memory) return opmint_tensor_copy(context, &storage->views[index], &output->view);
  const opmint_tensor *buffer = &storage->buffers[storage->owners[index]];
  opmint_tensor host = all_bytes(stored);
  opmint_status status = buffer->data ? opmint_tensor_copy(context, buffer, &host) : OPMINT_OK;
  if (stored->memory == output->memory) return status;
  for (int64_t i = opmint_tensor_count(&output->view); i--;)
    memcpy(operand_element(output, i), operand_element(stored, i), (size_t)element_size(output));
  return status;
}

static opmint_status call_with_storage(test_case *call, call_storage *storage,
                                       opmint_context *context, opmint_device device) {
  int input_count = call->input_count;
  opmint_tensor *outputs[MAX_TENSORS];
  opmint_arg args[MAX_TENSORS];
  const size_t output_count = bind_tensors(call, storage->views, args, outputs);
  bool has_output = false;  // without one, only the inputs can take the call to the device
  for (int i = input_count; i < call->tensor_count; i++) has_output |= storage->tensors[i].present;
  opmint_status status = OPMINT_OK;
  for (int i = 0; !status && i < call->tensor_count; i++) {
    const operand *tensor = &storage->tensors[i];
    storage->views[i] = tensor->view;
    // Half of the 0-d inputs stay on the CPU, from where they may join a call on any device.
    bool stays_on_cpu = has_output && i < input_count && !tensor->view.rank &&
                        !storage->shared_memory[i] && call->request.seed >> i & 1;
    if (tensor->memory && device.generation && !stays_on_cpu)
      status = upload(storage, i, context, device);
  }
  if (!status)
    status = opmint_call(context, call->request.op, args, (size_t)call->info->arg_count, outputs,
                         output_count);
  for (int i = input_count; !status && i < call->tensor_count; i++) {
    if (call->tensors[i].present) status = download(call, storage, i, context);
  }
  return status;
}

opmint_status call_case(test_case *call, opmint_context *context, opmint_device device,
                        output_storage outputs) {
  call_storage storage = {0};
  for (int i = 0; i < call->tensor_count; i++) {
    storage.tensors[i] = call->tensors[i];
    storage.owners[i] = i;
    if (i < call->input_count || !call->tensors[i].present) continue;
    poison_operand(&call->tensors[i]);
    if (outputs == ALLOCATED) storage.tensors[i] = (operand){true, .view.device = device};
  }
  if (outputs >= IN_PLACE) overlay_outputs(call, &storage, outputs);
  opmint_status status = call_with_storage(call, &storage, context, device);
  for (int i = 0; i < call->tensor_count; i++) {
    if (!storage.tensors[i].memory) opmint_tensor_free(context, &storage.views[i]);
    opmint_tensor_free(context, &storage.buffers[i]);
    free(storage.shared_memory[i]);
  }
  return status;
}

const char *run_case(test_case *call, opmint_context *context, opmint_device device,
                     uint64_t *digest) {
  if (call_case(call, context, device, SEPARATE) != OPMINT_OK) return opmint_last_error();
  *digest = digest_case(call);
  if (*digest && *digest == call->passed_digest) return "";
  const char *fault = check_case(call);
  call->passed_digest = *fault ? 0 : *digest;
  return fault;
}
