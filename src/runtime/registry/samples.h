// The calls that an op's YAML lists under `samples`. The library holds none of these tables: the
// command and the tests have the built-in ones, and a plug-in its own.
#ifndef OPMINT_RUNTIME_REGISTRY_SAMPLES_H
#define OPMINT_RUNTIME_REGISTRY_SAMPLES_H

#include "runtime/registry/op.h"

typedef struct opmint_samples {
  // All the arguments of each call in turn. A tensor has only a shape, and a dtype if one is given.
  const opmint_arg *args;
  int32_t count;
} opmint_samples;

extern const opmint_samples opmint_samples__by_op[];  // by the index of a built-in op

#endif
