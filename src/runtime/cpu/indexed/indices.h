// Reading and checking the indices of a call.
#ifndef OPMINT_RUNTIME_CPU_INDEXED_INDICES_H
#define OPMINT_RUNTIME_CPU_INDEXED_INDICES_H

#include "runtime/registry/job.h"
#include "runtime/views/indexing.h"

// Element `offset` of int64s or int32s, which need not be aligned.
static inline int64_t opmint_read_index(const char *indices, bool is_wide, int64_t offset) {
  int64_t wide = 0;
  int32_t narrow = 0;
  if (is_wide) {
    memcpy(&wide, indices + offset * 8, sizeof wide);
  } else {
    memcpy(&narrow, indices + offset * 4, sizeof narrow);
  }
  return is_wide ? wide : narrow;
}

// Refuses the first index that is out of range. There is at least one index.
opmint_status opmint_check_indices(const opmint_job *job, const opmint_indexing *indexing);

#endif
