// Python values as attributes. Each function sets an exception when it returns false.
#ifndef OPMINT_PYTHON_ATTRIBUTES_H
#define OPMINT_PYTHON_ATTRIBUTES_H

#include "errors.h"

// Holds the lists of integers of one call.
typedef struct ints_room {
  size_t used;
  int64_t values[256];
} ints_room;

// One integer, or a sequence of them.
bool read_ints(PyObject *object, ints_room *room, opmint_ints *ints);

bool read_scalar(PyObject *object, opmint_scalar *scalar);

bool read_attribute(PyObject *object, opmint_arg_type type, ints_room *room, opmint_arg *arg);

#endif
