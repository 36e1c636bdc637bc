// The gradients of the gathers. One index may repeat any number of times, so each sum keeps what
// its additions round away, and its error does not grow with the number of terms.
#include "impl/cpu/index/runs.h"
#include "runtime/cpu/indexed/scatter.h"

#define RUN_CHUNK 256

// Knuth's two-sum. What was lost then goes back into the sum, so that it stays below one rounding.
// It is NaN once the sum is not finite.
INLINE void KERNEL(add_term)(COMPUTED *sum, COMPUTED *lost, COMPUTED term) {
  const COMPUTED total = *sum + term;
  const COMPUTED taken = total - *sum;
  const COMPUTED error = *lost + ((*sum - (total - taken)) + (term - taken));
  *sum = total + (__builtin_isnan(error) ? 0 : error);
  *lost = error - (*sum - total);
}

static inline void KERNEL(add_elements)(const opmint_term_lists *lists) {
  for (int64_t entry = 0; entry < lists->entry_count; entry++) {
    COMPUTED sum = 0;
    COMPUTED lost = 0;
    for (const opmint_term_link *link = lists->heads[entry]; link; link = link->next)
      KERNEL(add_term)(&sum, &lost, KERNEL(load_element)(lists->terms + link->offset));
    KERNEL(store_element)(lists->sums + entry * lists->entry_step, sum);
  }
}

// Elements [first, first + count) of the runs of one list.
static inline void KERNEL(add_chunk)(const opmint_term_lists *lists, int64_t entry, int64_t first,
                                     int64_t count) {
  COMPUTED sums[RUN_CHUNK];
  COMPUTED lost[RUN_CHUNK];
  COMPUTED terms[RUN_CHUNK];
  memset(sums, 0, (size_t)count * sizeof *sums);
  memset(lost, 0, (size_t)count * sizeof *lost);
  for (const opmint_term_link *link = lists->heads[entry]; link; link = link->next) {
    KERNEL(load_run)
    (lists->terms + link->offset + first * lists->term_step, lists->term_step, count, terms);
    for (int64_t i = 0; i < count; i++) KERNEL(add_term)(&sums[i], &lost[i], terms[i]);
  }
  KERNEL(store_run)
  (sums, count, lists->sums + entry * lists->entry_step + first * lists->sum_step, lists->sum_step);
}

static inline void KERNEL(add_lists)(const opmint_term_lists *lists) {
  if (lists->width == 1) {
    KERNEL(add_elements)(lists);
    return;
  }
  for (int64_t entry = 0; entry < lists->entry_count; entry++) {
    if (!lists->heads[entry] && lists->sum_step == sizeof(T)) {
      memset(lists->sums + entry * lists->entry_step, 0, (size_t)lists->width * sizeof(T));
      continue;
    }
    for (int64_t first = 0; first < lists->width; first += RUN_CHUNK)
      KERNEL(add_chunk)(lists, entry, first, opmint_min64(RUN_CHUNK, lists->width - first));
  }
}

#undef RUN_CHUNK

static inline opmint_status KERNEL(embedding_grad)(const opmint_job *job, const opmint_tensor *x,
                                                   const opmint_tensor *out_grad,
                                                   int64_t padding_idx,
                                                   const opmint_tensor *weight_grad) {
  const opmint_indexing indexing = opmint_index_rows(weight_grad, x, padding_idx, out_grad);
  return opmint_cpu_scatter_add(job, &indexing, KERNEL(add_lists));
}

static inline opmint_status KERNEL(index_select_grad)(const opmint_job *job,
                                                      const opmint_tensor *index,
                                                      const opmint_tensor *out_grad, int64_t axis,
                                                      const opmint_tensor *x_grad) {
  const opmint_indexing indexing = opmint_index_slices(x_grad, index, axis, out_grad);
  return opmint_cpu_scatter_add(job, &indexing, KERNEL(add_lists));
}

static inline opmint_status KERNEL(take_along_axis_grad)(const opmint_job *job,
                                                         const opmint_tensor *indices,
                                                         const opmint_tensor *out_grad,
                                                         int64_t axis,
                                                         const opmint_tensor *arr_grad) {
  const opmint_indexing indexing = opmint_index_along(arr_grad, indices, axis, out_grad);
  return opmint_cpu_scatter_add(job, &indexing, KERNEL(add_lists));
}
