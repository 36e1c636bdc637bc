#include "errors.h"

static PyObject *from_errors(const char *name) {
  PyObject *module = PyImport_ImportModule("opmint._errors");
  PyObject *found = module ? PyObject_GetAttrString(module, name) : NULL;
  Py_XDECREF(module);
  return found;
}

PyObject *raise_error(const char *kind, const char *format, ...) {
  PyErr_Clear();
  PyObject *type = from_errors(kind);
  if (!type) return NULL;
  va_list values;
  va_start(values, format);
  PyErr_FormatV(type, format, values);
  va_end(values);
  Py_DECREF(type);
  return NULL;
}

PyObject *raise_status(opmint_status status) {
  static const char *const kinds[] = {
      [OPMINT_INVALID_ARGUMENT] = "ArgumentError", [OPMINT_NOT_FOUND] = "ArgumentError",
      [OPMINT_NO_KERNEL] = "NoKernelError",        [OPMINT_OUT_OF_MEMORY] = "OutOfMemoryError",
      [OPMINT_DEVICE_ERROR] = "DeviceError",       [OPMINT_IO_ERROR] = "FileError",
  };
  // An out-of-tree kernel may return any number.
  const char *kind = (size_t)status < Py_ARRAY_LENGTH(kinds) ? kinds[status] : NULL;
  return raise_error(kind ? kind : "Error", "%s", opmint_last_error());
}

PyObject *blame_argument(PyObject *op, PyObject *argument) {
  PyObject *type = NULL;
  PyObject *cause = NULL;
  PyObject *traceback = NULL;
  PyErr_Fetch(&type, &cause, &traceback);
  PyErr_NormalizeException(&type, &cause, &traceback);
  PyObject *blame = from_errors("blame");
  PyObject *error = blame ? PyObject_CallFunctionObjArgs(blame, cause, op, argument, NULL) : NULL;
  if (error) PyErr_SetObject((PyObject *)Py_TYPE(error), error);
  PyObject *held[] = {error, blame, type, cause, traceback};
  for (size_t i = 0; i < Py_ARRAY_LENGTH(held); i++) Py_XDECREF(held[i]);
  return NULL;
}
