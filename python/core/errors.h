// Raising the exceptions of opmint._errors. Each function returns NULL, for the caller to return.
#ifndef OPMINT_PYTHON_ERRORS_H
#define OPMINT_PYTHON_ERRORS_H

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <opmint/opmint.h>

// `kind` names the class; the format is PyUnicode_FromFormat's.
PyObject *raise_error(const char *kind, const char *format, ...);

// With the library's latest message.
PyObject *raise_status(opmint_status status);

// Puts "op: argument: " before the pending exception's message.
PyObject *blame_argument(PyObject *op, PyObject *argument);

#endif
