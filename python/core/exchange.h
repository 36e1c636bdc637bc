// Other libraries' tensors as views, and views as DLPack capsules.
#ifndef OPMINT_PYTHON_EXCHANGE_H
#define OPMINT_PYTHON_EXCHANGE_H

#include "view.h"

// A new reference to a view of a tensor, a NumPy array, a DLPack producer or a capsule.
view *view_of(PyObject *object);

extern PyMethodDef exchange_methods[];

#endif
