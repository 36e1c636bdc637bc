// An op as a built-in function: matching Python's arguments to the op's.
#ifndef OPMINT_PYTHON_FUNCTION_H
#define OPMINT_PYTHON_FUNCTION_H

#include "errors.h"
#include "runtime/op.h"  // for its limits

typedef struct op_function {
  PyMethodDef definition;
  const opmint_op *op;
  const opmint_op_info *info;
  const opmint_param *params[OPMINT_MAX_ARGS];
  PyObject *name;
  PyObject *keywords[OPMINT_MAX_ARGS + 1];  // the arguments', and then "out"
} op_function;

extern PyMethodDef function_methods[];

#endif
