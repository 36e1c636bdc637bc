// What a framework needs in order to call ops on its own tensors, and to allocate their results.
#ifndef OPMINT_PYTHON_HOST_H
#define OPMINT_PYTHON_HOST_H

#include "errors.h"

extern PyMethodDef host_methods[];

#endif
