// opmint: tensor kernels behind a registry that is generated from YAML.
//
// Threads.   Ops, generations and everything a query returns are constant and may be shared freely.
//            Many threads may call through one context at once, as long as no call writes a tensor
//            that another one uses. Functions that need a context to themselves say so.
// Ownership. The library keeps no pointer to an argument after the call returns, unless the
//            function says so. A returned string or handle belongs to the library.
// Errors.    The library never aborts, exits or prints. A function that can fail returns a status,
//            and opmint_last_error() gives the cause. A refused call leaves its outputs untouched.
//            OpenMP's runtime may exit if it cannot start a thread; a `parallel_for` avoids that.
#ifndef OPMINT_OPMINT_H
#define OPMINT_OPMINT_H

#include <opmint/backend.h>
#include <opmint/base.h>
#include <opmint/call.h>
#include <opmint/context.h>
#include <opmint/dlpack.h>
#include <opmint/dtypes.h>
#include <opmint/ops.h>
#include <opmint/prepared.h>
#include <opmint/registry.h>
#include <opmint/tensor.h>
#include <opmint/view.h>

#endif
