// A plain Python number as a tensor operand. It has no dtype of its own, and takes the call's.
#ifndef OPMINT_PYTHON_NUMBER_H
#define OPMINT_PYTHON_NUMBER_H

#include "errors.h"

typedef struct number_operand {
  opmint_tensor tensor;
  double element[2];
} number_operand;

// NumPy's float64 is a float too, but has a dtype.
static inline bool is_plain_number(PyObject *object) {
  return PyFloat_CheckExact(object) || PyLong_Check(object) || PyComplex_CheckExact(object);
}

// For a call with nothing but numbers: the narrowest of bool, int64, float64 and complex128 that
// holds both this number and `so_far`.
opmint_dtype widen_for(PyObject *number, opmint_dtype so_far);

// A float dtype may round the number. Any other change to it is refused, with an exception.
bool make_operand(PyObject *number, opmint_dtype dtype, number_operand *operand);

#endif
