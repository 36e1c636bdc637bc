#include "cli/run/differential_test.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cli/common/lookup.h"
#include "cli/common/registry.h"
#include "cli/compare/bounds.h"
#include "cli/compare/tolerance.h"
#include "cli/compare/values.h"
#include "cli/tensors/buffer.h"
#include "cli/tensors/elements.h"
#include "cli/tensors/input_values.h"

bool open_test_setup(opmint_context *context, const char *device, bool time, test_setup *setup) {
  *setup = (test_setup){.context = context, .time = time};
  if (!lookup_device(context, device, &setup->device)) return false;
  opmint_context_options options = {
      .struct_size = sizeof options, .isa = "baseline", .trace = "", .threads = 1};
  if (opmint_open_device(context, setup->device, &setup->device_info) == OPMINT_OK &&
      opmint_context_create(&options, &setup->baseline) == OPMINT_OK) {
    return true;
  }
  print_error("%s", opmint_last_error());
  return false;
}

void close_test_setup(test_setup *setup) { opmint_context_destroy(setup->baseline); }

// One side of the comparison: the storage of a call, and the arrays that point to it.
typedef struct call_storage {
  buffer *inputs;
  buffer *outputs;
  opmint_tensor *input_views;
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor **output_views;
} call_storage;

typedef struct differential_test {
  const test_setup *setup;
  const parsed_call *call;
  opmint_tensor *inferred;
  call_storage baseline;
  call_storage tested;
  buffer *host_outputs;  // the tested side's outputs, on the host
  reference reference;
  reference_gap gap;
  device_error allowed;
} differential_test;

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

static bool prepare_input(differential_test *test, int index, error_message *error) {
  const test_setup *setup = test->setup;
  const parsed_tensor *input = &test->call->inputs[index];
  buffer *host = &test->baseline.inputs[index];
  buffer *tested = &test->tested.inputs[index];
  if (!input->present || input->param->shape_only) return true;
  if (!buffer_create(setup->baseline, &input->view, false, host, error) ||
      !fill_input(setup->baseline, input, (uint64_t)index + 1, host, error)) {
    return false;
  }
  test->baseline.input_views[index] = test->tested.input_views[index] = host->view;
  if (!setup->device.generation) return true;
  if (!buffer_copy_to(setup->context, host, setup->device, tested, error)) return false;
  test->tested.input_views[index] = tested->view;
  return true;
}

static bool prepare_output(differential_test *test, int index, error_message *error) {
  const test_setup *setup = test->setup;
  const parsed_tensor *declared = &test->call->outputs[index];
  const opmint_tensor *inferred = &test->inferred[index];
  if (test->call->lists_outputs && !declared->present) return true;
  if (declared->present &&
      (declared->view.dtype != inferred->dtype || declared->view.rank != inferred->rank ||
       memcmp(declared->view.shape, inferred->shape, sizeof inferred->shape) != 0)) {
    return FAIL(error, "%s is %s, but the line expects %s",
                name_of(&test->call->outputs[index]).text, format_shape(inferred).text,
                format_shape(&declared->view).text);
  }
  buffer *host = &test->baseline.outputs[index];
  test->baseline.output_views[index] = &host->view;
  test->tested.output_views[index] = &test->tested.outputs[index].view;
  return buffer_create(setup->baseline, declared->present ? &declared->view : inferred, true, host,
                       error) &&
         buffer_copy_to(setup->context, host, setup->device, &test->tested.outputs[index], error);
}

static opmint_status call_op(opmint_context *context, const parsed_call *call,
                             const call_storage *storage) {
  return opmint_call(context, call->op, storage->args, (size_t)call->info->arg_count,
                     storage->output_views, (size_t)call->output_count);
}

static opmint_status call_tested(const differential_test *test, test_result *result) {
  opmint_context *context = test->setup->context;
  opmint_op_counts before = {.struct_size = sizeof before};
  opmint_op_counts after = before;
  opmint_count_calls(context, test->call->op, &before);
  opmint_status status = call_op(context, test->call, &test->tested);
  if (status != OPMINT_OK) return status;
  opmint_count_calls(context, test->call->op, &after);
  result->route = after.composite > before.composite ? OPMINT_ROUTE_COMPOSITE
                  : after.fallback > before.fallback ? OPMINT_ROUTE_FALLBACK
                                                     : OPMINT_ROUTE_NATIVE;
  result->fallback_bytes = after.fallback_bytes - before.fallback_bytes;
  return opmint_synchronize(context, test->setup->device);
}

static bool matches_expected_data(opmint_context *context, const parsed_call *call, int index,
                                  const opmint_tensor *actual, error_message *error) {
  if (!call->outputs[index].data) return true;
  tolerance allowed = {call->rtol < 0, call->rtol, 4 * smallest_subnormal(actual->dtype), 0};
  opmint_tensor expected = {0};
  bool ok = data_to_tensor(context, &call->outputs[index], &expected, error) &&
            values_match(name_of(&call->outputs[index]).text, actual, &expected, "the line expects",
                         allowed, error);
  opmint_tensor_free(context, &expected);
  return ok;
}

// An output of the tested side, on the host.
static const buffer *tested_output(const differential_test *test, int index) {
  return test->setup->device.generation ? &test->host_outputs[index] : &test->tested.outputs[index];
}

static bool allows_device_error(const differential_test *test) {
  return test->allowed.approximates || test->allowed.flushed;
}

static bool check_output(differential_test *test, int index, error_message *error) {
  const test_setup *setup = test->setup;
  if (!test->tested.output_views[index]) return true;
  if (setup->device.generation &&
      !buffer_copy_to(setup->context, &test->tested.outputs[index], (opmint_device){0},
                      &test->host_outputs[index], error)) {
    return false;
  }
  // A line expects IEEE arithmetic, so where the device may differ, the baseline can vouch for it.
  const opmint_tensor *actual = &tested_output(test, index)->view;
  const opmint_tensor *baseline = test->baseline.output_views[index];
  return (matches_expected_data(setup->baseline, test->call, index, actual, error) ||
          (allows_device_error(test) &&
           matches_expected_data(setup->baseline, test->call, index, baseline, error))) &&
         (test->gap ||
          values_within_bounds(name_of(&test->call->outputs[index]).text, actual,
                               &test->reference.outputs[index], &test->reference.rules, error));
}

static bool matches_baseline(const differential_test *test, error_message *error) {
  for (int i = 0; i < test->call->output_count; i++) {
    if (!test->tested.output_views[i]) continue;
    const opmint_tensor *actual = &tested_output(test, i)->view;
    const tolerance allowed = differential_tolerance(test->setup->baseline, test->call,
                                                     test->baseline.args, i, actual, test->allowed);
    if (!values_match(name_of(&test->call->outputs[i]).text, actual, test->baseline.output_views[i],
                      "the baseline cpu path gives", allowed, error))
      return false;
  }
  return true;
}

// Runs the baseline again on what a device without subnormals sees, if that is any different.
static bool matches_flushed_baseline(const differential_test *test, error_message *error) {
  bool changed = false;
  for (int i = 0; i < test->call->input_count; i++) {
    const buffer *input = &test->baseline.inputs[i];
    if (input->bytes.data && test->allowed.flushed >> input->view.dtype & 1)
      changed |= flush_subnormals(&input->view);
  }
  return changed && succeeded(call_op(test->setup->baseline, test->call, &test->baseline), error) &&
         matches_baseline(test, error);
}

static bool check_outputs(differential_test *test, error_message *error) {
  const int count = test->call->output_count;
  for (int i = 0; i < count; i++) {
    if (!check_output(test, i, error)) return false;
  }
  // Only the reference follows through each step a device's error, that of a row's sum, or that of
  // the terms that cancel in a transcendental gradient. So it has the last word on those.
  const opmint_op_info *info = test->call->info;
  const bool is_decided = !test->gap && (allows_device_error(test) || info->row_axis ||
                                         (info->approximate && info->forward));
  if (!is_decided && !matches_baseline(test, error) && !matches_flushed_baseline(test, error))
    return false;
  for (int i = 0; i < count; i++) {
    if (test->tested.output_views[i] &&
        !buffer_guards_intact(test->setup->baseline, tested_output(test, i))) {
      return FAIL(error, "bytes outside the elements of %s were overwritten",
                  name_of(&test->call->outputs[i]).text);
    }
  }
  return true;
}

static int64_t accessed_bytes(const buffer *storage) {
  if (!storage->bytes.data) return 0;
  int64_t count = opmint_tensor_count(&storage->view);
  int64_t stored = buffer_span(storage).shape[0];
  return (count < stored ? count : stored) * element_size(&storage->view);
}

static bool time_tested(const differential_test *test, timing *measured, error_message *error) {
  timed_call timed = {test->setup->context,
                      test->setup->device,
                      test->call->op,
                      test->tested.args,
                      test->tested.output_views,
                      (size_t)test->call->output_count,
                      0};
  for (int i = 0; i < test->call->input_count; i++)
    timed.bytes += accessed_bytes(&test->baseline.inputs[i]);
  for (int i = 0; i < test->call->output_count; i++)
    timed.bytes += accessed_bytes(&test->baseline.outputs[i]);
  return time_call(&timed, measured, error);
}

// `count` gets the number of outputs, unless the arguments are too wrong to give one.
static opmint_status infer_line(differential_test *test, size_t *count) {
  const parsed_call *call = test->call;
  const size_t arg_count = (size_t)call->info->arg_count;
  opmint_status status = opmint_count_outputs(call->op, call->args, arg_count, count);
  opmint_tensor **pointers = test->baseline.output_views;
  for (int i = 0; i < call->output_count; i++) pointers[i] = &test->inferred[i];
  if (status == OPMINT_OK)
    status = opmint_infer(call->op, call->args, arg_count, pointers, (size_t)call->output_count);
  for (int i = 0; i < call->output_count; i++) pointers[i] = NULL;
  return status;
}

static bool run_and_check(differential_test *test, test_result *result, error_message *error) {
  const parsed_call *call = test->call;
  size_t count = 0;
  opmint_status status = infer_line(test, &count);
  if (count && count != (size_t)call->output_count)
    return FAIL(error, "the call has %zu outputs, but the line expects %d", count,
                call->output_count);
  if (status == OPMINT_OK) {
    for (int i = 0; i < call->input_count; i++) {
      if (!prepare_input(test, i, error)) return false;
    }
    for (int i = 0; i < call->output_count; i++) {
      if (!prepare_output(test, i, error)) return false;
    }
    status = call_tested(test, result);
  }
  result->refused = status == OPMINT_INVALID_ARGUMENT || status == OPMINT_NO_KERNEL;
  // A device's policy may refuse a valid call, which is not the error that the line asks for.
  if (call->expects_error && result->refused &&
      call_op(test->setup->baseline, call, &test->baseline))
    return true;
  if (!succeeded(status, error)) return false;
  if (call->expects_error) return FAIL(error, "the call succeeded, but the line expects an error");
  if (!succeeded(call_op(test->setup->baseline, call, &test->baseline), error)) return false;
  static const opmint_device_info ieee;
  const opmint_device_info *hardware =
      result->route == OPMINT_ROUTE_FALLBACK ? &ieee : test->setup->device_info;
  test->allowed = find_device_error(call, test->baseline.output_views, hardware);
  test->gap = compute_reference(call, test->baseline.args, test->baseline.output_views, hardware,
                                &test->reference);
  if (!check_outputs(test, error)) return false;
  for (int i = 0; i < call->output_count; i++) {
    const opmint_tensor *output = test->baseline.output_views[i];
    if (output && opmint_tensor_count(output) && !call->outputs[i].data) result->gap = test->gap;
  }
  return !test->setup->time || time_tested(test, &result->timing, error);
}

static bool create_storage(const parsed_call *call, call_storage *storage) {
  const size_t inputs = (size_t)call->input_count + 1;
  const size_t outputs = (size_t)call->output_count + 1;
  storage->inputs = calloc(inputs, sizeof(buffer));
  storage->outputs = calloc(outputs, sizeof(buffer));
  storage->input_views = calloc(inputs, sizeof(opmint_tensor));
  storage->output_views = calloc(outputs, sizeof(opmint_tensor *));
  if (!storage->inputs || !storage->outputs || !storage->input_views || !storage->output_views)
    return false;
  memcpy(storage->input_views, call->input_views, (inputs - 1) * sizeof(opmint_tensor));
  memcpy(storage->args, call->args, sizeof call->args);
  for (int i = 0; i < call->info->input_count; i++) {
    const opmint_tensor *first = call->args[i].as.tensor;
    if (first) storage->args[i].as.tensor = storage->input_views + (first - call->input_views);
  }
  return true;
}

static void free_buffers(opmint_context *context, buffer *buffers, int count) {
  for (int i = 0; buffers && i < count; i++) buffer_free(context, &buffers[i]);
  free(buffers);
}

static void free_storage(opmint_context *context, const parsed_call *call, call_storage *storage) {
  free_buffers(context, storage->inputs, call->input_count);
  free_buffers(context, storage->outputs, call->output_count);
  free(storage->input_views);
  free(storage->output_views);
}

bool run_differential_test(const test_setup *setup, const parsed_call *call, test_result *result,
                           error_message *error) {
  differential_test test = {.setup = setup, .call = call};
  *result = (test_result){.route = OPMINT_ROUTE_NONE};
  test.inferred = calloc((size_t)call->output_count + 1, sizeof(opmint_tensor));
  test.host_outputs = calloc((size_t)call->output_count + 1, sizeof(buffer));
  const bool has_memory = test.inferred && test.host_outputs &&
                          create_storage(call, &test.baseline) &&
                          create_storage(call, &test.tested);
  bool passed = has_memory ? run_and_check(&test, result, error) : FAIL(error, "out of memory");
  free_reference(&test.reference);
  free_storage(setup->baseline, call, &test.baseline);
  free_storage(setup->context, call, &test.tested);
  free_buffers(setup->context, test.host_outputs, call->output_count);
  free(test.inferred);
  return passed;
}
