// For kernel authors: the map-reduce driver.
#ifndef OPMINT_RUNTIME_CPU_REDUCE_H
#define OPMINT_RUNTIME_CPU_REDUCE_H

#include "runtime/cpu/drivers/reduce.h"

#endif
