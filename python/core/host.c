#include "host.h"

#include "attributes.h"
#include "context.h"
#include "function.h"
#include "runtime/base/dlpack.h"
#include "view.h"

// The table that DLPack 1.3 has a tensor class keep in `__dlpack_c_exchange_api__`. It describes a
// tensor much faster than `__dlpack__()` does, and does not ask about gradients.
typedef struct exchange_api {
  uint32_t major;
  uint32_t minor;
  const void *previous;
  void (*owning_exchanges[3])(void);
  int (*describe)(void *object, dlpack_tensor *described);
} exchange_api;

static struct {
  PyTypeObject *tensor_class;
  const exchange_api *api;
  PyObject *allocate;      // takes a shape, strides and one of `dtypes`
  PyObject *dtypes;        // a tuple, by the library's numbers
  PyObject *thread_count;  // takes nothing
} host;

static PyObject *configure_host(PyObject *Py_UNUSED(module), PyObject *args) {
  PyObject *type = NULL;
  PyObject *allocate = NULL;
  PyObject *dtypes = NULL;
  PyObject *thread_count = NULL;
  if (!PyArg_ParseTuple(args, "O!OO!O", &PyType_Type, &type, &allocate, &PyTuple_Type, &dtypes,
                        &thread_count)) {
    return NULL;
  }
  PyObject *capsule = PyObject_GetAttrString(type, "__dlpack_c_exchange_api__");
  const exchange_api *api = capsule ? PyCapsule_GetPointer(capsule, "dlpack_exchange_api") : NULL;
  Py_XDECREF(capsule);
  if (!api || api->major != DLPACK_MAJOR || !api->describe) {
    return raise_error("ArgumentTypeError", "%R lacks version 1 of DLPack's exchange API", type);
  }
  host.tensor_class = (PyTypeObject *)Py_NewRef(type);
  host.api = api;
  host.allocate = Py_NewRef(allocate);
  host.dtypes = Py_NewRef(dtypes);
  host.thread_count = Py_NewRef(thread_count);
  Py_RETURN_NONE;
}

// Two libraries share one pool of OpenMP threads, as long as they ask for teams of one size.
static bool follow_thread_count(void) {
  PyObject *count = PyObject_CallNoArgs(host.thread_count);
  const long threads = count ? PyLong_AsLong(count) : -1;
  Py_XDECREF(count);
  if (threads == -1 && PyErr_Occurred()) return false;
  return threads == opmint_context_threads(context) || use_threads((int)threads);
}

static PyObject *borrow_tensor(PyObject *object) {
  dlpack_tensor described;
  view *made = host.api->describe(object, &described) == 0 ? new_view() : NULL;
  if (!made) return NULL;
  made->capsule = Py_NewRef(object);
  opmint_status status = opmint_from_dltensor(&described, &made->tensor);
  if (status == OPMINT_OK) return (PyObject *)made;
  raise_status(status);
  Py_DECREF(made);
  return NULL;
}

// An input with a view in place of each of the host's tensors.
static PyObject *borrow(PyObject *input) {
  if (PyObject_TypeCheck(input, host.tensor_class)) return borrow_tensor(input);
  if (!PyTuple_Check(input) && !PyList_Check(input)) return Py_NewRef(input);
  PyObject *views = PySequence_List(input);
  for (Py_ssize_t i = 0; views && i < PyList_GET_SIZE(views); i++) {
    if (!PyObject_TypeCheck(PyList_GET_ITEM(views, i), host.tensor_class)) continue;
    PyObject *item = borrow_tensor(PyList_GET_ITEM(views, i));
    if (!item || PyList_SetItem(views, i, item) != 0) Py_CLEAR(views);
  }
  return views;
}

// Gives a result of infer_op() the memory of a new tensor of the host's, and returns that tensor.
static PyObject *allocate_tensor(view *result) {
  const opmint_tensor *like = &result->tensor;
  // The host counts an empty dimension as 1 in its strides.
  int64_t strides[OPMINT_MAX_RANK];
  for (int64_t d = like->rank - 1, step = 1; d >= 0; step *= Py_MAX(like->shape[d], 1), d--)
    strides[d] = step;
  PyObject *args[] = {tuple_of_ints(like->shape, (size_t)like->rank),
                      tuple_of_ints(strides, (size_t)like->rank),
                      PyTuple_GetItem(host.dtypes, like->dtype)};
  PyObject *made =
      args[0] && args[1] && args[2] ? PyObject_Vectorcall(host.allocate, args, 3, NULL) : NULL;
  Py_XDECREF(args[0]);
  Py_XDECREF(args[1]);
  dlpack_tensor described;
  if (made && host.api->describe(made, &described) != 0) Py_CLEAR(made);
  if (!made) return NULL;
  result->allocated = false;
  result->capsule = Py_NewRef(made);
  result->tensor.data = described.data;
  result->tensor.byte_offset = (int64_t)described.byte_offset;
  return made;
}

// The same for all the results. One for which `mask` is false becomes None, unless it is a list.
static PyObject *allocate_results(PyObject *results, PyObject *mask) {
  if (PyObject_TypeCheck(results, &view_type)) return allocate_tensor((view *)results);
  const Py_ssize_t count = Py_SIZE(results);
  PyObject *made = PyList_Check(results) ? PyList_New(count) : PyTuple_New(count);
  for (Py_ssize_t i = 0; made && i < count; i++) {
    PyObject **each = &PySequence_Fast_ITEMS(results)[i];
    const int wanted =
        !mask || PyList_Check(*each) ? 1 : PyObject_IsTrue(PyTuple_GET_ITEM(mask, i));
    if (!wanted) Py_SETREF(*each, Py_NewRef(Py_None));
    PyObject *item = wanted > 0 ? allocate_results(*each, NULL)
                     : wanted   ? NULL
                                : Py_NewRef(Py_None);
    PySequence_Fast_ITEMS(made)[i] = item;
    if (!item) Py_CLEAR(made);
  }
  return made;
}

static PyObject *read_mask(const op_signature *signature, PyObject *object) {
  PyObject *mask = PySequence_Tuple(object);
  if (mask && Py_SIZE(mask) == signature->info->output_count) return mask;
  Py_XDECREF(mask);
  return raise_error("ArgumentError", "%U: output_mask: must be a list of %d bools",
                     signature->name, signature->info->output_count);
}

static PyObject *call_with_views(const op_signature *signature, PyObject *const *given,
                                 PyObject *mask) {
  PyObject *out = infer_op(signature, given);
  PyObject *results = out ? allocate_results(out, mask) : NULL;
  PyObject *written = results ? call_op(signature, given, out) : NULL;
  if (!written) Py_CLEAR(results);
  Py_XDECREF(written);
  Py_XDECREF(out);
  return results;
}

// Takes an op's function and its leading arguments, of which the tensors are the host's, as the
// results are. After all its arguments, an op with several outputs may get a bool for each.
static PyObject *call_for_host(PyObject *Py_UNUSED(module), PyObject *const *args,
                               Py_ssize_t count) {
  const op_signature *signature = count && host.api ? signature_of(args[0]) : NULL;
  const opmint_op_info *info = signature ? signature->info : NULL;
  if (!info || count - 1 > info->arg_count + (info->output_count > 1)) {
    return raise_error("ArgumentTypeError", "call_for_host takes an op and its arguments");
  }
  PyObject *given[OPMINT_MAX_ARGS + 1] = {NULL};
  bool read = follow_thread_count();
  for (int i = 0; read && i < count - 1; i++) {
    PyObject *value = args[i + 1];
    if (value == Py_None) continue;
    given[i] = i < info->input_count ? borrow(value)
               : i < info->arg_count ? Py_NewRef(value)
                                     : read_mask(signature, value);
    read = given[i];
    if (!read && i < info->arg_count)
      prefix_error_with_argument(signature->name, signature->keywords[i]);
  }
  PyObject *results = read ? call_with_views(signature, given, given[info->arg_count]) : NULL;
  for (int i = 0; i < count - 1; i++) Py_XDECREF(given[i]);
  return results;
}

// Takes a shape and a dtype, and gives a tensor with no data, for `infer`.
static PyObject *placeholder(PyObject *Py_UNUSED(module), PyObject *args) {
  PyObject *sizes = NULL;
  PyObject *dtype_like = NULL;
  if (!PyArg_ParseTuple(args, "OO", &sizes, &dtype_like)) return NULL;
  const opmint_dtype dtype = dtype_of(dtype_like);
  ints_buffer buffer = {0};
  opmint_ints shape;
  view *made = dtype && read_ints(sizes, &buffer, &shape) ? new_view() : NULL;
  if (made) made->tensor = opmint_tensor_view(NULL, dtype, (int32_t)shape.size, shape.data);
  free_ints_blocks(&buffer);
  return (PyObject *)made;
}

// Takes an op's function, and a tuple of its leading arguments.
static PyObject *infer(PyObject *Py_UNUSED(module), PyObject *const *args, Py_ssize_t count) {
  const op_signature *signature = count == 2 ? signature_of(args[0]) : NULL;
  if (!signature || !PyTuple_Check(args[1]) || Py_SIZE(args[1]) > signature->info->arg_count) {
    return raise_error("ArgumentTypeError", "infer takes an op's function and its arguments");
  }
  PyObject *given[OPMINT_MAX_ARGS] = {NULL};
  for (Py_ssize_t i = 0; i < Py_SIZE(args[1]); i++) given[i] = PyTuple_GET_ITEM(args[1], i);
  return infer_op(signature, given);
}

PyMethodDef host_methods[] = {
    {"configure_host", configure_host, METH_VARARGS, NULL},
    {"call_for_host", (PyCFunction)(void (*)(void))call_for_host, METH_FASTCALL, NULL},
    {"placeholder", placeholder, METH_VARARGS, NULL},
    {"infer", (PyCFunction)(void (*)(void))infer, METH_FASTCALL, NULL},
    {0},
};
