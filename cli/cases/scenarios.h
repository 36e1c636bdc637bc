// The shapes, layouts and values with which any op that has no samples is tried.
#ifndef OPMINT_CLI_CASES_SCENARIOS_H
#define OPMINT_CLI_CASES_SCENARIOS_H

#include "cli/cases/call.h"

// Which calls a scenario is for.
typedef enum scenario_scope {
  FOR_ANY,
  FOR_ROWS,
  FOR_POINTWISE,          // nothing is reduced or summed
  FOR_ONE_RESULT,         // many elements give one, in an op or its first gradient
  FOR_KNOWN_DIFFERENCES,  // of a kernel that has stated some
  FOR_EACH_RESULT_DTYPE,  // of an op that can be asked for several
  FOR_EACH_CONVERSION,    // the same, if it is pointwise
  FOR_LARGE,              // if the request's limit allows it
  FOR_LARGE_ONCE,         // the same, in one dtype
} scenario_scope;

typedef struct case_scenario {
  int rank;
  int64_t shape[OPMINT_MAX_RANK];
  uint32_t broadcast_dims[3];  // for three inputs in turn, the dimensions in which each has size 1
  uint32_t axes;               // to reduce
  layout inputs, outputs;
  value_kind values;
  scenario_scope scope;
  bool drops_leading_ones;  // so that the inputs differ in rank
  int in_place;             // in how many ways it is run in place, and then in no other way
  int shared;               // the same, for the pairs of inputs that are given one buffer
} case_scenario;

extern const case_scenario scenarios[];
extern const int scenario_count;

#endif
