#include "runtime/dispatch/plan/outputs.h"

#include "runtime/registry/hooks.h"
#include "runtime/registry/pass_order.h"

static void write_to_result(opmint_job *job, int index, opmint_output_storage storage) {
  job->storage[index] = (uint8_t)storage;
  job->outputs[index] = &job->results[index];
}

typedef enum { DISJOINT, IN_PLACE, CONFLICTING } overlap;

static overlap overlap_with_inputs(const opmint_job *job, const opmint_span *input_spans, int index,
                                   opmint_span span) {
  const opmint_op *op = job->op;
  const opmint_tensor *output = job->outputs[index];
  overlap found = DISJOINT;
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): the caller has each input's span
    if (!input || !opmint_spans_meet(input, input_spans[i], output, span)) continue;
    bool allowed = op->info.elementwise || (op->output_rules[index].in_place >> i & 1);
    if (!allowed || !opmint_same_elements(input, output)) return CONFLICTING;
    found = IN_PLACE;
  }
  return found;
}

// A summed output takes a pass of its own, and only the last pass may overwrite an input.
static void avoid_inputs(opmint_job *job, const opmint_span *input_spans,
                         const opmint_span *output_spans, uint32_t aliased) {
  const opmint_op *op = job->op;
  overlap overlaps[OPMINT_MAX_OUTPUTS];
  int in_place_count = 0;
  for (int i = 0; i < op->info.output_count; i++) {
    bool is_callers = job->storage[i] == OPMINT_STORAGE_CALLERS;
    overlaps[i] = is_callers ? overlap_with_inputs(job, input_spans, i, output_spans[i]) : DISJOINT;
    if (aliased >> i & 1) overlaps[i] = CONFLICTING;
    if (overlaps[i] == CONFLICTING) write_to_result(job, i, OPMINT_STORAGE_TEMPORARY);
    in_place_count += overlaps[i] == IN_PLACE;
  }
  for (int i = 0; op->info.elementwise && in_place_count > 1 && i < op->info.output_count; i++) {
    if (overlaps[i] != IN_PLACE || !opmint_is_summed(job->outputs[i], &job->domain)) continue;
    write_to_result(job, i, OPMINT_STORAGE_TEMPORARY);
    in_place_count--;
  }
}

opmint_status opmint_bind_outputs(opmint_job *job, opmint_tensor *const *outputs) {
  const opmint_op *op = job->op;
  opmint_span input_spans[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    if (input) OPMINT_TRY(opmint_check_storage(input, op->params[i].name, &input_spans[i]));
  }
  const opmint_param *params = opmint_output_params(op);
  opmint_span spans[OPMINT_MAX_OUTPUTS];
  for (int i = 0; i < op->info.output_count; i++) {
    spans[i] = (opmint_span){0, 0};
    if (!outputs[i]) continue;
    if (outputs[i]->dtype) {
      OPMINT_TRY(opmint_check_output(outputs[i], &job->results[i], params[i].name, &spans[i]));
      job->storage[i] = OPMINT_STORAGE_CALLERS;
      job->outputs[i] = outputs[i];
    } else {
      write_to_result(job, i, OPMINT_STORAGE_ALLOCATED);
    }
    for (int j = 0; j < i; j++) {
      if (outputs[j] == outputs[i] ||
          (outputs[j] && opmint_spans_meet(outputs[i], spans[i], outputs[j], spans[j]))) {
        return opmint_refuse("%s overlaps %s", params[i].name, params[j].name);
      }
    }
  }
  uint32_t aliased = 0;
  if (job->device.generation && job->context->hooks)
    OPMINT_TRY(job->context->hooks->find_aliases(job, outputs, &aliased));
  avoid_inputs(job, input_spans, spans, aliased);
  return OPMINT_OK;
}
