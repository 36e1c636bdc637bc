// The tables of hooks; registry/hooks.h says what they are for.
#ifndef OPMINT_RUNTIME_PLUGINS_HOOKS_H
#define OPMINT_RUNTIME_PLUGINS_HOOKS_H

#include "runtime/registry/hooks.h"

extern const opmint_hooks opmint_all_hooks;

// Only what a composite needs on the CPU. It names neither the code for devices nor every op.
OPMINT_API const opmint_hooks opmint_composite_hooks;

#endif
