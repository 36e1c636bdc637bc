// Tests for small, contiguous tensors, which need no tiles.
#ifndef OPMINT_RUNTIME_CPU_TILING_CONTIGUOUS_H
#define OPMINT_RUNTIME_CPU_TILING_CONTIGUOUS_H

#include "runtime/base/threads.h"
#include "runtime/base/view.h"

// The count of a small, row-major tensor; else 0.
static inline int64_t opmint_small_count(const opmint_tensor *tensor) {
  if ((uint32_t)tensor->rank > OPMINT_MAX_RANK) return 0;
  int64_t count = 1;
  for (int64_t d = tensor->rank; d--;) {
    int64_t extent = tensor->shape[d];
    if (extent == 1) continue;
    if (tensor->strides[d] != count || (uint64_t)extent > OPMINT_WORK_PER_THREAD) return 0;
    count *= extent;
    if (count > OPMINT_WORK_PER_THREAD) return 0;
  }
  return count;
}

// The address of a CPU tensor's aligned data, or else 0. Huge offsets are left to the full checks.
static inline uintptr_t opmint_aligned_address(const opmint_tensor *tensor, int64_t size) {
  uintptr_t address = (uintptr_t)tensor->data + (uintptr_t)tensor->byte_offset;
  uintptr_t faults = (uintptr_t)tensor->device.generation | (uint64_t)tensor->byte_offset >> 48 |
                     (address & (uintptr_t)(size - 1));
  return faults || !tensor->data ? 0 : address;
}

#endif
