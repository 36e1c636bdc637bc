#include "queries.h"

#include "context.h"
#include "function.h"
#include "view.h"

// The first two are converters for PyArg_ParseTuple. An op's function may stand for its name, and
// still finds the op after a plug-in has taken that.
static int to_op(PyObject *name, void *result) {
  const opmint_op **op = result;
  const op_signature *signature = signature_of(name);
  if (signature) {
    *op = signature->op;
    return true;
  }
  const char *text = NULL;
  if (!PyArg_Parse(name, "s", &text)) return false;
  *op = opmint_find_op(context, text);
  return *op || raise_error("ArgumentError", "op: there is none called %R", name);
}

static int to_device(PyObject *name, void *device) {
  const char *text = NULL;
  if (!PyArg_Parse(name, "s", &text)) return false;
  opmint_status status = opmint_find_device(context, text, device);
  return status == OPMINT_OK || raise_status(status);
}

static const char *op_name(const opmint_op *op) { return op ? opmint_describe_op(op)->name : NULL; }
static const char *op_name_at(size_t index) { return op_name(opmint_op_at(context, index)); }

static const char *dtype_name_at(size_t index) {
  const opmint_dtype_info *info = opmint_describe_dtype((opmint_dtype)index + 1);
  return info ? info->name : NULL;
}

static const char *generation_name_at(size_t index) {
  const opmint_generation *generation = opmint_generation_at(context, index);
  return generation ? opmint_generation_name(generation) : NULL;
}

// Steals `item`, and drops the list if anything has failed.
static PyObject *append_or_clear(PyObject *list, PyObject *item) {
  if (!item || PyList_Append(list, item) != 0) Py_CLEAR(list);
  Py_XDECREF(item);
  return list;
}

static PyObject *list_names(const char *(*name_at)(size_t index)) {
  PyObject *list = PyList_New(0);
  for (size_t i = 0; list && name_at(i); i++)
    list = append_or_clear(list, PyUnicode_FromString(name_at(i)));
  return list;
}

static PyObject *names(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
  return Py_BuildValue("{sNsNsN}", "ops", list_names(op_name_at), "dtypes",
                       list_names(dtype_name_at), "generations", list_names(generation_name_at));
}

static PyObject *scalar_value(opmint_scalar scalar) {
  switch (scalar.dtype) {
    case OPMINT_INT64: return PyLong_FromLongLong(scalar.as.int64);
    case OPMINT_UINT64: return PyLong_FromUnsignedLongLong(scalar.as.uint64);
    case OPMINT_FLOAT64: return PyFloat_FromDouble(scalar.as.float64);
    default: return PyComplex_FromDoubles(scalar.as.complex128[0], scalar.as.complex128[1]);
  }
}

static PyObject *value_of(const opmint_arg *arg) {
  switch (arg->type) {
    case OPMINT_ARG_BOOL: return PyBool_FromLong(arg->as.boolean);
    case OPMINT_ARG_INT: return PyLong_FromLongLong(arg->as.integer);
    case OPMINT_ARG_FLOAT: return PyFloat_FromDouble(arg->as.real);
    case OPMINT_ARG_INTS: return tuple_of_ints(arg->as.ints.data, arg->as.ints.size);
    case OPMINT_ARG_SCALAR: return scalar_value(arg->as.scalar);
    case OPMINT_ARG_DTYPE: return Py_BuildValue("z", dtype_name_at((size_t)arg->as.dtype - 1));
    default: Py_RETURN_NONE;
  }
}

static PyObject *list_params(const opmint_op *op,
                             const opmint_param *(*param_at)(const opmint_op *, int32_t)) {
  static const char *const types[] = {"",     "tensor", "bool",  "int",    "float",
                                      "ints", "scalar", "dtype", "tensors"};
  static const char *const origins[] = {NULL, "arg", "output", "arg_gradient", "output_gradient"};
  static const char *const dtype_rules[] = {NULL, "bool", "integer", "computed", "value_or_bool"};
  PyObject *list = PyList_New(0);
  for (int32_t i = 0; list && param_at(op, i); i++) {
    const opmint_param *param = param_at(op, i);
    bool optional = param->optional || param->default_value.type != OPMINT_ARG_DEFAULT;
    list = append_or_clear(
        list,
        Py_BuildValue("ssNNNNzizNN", param->name, types[param->type], PyBool_FromLong(optional),
                      value_of(&param->default_value), PyBool_FromLong(param->shape_only),
                      PyBool_FromLong(param->mask), origins[param->origin], param->origin_index,
                      dtype_rules[param->dtype_rule], PyBool_FromLong(param->per_row),
                      PyBool_FromLong(param->saturates)));
  }
  return list;
}

static const char *arg_name(const opmint_op *op, int32_t index) {
  return index ? opmint_op_arg(op, index)->name : NULL;
}

static PyObject *describe(PyObject *Py_UNUSED(module), PyObject *name) {
  const opmint_op *op = NULL;
  if (!to_op(name, &op)) return NULL;
  const opmint_op_info *info = opmint_describe_op(op);
  static const char *const row_axes[] = {NULL, "last_axis", "given_axes", "from_axis"};
  return Py_BuildValue(
      "NNszsszzzzNizzzNs", list_params(op, opmint_op_arg), list_params(op, opmint_op_output),
      info->name, info->legacy_name, info->signature, info->doc, info->formula,
      op_name(info->forward), op_name(info->backward), op_name(info->invokes),
      PyBool_FromLong(info->overrides), info->since, row_axes[info->row_axis],
      arg_name(op, info->axis_arg), arg_name(op, info->keepdim_arg),
      PyBool_FromLong(info->elementwise), opmint_op_arg(op, info->dtype_arg)->name);
}

// Whether the op that this one invokes is built in, and where each of its arguments comes from.
static PyObject *invocation(PyObject *Py_UNUSED(module), PyObject *name) {
  static const char *const sources[] = {[OPMINT_FROM_ARG] = "arg",
                                        [OPMINT_FROM_DTYPE_OF] = "dtype_of",
                                        [OPMINT_FROM_CONSTANT] = "constant"};
  const opmint_op *op = NULL;
  if (!to_op(name, &op)) return NULL;
  if (!op->info.invokes) Py_RETURN_NONE;
  const opmint_op_info *target = &op->info.invokes->info;
  PyObject *list = PyList_New(0);
  for (int32_t i = 0; list && i < target->arg_count; i++) {
    const opmint_invoke_arg *arg = &op->invoke_args[i];
    PyObject *value = arg->source == OPMINT_FROM_CONSTANT ? value_of(&arg->constant)
                                                          : PyLong_FromLong(arg->index);
    list = append_or_clear(list, Py_BuildValue("sN", sources[arg->source], value));
  }
  return Py_BuildValue("NN", PyBool_FromLong(target->since), list);
}

static PyObject *is_built_in(PyObject *Py_UNUSED(module), PyObject *name) {
  const opmint_op *op = NULL;
  return to_op(name, &op) ? PyBool_FromLong(opmint_describe_op(op)->since) : NULL;
}

static PyObject *dtype_set(PyObject *Py_UNUSED(module), PyObject *args) {
  const opmint_op *op = NULL;
  opmint_device device;
  if (!PyArg_ParseTuple(args, "O&O&", to_op, &op, to_device, &device)) return NULL;
  return PyLong_FromUnsignedLongLong(opmint_op_dtypes(context, op, device));
}

static PyObject *explain(PyObject *Py_UNUSED(module), PyObject *args) {
  static const char *const routes[] = {"native", "composite", "fallback", "none"};
  const opmint_op *op = NULL;
  opmint_dtype dtype = OPMINT_DTYPE_NONE;
  opmint_device device;
  if (!PyArg_ParseTuple(args, "O&iO&", to_op, &op, &dtype, to_device, &device)) return NULL;
  char text[4096];
  opmint_route route = opmint_explain(context, op, dtype, device, text, sizeof text);
  return Py_BuildValue("ss", routes[route], text);
}

static PyObject *count_calls(PyObject *Py_UNUSED(module), PyObject *name) {
  const opmint_op *op = NULL;
  if (!to_op(name, &op)) return NULL;
  opmint_op_counts counts = {.struct_size = sizeof counts};
  opmint_count_calls(context, op, &counts);
  return Py_BuildValue("KKKK", counts.native, counts.composite, counts.fallback,
                       counts.fallback_bytes);
}

PyMethodDef query_methods[] = {
    {"names", names, METH_NOARGS, NULL},          {"describe", describe, METH_O, NULL},
    {"dtype_set", dtype_set, METH_VARARGS, NULL}, {"explain", explain, METH_VARARGS, NULL},
    {"count_calls", count_calls, METH_O, NULL},   {"is_built_in", is_built_in, METH_O, NULL},
    {"invocation", invocation, METH_O, NULL},     {0},
};
