// The registry, as the plain values from which opmint._registry makes its records.
#ifndef OPMINT_PYTHON_QUERIES_H
#define OPMINT_PYTHON_QUERIES_H

#include "errors.h"

extern PyMethodDef query_methods[];

#endif
