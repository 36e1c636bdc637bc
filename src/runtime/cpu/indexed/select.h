// Finding the first few elements of each row, in some order. A kernel maps each element to an
// integer key that is greater the earlier it ranks. Most of a long row is passed over by the
// greatest key of each block, which vectorises; only a block that could matter is looked into.
#ifndef OPMINT_RUNTIME_CPU_INDEXED_SELECT_H
#define OPMINT_RUNTIME_CPU_INDEXED_SELECT_H

#include <opmint/context.h>

#include "runtime/views/indexing.h"
#include "runtime/views/ranking.h"

// Both take `count` elements that are `step` bytes apart.
typedef struct opmint_ranker {
  int64_t (*greatest_key)(const char *from, int64_t step, int64_t count, opmint_ranking order);
  void (*list_keys)(const char *from, int64_t step, int64_t count, opmint_ranking order,
                    int64_t *keys);
} opmint_ranker;

// The outputs have elements, and the shape of `x` but for `axis`. Either may be NULL.
OPMINT_API opmint_status opmint_cpu_select(opmint_context *context, const opmint_tensor *x,
                                           int axis, opmint_ranking order,
                                           const opmint_ranker *ranker, const opmint_tensor *values,
                                           const opmint_tensor *indices);

#endif
