#include "trial.h"

#include <inttypes.h>
#include <string.h>

#include "compare.h"
#include "contents.h"
#include "leeway.h"

bool begin_trials(const invocation *given, trial_setup *setup) {
  *setup = (trial_setup){.context = given->context, .time = given->time};
  if (!lookup_device(given->context, given->device, &setup->device)) return false;
  opmint_context_options options = {
      .struct_size = sizeof options, .isa = "baseline", .trace = "", .threads = 1};
  if (opmint_open_device(given->context, setup->device, &setup->hardware) == OPMINT_OK &&
      opmint_context_create(&options, &setup->baseline) == OPMINT_OK) {
    return true;
  }
  complain("%s", opmint_last_error());
  return false;
}

void end_trials(trial_setup *setup) { opmint_context_destroy(setup->baseline); }

// One side of the comparison: the storage of a call, and the arrays that point to it.
typedef struct side {
  buffer inputs[MAX_ARGS];
  buffer outputs[MAX_OUTPUTS];
  opmint_arg args[MAX_ARGS];
  opmint_tensor *wanted[MAX_OUTPUTS];
} side;

typedef struct trial {
  const trial_setup *setup;
  const call_spec *spec;
  opmint_tensor inferred[MAX_OUTPUTS];
  side baseline;
  side tested;
  buffer results[MAX_OUTPUTS];  // the tested side's outputs, on the host
} trial;

typedef struct shape_text {
  char text[OPMINT_MAX_RANK * 22 + 32];
} shape_text;

static shape_text show_shape(const opmint_tensor *tensor) {
  shape_text shown;
  int length = snprintf(shown.text, sizeof shown.text, "%s [", dtype_name(tensor->dtype));
  for (int d = 0; d < tensor->rank && d < OPMINT_MAX_RANK; d++) {
    length += snprintf(shown.text + length, sizeof shown.text - (size_t)length, "%s%" PRId64,
                       d ? ", " : "", tensor->shape[d]);
  }
  snprintf(shown.text + length, sizeof shown.text - (size_t)length, "]");
  return shown;
}

static opmint_status infer(trial *run) {
  opmint_tensor *outputs[MAX_OUTPUTS];
  for (int i = 0; i < MAX_OUTPUTS; i++) outputs[i] = &run->inferred[i];
  return opmint_infer(run->spec->op, run->spec->args, (size_t)run->spec->info->arg_count, outputs,
                      (size_t)run->spec->info->output_count);
}

static bool prepare_input(trial *run, int index, fault *why) {
  const trial_setup *setup = run->setup;
  const tensor_spec *input = &run->spec->inputs[index];
  buffer *host = &run->baseline.inputs[index];
  buffer *tested = &run->tested.inputs[index];
  if (!input->present || opmint_op_arg(run->spec->op, index)->shape_only) return true;
  run->baseline.args[index].as.tensor = run->tested.args[index].as.tensor = &host->view;
  if (!buffer_create(setup->baseline, &input->view, false, host, why) ||
      !fill_input(setup->baseline, input, (uint64_t)index + 1, host, why)) {
    return false;
  }
  if (!setup->device.generation) return true;
  run->tested.args[index].as.tensor = &tested->view;
  return buffer_move(setup->context, host, setup->device, tested, why);
}

static bool prepare_output(trial *run, int index, fault *why) {
  const trial_setup *setup = run->setup;
  const tensor_spec *stated = &run->spec->outputs[index];
  const opmint_tensor *inferred = &run->inferred[index];
  if (run->spec->names_outputs && !stated->present) return true;
  if (stated->present &&
      (stated->view.dtype != inferred->dtype || stated->view.rank != inferred->rank ||
       memcmp(stated->view.shape, inferred->shape, sizeof inferred->shape) != 0)) {
    return FAIL(why, "%s is %s, but the line expects %s",
                opmint_op_output(run->spec->op, index)->name, show_shape(inferred).text,
                show_shape(&stated->view).text);
  }
  buffer *host = &run->baseline.outputs[index];
  run->baseline.wanted[index] = &host->view;
  run->tested.wanted[index] = &run->tested.outputs[index].view;
  return buffer_create(setup->baseline, stated->present ? &stated->view : inferred, true, host,
                       why) &&
         buffer_move(setup->context, host, setup->device, &run->tested.outputs[index], why);
}

static opmint_status call(opmint_context *context, const call_spec *spec, const side *storage) {
  return opmint_call(context, spec->op, storage->args, (size_t)spec->info->arg_count,
                     storage->wanted, (size_t)spec->info->output_count);
}

static opmint_status call_tested(const trial *run, trial_result *result) {
  opmint_context *context = run->setup->context;
  opmint_op_counts before = {.struct_size = sizeof before};
  opmint_op_counts after = before;
  opmint_count_calls(context, run->spec->op, &before);
  opmint_status status = call(context, run->spec, &run->tested);
  if (status != OPMINT_OK) return status;
  opmint_count_calls(context, run->spec->op, &after);
  result->route = after.composite > before.composite ? OPMINT_ROUTE_COMPOSITE
                  : after.fallback > before.fallback ? OPMINT_ROUTE_FALLBACK
                                                     : OPMINT_ROUTE_NATIVE;
  result->fallback_bytes = after.fallback_bytes - before.fallback_bytes;
  return opmint_synchronize(context, run->setup->device);
}

static bool matches_line(opmint_context *context, const call_spec *spec, int index,
                         const opmint_tensor *actual, fault *why) {
  if (!spec->outputs[index].data) return true;
  tolerance allowed = {spec->rtol < 0, spec->rtol, 4 * tiniest_of(actual->dtype)};
  opmint_tensor expected = {0};
  bool ok = convert_data(context, &spec->outputs[index], &expected, why) &&
            values_match(opmint_op_output(spec->op, index)->name, actual, &expected,
                         "the line expects", allowed, why);
  opmint_tensor_free(context, &expected);
  return ok;
}

static bool check_output(trial *run, int index, fault *why) {
  const trial_setup *setup = run->setup;
  const char *name = opmint_op_output(run->spec->op, index)->name;
  const buffer *result = &run->tested.outputs[index];
  if (!run->tested.wanted[index]) return true;
  if (setup->device.generation) {
    if (!buffer_move(setup->context, result, (opmint_device){0}, &run->results[index], why))
      return false;
    result = &run->results[index];
  }
  return matches_line(setup->baseline, run->spec, index, &result->view, why) &&
         values_match(
             name, &result->view, run->baseline.wanted[index], "the baseline cpu path gives",
             between_paths(setup->baseline, run->spec, run->baseline.args, index, &result->view),
             why) &&
         (buffer_guards_hold(setup->baseline, result) ||
          FAIL(why, "bytes outside the elements of %s were overwritten", name));
}

static int64_t bytes_of(const buffer *storage) {
  if (!storage->bytes.data) return 0;
  int64_t count = opmint_tensor_count(&storage->view);
  int64_t stored = buffer_span(storage).shape[0];
  return (count < stored ? count : stored) * opmint_describe_dtype(storage->view.dtype)->size;
}

static bool time_trial(const trial *run, timing *measured, fault *why) {
  timed_call timed = {run->setup->context, run->setup->device, run->spec->op,
                      run->tested.args,    run->tested.wanted, 0};
  for (int i = 0; i < MAX_ARGS; i++) timed.bytes += bytes_of(&run->baseline.inputs[i]);
  for (int i = 0; i < MAX_OUTPUTS; i++) timed.bytes += bytes_of(&run->baseline.outputs[i]);
  return time_call(&timed, measured, why);
}

static bool conduct(trial *run, trial_result *result, fault *why) {
  const call_spec *spec = run->spec;
  memcpy(run->baseline.args, spec->args, sizeof spec->args);
  memcpy(run->tested.args, spec->args, sizeof spec->args);
  opmint_status status = infer(run);
  if (status == OPMINT_OK) {
    for (int i = 0; i < spec->info->input_count; i++) {
      if (!prepare_input(run, i, why)) return false;
    }
    for (int i = 0; i < spec->info->output_count; i++) {
      if (!prepare_output(run, i, why)) return false;
    }
    status = call_tested(run, result);
  }
  result->refused = status == OPMINT_INVALID_ARGUMENT || status == OPMINT_NO_KERNEL;
  // A device's policy may refuse a valid call, which is not the error that the line asks for.
  if (spec->must_fail && result->refused && call(run->setup->baseline, spec, &run->baseline))
    return true;
  if (!succeeded(status, why)) return false;
  if (spec->must_fail) return FAIL(why, "the call succeeded, but the line expects an error");
  if (!succeeded(call(run->setup->baseline, spec, &run->baseline), why)) return false;
  for (int i = 0; i < spec->info->output_count; i++) {
    if (!check_output(run, i, why)) return false;
  }
  return !run->setup->time || time_trial(run, &result->timing, why);
}

bool run_trial(const trial_setup *setup, const call_spec *spec, trial_result *result, fault *why) {
  trial run = {.setup = setup, .spec = spec};
  *result = (trial_result){.route = OPMINT_ROUTE_NONE};
  bool passed = conduct(&run, result, why);
  for (int i = 0; i < spec->info->input_count; i++) {
    buffer_free(setup->baseline, &run.baseline.inputs[i]);
    buffer_free(setup->context, &run.tested.inputs[i]);
  }
  for (int i = 0; i < spec->info->output_count; i++) {
    buffer_free(setup->baseline, &run.baseline.outputs[i]);
    buffer_free(setup->context, &run.tested.outputs[i]);
    buffer_free(setup->context, &run.results[i]);
  }
  return passed;
}
