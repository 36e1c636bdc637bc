// The path that release 0.3.0 installed this header under.
#ifndef OPMINT_RUNTIME_OP_H
#define OPMINT_RUNTIME_OP_H

#include "runtime/registry/op.h"

#endif
