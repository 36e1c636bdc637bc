#include "lists.h"

#include "exchange.h"

// Steals `object`, and gives it back borrowed.
static PyObject *hold(call_lists *lists, PyObject *object) {
  if (object && !lists->held) lists->held = PyList_New(0);
  const bool is_held = object && lists->held && PyList_Append(lists->held, object) == 0;
  Py_XDECREF(object);
  return is_held ? object : NULL;
}

static void *hold_memory(call_lists *lists, size_t bytes) {
  PyObject *array = hold(lists, PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)bytes));
  return array ? PyByteArray_AS_STRING(array) : NULL;
}

// A tuple, since a list could change while one of its items is being imported.
static PyObject *hold_items(call_lists *lists, PyObject *object) {
  if (!PyList_Check(object) && !PyTuple_Check(object)) {
    return raise_error("ArgumentTypeError", "must be a list or tuple of tensors, not %s",
                       Py_TYPE(object)->tp_name);
  }
  if (Py_SIZE(object) > OPMINT_MAX_LIST) {
    return raise_error("ArgumentError", "has %zd tensors, more than %d", Py_SIZE(object),
                       OPMINT_MAX_LIST);
  }
  return hold(lists, PySequence_Tuple(object));
}

static view *hold_view(call_lists *lists, PyObject *object, Py_ssize_t index) {
  view *item = (view *)hold(lists, (PyObject *)view_of(object));
  if (!item) return (view *)prefix_error_with_item(index);
  const int64_t count = opmint_tensor_count(&item->tensor);
  lists->elements |= item->tensor.device.generation ? UINT32_MAX : 0;
  lists->elements += count < 0 || count > UINT32_MAX ? UINT32_MAX : (uint64_t)count;
  return item;
}

bool read_tensors(call_lists *lists, PyObject *object, opmint_tensors *tensors) {
  PyObject *items = hold_items(lists, object);
  const Py_ssize_t count = items ? PyTuple_GET_SIZE(items) : 0;
  opmint_tensor *array = items ? hold_memory(lists, (size_t)count * sizeof *array) : NULL;
  for (Py_ssize_t i = 0; array && i < count; i++) {
    const view *item = hold_view(lists, PyTuple_GET_ITEM(items, i), i);
    if (!item) return false;
    array[i] = item->tensor;
  }
  *tensors = (opmint_tensors){count ? array : NULL, (size_t)count};
  return array;
}

// Gives the result, borrowed.
static PyObject *read_item(call_lists *lists, PyObject *out, Py_ssize_t index,
                           opmint_tensor **output) {
  *output = NULL;
  if (out == Py_None) return out;
  const bool is_new = out == Py_Ellipsis;
  view *item = is_new ? (view *)hold(lists, (PyObject *)new_view()) : hold_view(lists, out, index);
  if (!item) return NULL;
  if (item->read_only) {
    raise_error("ArgumentError", "is read-only");
    return prefix_error_with_item(index);
  }
  item->allocated |= is_new;
  *output = &item->tensor;
  return is_new ? (PyObject *)item : out;
}

PyObject *read_output_list(call_lists *lists, PyObject *out, opmint_tensor *const *singles,
                           size_t single_count, size_t output_count) {
  const Py_ssize_t length = (Py_ssize_t)(output_count - single_count);
  const bool is_given = out != Py_Ellipsis && out != Py_None;
  PyObject *items = is_given ? hold_items(lists, out) : NULL;
  if (is_given && !items) return NULL;
  if (is_given && PyTuple_GET_SIZE(items) != length) {
    return raise_error("ArgumentError", "has %zd tensors, but the result has %zd",
                       PyTuple_GET_SIZE(items), length);
  }
  lists->output_count = output_count;
  lists->outputs = hold_memory(lists, output_count * sizeof(opmint_tensor *));
  PyObject *results = lists->outputs ? hold(lists, PyList_New(0)) : NULL;
  for (size_t i = 0; results && i < single_count; i++) lists->outputs[i] = singles[i];
  for (Py_ssize_t i = 0; results && i < length; i++) {
    PyObject *result = read_item(lists, is_given ? PyTuple_GET_ITEM(items, i) : out, i,
                                 &lists->outputs[single_count + (size_t)i]);
    if (!result || PyList_Append(results, result) != 0) return NULL;
  }
  return results && out == Py_None ? out : results;
}
