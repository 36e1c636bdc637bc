// Copying the elements that indices pick.
#ifndef OPMINT_RUNTIME_CPU_INDEXED_GATHER_H
#define OPMINT_RUNTIME_CPU_INDEXED_GATHER_H

#include "runtime/registry/job.h"
#include "runtime/views/indexing.h"

// Fills `picked`, which has elements, unless an index is out of range.
OPMINT_API opmint_status opmint_cpu_gather(const opmint_job *job, const opmint_indexing *indexing);

#endif
