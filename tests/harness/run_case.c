// Making a case's call, on the CPU or on a device, with its outputs stored in any way.
#include <stdlib.h>
#include <string.h>

#include "case.h"

// The tensors as one call sees them.
typedef struct staging {
  operand tensors[MAX_TENSORS];
  int owners[MAX_TENSORS];  // the tensor whose memory each lies in
  unsigned char *joint[MAX_TENSORS];
  opmint_tensor buffers[MAX_TENSORS];  // on the device
  opmint_tensor views[MAX_TENSORS];
} staging;

static bool fits_in_place(const operand *input, const operand *output) {
  return !input->shares_storage && element_size(input) == element_size(output) &&
         input->view.rank == output->view.rank &&
         memcmp(input->view.shape, output->view.shape, sizeof input->view.shape) == 0;
}

// Moves an input to memory with room on both sides, and lays an output over it.
static void overlay(staging *stage, int in, int out, output_storage how, uint64_t *seed) {
  operand *input = &stage->tensors[in];
  operand *output = &stage->tensors[out];
  int64_t margin = (output->bytes + 128) / 64 * 64;
  stage->joint[in] = calloc((size_t)(input->bytes + 2 * margin), 1);
  memcpy(stage->joint[in] + margin, input->memory, (size_t)input->bytes);
  output->bytes = input->bytes += 2 * margin;
  output->view.data = input->view.data = output->memory = input->memory = stage->joint[in];
  output->view.byte_offset = input->view.byte_offset += margin;
  stage->owners[out] = in;
  if (how == IN_PLACE) {
    memcpy(output->view.strides, input->view.strides, sizeof input->view.strides);
    return;
  }
  int64_t count = opmint_tensor_count(&input->view);
  if (count && draw(seed, 2))
    output->view.byte_offset =
        operand_element(input, (int64_t)draw(seed, (uint64_t)count)) - input->memory;
  output->view.byte_offset += ((int64_t)draw(seed, 3) - 1) * element_size(output);
}

static void overlay_outputs(const test_case *call, staging *stage, output_storage how) {
  int input_count = call->info->input_count;
  uint64_t seed = call->request.seed;
  for (int out = input_count; input_count && out < call->tensor_count; out++) {
    int first = (int)draw(&seed, (uint64_t)input_count);
    for (int turn = 0; call->tensors[out].present && turn < input_count; turn++) {
      int in = (first + turn) % input_count;
      if (!call->tensors[in].memory || stage->joint[in]) continue;
      if (how == IN_PLACE && !fits_in_place(&call->tensors[in], &call->tensors[out])) continue;
      overlay(stage, in, out, how, &seed);
      break;
    }
  }
}

static opmint_tensor all_bytes(const operand *tensor) {
  return opmint_tensor_view(tensor->memory, OPMINT_UINT8, 1, &tensor->bytes);
}

static opmint_status upload(staging *stage, int index, opmint_context *context,
                            opmint_device device) {
  opmint_tensor *buffer = &stage->buffers[stage->owners[index]];
  opmint_status status = OPMINT_OK;
  if (!buffer->data) {
    opmint_tensor host = all_bytes(&stage->tensors[index]);
    *buffer = opmint_tensor_view(NULL, OPMINT_UINT8, 1, host.shape);
    buffer->device = device;
    status = opmint_tensor_allocate(context, buffer);
    if (!status) status = opmint_tensor_copy(context, &host, buffer);
  }
  stage->views[index].device = device;
  stage->views[index].data = buffer->data;
  return status;
}

// Brings an output to the case's own memory.
static opmint_status collect(test_case *call, staging *stage, int index, opmint_context *context) {
  const operand *staged = &stage->tensors[index];
  operand *output = &call->tensors[index];
  if (!staged->memory) return opmint_tensor_copy(context, &stage->views[index], &output->view);
  const opmint_tensor *buffer = &stage->buffers[stage->owners[index]];
  opmint_tensor host = all_bytes(staged);
  opmint_status status = buffer->data ? opmint_tensor_copy(context, buffer, &host) : OPMINT_OK;
  if (staged->memory == output->memory) return status;
  for (int64_t i = opmint_tensor_count(&output->view); i--;)
    memcpy(operand_element(output, i), operand_element(staged, i), (size_t)element_size(output));
  return status;
}

static opmint_status call_staged(test_case *call, staging *stage, opmint_context *context,
                                 opmint_device device) {
  int input_count = call->info->input_count;
  opmint_tensor *outputs[MAX_TENSORS];
  opmint_arg args[MAX_TENSORS];
  memcpy(args, call->args, sizeof args);
  bool has_output = false;  // without one, only the inputs can take the call to the device
  for (int i = input_count; i < call->tensor_count; i++) has_output |= stage->tensors[i].present;
  opmint_status status = OPMINT_OK;
  for (int i = 0; !status && i < call->tensor_count; i++) {
    const operand *tensor = &stage->tensors[i];
    stage->views[i] = tensor->view;
    if (i >= input_count) outputs[i - input_count] = tensor->present ? &stage->views[i] : NULL;
    if (i < input_count && tensor->memory) args[i].as.tensor = &stage->views[i];
    // Half of the 0-d inputs stay on the CPU, from where they may join a call on any device.
    bool stays = has_output && i < input_count && !tensor->view.rank && !stage->joint[i] &&
                 call->request.seed >> i & 1;
    if (tensor->memory && device.generation && !stays) status = upload(stage, i, context, device);
  }
  if (!status)
    status = opmint_call(context, call->request.op, args, (size_t)call->info->arg_count, outputs,
                         (size_t)call->info->output_count);
  for (int i = input_count; !status && i < call->tensor_count; i++) {
    if (call->tensors[i].present) status = collect(call, stage, i, context);
  }
  return status;
}

opmint_status call_case(test_case *call, opmint_context *context, opmint_device device,
                        output_storage outputs) {
  staging stage = {0};
  for (int i = 0; i < call->tensor_count; i++) {
    stage.tensors[i] = call->tensors[i];
    stage.owners[i] = i;
    if (i < call->info->input_count || !call->tensors[i].present) continue;
    poison_operand(&call->tensors[i]);
    if (outputs == ALLOCATED) stage.tensors[i] = (operand){true, .view.device = device};
  }
  if (outputs >= IN_PLACE) overlay_outputs(call, &stage, outputs);
  opmint_status status = call_staged(call, &stage, context, device);
  for (int i = 0; i < call->tensor_count; i++) {
    if (!stage.tensors[i].memory) opmint_tensor_free(context, &stage.views[i]);
    opmint_tensor_free(context, &stage.buffers[i]);
    free(stage.joint[i]);
  }
  return status;
}

const char *run_case(test_case *call, opmint_context *context, opmint_device device,
                     uint64_t *digest) {
  if (call_case(call, context, device, APART) != OPMINT_OK) return opmint_last_error();
  *digest = digest_case(call);
  return judge_case(call);
}
