#include "runtime/cpu/rows/driver.h"

#include "runtime/base/threads.h"
#include "runtime/cpu/drivers/copy.h"
#include "runtime/cpu/rows/sweep.h"
#include "runtime/cpu/tiling/scratch.h"
#include "runtime/registry/pass_order.h"
#include "runtime/registry/rows.h"

typedef struct row_call {
  opmint_row_sweep sweep;
  opmint_operands operands;
  bool shares_sums;  // some output is summed over all the rows
  // As the plan sees the operands: each is NULL or broadcasts to the domain.
  const opmint_tensor *tensors[OPMINT_MAX_OPERANDS];
  opmint_tensor views[OPMINT_MAX_OPERANDS];
} row_call;

static opmint_summed_output *summed_output(row_call *call, int operand) {
  return call->sweep.summed >> operand & 1 ? &call->sweep.sums[operand - call->operands.input_count]
                                           : NULL;
}

static void list_operands(row_call *call) {
  opmint_row_sweep *sweep = &call->sweep;
  const opmint_job *job = sweep->job;
  opmint_list_operands(job->op, job->args, job->outputs, &call->operands);
  sweep->given = sweep->moved = sweep->per_row = sweep->outputs = sweep->summed = 0;
  call->shares_sums = false;
  for (int i = 0; i < call->operands.count; i++) {
    const opmint_operand *operand = &call->operands.at[i];
    const bool is_output = i >= call->operands.input_count;
    const uint32_t bit = 1U << i;
    const opmint_tensor *tensor = operand->tensor;
    if (is_output ? tensor : job->args[i].as.tensor) sweep->given |= bit;
    if (is_output) sweep->outputs |= bit;
    if (tensor && operand->param->per_row) {
      sweep->per_row |= bit;
      call->views[i] = opmint_per_row_view(tensor, &job->domain, job->row_axes);
      tensor = &call->views[i];
    } else if (opmint_count(&job->domain) == 0) {
      tensor = NULL;
    } else if (tensor && is_output && opmint_is_summed(tensor, &job->domain)) {
      sweep->summed |= bit;
      tensor = opmint_prepare_summed(summed_output(call, i), job, tensor);
      call->shares_sums |= summed_output(call, i)->is_shared;
    }
    call->tensors[i] = tensor;
    if (tensor) sweep->moved |= bit;
  }
}

// Where the domain has no element, an output that has some is a sum of no terms.
static void zero_empty_sums(const row_call *call) {
  uint64_t zero = 0;
  for (int i = call->operands.input_count; i < call->operands.count; i++) {
    const opmint_tensor *output = call->operands.at[i].tensor;
    if (!output || call->operands.at[i].param->per_row || !opmint_count(output)) continue;
    const opmint_tensor source = opmint_tensor_view(&zero, output->dtype, 0, NULL);
    opmint_cpu_copy(call->sweep.job->context, &source, output);
  }
}

static void choose_threads(opmint_row_sweep *sweep) {
  const opmint_row_plan *plan = &sweep->plan;
  const opmint_context *context = sweep->job->context;
  int64_t each = __builtin_popcount(sweep->moved & ~sweep->per_row) * sweep->value_size;
  for (int s = 0; s < sweep->kernel->stage_count; s++) each += sweep->kernel->stages[s].cost;
  const int64_t rows = opmint_volume(plan->layout.shape, plan->kept_dims);
  const int64_t work = rows * opmint_max64(plan->length, 1) * opmint_min64(each, 1024);
  const int64_t wanted = opmint_threads_for(context, work);
  const int64_t within_rows =
      opmint_min64(opmint_threads_for(context, work / plan->tile_count / 2), plan->chunk_count);
  // The time that each way takes, as a multiple of one batch's on one thread.
  const int64_t whole = opmint_divide_up(plan->batch_count, wanted);
  sweep->splits_rows = 8 * plan->batch_count < 7 * whole * within_rows;
  sweep->worker_count =
      (int32_t)(sweep->splits_rows ? within_rows : opmint_min64(wanted, plan->batch_count));
}

// Left alone, the first pass would wait for memory, and the memory would idle during the others. So
// the passes prefetch the next tile's large operands, each in proportion to its own length.
static void choose_prefetches(row_call *call) {
  enum { CACHED_BYTES = 1 << 20 };
  opmint_row_sweep *sweep = &call->sweep;
  const opmint_row_stage *stages = sweep->kernel->stages;
  const int stage_count = (int)opmint_min64(sweep->kernel->stage_count, OPMINT_PREFETCHING_STAGES);
  const int64_t count = opmint_count(&sweep->job->domain);
  memset(sweep->prefetched, 0, sizeof sweep->prefetched);
  if (sweep->plan.tile_count == 1 || stage_count == 1 || !stages[1].pass) return;
  for (int i = 0; i < call->operands.count; i++) {
    const opmint_tensor *tensor = call->tensors[i];
    if (!tensor || (sweep->per_row | sweep->summed) >> i & 1 || opmint_count(tensor) != count)
      continue;
    if (count * opmint_size_of(tensor->dtype) < CACHED_BYTES || !sweep->workers->accessors[i].dense)
      continue;
    int best = 0;
    int most = 0;
    for (int s = 0; s < stage_count; s++) {
      const int taken = __builtin_popcount(sweep->prefetched[s]);
      const int time =
          taken < OPMINT_LOOKAHEADS && stages[s].pass ? 4 * (stages[s].cost + 2) / (taken + 1) : 0;
      if (time > most) best = s, most = time;
    }
    if (most) sweep->prefetched[best] |= 1U << i;
  }
}

// Hands out parts of the scratch memory or, while there is none, only adds up their sizes.
typedef struct arena {
  char *memory;
  int64_t used;
} arena;

static void *take(arena *from, int64_t bytes) {
  char *part = from->memory ? from->memory + from->used : NULL;
  // The spare line keeps parts from lying a multiple of 4 KiB apart, where they would alias.
  if (bytes) from->used += ((bytes + 63) & ~63) + 64;
  return part;
}

static opmint_dtype loop_dtype(const row_call *call, int operand) {
  const opmint_dtype own = call->sweep.kernel->dtype;
  const bool is_wide = (call->sweep.per_row | call->sweep.summed) >> operand & 1;
  return opmint_loop_dtype(&call->operands.at[operand],
                           is_wide ? opmint_dtypes[own].computed : own);
}

static void equip_accessor(const row_call *call, int i, opmint_accessor *accessor, arena *scratch) {
  const opmint_row_sweep *sweep = &call->sweep;
  const opmint_row_plan *plan = &sweep->plan;
  const bool is_output = sweep->outputs >> i & 1;
  const bool is_per_row = sweep->per_row >> i & 1;
  const opmint_dtype dtype = loop_dtype(call, i);
  char *buffer = take(
      scratch, (is_per_row ? plan->slot_size : plan->lines * plan->width) * opmint_size_of(dtype));
  if (!accessor) return;
  opmint_accessor_init(accessor, sweep->job->context, call->tensors[i], plan->layout.strides[i],
                       dtype, is_output);
  accessor->buffer = buffer;
  if (is_per_row) return;
  opmint_prepare_row_accessor(accessor, plan,
                              is_output && opmint_is_in_place(&call->operands, call->tensors[i]));
  if (sweep->summed >> i & 1) accessor->always_buffered = true;
}

// `worker` is NULL while only the sizes are wanted.
static void equip_worker(const row_call *call, opmint_row_worker *worker, bool owns_tiles,
                         arena *scratch) {
  const opmint_row_sweep *sweep = &call->sweep;
  const opmint_row_plan *plan = &sweep->plan;
  const opmint_row_kernel *kernel = sweep->kernel;
  const int64_t elements = plan->lines * plan->width;
  const int64_t slot_bytes = owns_tiles * plan->slot_size * sweep->value_size;
  char *staging = take(scratch, opmint_max64(elements, plan->slot_size) * (int64_t)sizeof(int64_t));
  char *slots = take(scratch, kernel->slot_count * slot_bytes);
  char *totals = take(scratch, (plan->chunk_count - 1) * sweep->most_totals * slot_bytes);
  char *kept = take(
      scratch, owns_tiles * elements * kernel->kept_count * plan->slice_count * sweep->value_size);
  for (int i = 0; i < call->operands.count; i++) {
    if (call->tensors[i]) equip_accessor(call, i, worker ? &worker->accessors[i] : NULL, scratch);
  }
  if (!worker) return;
  worker->slice.plan = plan;
  worker->slice.mover = opmint_mover_for(sweep->job->context);
  worker->slice.staging = staging;
  worker->slots = slots;
  worker->chunk_totals = totals;
  worker->kept = kept;
}

static void share_out(row_call *call, arena *scratch) {
  opmint_row_sweep *sweep = &call->sweep;
  for (int i = call->operands.input_count; i < call->operands.count; i++) {
    opmint_summed_output *summed = summed_output(call, i);
    if (summed) summed->terms.data = take(scratch, opmint_summed_bytes(summed, &sweep->plan));
  }
  sweep->workers = take(scratch, sweep->worker_count * (int64_t)sizeof *sweep->workers);
  for (int w = 0; w < sweep->worker_count; w++) {
    equip_worker(call, sweep->workers ? &sweep->workers[w] : NULL, !w || !sweep->splits_rows,
                 scratch);
  }
}

static opmint_status sweep_rows(row_call *call) {
  opmint_row_sweep *sweep = &call->sweep;
  const opmint_job *job = sweep->job;
  const opmint_row_kernel *kernel = sweep->kernel;
  sweep->value_size = opmint_size_of(opmint_dtypes[job->dtype].computed);
  sweep->most_totals = 0;
  for (int s = 0; s < kernel->stage_count; s++) {
    sweep->most_totals = (int32_t)opmint_max64(sweep->most_totals, kernel->stages[s].total_count);
  }
  opmint_plan_rows(&sweep->plan, job, kernel, call->tensors, call->shares_sums);
  choose_threads(sweep);

  arena scratch = {NULL, 0};
  share_out(call, &scratch);
  scratch = (arena){opmint_lease_scratch(job->context, scratch.used), 0};
  if (!scratch.memory) return OPMINT_OUT_OF_MEMORY;
  share_out(call, &scratch);
  choose_prefetches(call);
  opmint_sweep_rows(sweep);
  for (int i = call->operands.input_count; i < call->operands.count; i++) {
    const opmint_summed_output *summed = summed_output(call, i);
    if (summed) opmint_finish_summed(summed, job->context, &sweep->plan, i);
  }
  opmint_return_scratch(job->context, scratch.memory);
  return OPMINT_OK;
}

opmint_status opmint_cpu_rows(const opmint_job *job, const opmint_row_kernel *kernel) {
  row_call call;
  call.sweep.job = job;
  call.sweep.kernel = kernel;
  list_operands(&call);
  if (opmint_count_along(&job->domain, ~job->row_axes)) OPMINT_TRY(sweep_rows(&call));
  if (opmint_count(&job->domain) == 0) zero_empty_sums(&call);
  return OPMINT_OK;
}
