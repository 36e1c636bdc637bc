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
  if (!PyArg_ParseTuple(args, "Ois", &sizes, &dtype, &device) ||
      !read_ints(sizes, &buffer, &shape)) {
    return NULL;
  }
  opmint_tensor tensor = opmint_tensor_view(NULL, dtype, (int32_t)shape.size, shape.data);
  view *made = find_usable_device(device, &tensor.device) ? new_view() : NULL;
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

PyMethodDef view_methods[] = {
    {"set_tensor_class", set_tensor_class, METH_VARARGS, NULL},
    {"allocate", allocate, METH_VARARGS, NULL},
    {"copy", copy, METH_VARARGS, NULL},
    {0},
};
