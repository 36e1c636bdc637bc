#include "exchange.h"

#include "attributes.h"
#include "runtime/base/dlpack.h"

static const char versioned_name[] = "dltensor_versioned";
static const char legacy_name[] = "dltensor";

static bool fill_from_buffer(view *self, opmint_dtype dtype) {
  const Py_buffer *buffer = &self->buffer;
  if (buffer->ndim > OPMINT_MAX_RANK) {
    return raise_error("ArgumentError", "has rank %d, past %d", buffer->ndim, OPMINT_MAX_RANK);
  }
  if (buffer->itemsize != opmint_describe_dtype(dtype)->size) {
    return raise_error("ArgumentTypeError", "has a buffer that does not match its dtype");
  }
  self->read_only = buffer->readonly;
  self->tensor.data = buffer->buf;
  self->tensor.dtype = dtype;
  self->tensor.rank = buffer->ndim;
  for (int d = 0; d < buffer->ndim; d++) {
    self->tensor.shape[d] = buffer->shape[d];
    self->tensor.strides[d] = buffer->strides[d] / buffer->itemsize;
    if (buffer->len && buffer->shape[d] > 1 && buffer->strides[d] % buffer->itemsize) {
      return raise_error("ArgumentError", "has strides that are not whole elements; copy it first");
    }
  }
  return true;
}

// No format is asked for, since ml_dtypes' arrays have none.
static view *from_array(PyObject *array, PyObject *numpy_dtype) {
  opmint_dtype dtype = dtype_of(numpy_dtype);
  view *self = dtype ? new_view() : NULL;
  if (self && (PyObject_GetBuffer(array, &self->buffer, PyBUF_STRIDES) != 0 ||
               !fill_from_buffer(self, dtype))) {
    Py_CLEAR(self);
  }
  return self;
}

// Does nothing once a consumer has renamed the capsule, and so taken its tensor.
static void call_deleter(PyObject *capsule) {
  if (PyCapsule_IsValid(capsule, versioned_name)) {
    struct DLManagedTensorVersioned *managed = PyCapsule_GetPointer(capsule, versioned_name);
    if (managed->deleter) managed->deleter(managed);
  } else if (PyCapsule_IsValid(capsule, legacy_name)) {
    struct DLManagedTensor *managed = PyCapsule_GetPointer(capsule, legacy_name);
    if (managed->deleter) managed->deleter(managed);
  }
}

// A deleter may run Python code, which must neither see nor lose an exception that is on its way.
static void destroy_capsule(PyObject *capsule) {
  PyObject *type = NULL;
  PyObject *value = NULL;
  PyObject *traceback = NULL;
  PyErr_Fetch(&type, &value, &traceback);
  call_deleter(capsule);
  if (PyErr_Occurred()) PyErr_WriteUnraisable(NULL);
  PyErr_Restore(type, value, traceback);
}

static view *from_capsule(PyObject *capsule) {
  bool versioned = PyCapsule_IsValid(capsule, versioned_name);
  const char *name = versioned ? versioned_name : legacy_name;
  if (!PyCapsule_IsValid(capsule, name)) {
    return (view *)raise_error("ArgumentTypeError", "is not an unused DLPack capsule");
  }
  view *self = new_view();
  if (!self) return NULL;
  void *managed = PyCapsule_GetPointer(capsule, name);
  opmint_status status = versioned ? opmint_from_dlpack(managed, &self->tensor, &self->read_only)
                                   : opmint_from_dltensor(managed, &self->tensor);
  // Writing to a producer's copy would change nothing that its owner can see.
  self->read_only |= !status && versioned &&
                     ((struct DLManagedTensorVersioned *)managed)->flags & DLPACK_IS_COPIED;
  self->capsule = status ? raise_status(status) : PyCapsule_New(managed, name, destroy_capsule);
  if (self->capsule) {
    PyCapsule_SetName(capsule, versioned ? "used_dltensor_versioned" : "used_dltensor");
  } else {
    Py_CLEAR(self);
  }
  return self;
}

static view *from_array_or_capsule(PyObject *object) {
  if (PyCapsule_CheckExact(object)) return from_capsule(object);
  PyObject *numpy_dtype = PyObject_GetAttrString(object, "dtype");
  view *self = numpy_dtype ? from_array(object, numpy_dtype) : NULL;
  Py_XDECREF(numpy_dtype);
  return self;
}

static PyTypeObject *array_type;
static PyObject *to_array_or_capsule;

view *import_view(PyObject *object) {
  if (Py_IS_TYPE(object, array_type)) return from_array_or_capsule(object);
  PyObject *plain = PyObject_CallOneArg(to_array_or_capsule, object);
  view *self = plain ? from_array_or_capsule(plain) : NULL;
  Py_XDECREF(plain);
  return self;
}

static PyObject *configure_import(PyObject *Py_UNUSED(module), PyObject *args) {
  if (!PyArg_ParseTuple(args, "O!O", &PyType_Type, &array_type, &to_array_or_capsule)) return NULL;
  Py_INCREF(array_type);
  Py_INCREF(to_array_or_capsule);
  Py_RETURN_NONE;
}

static PyObject *import_tensor(PyObject *Py_UNUSED(module), PyObject *object) {
  return (PyObject *)view_of(object);
}

static void release_view(void *owner) {
  if (!Py_IsInitialized()) return;
  PyGILState_STATE state = PyGILState_Ensure();
  Py_DECREF((PyObject *)owner);
  PyGILState_Release(state);
}

static PyObject *export_tensor(PyObject *Py_UNUSED(module), PyObject *args) {
  view *self = NULL;
  int versioned = 0;
  int is_copy = 0;
  if (!PyArg_ParseTuple(args, "O!pp", &view_type, &self, &versioned, &is_copy)) return NULL;
  opmint_dlpack_owner owner = {release_view, self};
  struct DLManagedTensorVersioned *managed = NULL;
  struct DLManagedTensor *legacy = NULL;
  opmint_status status = versioned
                             ? opmint_to_dlpack(&self->tensor, self->read_only, owner, &managed)
                             : opmint_to_legacy_dlpack(&self->tensor, owner, &legacy);
  if (status != OPMINT_OK) return raise_error("ExportError", "%s", opmint_last_error());
  if (managed && is_copy) managed->flags |= DLPACK_IS_COPIED;
  Py_INCREF(self);
  return versioned ? PyCapsule_New(managed, versioned_name, destroy_capsule)
                   : PyCapsule_New(legacy, legacy_name, destroy_capsule);
}

PyMethodDef exchange_methods[] = {
    {"configure_import", configure_import, METH_VARARGS, NULL},
    {"import_tensor", import_tensor, METH_O, NULL},
    {"export_tensor", export_tensor, METH_VARARGS, NULL},
    {0},
};
