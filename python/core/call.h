// One call of an op, from Python's values to its results.
#ifndef OPMINT_PYTHON_CALL_H
#define OPMINT_PYTHON_CALL_H

#include "function.h"

// `given` has an entry for each argument. It and `out` are NULL for what was left out.
PyObject *call_op(const op_function *function, PyObject *const *given, PyObject *out);

#endif
