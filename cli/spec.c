#include "spec.h"

#include <string.h>
#include <strings.h>

#include "numbers.h"

// `known` ends with NULL.
static bool check_keys(json_t *object, const char *owner, const char *const *known, fault *why) {
  if (!json_is_object(object)) return FAIL(why, "%s must be a JSON object", owner);
  const char *key = NULL;
  json_t *value = NULL;
  json_object_foreach(object, key, value) {
    const char *const *match = known;
    while (*match && strcmp(*match, key) != 0) match++;
    if (!*match) return FAIL(why, "%s has the unknown key '%.80s'", owner, key);
  }
  return true;
}

// A member, where null is the same as leaving it out.
static json_t *member(const json_t *object, const char *key) {
  json_t *value = json_object_get(object, key);
  return json_is_null(value) ? NULL : value;
}

static bool parse_ints(const json_t *list, int64_t *values, size_t *size) {
  *size = json_array_size(list);
  if (!json_is_array(list) || *size > MAX_INTS) return false;
  for (size_t i = 0; i < *size; i++) {
    if (!json_is_integer(json_array_get(list, i))) return false;
    values[i] = json_integer_value(json_array_get(list, i));
  }
  return true;
}

static bool parse_dtype(const json_t *value, const char *owner, opmint_dtype *dtype, fault *why) {
  const char *text = json_string_value(value);
  if (!text) return FAIL(why, "%s needs the name of a dtype", owner);
  char name[64];
  char extra = 0;
  bool one_word = sscanf(text, " %63s %c", name, &extra) == 1;
  *dtype = one_word ? opmint_find_dtype(name) : OPMINT_DTYPE_NONE;
  if (*dtype || (one_word && strcasecmp(name, "none") == 0)) return true;
  return FAIL(why, "%s has the unknown dtype '%.80s'", owner, text);
}

static bool parse_contents(const json_t *object, const char *name, tensor_spec *spec, fault *why) {
  json_t *data = member(object, "data");
  const json_t *filling = member(object, "fill");
  if (data && !json_is_array(data)) return FAIL(why, "%s's data must be a flat list", name);
  if (data && !json_array_size(data) && opmint_tensor_count(&spec->view) > 0) {
    return FAIL(why, "%s has elements, but its data is empty", name);
  }
  for (size_t i = 0; i < json_array_size(data); i++) {
    opmint_scalar datum;
    if (parse_datum(json_array_get(data, i), spec->view.dtype, &datum)) continue;
    return FAIL(why, "item %zu of %s's data is no %s", i, name, dtype_name(spec->view.dtype));
  }
  spec->data = json_array_size(data) ? data : NULL;
  if (!filling) return true;
  const char *text = json_is_true(filling) ? "true" : json_string_value(filling);
  static const char *const fills[] = {"random", "true", "causal"};
  for (spec->fill = 0; text && spec->fill <= FILL_CAUSAL; spec->fill++) {
    if (strcasecmp(text, fills[spec->fill]) != 0) continue;
    return (spec->view.dtype == OPMINT_BOOL && !data) ||
           FAIL(why, "%s can have a fill only if it is bool and has no data", name);
  }
  return FAIL(why, "%s's fill must be random, true or causal", name);
}

static bool parse_tensor(json_t *object, const char *name, tensor_spec *spec, fault *why) {
  static const char *const keys[] = {"dtype", "shape", "strides", "data", "fill", NULL};
  *spec = (tensor_spec){.present = object};
  if (!object) return true;
  opmint_dtype dtype = OPMINT_DTYPE_NONE;
  if (!check_keys(object, name, keys, why) ||
      !parse_dtype(member(object, "dtype"), name, &dtype, why)) {
    return false;
  }
  if (!dtype) return FAIL(why, "%s needs a dtype", name);
  int64_t values[MAX_INTS];
  size_t rank = 0;
  if (!parse_ints(member(object, "shape"), values, &rank)) {
    return FAIL(why, "%s needs a shape: a list of up to %d integers", name, OPMINT_MAX_RANK);
  }
  spec->view = opmint_tensor_view(NULL, dtype, (int32_t)rank, values);
  const json_t *strided = member(object, "strides");
  size_t count = 0;
  if (strided && (!parse_ints(strided, values, &count) || count != rank)) {
    return FAIL(why, "%s's strides must be one integer for each dimension", name);
  }
  for (size_t d = 0; d < count && d < OPMINT_MAX_RANK; d++) spec->view.strides[d] = values[d];
  return parse_contents(object, name, spec, why);
}

static bool parse_attribute(const json_t *value, const opmint_param *param, int64_t *ints,
                            opmint_arg *arg, fault *why) {
  opmint_scalar number;
  *arg = (opmint_arg){.type = value ? param->type : OPMINT_ARG_DEFAULT};
  switch (arg->type) {
    case OPMINT_ARG_BOOL:
      arg->as.boolean = json_is_true(value);
      return json_is_boolean(value) || FAIL(why, "%s must be true or false", param->name);
    case OPMINT_ARG_INT:
      arg->as.integer = json_integer_value(value);
      return json_is_integer(value) || FAIL(why, "%s must be an integer", param->name);
    case OPMINT_ARG_FLOAT:
      if (!parse_datum(value, OPMINT_FLOAT64, &number)) break;
      arg->as.real = real_value(number);
      return true;
    case OPMINT_ARG_SCALAR:
      if (!parse_scalar(value, &arg->as.scalar)) break;
      return true;
    case OPMINT_ARG_INTS:
      ints[0] = json_integer_value(value);
      arg->as.ints = (opmint_ints){ints, 1};
      return json_is_integer(value) || parse_ints(value, ints, &arg->as.ints.size) ||
             FAIL(why, "%s must be a list of up to %d integers", param->name, MAX_INTS);
    case OPMINT_ARG_DTYPE: return parse_dtype(value, param->name, &arg->as.dtype, why);
    default: *arg = param->default_value; return true;
  }
  return FAIL(why, "%s must be a number", param->name);
}

typedef const opmint_param *(*param_getter)(const opmint_op *op, int32_t index);

// Refuses a member of `section` that is none of the op's params from `first` to before `last`.
static bool check_names(const json_t *line, const char *section, const call_spec *spec,
                        param_getter param_at, int first, int last, fault *why) {
  const char *names[MAX_ARGS + 1] = {NULL};
  for (int i = first; i < last; i++) names[i - first] = param_at(spec->op, i)->name;
  json_t *object = member(line, section);
  if (!object || check_keys(object, section, names, why)) return true;
  size_t length = strlen(why->text);
  snprintf(why->text + length, sizeof why->text - length, "; the op is %s", spec->info->signature);
  return false;
}

static bool parse_operands(const json_t *line, call_spec *spec, fault *why) {
  const opmint_op_info *info = spec->info;
  if (!check_names(line, "inputs", spec, opmint_op_arg, 0, info->input_count, why) ||
      !check_names(line, "attrs", spec, opmint_op_arg, info->input_count, info->arg_count, why) ||
      !check_names(line, "outputs", spec, opmint_op_output, 0, info->output_count, why)) {
    return false;
  }
  for (int i = 0; i < info->arg_count; i++) {
    const opmint_param *param = opmint_op_arg(spec->op, i);
    json_t *value = member(member(line, i < info->input_count ? "inputs" : "attrs"), param->name);
    if (i >= info->input_count) {
      if (!parse_attribute(value, param, spec->ints[i], &spec->args[i], why)) return false;
      continue;
    }
    if (!parse_tensor(value, param->name, &spec->inputs[i], why)) return false;
    spec->args[i] = (opmint_arg){OPMINT_ARG_TENSOR, {value ? &spec->inputs[i].view : NULL}};
  }
  spec->names_outputs = false;
  for (int i = 0; i < info->output_count; i++) {
    const char *name = opmint_op_output(spec->op, i)->name;
    json_t *value = member(member(line, "outputs"), name);
    if (!parse_tensor(value, name, &spec->outputs[i], why)) return false;
    if (spec->outputs[i].fill) return FAIL(why, "%s is an output, so it takes no fill", name);
    spec->names_outputs |= spec->outputs[i].present;
  }
  return !(spec->must_fail && spec->names_outputs) ||
         FAIL(why, "a call has outputs or an error, not both");
}

static const char *label(const json_t *line, const char *key) {
  const char *text = json_string_value(member(line, key));
  return text ? text : "";
}

bool parse_call(const opmint_context *context, json_t *line, call_spec *spec, fault *why) {
  static const char *const keys[] = {"op",   "inputs", "attrs", "outputs", "error", "count",
                                     "rtol", "why",    "group", "size",    "needs", NULL};
  if (!check_keys(line, "the line", keys, why)) return false;
  const json_t *count = member(line, "count");
  const json_t *error = member(line, "error");
  const json_t *rtol = member(line, "rtol");
  spec->op_name = json_string_value(member(line, "op"));
  spec->group = label(line, "group");
  spec->size = label(line, "size");
  spec->count = count ? json_integer_value(count) : 1;
  spec->must_fail = json_is_true(error);
  spec->rtol = rtol ? json_number_value(rtol) : -1;
  if (!spec->op_name) return FAIL(why, "the line needs an op, as a string");
  if (spec->count < 1) return FAIL(why, "count must be a positive integer");
  if (error && !json_is_boolean(error)) return FAIL(why, "error must be true or false");
  if (rtol && (!json_is_number(rtol) || spec->rtol < 0)) {
    return FAIL(why, "rtol must be a number that is not negative");
  }
  spec->op = opmint_find_op(context, spec->op_name);
  spec->info = opmint_describe_op(spec->op);
  return !spec->op || parse_operands(line, spec, why);
}

opmint_dtype kernel_dtype(const call_spec *spec) {
  const opmint_arg *key = &spec->args[spec->info->dtype_arg];
  if (key->type == OPMINT_ARG_DTYPE) return key->as.dtype;
  return key->type == OPMINT_ARG_TENSOR && key->as.tensor ? key->as.tensor->dtype
                                                          : OPMINT_DTYPE_NONE;
}
