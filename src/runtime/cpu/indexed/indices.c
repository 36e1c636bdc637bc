#include "runtime/cpu/indexed/indices.h"

#include <inttypes.h>
#include <stdatomic.h>

#include "runtime/base/threads.h"
#include "runtime/cpu/indexed/offsets.h"

typedef struct index_check {
  const opmint_indexing *indexing;
  opmint_layout layout;
  atomic_bool *found;
} index_check;

static bool is_outside(const opmint_indexing *indexing, int64_t index) {
  return (uint64_t)index - (uint64_t)indexing->lowest >=
         (uint64_t)(indexing->size - indexing->lowest);
}

static void check_range(const void *state, int64_t begin, int64_t end) {
  const index_check *check = state;
  const opmint_tensor *given = check->indexing->given_indices;
  const char *indices = opmint_address(given);
  const int64_t length = check->layout.shape[0];
  const int64_t stride = check->layout.strides[0][0];
  bool found = false;
  for (int64_t row = begin / length; row * length < end; row++) {
    const int64_t start = opmint_offsets_at(&check->layout, 1, row).of[0];
    const int64_t last = opmint_min64(length, end - row * length);
    for (int64_t i = opmint_max64(0, begin - row * length); i < last; i++) {
      found |= is_outside(check->indexing, opmint_read_index(indices, given->dtype == OPMINT_INT64,
                                                             start + i * stride));
    }
  }
  if (found) atomic_store(check->found, true);
}

static opmint_status refuse_first(const opmint_job *job, const opmint_indexing *indexing) {
  const opmint_tensor *given = indexing->given_indices;
  int64_t position[OPMINT_MAX_RANK];
  int64_t index = 0;
  for (int64_t number = 0; number < opmint_count(given); number++) {
    int64_t offset = 0;
    int64_t rest = number;
    for (int d = given->rank - 1; d >= 0; rest /= given->shape[d--]) {
      position[d] = rest % given->shape[d];
      offset += position[d] * given->strides[d];
    }
    index = opmint_read_index(opmint_address(given), given->dtype == OPMINT_INT64, offset);
    if (is_outside(indexing, index)) break;
  }
  return opmint_refuse("%s%s is %" PRId64 ", which is out of range; an index must be from %" PRId64
                       " to %" PRId64,
                       opmint_input_name(job, given),
                       given->rank ? opmint_show_ints(position, (size_t)given->rank).text : "",
                       index, indexing->lowest, indexing->size - 1);
}

opmint_status opmint_check_indices(const opmint_job *job, const opmint_indexing *indexing) {
  const opmint_tensor *given = indexing->given_indices;
  const int64_t count = opmint_count(given);
  atomic_bool found = false;
  index_check check;
  check.indexing = indexing;
  check.found = &found;
  opmint_layout_init(&check.layout, given, &given, 1, 0);
  opmint_split_work(job->context, opmint_threads_for(job->context, 8 * count), count, check_range,
                    &check);
  return found ? refuse_first(job, indexing) : OPMINT_OK;
}
