#include "cli/run/call_storage.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/extent.h"
#include "cli/tensors/elements.h"
#include "cli/tensors/input_values.h"

// On the CPU, both sides share an input that is larger, since a call may fill most of the memory.
enum { MAX_COPIED_BYTES = 1 << 20 };

static bool create_side(const parsed_call *call, call_side *side) {
  const size_t inputs = (size_t)call->input_count + 1;
  const size_t outputs = (size_t)call->output_count + 1;
  side->inputs = calloc(inputs, sizeof(buffer));
  side->outputs = calloc(outputs, sizeof(buffer));
  side->input_views = calloc(inputs, sizeof(opmint_tensor));
  side->output_views = calloc(outputs, sizeof(opmint_tensor *));
  if (!side->inputs || !side->outputs || !side->input_views || !side->output_views) return false;
  memcpy(side->input_views, call->input_views, (inputs - 1) * sizeof(opmint_tensor));
  memcpy(side->args, call->args, sizeof call->args);
  for (int i = 0; i < call->info->input_count; i++) {
    const opmint_tensor *first = call->args[i].as.tensor;
    if (first) side->args[i].as.tensor = side->input_views + (first - call->input_views);
  }
  return true;
}

bool create_call_storage(const test_setup *setup, const parsed_call *call, call_storage *storage) {
  *storage = (call_storage){.setup = setup, .call = call};
  storage->inferred = calloc((size_t)call->output_count + 1, sizeof(opmint_tensor));
  storage->downloads = calloc((size_t)call->output_count + 1, sizeof(buffer));
  return storage->inferred && storage->downloads && create_side(call, &storage->baseline) &&
         create_side(call, &storage->tested);
}

static void free_buffers(opmint_context *context, buffer *buffers, int count) {
  for (int i = 0; buffers && i < count; i++) buffer_free(context, &buffers[i]);
  free(buffers);
}

static void free_side(opmint_context *context, const parsed_call *call, call_side *side) {
  free_buffers(context, side->inputs, call->input_count);
  free_buffers(context, side->outputs, call->output_count);
  free(side->input_views);
  free(side->output_views);
}

void free_call_storage(call_storage *storage) {
  free_side(storage->setup->baseline, storage->call, &storage->baseline);
  free_side(storage->setup->context, storage->call, &storage->tested);
  free_buffers(storage->setup->context, storage->downloads, storage->call->output_count);
  free(storage->inferred);
}

typedef struct shape_text {
  char text[OPMINT_MAX_RANK * 22 + 32];
} shape_text;

static shape_text format_shape(const opmint_tensor *tensor) {
  shape_text formatted;
  int length = snprintf(formatted.text, sizeof formatted.text, "%s [", dtype_name(tensor->dtype));
  for (int d = 0; d < tensor->rank && d < OPMINT_MAX_RANK; d++) {
    length += snprintf(formatted.text + length, sizeof formatted.text - (size_t)length,
                       "%s%" PRId64, d ? ", " : "", tensor->shape[d]);
  }
  snprintf(formatted.text + length, sizeof formatted.text - (size_t)length, "]");
  return formatted;
}

static bool fill_baseline_input(call_storage *storage, int index, error_message *error) {
  opmint_context *context = storage->setup->baseline;
  const parsed_tensor *input = &storage->call->inputs[index];
  buffer *host = &storage->baseline.inputs[index];
  if (!input->present || input->param->shape_only || input->shares) return true;
  if (!buffer_create(context, &input->view, false, host, error) ||
      !fill_input(context, input, (uint64_t)index + 1, host, error)) {
    return false;
  }
  storage->baseline.input_views[index] = host->view;
  return true;
}

// Once the side's other inputs have their storage.
static void place_sharing_inputs(const parsed_call *call, call_side *side) {
  for (int i = 0; i < call->input_count; i++) {
    const parsed_tensor *input = &call->inputs[i];
    if (!input->shares) continue;
    const opmint_tensor *owner = &side->input_views[input->owner];
    const double shift =
        extent_of(&input->view).origin - extent_of(&call->inputs[input->owner].view).origin;
    side->input_views[i].data = owner->data;
    side->input_views[i].device = owner->device;
    side->input_views[i].byte_offset = owner->byte_offset + (int64_t)shift;
  }
}

// The baseline never works in place, but such an output starts with its input's values there too.
static bool create_baseline_output(call_storage *storage, int index, error_message *error) {
  opmint_context *context = storage->setup->baseline;
  const parsed_tensor *declared = &storage->call->outputs[index];
  if (storage->call->lists_outputs && !declared->present) return true;
  buffer *host = &storage->baseline.outputs[index];
  storage->baseline.output_views[index] = &host->view;
  const opmint_tensor *layout = declared->present ? &declared->view : &storage->inferred[index];
  if (!buffer_create(context, layout, true, host, error)) return false;
  const opmint_tensor *input = &storage->baseline.input_views[declared->overwrites];
  return !declared->in_place || succeeded(opmint_tensor_copy(context, input, &host->view), error);
}

bool fill_baseline(call_storage *storage, test_result *result) {
  const parsed_call *call = storage->call;
  for (int i = 0; i < call->output_count; i++) {
    const parsed_tensor *declared = &call->outputs[i];
    if (!declared->present || same_dtype_and_shape(&declared->view, &storage->inferred[i]))
      continue;
    return FAIL_AS(result, FAILURE_LINE, "%s is %s, but the line expects %s",
                   name_of(declared).text, format_shape(&storage->inferred[i]).text,
                   format_shape(&declared->view).text);
  }
  bool ok = true;
  for (int i = 0; ok && i < call->input_count; i++)
    ok = fill_baseline_input(storage, i, &result->error);
  if (ok) place_sharing_inputs(call, &storage->baseline);
  for (int i = 0; ok && i < call->output_count; i++)
    ok = create_baseline_output(storage, i, &result->error);
  if (!ok) result->failure = FAILURE_NO_MEMORY;
  return ok;
}

opmint_status copy_to_tested(call_storage *storage) {
  const test_setup *setup = storage->setup;
  const parsed_call *call = storage->call;
  call_side *tested = &storage->tested;
  opmint_status status = OPMINT_OK;
  for (int i = 0; status == OPMINT_OK && i < call->input_count; i++) {
    const buffer *host = &storage->baseline.inputs[i];
    if (!host->bytes.data || call->inputs[i].is_overwritten) continue;
    const bool is_copied = setup->device.generation || host->bytes.shape[0] <= MAX_COPIED_BYTES;
    if (is_copied) status = buffer_copy_to(setup->context, host, setup->device, &tested->inputs[i]);
    tested->input_views[i] = is_copied ? tested->inputs[i].view : host->view;
  }
  for (int i = 0; status == OPMINT_OK && i < call->output_count; i++) {
    if (!storage->baseline.output_views[i]) continue;
    status = buffer_copy_to(setup->context, &storage->baseline.outputs[i], setup->device,
                            &tested->outputs[i]);
    tested->output_views[i] = &tested->outputs[i].view;
    if (call->outputs[i].in_place)
      tested->input_views[call->outputs[i].overwrites] = tested->outputs[i].view;
  }
  if (status == OPMINT_OK) place_sharing_inputs(call, tested);
  return status;
}

opmint_status download_outputs(call_storage *storage) {
  opmint_status status = OPMINT_OK;
  for (int i = 0; status == OPMINT_OK && i < storage->call->output_count; i++) {
    if (!storage->setup->device.generation || !storage->tested.output_views[i]) continue;
    status = buffer_copy_to(storage->setup->context, &storage->tested.outputs[i],
                            (opmint_device){0}, &storage->downloads[i]);
  }
  return status;
}

const buffer *tested_output(const call_storage *storage, int index) {
  return storage->setup->device.generation ? &storage->downloads[index]
                                           : &storage->tested.outputs[index];
}

static bool has_same_bytes(const buffer *before, const buffer *after, const parsed_tensor *input,
                           test_result *result) {
  const uint8_t *was = before->bytes.data;
  const uint8_t *is = after->bytes.data;
  if (memcmp(was, is, (size_t)before->bytes.shape[0]) == 0) return true;
  int64_t byte = 0;
  while (was[byte] == is[byte]) byte++;
  return FAIL_AS(result, FAILURE_CHANGED_INPUT,
                 "the input %s was overwritten, from byte %" PRId64 " of its %" PRId64 " on",
                 name_of(input).text, byte - before->lead,
                 buffer_span(before).shape[0] * element_size(&before->view));
}

bool inputs_are_unchanged(const call_storage *storage, test_result *result) {
  opmint_context *context = storage->setup->context;
  bool ok = true;
  for (int i = 0; ok && i < storage->call->input_count; i++) {
    const buffer *tested = &storage->tested.inputs[i];
    if (!tested->bytes.data) continue;
    buffer after;
    ok = check_status(buffer_copy_to(context, tested, (opmint_device){0}, &after), result) &&
         has_same_bytes(&storage->baseline.inputs[i], &after, &storage->call->inputs[i], result);
    buffer_free(context, &after);
  }
  return ok;
}
