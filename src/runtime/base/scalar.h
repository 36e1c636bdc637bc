// Tagged numbers; <opmint/call.h> declares their conversions.
#ifndef OPMINT_RUNTIME_BASE_SCALAR_H
#define OPMINT_RUNTIME_BASE_SCALAR_H

#include <opmint/call.h>

static inline bool opmint_is_scalar(opmint_scalar scalar) {
  return scalar.dtype == OPMINT_INT64 || scalar.dtype == OPMINT_UINT64 ||
         scalar.dtype == OPMINT_FLOAT64 || scalar.dtype == OPMINT_COMPLEX128;
}

// An attribute that is a number or a bool.
static inline opmint_scalar opmint_scalar_of(const opmint_arg *arg) {
  switch (arg->type) {
    case OPMINT_ARG_BOOL: return opmint_scalar_int(arg->as.boolean);
    case OPMINT_ARG_INT: return opmint_scalar_int(arg->as.integer);
    case OPMINT_ARG_FLOAT: return opmint_scalar_float(arg->as.real);
    default: return arg->as.scalar;
  }
}

#endif
