// A call of attention on the CPU, apart from its dtype: its operands, tasks and scratch memory.
#ifndef OPMINT_IMPL_CPU_ATTENTION_CALL_H
#define OPMINT_IMPL_CPU_ATTENTION_CALL_H

#include <float.h>
#include <stdatomic.h>

#include "impl/shapes/attention/geometry.h"
#include "runtime/base/threads.h"
#include "runtime/cpu/tiling/scratch.h"
#include "runtime/cpu/vector/transpose.h"

// A function that is compiled once, and only if the build has an op that calls it.
#define SHARED static __attribute__((noinline, unused))
#define UNROLLED _Pragma("GCC unroll 16")

// Rows in a tensor. Both strides are in bytes.
typedef struct stored_rows {
  char *data;
  int64_t pitch, stride;
  int64_t count, size;
} stored_rows;

// The functions that touch elements as they are stored. All other memory has the computed dtype.
typedef struct attention_format {
  // Fills each row of `to` up to a whole number of vectors, with zeros after the elements.
  void (*read)(void *to, int64_t pitch, const stored_rows *from);
  void (*write)(const stored_rows *to, const void *from, int64_t pitch);

  // For `count` queries, over rows that are dense and a whole number of vectors long.
  void (*score)(void *scores, const void *queries, int64_t count, const stored_rows *keys);
  void (*weigh)(void *sums, const void *weights, int64_t count, const stored_rows *values);
} attention_format;

typedef struct attention_operand {
  char *data;          // NULL if it is absent or empty
  int64_t strides[4];  // in bytes
} attention_operand;

typedef struct attention_call {
  const opmint_context *context;
  attention_sizes sizes;
  double scale;
  const attention_format *format;
  int64_t element_size;
  bool has_bool_mask;
  attention_operand q, k, v, mask, out;  // for the gradient, `out` is the incoming one
  attention_operand q_grad, k_grad, v_grad, mask_grad;
  int64_t mask_shape[4];

  // The tasks of a stack are its `parts`. Their number depends on the shapes alone, and their
  // partial results are merged in order, so the number of threads never changes a bit.
  int64_t parts;
  char *partials;
  int64_t partial_bytes;  // of each task
  char *workspaces;
  int64_t workspace_bytes;  // of each thread
} attention_call;

SHARED attention_operand operand_of(const opmint_tensor *tensor) {
  attention_operand operand = {0};
  if (!tensor || !opmint_count(tensor)) return operand;
  operand.data = opmint_address(tensor);
  for (int axis = 0; axis < 4; axis++) {
    operand.strides[axis] = attention_stride(tensor, axis) * opmint_size_of(tensor->dtype);
  }
  return operand;
}

SHARED attention_call call_of(const opmint_job *job, const opmint_tensor *q, const opmint_tensor *k,
                              const opmint_tensor *v, const opmint_tensor *mask,
                              const opmint_tensor *out, bool causal, double scale) {
  return (attention_call){
      .context = job->context,
      .sizes = attention_sizes_of(q, v, causal),
      .scale = attention_scale(q, scale),
      .element_size = opmint_size_of(job->dtype),
      .has_bool_mask = mask && mask->dtype == OPMINT_BOOL,
      .q = operand_of(q),
      .k = operand_of(k),
      .v = operand_of(v),
      .mask = operand_of(mask),
      .out = operand_of(out),
      .parts = 1,
  };
}

INLINE int64_t round_up(int64_t count, int64_t unit) { return (count + unit - 1) / unit * unit; }

// `count` rows of one head, from `position` on.
INLINE stored_rows rows_of(const attention_operand *operand, int64_t batch, int64_t head,
                           int64_t position, int64_t count, int64_t size) {
  const int64_t *strides = operand->strides;
  const int64_t offset = batch * strides[0] + head * strides[1] + position * strides[2];
  return (stored_rows){operand->data ? operand->data + offset : NULL, strides[2], strides[3], count,
                       size};
}

// Consecutive rows of a stack.
typedef struct query_rows {
  int64_t batch, first_head, key_head;
  int64_t first, count;
} query_rows;

// For calls whose stacks hold all the heads that share a key head.
static inline query_rows whole_stack(const attention_sizes *sizes, int64_t stack) {
  const int64_t key_head = stack % sizes->key_heads;
  return (query_rows){stack / sizes->key_heads, key_head * sizes->sharing, key_head, 0,
                      sizes->queries * sizes->stacked};
}

// Those of the rows that belong to the same head as row `i`: it, and each `stacked` rows after it.
INLINE stored_rows head_rows(const attention_call *call, const attention_operand *operand,
                             const query_rows *rows, int64_t i, int64_t size) {
  const int64_t stacked = call->sizes.stacked;
  const int64_t row = rows->first + i;
  return rows_of(operand, rows->batch, rows->first_head + row % stacked, row / stacked,
                 opmint_divide_up(rows->count - i, stacked), size);
}

// How many keys, counted from the first, causality lets row `i` see.
INLINE int64_t visible_keys(const attention_sizes *sizes, const query_rows *rows, int64_t i) {
  const int64_t position = (rows->first + i) / sizes->stacked;
  return opmint_max64(0, opmint_min64(sizes->keys, position + sizes->lead + 1));
}

// Lays buffers out one after another. Without a base it only adds up their sizes.
typedef struct arena {
  char *base;
  int64_t used;
} arena;

INLINE void *take(arena *from, int64_t bytes) {
  const int64_t start = from->used;
  from->used += round_up(bytes, CACHE_LINE);
  return from->base ? from->base + start : NULL;
}

// A size that no allocator has stands for any product that is larger.
static inline int64_t bytes_of(int64_t count, int64_t each) {
  const int64_t too_many = INT64_MAX / 16;
  return each && count > too_many / each ? too_many : count * each;
}

// A thread is woken for about as many multiply-adds as take the time of OPMINT_WORK_PER_THREAD.
static inline int32_t threads_for(const attention_call *call, int64_t tasks) {
  const attention_sizes *sizes = &call->sizes;
  const int64_t elements =
      bytes_of(sizes->batch * sizes->key_heads * sizes->keys, sizes->size + sizes->value_size + 16);
  const int64_t work = bytes_of(elements, 2 + sizes->queries * sizes->sharing / 8);
  return (int32_t)opmint_max64(1, opmint_min64(opmint_threads_for(call->context, work), tasks));
}

// Gives `call` its workspaces and partials, which the caller returns through `workspaces`.
static inline opmint_status lease(const opmint_job *job, attention_call *call, int32_t threads,
                                  int64_t tasks) {
  const int64_t workspaces = bytes_of(threads, call->workspace_bytes);
  const int64_t partials = call->parts > 1 ? bytes_of(tasks, call->partial_bytes) : 0;
  call->workspaces = opmint_lease_scratch(job->context, workspaces + partials);
  if (!call->workspaces) return OPMINT_OUT_OF_MEMORY;
  call->partials = call->workspaces + workspaces;
  return OPMINT_OK;
}

typedef void (*attention_task)(const attention_call *call, arena workspace, int64_t index);

typedef struct task_queue {
  const attention_call *call;
  attention_task run;
  int64_t count;
  int32_t threads;
  _Atomic int64_t *next;  // NULL if the tasks are equal, so that each thread has a fixed share
} task_queue;

static inline void work_on(const void *state, int64_t begin, int64_t end) {
  const task_queue *queue = state;
  const attention_call *call = queue->call;
  const arena workspace = {call->workspaces + begin * call->workspace_bytes, 0};
  if (queue->next) {
    for (int64_t i; (i = (*queue->next)++) < queue->count;) queue->run(call, workspace, i);
    return;
  }
  const int64_t share = opmint_divide_up(queue->count, queue->threads);
  const int64_t last = opmint_min64(queue->count, end * share);
  for (int64_t i = begin * share; i < last; i++) queue->run(call, workspace, i);
}

SHARED void run_tasks(const attention_call *call, int32_t threads, attention_task run,
                      int64_t count, bool are_equal) {
  _Atomic int64_t next = 0;
  const task_queue queue = {call, run, count, threads, are_equal || threads == 1 ? NULL : &next};
  opmint_split_work(call->context, threads, threads, work_on, &queue);
}

// The keys that decoding scores at a time, which is also the pitch of its scores.
enum { DECODE_KEYS = 256 };

#endif
