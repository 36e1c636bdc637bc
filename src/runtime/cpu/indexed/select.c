#include "runtime/cpu/indexed/select.h"

#include <string.h>

#include "runtime/base/dtype.h"
#include "runtime/base/threads.h"
#include "runtime/cpu/indexed/offsets.h"
#include "runtime/cpu/tiling/scratch.h"

enum {
  BLOCK = 256,
  STACK_CANDIDATES = 256,
  SEGMENT_PER_CANDIDATE = 64,  // a shorter segment would cost more to merge than it saves
};

typedef struct candidate {
  int64_t key;
  int64_t index;
} candidate;

typedef struct selection {
  const opmint_tensor *x, *values, *indices;
  int axis;
  opmint_ranking order;
  const opmint_ranker *ranker;
  opmint_layout layout;  // of the rows
  int64_t rows, length, step;
  int64_t k;
  int64_t parts;
  int64_t
      segments;  // of each row. If there are several, each is a part; else a part has whole rows.
  candidate *heaps;  // `k` for each part, with the one that ranks last at the root
} selection;

static bool ranks_after(candidate a, candidate b) {
  return (a.key < b.key) | ((a.key == b.key) & (a.index > b.index));
}

// Puts `item` at or below `at`, whose children are heaps.
static void sift_down(candidate *heap, int64_t count, int64_t at, candidate item) {
  for (int64_t child = 2 * at + 1; child < count; at = child, child = 2 * at + 1) {
    child += child + 1 < count && ranks_after(heap[child + 1], heap[child]);
    if (!ranks_after(heap[child], item)) break;
    heap[at] = heap[child];
  }
  heap[at] = item;
}

// Only the first block with the greatest key is looked into, so rising values cost no more.
static candidate find_first(const selection *plan, const char *row, int64_t begin, int64_t end) {
  candidate first = {INT64_MIN, begin};
  for (int64_t at = begin; at < end; at += BLOCK) {
    const int64_t key = plan->ranker->greatest_key(row + at * plan->step, plan->step,
                                                   opmint_min64(BLOCK, end - at), plan->order);
    if (key > first.key) first = (candidate){key, at};
  }
  int64_t keys[BLOCK];
  const int64_t count = opmint_min64(BLOCK, end - first.index);
  plan->ranker->list_keys(row + first.index * plan->step, plan->step, count, plan->order, keys);
  for (int64_t i = 0; i < count - 1 && keys[i] != first.key; i++) first.index++;
  return first;
}

// The segment has at least `k` elements.
static void fill_heap(const selection *plan, const char *row, int64_t begin, int64_t end,
                      candidate *heap) {
  const int64_t k = plan->k;
  if (k == 1) {
    *heap = find_first(plan, row, begin, end);
    return;
  }
  int64_t keys[BLOCK];
  int64_t held = 0;
  for (int64_t at = begin; at < end; at += BLOCK) {
    const char *block = row + at * plan->step;
    const int64_t count = opmint_min64(BLOCK, end - at);
    if (held == k && plan->ranker->greatest_key(block, plan->step, count, plan->order) <= heap->key)
      continue;
    plan->ranker->list_keys(block, plan->step, count, plan->order, keys);
    int64_t i = 0;
    // The heap fills from its end, so that each new candidate's children are heaps already.
    for (; i < count && held < k; i++, held++)
      sift_down(heap, k, k - 1 - held, (candidate){keys[i], at + i});
    for (; i < count; i++) {
      if (keys[i] > heap->key) sift_down(heap, k, 0, (candidate){keys[i], at + i});
    }
  }
}

static void write_in_order(const selection *plan, opmint_offsets at, candidate *heap) {
  const int64_t size = opmint_size_of(plan->x->dtype);
  const char *row = opmint_address(plan->x) + at.of[0] * size;
  for (int64_t i = plan->k; i--;) {
    const int64_t index = heap->index;
    sift_down(heap, i, 0, heap[i]);
    if (plan->values) {
      const int64_t offset = at.of[1] + i * opmint_axis_stride(plan->values, plan->axis);
      memcpy(opmint_address(plan->values) + offset * size, row + index * plan->step, (size_t)size);
    }
    if (plan->indices) {
      const int64_t offset = at.of[2] + i * opmint_axis_stride(plan->indices, plan->axis);
      memcpy(opmint_address(plan->indices) + offset * 8, &index, sizeof index);
    }
  }
}

static const char *row_at(const selection *plan, opmint_offsets at) {
  return opmint_address(plan->x) + at.of[0] * opmint_size_of(plan->x->dtype);
}

static void select_rows(const void *state, int64_t begin, int64_t end) {
  const selection *plan = state;
  const int64_t share = opmint_divide_up(plan->rows, plan->parts);
  candidate own[STACK_CANDIDATES];  // small heaps of two threads would share a cache line
  candidate *heap = plan->k <= STACK_CANDIDATES ? own : plan->heaps + begin * plan->k;
  for (int64_t row = begin * share; row < opmint_min64(end * share, plan->rows); row++) {
    const opmint_offsets at = opmint_offsets_at(&plan->layout, 0, row);
    fill_heap(plan, row_at(plan, at), 0, plan->length, heap);
    write_in_order(plan, at, heap);
  }
}

static void search_segments(const void *state, int64_t begin, int64_t end) {
  const selection *plan = state;
  const int64_t share = plan->length / plan->segments;
  for (int64_t part = begin; part < end; part++) {
    const int64_t segment = part % plan->segments;
    fill_heap(plan, row_at(plan, opmint_offsets_at(&plan->layout, 0, part / plan->segments)),
              segment * share, segment + 1 < plan->segments ? (segment + 1) * share : plan->length,
              plan->heaps + part * plan->k);
  }
}

static void merge_segments(const selection *plan) {
  for (int64_t row = 0; row < plan->rows; row++) {
    candidate *heap = plan->heaps + row * plan->segments * plan->k;
    for (int64_t i = plan->k; i < plan->segments * plan->k; i++) {
      if (ranks_after(*heap, heap[i])) sift_down(heap, plan->k, 0, heap[i]);
    }
    write_in_order(plan, opmint_offsets_at(&plan->layout, 0, row), heap);
  }
}

opmint_status opmint_cpu_select(opmint_context *context, const opmint_tensor *x, int axis,
                                opmint_ranking order, const opmint_ranker *ranker,
                                const opmint_tensor *values, const opmint_tensor *indices) {
  const opmint_tensor starts = opmint_row_starts(x, axis);
  const int64_t size = opmint_size_of(x->dtype);
  selection plan;
  opmint_layout_init(&plan.layout, &starts, (const opmint_tensor *[]){x, values, indices}, 3, 0);
  plan.x = x;
  plan.values = values;
  plan.indices = indices;
  plan.axis = axis;
  plan.order = order;
  plan.ranker = ranker;
  plan.rows = opmint_count(&starts);
  plan.length = opmint_axis_size(x, axis);
  plan.step = opmint_axis_stride(x, axis) * size;
  plan.k = opmint_axis_size(values ? values : indices, axis);

  const int32_t threads =
      opmint_threads_for(context, plan.rows * (plan.length * size + 256 * plan.k));
  plan.segments = opmint_min64(threads / plan.rows, plan.length / SEGMENT_PER_CANDIDATE / plan.k);
  const bool splits_rows = plan.segments > 1;
  plan.parts = splits_rows ? plan.rows * plan.segments : opmint_min64(threads, plan.rows);
  candidate few[STACK_CANDIDATES];
  const bool is_leased = (splits_rows ? plan.parts : 1) * plan.k > STACK_CANDIDATES;
  plan.heaps =
      is_leased ? opmint_lease_scratch(context, plan.parts * plan.k * (int64_t)sizeof *few) : few;
  if (!plan.heaps) return OPMINT_OUT_OF_MEMORY;
  opmint_split_work(context, threads, plan.parts, splits_rows ? search_segments : select_rows,
                    &plan);
  if (splits_rows) merge_segments(&plan);
  if (is_leased) opmint_return_scratch(context, plan.heaps);
  return OPMINT_OK;
}
