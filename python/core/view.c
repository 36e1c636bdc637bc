#include "view.h"

#include "attributes.h"
#include "context.h"

PyTypeObject *tensor_class;

view *new_view(void) { return (view *)PyType_GenericAlloc(tensor_class, 0); }

PyObject *tuple_of_ints(const int64_t *values, size_t count) {
  PyObject *tuple = PyTuple_New((Py_ssize_t)count);
  for (size_t i = 0; tuple && i < count; i++) {
    PyObject *value = PyLong_FromLongLong(values[i]);
    if (!value || PyTuple_SetItem(tuple, (Py_ssize_t)i, value) != 0) Py_CLEAR(tuple);
  }
  return tuple;
}

static void destroy(PyObject *object) {
  view *self = (view *)object;
  if (self->allocated) opmint_tensor_free(context, &self->tensor);
  PyBuffer_Release(&self->buffer);
  Py_XDECREF(self->capsule);
  Py_TYPE(self)->tp_free(self);
}

static const opmint_tensor *tensor_of(PyObject *self) { return &((view *)self)->tensor; }

static PyObject *get_shape(PyObject *self, void *Py_UNUSED(closure)) {
  return tuple_of_ints(tensor_of(self)->shape, (size_t)tensor_of(self)->rank);
}

static PyObject *get_strides(PyObject *self, void *Py_UNUSED(closure)) {
  return tuple_of_ints(tensor_of(self)->strides, (size_t)tensor_of(self)->rank);
}

static PyObject *get_dtype(PyObject *self, void *Py_UNUSED(closure)) {
  return PyUnicode_FromString(opmint_describe_dtype(tensor_of(self)->dtype)->name);
}

static PyObject *get_device(PyObject *self, void *Py_UNUSED(closure)) {
  opmint_device device = tensor_of(self)->device;
  return PyUnicode_FromFormat(device.ordinal ? "%s:%d" : "%s",
                              opmint_generation_name(device.generation), device.ordinal);
}

static PyObject *get_readonly(PyObject *self, void *Py_UNUSED(closure)) {
  return PyBool_FromLong(((view *)self)->read_only);
}

static PyObject *get_address(PyObject *self, void *Py_UNUSED(closure)) {
  return PyLong_FromSize_t((uintptr_t)tensor_of(self)->data + tensor_of(self)->byte_offset);
}

static PyGetSetDef properties[] = {
    {"shape", get_shape, NULL, "The size of each dimension.", NULL},
    {"strides", get_strides, NULL, "The step along each dimension, in elements.", NULL},
    {"dtype", get_dtype, NULL, "The dtype's name, which is NumPy's.", NULL},
    {"device", get_device, NULL, "'cpu', or a device such as 'xpu:kl2'.", NULL},
    {"readonly", get_readonly, NULL, "Whether its memory must not be written.", NULL},
    {"_address", get_address, NULL, NULL, NULL},
    {0},
};

PyTypeObject view_type = {
    PyVarObject_HEAD_INIT(NULL, 0).tp_name = "opmint._core.View",
    .tp_basicsize = sizeof(view),
    .tp_flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE | Py_TPFLAGS_DISALLOW_INSTANTIATION,
    .tp_dealloc = destroy,
    .tp_getset = properties,
};

static PyObject *set_tensor_class(PyObject *Py_UNUSED(module), PyObject *args) {
  if (!PyArg_ParseTuple(args, "O!", &PyType_Type, &tensor_class)) return NULL;
  Py_INCREF(tensor_class);
  Py_RETURN_NONE;
}

static PyObject *allocate(PyObject *Py_UNUSED(module), PyObject *args) {
  PyObject *sizes = NULL;
  opmint_dtype dtype = OPMINT_DTYPE_NONE;
  const char *device = NULL;
  ints_buffer buffer = {0};
  opmint_ints shape;
  if (!PyArg_ParseTuple(args, "Ois", &sizes, &dtype, &device)) return NULL;
  const bool read = read_ints(sizes, &buffer, &shape);
  opmint_tensor tensor =
      opmint_tensor_view(NULL, dtype, read ? (int32_t)shape.size : 0, shape.data);
  free_ints_blocks(&buffer);
  view *made = read && find_usable_device(device, &tensor.device) ? new_view() : NULL;
  if (!made) return NULL;
  PyThreadState *thread = begin_long_call();
  made->allocated = end_long_call(thread, opmint_tensor_allocate(context, &tensor));
  made->tensor = tensor;
  if (!made->allocated) Py_CLEAR(made);
  return (PyObject *)made;
}

static PyObject *copy(PyObject *Py_UNUSED(module), PyObject *args) {
  view *from = NULL;
  view *to = NULL;
  if (!PyArg_ParseTuple(args, "O!O!", &view_type, &from, &view_type, &to)) return NULL;
  PyThreadState *thread = begin_long_call();
  opmint_status status = opmint_tensor_copy(context, &from->tensor, &to->tensor);
  return end_long_call(thread, status) ? Py_NewRef(to) : NULL;
}

static opmint_status derive(const char *function, const opmint_tensor *x, const opmint_ints *lists,
                            opmint_tensor *made) {
  if (strcmp(function, "view_transpose") == 0) return opmint_view_transpose(x, lists[0], made);
  if (strcmp(function, "view_reshape") == 0) return opmint_view_reshape(x, lists[0], made);
  return opmint_view_slice(x, lists[0], lists[1], lists[2], lists[3], made);
}

// Takes the function's name, a view, and a (name, value) pair for each list of integers.
static PyObject *derive_view(PyObject *Py_UNUSED(module), PyObject *args) {
  PyObject *function = NULL;
  view *base = NULL;
  PyObject *names[4] = {0};
  PyObject *values[4] = {0};
  if (!PyArg_ParseTuple(args, "UO!(UO)|(UO)(UO)(UO)", &function, &view_type, &base, &names[0],
                        &values[0], &names[1], &values[1], &names[2], &values[2], &names[3],
                        &values[3])) {
    return NULL;
  }
  ints_buffer buffer = {0};
  opmint_ints lists[4] = {0};
  for (int i = 0; i < 4 && values[i]; i++) {
    if (read_ints(values[i], &buffer, &lists[i])) continue;
    free_ints_blocks(&buffer);
    return prefix_error_with_argument(function, names[i]);
  }
  opmint_tensor tensor;
  opmint_status status = derive(PyUnicode_AsUTF8(function), &base->tensor, lists, &tensor);
  free_ints_blocks(&buffer);
  view *made = status == OPMINT_OK ? new_view() : (view *)raise_status(status);
  if (!made) return NULL;
  made->tensor = tensor;
  made->read_only = base->read_only;
  // A view of a view holds the first owner, so that no chain of them grows.
  bool is_derived = base->capsule && PyObject_TypeCheck(base->capsule, &view_type);
  made->capsule = Py_NewRef(is_derived ? base->capsule : (PyObject *)base);
  return (PyObject *)made;
}

PyMethodDef view_methods[] = {
    {"derive_view", derive_view, METH_VARARGS, NULL},
    {"set_tensor_class", set_tensor_class, METH_VARARGS, NULL},
    {"allocate", allocate, METH_VARARGS, NULL},
    {"copy", copy, METH_VARARGS, NULL},
    {0},
};
