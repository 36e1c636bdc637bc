// For kernel authors: the elementwise driver, and the copies and casts that are built on it.
#ifndef OPMINT_RUNTIME_CPU_MAP_H
#define OPMINT_RUNTIME_CPU_MAP_H

#include "runtime/cpu/drivers/copy.h"
#include "runtime/cpu/drivers/map.h"
#include "runtime/cpu/drivers/tail.h"

#endif
