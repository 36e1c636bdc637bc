#include "function.h"

#include "context.h"

typedef struct function_state {
  PyObject ob_base;
  PyMethodDef definition;
  op_signature signature;
  PyObject *pickled;  // what __reduce__ gives
} function_state;

// A built-in function pickles as an attribute of its `self`, which so stands in for the package.
static PyObject *reduce_state(PyObject *self, PyObject *Py_UNUSED(args)) {
  return Py_NewRef(((function_state *)self)->pickled);
}

static PyMethodDef state_methods[] = {{"__reduce__", reduce_state, METH_NOARGS, NULL}, {0}};

// Ops last as long as the process, so their functions are never freed.
static PyTypeObject state_type = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "opmint._core.Op",
    .tp_basicsize = sizeof(function_state),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .tp_methods = state_methods,
};

const op_signature *signature_of(PyObject *function) {
  PyObject *state = PyCFunction_Check(function) ? PyCFunction_GET_SELF(function) : NULL;
  return state && Py_IS_TYPE(state, &state_type) ? &((function_state *)state)->signature : NULL;
}

// Keywords are nearly always interned, so identity is tried first.
static int find_keyword(const op_signature *signature, PyObject *keyword) {
  for (int i = signature->info->arg_count; i >= 0; i--) {
    if (signature->keywords[i] == keyword) return i;
  }
  for (int i = signature->info->arg_count; i >= 0; i--) {
    if (PyUnicode_Compare(signature->keywords[i], keyword) == 0) return i;
  }
  return -1;
}

static PyObject *call_function(PyObject *state, PyObject *const *values, Py_ssize_t count,
                               PyObject *keywords) {
  const op_signature *signature = &((function_state *)state)->signature;
  int arg_count = signature->info->arg_count;
  if (count > arg_count) {
    return raise_error("ArgumentTypeError", "%U: takes %d arguments before out=, but got %zd",
                       signature->name, arg_count, count);
  }
  PyObject *given[OPMINT_MAX_ARGS + 1];
  for (int i = 0; i <= arg_count; i++) given[i] = i < count ? values[i] : NULL;
  for (Py_ssize_t k = 0; keywords && k < PyTuple_GET_SIZE(keywords); k++) {
    PyObject *keyword = PyTuple_GET_ITEM(keywords, k);
    int index = find_keyword(signature, keyword);
    if (index < 0 || given[index]) {
      return raise_error("ArgumentTypeError",
                         index < 0 ? "%U: has no argument %R" : "%U: got %R twice", signature->name,
                         keyword);
    }
    given[index] = values[count + k];
  }
  return call_op(signature, given, given[arg_count]);
}

// `doc` begins with the signature, which is how a built-in function carries one.
static PyObject *make_function(PyObject *module, PyObject *args) {
  const char *op_name = NULL;
  PyObject *name = NULL;
  PyObject *keywords = NULL;
  PyObject *doc = NULL;
  PyObject *pickled = NULL;
  if (!PyArg_ParseTuple(args, "sUO!UO", &op_name, &name, &PyTuple_Type, &keywords, &doc,
                        &pickled)) {
    return NULL;
  }
  const opmint_op *op = opmint_find_op(context, op_name);
  if (!op || PyTuple_GET_SIZE(keywords) != opmint_describe_op(op)->arg_count + 1) {
    return raise_error("ArgumentError", "%s is no op with these arguments", op_name);
  }
  if (PyType_Ready(&state_type) != 0) return NULL;
  function_state *state = (function_state *)PyType_GenericAlloc(&state_type, 0);
  if (!state) return NULL;
  state->pickled = Py_NewRef(pickled);
  op_signature *signature = &state->signature;
  signature->op = op;
  signature->info = opmint_describe_op(op);
  signature->has_list_output =
      opmint_op_output(op, signature->info->output_count - 1)->type == OPMINT_ARG_TENSORS;
  signature->name = Py_NewRef(name);
  for (int i = 0; i <= signature->info->arg_count; i++) {
    if (i < signature->info->arg_count) signature->params[i] = opmint_op_arg(op, i);
    signature->keywords[i] = Py_NewRef(PyTuple_GET_ITEM(keywords, i));
  }
  state->definition =
      (PyMethodDef){PyUnicode_AsUTF8(name), (PyCFunction)(void (*)(void))call_function,
                    METH_FASTCALL | METH_KEYWORDS, PyUnicode_AsUTF8(Py_NewRef(doc))};
  PyObject *package = PyObject_GetAttrString(module, "__package__");
  PyObject *made = package ? PyCFunction_NewEx(&state->definition, &state->ob_base, package) : NULL;
  Py_XDECREF(package);
  return made;
}

PyMethodDef function_methods[] = {{"make_function", make_function, METH_VARARGS, NULL}, {0}};
