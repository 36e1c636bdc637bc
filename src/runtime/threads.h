// For kernel authors: splitting work between threads.
#ifndef OPMINT_RUNTIME_THREADS_H
#define OPMINT_RUNTIME_THREADS_H

#include "runtime/base/threads.h"

#endif
