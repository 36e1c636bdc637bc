// For kernel authors: vectors.
#ifndef OPMINT_RUNTIME_CPU_SIMD_H
#define OPMINT_RUNTIME_CPU_SIMD_H

#include "runtime/cpu/vector/simd.h"

#endif
