// The gradient of a gather: each entry of the table gets the sum of the elements that picked it.
// Those are first linked into a list for each entry. One thread then adds a whole list, in an order
// that the layout alone decides, so the number of threads does not change the bits.
#ifndef OPMINT_RUNTIME_CPU_INDEXED_SCATTER_H
#define OPMINT_RUNTIME_CPU_INDEXED_SCATTER_H

#include "runtime/registry/job.h"
#include "runtime/views/indexing.h"

typedef struct opmint_term_link {
  int64_t offset;  // in bytes, from `terms`
  const struct opmint_term_link *next;
} opmint_term_link;

// Neighbouring entries of a table. Each entry, and each term, is a run of `width` elements.
typedef struct opmint_term_lists {
  const opmint_term_link *const *heads;  // NULL for an entry that has no term
  int64_t entry_count;
  int64_t width;
  const char *terms;
  char *sums;
  int64_t term_step, sum_step, entry_step;  // in bytes; the first two are within a run
} opmint_term_lists;

typedef void (*opmint_list_adder)(const opmint_term_lists *lists);

// Fills the table, which has elements, unless an index is out of range.
OPMINT_API opmint_status opmint_cpu_scatter_add(const opmint_job *job,
                                                const opmint_indexing *indexing,
                                                opmint_list_adder add);

#endif
