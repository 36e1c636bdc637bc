// One call of an op, from Python's values to its results.
#ifndef OPMINT_PYTHON_CALL_H
#define OPMINT_PYTHON_CALL_H

#include "errors.h"
#include "runtime/registry/op.h"  // for its limits

// What every call of one op needs, looked up once.
typedef struct op_signature {
  const opmint_op *op;
  const opmint_op_info *info;
  const opmint_param *params[OPMINT_MAX_ARGS];
  bool has_list_output;
  PyObject *name;
  PyObject *keywords[OPMINT_MAX_ARGS + 1];  // the arguments', and then "out"
} op_signature;

// `given` has an entry for each argument. It and `out` are NULL for what was left out.
PyObject *call_op(const op_signature *signature, PyObject *const *given, PyObject *out);

// The results of that call, as tensors that have a shape and a dtype but no data.
PyObject *infer_op(const op_signature *signature, PyObject *const *given);

#endif
