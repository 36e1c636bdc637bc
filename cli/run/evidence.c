#include "cli/run/evidence.h"

#include "cli/reference/reference.h"

enum { MAX_INPUTS_SHOWN = 12, SHOWN_OF_WHOLE_INPUT = 16 };

static json_t *json_elements(const opmint_tensor *tensor, int64_t first, int64_t count) {
  json_t *values = json_array();
  for (int64_t i = first; i < first + count && i < opmint_tensor_count(tensor); i++) {
    const element_text value = format_element(element_at(tensor, i), tensor->dtype);
    json_array_append_new(values, json_string(value.text));
  }
  return values;
}

static json_t *json_inputs(const parsed_call *call, const opmint_tensor *inputs, bool pointwise,
                           const mismatch *found) {
  json_t *shown = json_object();
  for (int i = 0; i < call->input_count && json_object_size(shown) < MAX_INPUTS_SHOWN; i++) {
    if (!call->inputs[i].present || call->inputs[i].param->shape_only) continue;
    const opmint_tensor view = pointwise ? broadcast_to_domain(call, &inputs[i]) : inputs[i];
    json_object_set_new(shown, name_of(&call->inputs[i]).text,
                        pointwise ? json_elements(&view, found->shown_from, found->shown_count)
                                  : json_elements(&view, 0, SHOWN_OF_WHOLE_INPUT));
  }
  return shown;
}

json_t *collect_evidence(const parsed_call *call, const opmint_tensor *inputs, int index,
                         const opmint_tensor *actual, const mismatch *found) {
  const bool pointwise = is_pointwise(call, actual);
  json_t *expected = json_array();
  for (int i = 0; i < found->shown_count; i++)
    json_array_append_new(expected, json_string(found->expected[i].text));
  return json_pack("{ss sI sI sI sI sb so so so}", "output", name_of(&call->outputs[index]).text,
                   "elements", (json_int_t)opmint_tensor_count(actual), "wrong",
                   (json_int_t)found->count, "first_wrong", (json_int_t)found->first, "shown_from",
                   (json_int_t)found->shown_from, "inputs_are_aligned", pointwise, "inputs",
                   json_inputs(call, inputs, pointwise, found), "expected", expected, "actual",
                   json_elements(actual, found->shown_from, found->shown_count));
}
