#include "runtime/cpu/simd.h"

#include "vectors.h"

const char *check_simd(void) { return PER_ISA(check_vectors)(); }
