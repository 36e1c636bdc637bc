// The path that release 0.3.0 installed this header under.
#ifndef OPMINT_RUNTIME_ERROR_H
#define OPMINT_RUNTIME_ERROR_H

#include "runtime/base/error.h"

#endif
