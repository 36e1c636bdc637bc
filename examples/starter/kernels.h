// The kernels, by the names of their ops.
#ifndef KERNELS_H
#define KERNELS_H

#include <opmint/backend.h>

typedef void (*kernel)(const opmint_backend_call *call);

// NULL if there is none.
kernel find_kernel(const char *op);

#endif
