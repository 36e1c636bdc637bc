// Other libraries' tensors as views, and views as DLPack capsules.
#ifndef OPMINT_PYTHON_EXCHANGE_H
#define OPMINT_PYTHON_EXCHANGE_H

#include "view.h"

// A new reference to a view of a tensor, a NumPy array, a DLPack producer or a capsule.
view *import_view(PyObject *object);

static inline view *view_of(PyObject *object) {
  return Py_IS_TYPE(object, tensor_class) ? (view *)Py_NewRef(object) : import_view(object);
}

extern PyMethodDef exchange_methods[];

#endif
