// The path that release 0.3.0 installed this header under.
#ifndef OPMINT_RUNTIME_LAYOUT_H
#define OPMINT_RUNTIME_LAYOUT_H

#include "runtime/base/layout.h"

#endif
