// An op as a built-in function: matching Python's arguments to the op's.
#ifndef OPMINT_PYTHON_FUNCTION_H
#define OPMINT_PYTHON_FUNCTION_H

#include "errors.h"

extern PyMethodDef function_methods[];

#endif
