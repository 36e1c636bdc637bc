// The base of opmint.Tensor: an opmint_tensor, and whatever keeps its memory alive.
#ifndef OPMINT_PYTHON_VIEW_H
#define OPMINT_PYTHON_VIEW_H

#include "errors.h"

typedef struct view {
  PyObject ob_base;
  opmint_tensor tensor;
  bool read_only;
  bool is_small;      // known to be too small for a call to release the GIL
  bool allocated;     // by the context; else one of the next two holds the memory
  Py_buffer buffer;   // a NumPy array's
  PyObject *capsule;  // releases a DLPack tensor, or is the tensor that this one is a view of
} view;

extern PyTypeObject view_type;
extern PyTypeObject *tensor_class;

// An opmint.Tensor that is all zeros.
view *new_view(void);

// The default of an attribute, or a shape.
PyObject *tuple_of_ints(const int64_t *values, size_t count);

extern PyMethodDef view_methods[];

#endif
