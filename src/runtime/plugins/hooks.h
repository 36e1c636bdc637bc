// The one table of hooks; registry/hooks.h says what it is for.
#ifndef OPMINT_RUNTIME_PLUGINS_HOOKS_H
#define OPMINT_RUNTIME_PLUGINS_HOOKS_H

#include "runtime/registry/hooks.h"

OPMINT_API const opmint_hooks opmint_all_hooks;

#endif
