#include "cli/calls/parser.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "cli/calls/members.h"
#include "cli/calls/numbers.h"
#include "cli/common/extent.h"

static bool parse_ints(const json_t *list, int64_t *values, size_t *size) {
  *size = json_array_size(list);
  if (!json_is_array(list) || *size > MAX_INTS) return false;
  for (size_t i = 0; i < *size; i++) {
    if (!parse_integer(json_array_get(list, i), &values[i])) return false;
  }
  return true;
}

static bool parse_dtype(const json_t *value, const char *param_name, opmint_dtype *dtype,
                        error_message *error) {
  const char *text = json_string_value(value);
  if (!text) return FAIL(error, "%s needs the name of a dtype", param_name);
  char name[64];
  char extra = 0;
  bool one_word = sscanf(text, " %63s %c", name, &extra) == 1;
  *dtype = one_word ? opmint_find_dtype(name) : OPMINT_DTYPE_NONE;
  if (*dtype || (one_word && strcasecmp(name, "none") == 0)) return true;
  return FAIL(error, "%s has the unknown dtype '%.80s'", param_name, text);
}

static bool parse_values(const json_t *object, const char *name, parsed_tensor *tensor,
                         error_message *error) {
  json_t *data = member(object, "data");
  const json_t *fill_value = member(object, "fill");
  if (data && !json_is_array(data)) return FAIL(error, "%s's data must be a flat list", name);
  if (data && !json_array_size(data) && opmint_tensor_count(&tensor->view) > 0) {
    return FAIL(error, "%s has elements, but its data is empty", name);
  }
  for (size_t i = 0; i < json_array_size(data); i++) {
    const json_t *item = json_array_get(data, i);
    opmint_scalar element;
    if (!parse_element(item, tensor->view.dtype, &element)) {
      return FAIL(error, "item %zu of %s's data is no %s", i, name, dtype_name(tensor->view.dtype));
    }
    tensor->is_rounded |=
        !opmint_describe_dtype(tensor->view.dtype)->precision && loses_fraction(item);
  }
  tensor->data = json_array_size(data) ? data : NULL;
  if (!fill_value) return true;
  const char *text = json_is_true(fill_value) ? "true" : json_string_value(fill_value);
  static const char *const fills[] = {"random", "true", "causal"};
  for (tensor->fill = 0; text && tensor->fill <= FILL_CAUSAL; tensor->fill++) {
    if (strcasecmp(text, fills[tensor->fill]) != 0) continue;
    return (tensor->view.dtype == OPMINT_BOOL && !data) ||
           FAIL(error, "%s can have a fill only if it is bool and has no data", name);
  }
  return FAIL(error, "%s's fill must be random, true or causal", name);
}

static bool parse_last(const json_t *last, const char *name, parsed_tensor *tensor,
                       error_message *error) {
  opmint_scalar element;
  tensor->last = last;
  return !last || parse_element(last, tensor->view.dtype, &element) ||
         FAIL(error, "%s's last is no %s", name, dtype_name(tensor->view.dtype));
}

static bool parse_offset(const json_t *value, const char *name, opmint_tensor *view,
                         error_message *error) {
  int64_t offset = 0;
  if (value && (!parse_integer(value, &offset) || offset < 0 || offset > MAX_OFFSET))
    return FAIL(error, "%s's offset must be an integer from 0 to %d", name, MAX_OFFSET);
  view->byte_offset = offset * opmint_dtype_size(view->dtype);
  return true;
}

static bool parse_tensor(json_t *object, const char *name, parsed_tensor *tensor,
                         error_message *error) {
  static const char *const keys[] = {"dtype", "shape", "strides",  "offset", "data",
                                     "fill",  "last",  "in_place", "shares", NULL};
  if (!object) return true;
  opmint_dtype dtype = OPMINT_DTYPE_NONE;
  if (!check_keys(object, name, keys, error) ||
      !parse_dtype(member(object, "dtype"), name, &dtype, error)) {
    return false;
  }
  if (!dtype) return FAIL(error, "%s needs a dtype", name);
  int64_t values[MAX_INTS];
  size_t rank = 0;
  if (!parse_ints(member(object, "shape"), values, &rank)) {
    return FAIL(error, "%s needs a shape: a list of up to %d integers", name, OPMINT_MAX_RANK);
  }
  tensor->view = opmint_tensor_view(NULL, dtype, (int32_t)rank, values);
  const json_t *strides = member(object, "strides");
  size_t count = 0;
  if (strides && (!parse_ints(strides, values, &count) || count != rank)) {
    return FAIL(error, "%s's strides must be one integer for each dimension", name);
  }
  for (size_t d = 0; d < count && d < OPMINT_MAX_RANK; d++) tensor->view.strides[d] = values[d];
  tensor->shares = member(object, "shares");
  if (tensor->shares &&
      (member(object, "data") || member(object, "fill") || member(object, "last")))
    return FAIL(error, "%s shares another input's storage, so it takes no data, fill or last",
                name);
  tensor->in_place = member(object, "in_place");
  if (tensor->in_place && (strides || member(object, "offset")))
    return FAIL(error, "%s is in place, so it has its input's strides and offset", name);
  return parse_offset(member(object, "offset"), name, &tensor->view, error) &&
         parse_last(member(object, "last"), name, tensor, error) &&
         parse_values(object, name, tensor, error);
}

static bool parse_attribute(const json_t *value, const opmint_param *param, int64_t *ints,
                            opmint_arg *arg, error_message *error) {
  opmint_scalar number;
  *arg = (opmint_arg){.type = value ? param->type : OPMINT_ARG_DEFAULT};
  switch (arg->type) {
    case OPMINT_ARG_BOOL:
      arg->as.boolean = json_is_true(value);
      return json_is_boolean(value) || FAIL(error, "%s must be true or false", param->name);
    case OPMINT_ARG_INT:
      return parse_integer(value, &arg->as.integer) ||
             FAIL(error, "%s must be an integer", param->name);
    case OPMINT_ARG_FLOAT:
      if (!parse_element(value, OPMINT_FLOAT64, &number)) break;
      arg->as.real = real_value(number);
      return true;
    case OPMINT_ARG_SCALAR:
      if (!parse_scalar(value, &arg->as.scalar)) break;
      return true;
    case OPMINT_ARG_INTS:
      arg->as.ints = (opmint_ints){ints, 1};
      return parse_integer(value, ints) || parse_ints(value, ints, &arg->as.ints.size) ||
             FAIL(error, "%s must be a list of up to %d integers", param->name, MAX_INTS);
    case OPMINT_ARG_DTYPE: return parse_dtype(value, param->name, &arg->as.dtype, error);
    default: *arg = param->default_value; return true;
  }
  return FAIL(error, "%s must be a number", param->name);
}

typedef const opmint_param *(*param_getter)(const opmint_op *op, int32_t index);

// Refuses a member of `section` that is none of the op's params from `first` to before `last`.
static bool check_names(const json_t *line, const char *section, const parsed_call *call,
                        param_getter param_at, int first, int last, error_message *error) {
  const char *names[OPMINT_MAX_ARGS + 1] = {NULL};
  for (int i = first; i < last; i++) names[i - first] = param_at(call->op, i)->name;
  json_t *object = member(line, section);
  if (!object || check_keys(object, section, names, error)) return true;
  size_t length = strlen(error->text);
  snprintf(error->text + length, sizeof error->text - length, "; the op is %s",
           call->info->signature);
  return false;
}

tensor_name name_of(const parsed_tensor *tensor) {
  tensor_name name;
  if (tensor->item < 0) {
    snprintf(name.text, sizeof name.text, "%s", tensor->param->name);
  } else {
    snprintf(name.text, sizeof name.text, "%s[%d]", tensor->param->name, tensor->item);
  }
  return name;
}

// Appends the tensor, or the list of them, that `value` is. In a list, null is an absent one.
static bool parse_tensors(json_t *value, const opmint_param *param, parsed_tensor *tensors,
                          int *count, int room, error_message *error) {
  const bool is_list = param->type == OPMINT_ARG_TENSORS;
  if (is_list && value && (!json_is_array(value) || json_array_size(value) > OPMINT_MAX_LIST))
    return FAIL(error, "%s must be a list of up to %d tensors", param->name, OPMINT_MAX_LIST);
  for (int i = 0; i < (is_list ? (int)json_array_size(value) : 1); i++) {
    if (*count == room) return FAIL(error, "the line has more than %d input tensors", room);
    json_t *object = is_list ? json_array_get(value, (size_t)i) : value;
    if (json_is_null(object)) object = NULL;
    parsed_tensor *tensor = &tensors[(*count)++];
    *tensor = (parsed_tensor){.param = param, .item = is_list ? i : -1, .present = object};
    if (!parse_tensor(object, name_of(tensor).text, tensor, error)) return false;
  }
  return true;
}

static bool parse_input(json_t *value, int index, parsed_call *call, error_message *error) {
  const opmint_param *param = opmint_op_arg(call->op, index);
  const int first = call->input_count;
  if (!parse_tensors(value, param, call->inputs, &call->input_count, MAX_INPUTS, error))
    return false;
  for (int i = first; value && i < call->input_count; i++) {
    if (!call->inputs[i].present)
      return FAIL(error, "%s must be a tensor", name_of(&call->inputs[i]).text);
    if (call->inputs[i].in_place)
      return FAIL(error, "%s is an input, so it takes no in_place", name_of(&call->inputs[i]).text);
    call->input_views[i] = call->inputs[i].view;
  }
  const size_t size = value ? (size_t)(call->input_count - first) : 0;
  call->args[index] =
      (opmint_arg){param->type, {.tensors = {size ? &call->input_views[first] : NULL, size}}};
  return true;
}

// A list that the line leaves out is as long as the arguments make it.
static void add_unlisted_outputs(const opmint_param *list, parsed_call *call) {
  size_t count = 0;
  if (opmint_count_outputs(call->op, call->args, (size_t)call->info->arg_count, &count)) return;
  for (int item = 0; (size_t)call->output_count < count; item++)
    call->outputs[call->output_count++] = (parsed_tensor){.param = list, .item = item};
}

static bool parse_output(json_t *value, int index, parsed_call *call, error_message *error) {
  const opmint_param *param = opmint_op_output(call->op, index);
  if (value || param->type != OPMINT_ARG_TENSORS)
    return parse_tensors(value, param, call->outputs, &call->output_count, MAX_OUTPUTS, error);
  add_unlisted_outputs(param, call);
  return true;
}

// The number of the input of that name, or -1 if the call reads the values of none.
static int find_read_input(const parsed_call *call, const json_t *name) {
  const char *wanted = json_string_value(name);
  for (int i = 0; wanted && i < call->input_count; i++) {
    const parsed_tensor *input = &call->inputs[i];
    if (input->present && !input->param->shape_only && strcmp(name_of(input).text, wanted) == 0)
      return i;
  }
  return -1;
}

static bool find_owner(const parsed_call *call, parsed_tensor *input, error_message *error) {
  const tensor_name name = name_of(input);
  if (input->param->shape_only)
    return FAIL(error, "the values of %s are not read, so it takes no shares", name.text);
  input->owner = find_read_input(call, input->shares);
  if (input->owner < 0 || call->inputs[input->owner].shares)
    return FAIL(error, "%s's shares must name an input with storage of its own", name.text);
  const parsed_tensor *owner = &call->inputs[input->owner];
  if (!lies_within(&input->view, &owner->view)) {
    return FAIL(error, "%s must have the dtype of %s, and lie within it", name.text,
                name_of(owner).text);
  }
  if (owner->is_overwritten && !same_layout(&input->view, &owner->view)) {
    return FAIL(error, "%s is overwritten, so %s must have its shape, strides and offset",
                name_of(owner).text, name.text);
  }
  // Tolerances are worked out from these.
  input->data = owner->data;
  input->last = owner->last;
  return true;
}

// Gives an output the layout of the input that it overwrites.
static bool share_storage(parsed_call *call, parsed_tensor *output, error_message *error) {
  output->overwrites = find_read_input(call, output->in_place);
  if (output->overwrites < 0) {
    return FAIL(error, "%s's in_place must name an input whose values are read",
                name_of(output).text);
  }
  parsed_tensor *input = &call->inputs[output->overwrites];
  const tensor_name name = name_of(input);
  if (input->shares) {
    return FAIL(error, "%s's in_place must name the input whose storage %s shares",
                name_of(output).text, name.text);
  }
  if (input->is_overwritten) return FAIL(error, "two outputs are in place of %s", name.text);
  if (!same_dtype_and_shape(&input->view, &output->view))
    return FAIL(error, "%s must have the dtype and shape of %s", name_of(output).text, name.text);
  input->is_overwritten = true;
  output->view = input->view;
  return true;
}

static bool parse_operands(const json_t *line, parsed_call *call, error_message *error) {
  const opmint_op_info *info = call->info;
  if (!check_names(line, "inputs", call, opmint_op_arg, 0, info->input_count, error) ||
      !check_names(line, "attrs", call, opmint_op_arg, info->input_count, info->arg_count, error) ||
      !check_names(line, "outputs", call, opmint_op_output, 0, info->output_count, error)) {
    return false;
  }
  call->input_count = call->output_count = 0;
  for (int i = 0; i < info->arg_count; i++) {
    const opmint_param *param = opmint_op_arg(call->op, i);
    json_t *value = member(member(line, i < info->input_count ? "inputs" : "attrs"), param->name);
    if (i >= info->input_count) {
      if (!parse_attribute(value, param, call->ints[i], &call->args[i], error)) return false;
      continue;
    }
    if (!parse_input(value, i, call, error)) return false;
  }
  for (int i = 0; i < call->input_count; i++)
    call->inputs[i].indices = valid_indices(call->inputs[i].param, call->args);
  for (int i = 0; i < info->output_count; i++) {
    json_t *value = member(member(line, "outputs"), opmint_op_output(call->op, i)->name);
    if (!parse_output(value, i, call, error)) return false;
  }
  call->lists_outputs = false;
  for (int i = 0; i < call->output_count; i++) {
    parsed_tensor *output = &call->outputs[i];
    if (output->fill || output->last) {
      return FAIL(error, "%s is an output, so it takes no %s", name_of(output).text,
                  output->fill ? "fill" : "last");
    }
    if (output->shares)
      return FAIL(error, "%s is an output, so it takes no shares", name_of(output).text);
    if (output->in_place && !share_storage(call, output, error)) return false;
    call->lists_outputs |= output->present;
  }
  for (int i = 0; i < call->input_count; i++) {
    if (call->inputs[i].shares && !find_owner(call, &call->inputs[i], error)) return false;
  }
  return !(call->expects_error && call->lists_outputs) ||
         FAIL(error, "a call has outputs or an error, not both");
}

static const char *parse_label(const json_t *line, const char *key) {
  const char *text = json_string_value(member(line, key));
  return text ? text : "";
}

bool parse_call(const opmint_context *context, json_t *line, parsed_call *call,
                error_message *error) {
  static const char *const keys[] = {"op",    "inputs",   "attrs", "outputs", "error",
                                     "count", "rtol",     "why",   "group",   "size",
                                     "needs", "built_in", NULL};
  if (!check_keys(line, "the line", keys, error)) return false;
  const json_t *count = member(line, "count");
  const json_t *expects_error = member(line, "error");
  const json_t *built_in = member(line, "built_in");
  const json_t *rtol = member(line, "rtol");
  call->op_name = json_string_value(member(line, "op"));
  call->group = parse_label(line, "group");
  call->size = parse_label(line, "size");
  call->count = count ? json_integer_value(count) : 1;
  call->expects_error = json_is_true(expects_error);
  opmint_scalar tolerance;
  const bool has_tolerance =
      !json_is_boolean(rtol) && parse_element(rtol, OPMINT_FLOAT64, &tolerance);
  call->rtol = has_tolerance ? real_value(tolerance) : -1;
  if (!call->op_name) return FAIL(error, "the line needs an op, as a string");
  if (call->count < 1) return FAIL(error, "count must be a positive integer");
  if (expects_error && !json_is_boolean(expects_error))
    return FAIL(error, "error must be true or false");
  if (built_in && !json_is_boolean(built_in)) return FAIL(error, "built_in must be true or false");
  if (rtol && !(has_tolerance && call->rtol >= 0 && isfinite(call->rtol))) {
    return FAIL(error, "rtol must be a number that is not negative");
  }
  call->op = opmint_find_op(json_is_true(built_in) ? NULL : context, call->op_name);
  call->info = opmint_describe_op(call->op);
  return !call->op || parse_operands(line, call, error);
}

opmint_dtype kernel_dtype(const parsed_call *call) {
  const opmint_arg *key = &call->args[call->info->dtype_arg];
  if (key->type == OPMINT_ARG_DTYPE) return key->as.dtype;
  return call->info->dtype_arg < call->info->input_count && key->as.tensor ? key->as.tensor->dtype
                                                                           : OPMINT_DTYPE_NONE;
}
