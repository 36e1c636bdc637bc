#include "runtime/cpu/indexed/gather.h"

#include "runtime/base/threads.h"
#include "runtime/cpu/indexed/indices.h"
#include "runtime/cpu/indexed/offsets.h"

typedef struct gather {
  const opmint_indexing *indexing;
  opmint_layout layout;
} gather;

// Elements [first, last) of one innermost row. A constant `size` makes each copy one move.
static inline __attribute__((always_inline)) void gather_row(const gather *plan, opmint_offsets at,
                                                             int64_t first, int64_t last,
                                                             int64_t size) {
  static const char zero[16];
  const opmint_indexing *indexing = plan->indexing;
  const char *indices = opmint_address(&indexing->indices);
  const bool is_wide = indexing->indices.dtype == OPMINT_INT64;
  const char *table = opmint_address(&indexing->table) + at.of[OPMINT_TABLE] * size;
  char *picked = opmint_address(indexing->picked) + at.of[OPMINT_PICKED] * size;
  const int64_t index_stride = plan->layout.strides[OPMINT_INDICES][0];
  const int64_t table_step = plan->layout.strides[OPMINT_TABLE][0] * size;
  const int64_t picked_step = plan->layout.strides[OPMINT_PICKED][0] * size;
  const int64_t entries = indexing->size;
  const int64_t entry_step = indexing->stride * size;
  const int64_t padding = indexing->padding;
  const bool is_one_block = !index_stride && table_step == size && picked_step == size;
  for (int64_t i = first; i < last; i++) {
    int64_t index = opmint_read_index(indices, is_wide, at.of[OPMINT_INDICES] + i * index_stride);
    if (index < 0) index += entries;
    const char *from = index == padding ? zero : table + index * entry_step + i * table_step;
    if (is_one_block && index != padding) {
      memcpy(picked + i * size, from, (size_t)((last - i) * size));
      return;
    }
    memcpy(picked + i * picked_step, from, (size_t)size);
  }
}

static void gather_range(const void *state, int64_t begin, int64_t end) {
  const gather *plan = state;
  const int64_t length = plan->layout.shape[0];
  const int64_t size = opmint_size_of(plan->indexing->picked->dtype);
  for (int64_t row = begin / length; row * length < end; row++) {
    const opmint_offsets at = opmint_offsets_at(&plan->layout, 1, row);
    const int64_t first = opmint_max64(0, begin - row * length);
    const int64_t last = opmint_min64(length, end - row * length);
    switch (size) {
      case 1: gather_row(plan, at, first, last, 1); break;
      case 2: gather_row(plan, at, first, last, 2); break;
      case 4: gather_row(plan, at, first, last, 4); break;
      case 8: gather_row(plan, at, first, last, 8); break;
      default: gather_row(plan, at, first, last, 16);
    }
  }
}

opmint_status opmint_cpu_gather(const opmint_job *job, const opmint_indexing *indexing) {
  OPMINT_TRY(opmint_check_indices(job, indexing));
  gather plan;
  plan.indexing = indexing;
  const int64_t count = opmint_lay_out_indexing(&plan.layout, indexing, UINT32_MAX, OPMINT_PICKED);
  const int64_t index_bytes = plan.layout.strides[OPMINT_INDICES][0] ? 8 : 0;
  const int64_t work = count * (2 * opmint_size_of(indexing->picked->dtype) + index_bytes);
  opmint_split_work(job->context, opmint_threads_for(job->context, work), count, gather_range,
                    &plan);
  return OPMINT_OK;
}
