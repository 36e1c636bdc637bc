#include "cli/run/differential_test.h"

#include <ctype.h>

#include "cli/run/check_outputs.h"
#include "cli/tensors/elements.h"
#include "runtime/device/inspect.h"
#include "runtime/registry/op.h"

static opmint_status call_op(opmint_context *context, const parsed_call *call,
                             const call_side *side) {
  return opmint_call(context, call->op, side->args, (size_t)call->info->arg_count,
                     side->output_views, (size_t)call->output_count);
}

static void note_decline(void *user, const opmint_backend_call *call, const char *reason) {
  test_result *result = user;
  if (result->declined_op[0]) return;
  snprintf(result->declined_op, sizeof result->declined_op, "%s", call->op->name);
  result->declined_dtype = call->dtype;
  snprintf(result->declined_reason, sizeof result->declined_reason, "%s", reason);
  for (char *at = result->declined_reason; *at; at++) {
    if (iscntrl((unsigned char)*at)) *at = ' ';  // it goes into one cell of a table
  }
}

static void observe_declines(const test_setup *setup, test_result *result) {
  if (!setup->device.generation) return;
  opmint_observe_declines(setup->context, setup->device.generation,
                          (opmint_decline_observer){result ? note_decline : NULL, result});
}

static opmint_status call_and_count(const call_storage *storage, test_result *result) {
  opmint_context *context = storage->setup->context;
  opmint_op_counts own = {.struct_size = sizeof own};
  opmint_op_counts all = own;
  opmint_reset_counts(context);
  observe_declines(storage->setup, result);
  const opmint_status status = call_op(context, storage->call, &storage->tested);
  observe_declines(storage->setup, NULL);
  if (status != OPMINT_OK) return status;
  opmint_count_calls(context, storage->call->op, &own);
  opmint_count_all_calls(context, &all);
  result->route = own.composite                 ? OPMINT_ROUTE_COMPOSITE
                  : own.fallback && !own.native ? OPMINT_ROUTE_FALLBACK
                                                : OPMINT_ROUTE_NATIVE;
  result->left_device = all.fallback > 0;
  result->fallback_bytes = all.fallback_bytes;
  return OPMINT_OK;
}

static double largest_tensor(const call_storage *storage) {
  double largest = 0;
  for (int i = 0; i < storage->call->input_count; i++)
    largest = fmax(largest, (double)opmint_tensor_count(&storage->baseline.input_views[i]));
  for (int i = 0; i < storage->call->output_count; i++)
    largest = fmax(largest, (double)opmint_tensor_count(&storage->inferred[i]));
  return largest;
}

// The outputs are read before anything else waits, so that a `read` must do its own waiting.
static opmint_status run_tested(call_storage *storage, test_result *result) {
  const test_setup *setup = storage->setup;
  const double elements = largest_tensor(storage);
  announce(setup, "allocating and writing the call's tensors", elements);
  opmint_status status = copy_to_tested(storage);
  if (status != OPMINT_OK) return status;
  announce(setup, "running the call", elements);
  status = call_and_count(storage, result);
  if (status == OPMINT_OK) {
    announce(setup, "waiting for the call and reading its outputs", elements);
    status = download_outputs(storage);
  }
  if (status == OPMINT_OK) status = opmint_synchronize(setup->context, setup->device);
  return status;
}

static int64_t accessed_bytes(const buffer *storage) {
  if (!storage->bytes.data) return 0;
  int64_t count = opmint_tensor_count(&storage->view);
  int64_t stored = buffer_span(storage).shape[0];
  return (count < stored ? count : stored) * element_size(&storage->view);
}

static bool time_tested(const call_storage *storage, test_result *result) {
  const parsed_call *call = storage->call;
  timed_call timed = {
      storage->setup->context,      storage->setup->device,     call->op, storage->tested.args,
      storage->tested.output_views, (size_t)call->output_count, 0};
  for (int i = 0; i < call->input_count; i++)
    timed.bytes += accessed_bytes(&storage->baseline.inputs[i]);
  for (int i = 0; i < call->output_count; i++)
    timed.bytes += accessed_bytes(&storage->baseline.outputs[i]);
  if (time_call(&timed, &result->timing, &result->error)) return true;
  result->failure = FAILURE_STATUS;
  return false;
}

// `count` gets the number of outputs, unless the arguments are too wrong to give one.
static opmint_status infer_line(call_storage *storage, size_t *count) {
  const parsed_call *call = storage->call;
  const size_t arg_count = (size_t)call->info->arg_count;
  opmint_status status = opmint_count_outputs(call->op, call->args, arg_count, count);
  opmint_tensor **pointers = storage->baseline.output_views;
  for (int i = 0; i < call->output_count; i++) pointers[i] = &storage->inferred[i];
  if (status == OPMINT_OK)
    status = opmint_infer(call->op, call->args, arg_count, pointers, (size_t)call->output_count);
  for (int i = 0; i < call->output_count; i++) pointers[i] = NULL;
  return status;
}

static void note_needs(const call_storage *storage, test_result *result) {
  const parsed_call *call = storage->call;
  result->needed = dtype_bit(kernel_dtype(call));
  if (opmint_resolve(call->op)->result_dtype_arg >= 0)
    result->needed |= dtype_bit(storage->inferred[0].dtype);
  result->touched = result->needed;
  result->is_empty = true;
  for (int i = 0; i < call->output_count; i++) {
    result->touched |= dtype_bit(storage->inferred[i].dtype);
    if (storage->baseline.output_views[i] && opmint_tensor_count(&storage->inferred[i]))
      result->is_empty = false;
  }
}

static bool judge_refusal(call_storage *storage, opmint_status status, test_result *result) {
  result->refused = status == OPMINT_INVALID_ARGUMENT || status == OPMINT_NO_KERNEL;
  check_status(status, result);
  // A device's policy may refuse a valid call, which is not the error that the line asks for.
  if (storage->call->expects_error && result->refused &&
      call_op(storage->setup->baseline, storage->call, &storage->baseline) != OPMINT_OK) {
    result->failure = FAILURE_NONE;
  }
  return !result->failure;
}

static bool run_and_check(call_storage *storage, test_result *result) {
  const test_setup *setup = storage->setup;
  const parsed_call *call = storage->call;
  size_t count = 0;
  opmint_status status = infer_line(storage, &count);
  if (count && count != (size_t)call->output_count) {
    return FAIL_AS(result, FAILURE_LINE, "the call has %zu outputs, but the line expects %d", count,
                   call->output_count);
  }
  if (status != OPMINT_OK) return judge_refusal(storage, status, result);
  if (!fill_baseline(storage, result)) return false;
  note_needs(storage, result);
  status = run_tested(storage, result);
  if (status != OPMINT_OK) return judge_refusal(storage, status, result);
  if (!inputs_are_unchanged(storage, result)) return false;
  announce(setup, NULL, largest_tensor(storage));
  status = call_op(setup->baseline, call, &storage->baseline);
  if (call->expects_error) {
    return FAIL_AS(result, status == OPMINT_OK ? FAILURE_LINE : FAILURE_NOT_REFUSED,
                   "the call succeeded, but the line expects an error");
  }
  if (!succeeded(status, &result->error)) {
    result->failure = FAILURE_LINE;
    return false;
  }
  return check_outputs(storage, result) && (!setup->time || time_tested(storage, result));
}

bool run_differential_test(const test_setup *setup, const parsed_call *call, test_result *result) {
  call_storage storage;
  begin_result(result);
  const bool passed = create_call_storage(setup, call, &storage)
                          ? run_and_check(&storage, result)
                          : FAIL_AS(result, FAILURE_NO_MEMORY, "out of memory");
  announce(setup, "releasing the call's tensors", 0);
  free_call_storage(&storage);
  return passed;
}
