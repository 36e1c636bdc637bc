// The path that release 0.3.0 installed this header under.
#ifndef OPMINT_RUNTIME_VIEW_H
#define OPMINT_RUNTIME_VIEW_H

#include "runtime/base/view.h"

#endif
