#include "errors.h"

static PyObject *errors_module;

void set_errors_module(PyObject *module) { errors_module = Py_NewRef(module); }

PyObject *raise_error(const char *kind, const char *format, ...) {
  PyErr_Clear();
  PyObject *type = PyObject_GetAttrString(errors_module, kind);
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

PyObject *prefix_error_with_argument(PyObject *op, PyObject *argument) {
  PyObject *type = NULL;
  PyObject *cause = NULL;
  PyObject *traceback = NULL;
  PyErr_Fetch(&type, &cause, &traceback);
  PyErr_NormalizeException(&type, &cause, &traceback);
  PyObject *wrap = PyObject_GetAttrString(errors_module, "error_for_argument");
  PyObject *error = wrap ? PyObject_CallFunctionObjArgs(wrap, cause, op, argument, NULL) : NULL;
  if (error) PyErr_SetObject((PyObject *)Py_TYPE(error), error);
  PyObject *held[] = {error, wrap, type, cause, traceback};
  for (size_t i = 0; i < Py_ARRAY_LENGTH(held); i++) Py_XDECREF(held[i]);
  return NULL;
}

PyObject *prefix_error_with_item(Py_ssize_t index) {
  PyObject *word = PyUnicode_FromString("item");
  PyObject *number = PyLong_FromSsize_t(index);
  if (word && number) prefix_error_with_argument(word, number);
  Py_XDECREF(word);
  Py_XDECREF(number);
  return NULL;
}
