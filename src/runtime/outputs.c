#include "runtime/outputs.h"

static opmint_status check_output(const opmint_tensor *output, const opmint_tensor *result,
                                  const char *name, opmint_span *span) {
  OPMINT_TRY(opmint_check_shape(output, name));
  if (output->dtype != result->dtype) {
    return opmint_refuse("%s is %s, but the result is %s", name, opmint_show_dtype(output->dtype),
                         opmint_show_dtype(result->dtype));
  }
  if (!opmint_same_shape(output, result)) {
    return opmint_refuse("%s has shape %s, but the result has shape %s", name,
                         opmint_show_shape(output).text, opmint_show_shape(result).text);
  }
  OPMINT_TRY(opmint_check_storage(output, name, span));
  return opmint_check_writable(output, name);
}

typedef enum { APART, IN_PLACE, IN_THE_WAY } overlap;

static overlap overlap_with_inputs(const opmint_job *job, const opmint_span *input_spans, int index,
                                   opmint_span span) {
  const opmint_op *op = job->op;
  const opmint_tensor *output = job->outputs[index];
  overlap found = APART;
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensor *input = opmint_value_input(job, i);
    if (!input || !opmint_spans_meet(input, input_spans[i], output, span)) continue;
    bool allowed = op->info.elementwise || (op->output_rules[index].in_place >> i & 1);
    if (!allowed || !opmint_same_elements(input, output)) return IN_THE_WAY;
    found = IN_PLACE;
  }
  return found;
}

// A summed output takes a pass of its own, and only the last pass may overwrite an input.
static void avoid_inputs(opmint_job *job, const opmint_span *input_spans,
                         const opmint_span *output_spans) {
  const opmint_op *op = job->op;
  uint32_t in_place = 0;
  for (int i = 0; i < op->info.output_count; i++) {
    if (!job->outputs[i] || job->outputs[i] == &job->results[i]) continue;
    overlap found = overlap_with_inputs(job, input_spans, i, output_spans[i]);
    if (found == IN_THE_WAY) job->outputs[i] = &job->results[i];
    if (found == IN_PLACE) in_place |= 1U << i;
  }
  for (int i = 0; op->info.elementwise && i < op->info.output_count; i++) {
    if (!(in_place >> i & 1) || in_place == 1U << i) continue;
    if (opmint_count(job->outputs[i]) == opmint_count(&job->domain)) continue;
    job->outputs[i] = &job->results[i];
    in_place &= ~(1U << i);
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
    job->outputs[i] = outputs[i] && !outputs[i]->dtype ? &job->results[i] : outputs[i];
    spans[i] = (opmint_span){0, 0};
    if (!outputs[i]) continue;
    if (outputs[i]->dtype) {
      OPMINT_TRY(check_output(outputs[i], &job->results[i], params[i].name, &spans[i]));
    }
    for (int j = 0; j < i; j++) {
      if (outputs[j] == outputs[i] ||
          (outputs[j] && opmint_spans_meet(outputs[i], spans[i], outputs[j], spans[j]))) {
        return opmint_refuse("%s overlaps %s", params[i].name, params[j].name);
      }
    }
  }
  avoid_inputs(job, input_spans, spans);
  return OPMINT_OK;
}

opmint_status opmint_allocate_results(opmint_job *job) {
  for (int i = 0; i < job->op->info.output_count; i++) {
    if (job->outputs[i] != &job->results[i]) continue;
    OPMINT_TRY(opmint_tensor_allocate(job->context, &job->results[i]));
  }
  return OPMINT_OK;
}

opmint_status opmint_deliver_results(opmint_job *job, opmint_tensor *const *outputs,
                                     opmint_status status) {
  int count = job->op->info.output_count;
  for (int i = 0; status == OPMINT_OK && i < count; i++) {
    if (job->outputs[i] != &job->results[i] || !outputs[i]->dtype) continue;
    status = opmint_tensor_copy(job->context, &job->results[i], outputs[i]);
  }
  for (int i = 0; i < count; i++) {
    if (job->outputs[i] != &job->results[i]) continue;
    if (status == OPMINT_OK && !outputs[i]->dtype) {
      *outputs[i] = job->results[i];
    } else {
      opmint_tensor_free(job->context, &job->results[i]);
    }
  }
  return status;
}
