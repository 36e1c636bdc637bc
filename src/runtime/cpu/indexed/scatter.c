#include "runtime/cpu/indexed/scatter.h"

#include "runtime/base/threads.h"
#include "runtime/cpu/drivers/copy.h"
#include "runtime/cpu/indexed/indices.h"
#include "runtime/cpu/indexed/offsets.h"
#include "runtime/cpu/tiling/scratch.h"

// A line is one indexed axis of the table, with the terms that go to it. Neighbouring lines that
// share their indices are handled together, as runs.
typedef struct scatter {
  const opmint_indexing *indexing;
  opmint_list_adder add;
  opmint_layout terms;  // of one line
  opmint_layout lines;
  int run_dims;  // 1 if the innermost dimension of `lines` forms the runs, else 0
  int64_t term_count;
  int64_t entry_count;  // of all the lines
  int64_t parts;
  char *scratch;
  int64_t part_bytes;
} scatter;

// The lists of entries [first, last) of the line whose indices start at `start`. They are built
// backwards, so that each comes out in the order of its terms.
static void link_terms(const scatter *plan, int64_t start, int64_t first, int64_t last,
                       const opmint_term_link **heads, opmint_term_link *links) {
  const opmint_indexing *indexing = plan->indexing;
  const char *indices = opmint_address(&indexing->indices);
  const bool is_wide = indexing->indices.dtype == OPMINT_INT64;
  const int64_t size = opmint_size_of(indexing->picked->dtype);
  const int64_t length = plan->terms.shape[0];
  for (int64_t entry = first; entry < last; entry++) heads[entry] = NULL;
  for (int64_t row = plan->term_count / length; row--;) {
    const opmint_offsets at = opmint_offsets_at(&plan->terms, 1, row);
    for (int64_t i = length; i--;) {
      int64_t entry = opmint_read_index(
          indices, is_wide,
          start + at.of[OPMINT_INDICES] + i * plan->terms.strides[OPMINT_INDICES][0]);
      if (entry < 0) entry += indexing->size;
      if (entry < first || entry >= last || entry == indexing->padding) continue;
      *links = (opmint_term_link){
          (at.of[OPMINT_PICKED] + i * plan->terms.strides[OPMINT_PICKED][0]) * size, heads[entry]};
      heads[entry] = links++;
    }
  }
}

static void add_part(const scatter *plan, int64_t part) {
  const opmint_indexing *indexing = plan->indexing;
  const int64_t entries = indexing->size;
  const int64_t size = opmint_size_of(indexing->picked->dtype);
  const int64_t share = opmint_divide_up(plan->entry_count, plan->parts);
  const int64_t begin = part * share;
  const int64_t end = opmint_min64(begin + share, plan->entry_count);
  const opmint_term_link **heads =
      (const opmint_term_link **)(plan->scratch + part * plan->part_bytes);
  opmint_term_lists lists = {
      .width = plan->run_dims ? plan->lines.shape[0] : 1,
      .term_step = plan->lines.strides[OPMINT_PICKED][0] * size,
      .sum_step = plan->lines.strides[OPMINT_TABLE][0] * size,
      .entry_step = indexing->stride * size,
  };
  bool is_whole = false;  // the lists are those of every entry, for the indices at `linked`
  int64_t linked = 0;
  for (int64_t line = begin / entries; begin < end && line * entries < end; line++) {
    const opmint_offsets at = opmint_offsets_at(&plan->lines, plan->run_dims, line);
    const int64_t first = opmint_max64(0, begin - line * entries);
    const int64_t last = opmint_min64(entries, end - line * entries);
    if (!is_whole || linked != at.of[OPMINT_INDICES]) {
      linked = at.of[OPMINT_INDICES];
      is_whole = last - first == entries;
      link_terms(plan, linked, first, last, heads, (opmint_term_link *)(heads + entries));
    }
    lists.heads = heads + first;
    lists.entry_count = last - first;
    lists.terms = opmint_address(indexing->picked) + at.of[OPMINT_PICKED] * size;
    lists.sums =
        opmint_address(&indexing->table) + at.of[OPMINT_TABLE] * size + first * lists.entry_step;
    plan->add(&lists);
  }
}

static void add_parts(const void *state, int64_t begin, int64_t end) {
  for (int64_t part = begin; part < end; part++) add_part(state, part);
}

opmint_status opmint_cpu_scatter_add(const opmint_job *job, const opmint_indexing *indexing,
                                     opmint_list_adder add) {
  const opmint_tensor *table = indexing->whole_table;
  if (!opmint_count(indexing->picked)) {
    uint64_t zero[2] = {0};
    opmint_cpu_copy(job->context, &(opmint_tensor){.data = zero, .dtype = table->dtype}, table);
    return OPMINT_OK;
  }
  OPMINT_TRY(opmint_check_indices(job, indexing));
  scatter plan;
  plan.indexing = indexing;
  plan.add = add;
  const uint32_t kept = opmint_varying_dims(indexing, &indexing->table);
  plan.term_count = opmint_lay_out_indexing(&plan.terms, indexing, ~kept, OPMINT_PICKED);
  const int64_t lines = opmint_lay_out_indexing(&plan.lines, indexing, kept, OPMINT_TABLE);
  plan.run_dims =
      !plan.lines.strides[OPMINT_INDICES][0] &&
      opmint_abs64(plan.lines.strides[OPMINT_TABLE][0]) <= opmint_abs64(indexing->stride);
  plan.entry_count = lines / (plan.run_dims ? plan.lines.shape[0] : 1) * indexing->size;

  const int64_t element_work = opmint_size_of(table->dtype) + (plan.run_dims ? 0 : 16);
  const int64_t work = (opmint_count(table) + opmint_count(indexing->picked)) * element_work;
  const int32_t threads = opmint_threads_for(job->context, work);
  plan.parts = opmint_min64(threads, plan.entry_count);
  plan.part_bytes = indexing->size * (int64_t)sizeof(opmint_term_link *) +
                    plan.term_count * (int64_t)sizeof(opmint_term_link);
  // A product that overflows is still too large to allocate.
  plan.scratch = opmint_lease_scratch(
      job->context, opmint_min64(plan.part_bytes, INT64_MAX / 2 / plan.parts) * plan.parts);
  if (!plan.scratch) return OPMINT_OUT_OF_MEMORY;
  opmint_split_work(job->context, threads, plan.parts, add_parts, &plan);
  opmint_return_scratch(job->context, plan.scratch);
  return OPMINT_OK;
}
