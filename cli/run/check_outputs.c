#include "cli/run/check_outputs.h"

#include <inttypes.h>

#include "cli/compare/bounds.h"
#include "cli/compare/known_differences.h"
#include "cli/compare/magnitude.h"
#include "cli/compare/stated_accuracy.h"
#include "cli/compare/values.h"
#include "cli/run/evidence.h"
#include "cli/tensors/input_values.h"

typedef struct output_check {
  call_storage *storage;
  const parsed_call *call;
  opmint_context *baseline;
  test_result *result;
  device_error allowed;
  stated_limits stated;
  reference reference;
  reference_gap gap;
  mismatch found;
} output_check;

static const opmint_tensor *actual_output(const output_check *check, int index) {
  return check->storage->tested.output_views[index] ? &tested_output(check->storage, index)->view
                                                    : NULL;
}

// Completes the message that a comparison has left, and evaluates to false.
static bool fail_on_values(output_check *check, int index) {
  test_result *result = check->result;
  const opmint_tensor *actual = actual_output(check, index);
  result->failure = FAILURE_VALUES;
  result->evidence[0] = '\0';
  if (!check->found.count) return false;
  const size_t length = strlen(result->error.text);
  snprintf(result->error.text + length, sizeof result->error.text - length,
           "; %" PRId64 " of %" PRId64 " elements %s wrong", check->found.count,
           opmint_tensor_count(actual), check->found.count == 1 ? "is" : "are");
  json_t *evidence = collect_evidence(check->call, check->storage->baseline.input_views, index,
                                      actual, &check->found);
  const size_t size = json_dumpb(evidence, result->evidence, sizeof result->evidence, JSON_COMPACT);
  result->evidence[size < sizeof result->evidence ? size : 0] = '\0';
  json_decref(evidence);
  return false;
}

static bool matches_line(output_check *check, int index, const opmint_tensor *values,
                         mismatch *found, error_message *error) {
  const parsed_tensor *declared = &check->call->outputs[index];
  if (!declared->data) return true;
  const double rtol = check->call->rtol;
  const tolerance allowed = {rtol < 0, rtol, 4 * smallest_subnormal(values->dtype), 0};
  opmint_tensor expected = {0};
  const bool ok = data_to_tensor(check->baseline, declared, &expected, error) &&
                  values_match(name_of(declared).text, values, &expected, "the line expects",
                               allowed, found, error);
  opmint_tensor_free(check->baseline, &expected);
  return ok;
}

static bool may_depart_from_ieee(const output_check *check) {
  return check->allowed.approximates || check->allowed.flushed || is_stated(check->stated.bound);
}

// A line expects IEEE arithmetic, so where the device may differ, the baseline can vouch for it.
static bool meets_expectation(output_check *check, int index) {
  if (matches_line(check, index, actual_output(check, index), &check->found, &check->result->error))
    return true;
  mismatch found;
  error_message error;
  return may_depart_from_ieee(check) &&
         matches_line(check, index, check->storage->baseline.output_views[index], &found, &error);
}

// Whether the stated bound is that of the result as a whole, and not of each step on the way.
static bool bounds_whole_result(const output_check *check) {
  bool pointwise = check->stated.statement >= 0;
  for (int i = 0; i < check->call->output_count; i++)
    pointwise &= !actual_output(check, i) || is_pointwise(check->call, actual_output(check, i));
  return pointwise;
}

static bool matches_reference(output_check *check, int index) {
  if (check->gap) return true;
  const opmint_tensor *actual = actual_output(check, index);
  // The reference's value is no better than a float64 kernel's, or than terms that cancel allow.
  const bool is_measurable = is_stated(check->stated.bound) && bounds_whole_result(check) &&
                             !check->call->info->forward && actual->dtype != OPMINT_FLOAT64;
  bounds_check bounds = {&check->reference.rules, check->stated.bound, is_measurable, -1};
  const bool ok = values_within_bounds(name_of(&check->call->outputs[index]).text, actual,
                                       &check->reference.outputs[index], &bounds, &check->found,
                                       &check->result->error);
  check->result->worst_ulps = fmax(check->result->worst_ulps, bounds.worst_ulps);
  return ok;
}

// The number of the first output that does not match, or -1.
static int differ_from_baseline(output_check *check, mismatch *found, error_message *error) {
  const call_side *baseline = &check->storage->baseline;
  for (int i = 0; i < check->call->output_count; i++) {
    const opmint_tensor *actual = actual_output(check, i);
    if (!actual) continue;
    tolerance allowed = differential_tolerance(check->baseline, check->call, baseline->args, i,
                                               actual, check->allowed);
    if (is_stated(check->stated.bound) && opmint_describe_dtype(actual->dtype)->precision) {
      const double scale =
          bounds_whole_result(check) ? 0 : largest_finite(baseline->output_views[i]);
      allowed = widen_tolerance(allowed, check->stated.bound, actual->dtype, scale);
    }
    if (!values_match(name_of(&check->call->outputs[i]).text, actual, baseline->output_views[i],
                      "the baseline cpu path gives", allowed, found, error))
      return i;
  }
  return -1;
}

// Runs the baseline again on what a device without subnormals sees, if that is any different.
static bool matches_flushed_baseline(output_check *check) {
  const parsed_call *call = check->call;
  const call_side *baseline = &check->storage->baseline;
  bool changed = false;
  for (int i = 0; i < call->input_count; i++) {
    const buffer *input = &baseline->inputs[i];
    if (input->bytes.data && check->allowed.flushed >> input->view.dtype & 1)
      changed |= flush_subnormals(&input->view);
  }
  mismatch found;
  error_message error;
  return changed &&
         opmint_call(check->baseline, call->op, baseline->args, (size_t)call->info->arg_count,
                     baseline->output_views, (size_t)call->output_count) == OPMINT_OK &&
         differ_from_baseline(check, &found, &error) < 0;
}

static bool check_values(output_check *check) {
  for (int i = 0; i < check->call->output_count; i++) {
    if (actual_output(check, i) && !(meets_expectation(check, i) && matches_reference(check, i)))
      return fail_on_values(check, i);
  }
  // Only the reference follows through each step a device's error, that of a row's sum, or that of
  // the terms that cancel in a transcendental gradient. So it has the last word on those.
  const opmint_op_info *info = check->call->info;
  if (!check->gap &&
      (may_depart_from_ieee(check) || info->row_axis || (info->approximate && info->forward)))
    return true;
  const int wrong = differ_from_baseline(check, &check->found, &check->result->error);
  if (wrong < 0) return true;
  fail_on_values(check, wrong);  // while the inputs are still as they were given
  if (!matches_flushed_baseline(check)) return false;
  check->result->failure = FAILURE_NONE;
  return true;
}

static bool check_guards(const output_check *check) {
  for (int i = 0; i < check->call->output_count; i++) {
    if (!actual_output(check, i)) continue;
    if (buffer_guards_intact(check->baseline, tested_output(check->storage, i))) continue;
    return FAIL_AS(check->result, FAILURE_STRAY_WRITE,
                   "bytes outside the elements of %s were overwritten",
                   name_of(&check->call->outputs[i]).text);
  }
  return true;
}

bool check_outputs(call_storage *storage, test_result *result) {
  static const opmint_device_info ieee;
  const test_setup *setup = storage->setup;
  const parsed_call *call = storage->call;
  opmint_tensor *const *expected = storage->baseline.output_views;
  const opmint_device_info *hardware =
      result->route == OPMINT_ROUTE_FALLBACK ? &ieee : setup->device_info;
  output_check check = {
      .storage = storage,
      .call = call,
      .baseline = setup->baseline,
      .result = result,
      .allowed = find_device_error(call, expected, hardware),
      .stated = find_stated_limits(setup->context, setup->device, call->op, kernel_dtype(call),
                                   result->route),
  };
  result->statement = check.stated.statement;
  for (int i = 0; i < call->output_count; i++) {
    if (!expected[i]) continue;
    result->differed |=
        excuse_known_differences(call, storage->baseline.input_views, check.stated.differs_at,
                                 expected[i], actual_output(&check, i));
  }
  const error_bound each_step = bounds_whole_result(&check) ? (error_bound){0} : check.stated.bound;
  check.gap = compute_reference(call, storage->baseline.args, expected, hardware, each_step,
                                &check.reference);
  const bool passed = check_values(&check) && check_guards(&check);
  free_reference(&check.reference);
  for (int i = 0; passed && i < call->output_count; i++) {
    if (expected[i] && opmint_tensor_count(expected[i]) && !call->outputs[i].data)
      result->gap = check.gap;
  }
  return passed;
}
