#ifndef OPMINT_RUNTIME_CPU_FEATURES_H
#define OPMINT_RUNTIME_CPU_FEATURES_H

#include "runtime/op.h"

// The best instruction set that this build has and this machine runs.
opmint_isa opmint_best_isa(void);

#endif
