// Raising the package's exceptions. A function that raises returns NULL, for its caller to return.
#ifndef OPMINT_PYTHON_ERRORS_H
#define OPMINT_PYTHON_ERRORS_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <opmint/opmint.h>

// The module that defines the exceptions, which must be set before any is raised.
void set_errors_module(PyObject *module);

// `kind` names the class; the format is PyUnicode_FromFormat's.
PyObject *raise_error(const char *kind, const char *format, ...);

// With the library's latest message.
PyObject *raise_status(opmint_status status);

// Puts "op: argument: " before the pending exception's message.
PyObject *prefix_error_with_argument(PyObject *op, PyObject *argument);

// Puts "item: index: " before it, for a tensor of a list.
PyObject *prefix_error_with_item(Py_ssize_t index);

#endif
