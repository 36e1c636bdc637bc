// Python values as attributes. Each function sets an exception when it returns false.
#ifndef OPMINT_PYTHON_ATTRIBUTES_H
#define OPMINT_PYTHON_ATTRIBUTES_H

#include "errors.h"

// Holds the lists of integers of one call. Each list that does not fit `values` gets a block.
typedef struct ints_buffer {
  size_t used;
  struct ints_block *blocks;
  int64_t values[256];
} ints_buffer;

void free_ints_blocks(ints_buffer *buffer);

// One integer, or a sequence of them.
bool read_ints(PyObject *object, ints_buffer *buffer, opmint_ints *ints);

bool read_scalar(PyObject *object, opmint_scalar *scalar);

// The dtype that a name, a NumPy dtype or the like stands for; none, with an exception, if none.
opmint_dtype dtype_of(PyObject *dtype_like);

bool read_attribute(PyObject *object, opmint_arg_type type, ints_buffer *buffer, opmint_arg *arg);

extern PyMethodDef attribute_methods[];

#endif
