// Running a function over the rows along one axis, in bundles of neighbouring rows.
#ifndef OPMINT_RUNTIME_CPU_INDEXED_BUNDLES_H
#define OPMINT_RUNTIME_CPU_INDEXED_BUNDLES_H

#include <opmint/context.h>

#include "runtime/views/indexing.h"

enum { OPMINT_BUNDLE_ROWS = 256 };

typedef struct opmint_bundle {
  const char *from;
  char *to;
  int64_t rows;  // up to OPMINT_BUNDLE_ROWS
  int64_t length;
  int64_t from_step, to_step;          // in bytes, along a row
  int64_t from_row_step, to_row_step;  // and from one row to the next
  bool is_across;                      // it is quicker to take one step in all the rows at once
  int mode;                            // the caller's
} opmint_bundle;

typedef void (*opmint_bundle_function)(const opmint_bundle *bundle);

// `to` has elements, and the shape of `from` except perhaps along `axis`.
OPMINT_API void opmint_cpu_each_bundle(const opmint_context *context, const opmint_tensor *from,
                                       const opmint_tensor *to, int axis, int mode,
                                       opmint_bundle_function function);

// What the bundles' `is_across` would be.
OPMINT_API bool opmint_runs_across(const opmint_tensor *from, int axis);

#endif
