// An op as a built-in function: matching Python's arguments to the op's.
#ifndef OPMINT_PYTHON_FUNCTION_H
#define OPMINT_PYTHON_FUNCTION_H

#include "call.h"

// NULL, with no exception, for anything that is not an op's function.
const op_signature *signature_of(PyObject *function);

extern PyMethodDef function_methods[];

#endif
