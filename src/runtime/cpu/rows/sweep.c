#include "runtime/cpu/rows/sweep.h"

#include "runtime/base/threads.h"

#define EACH_BIT(i, bits)                                                                \
  for (uint32_t rest = (bits), i = 0; rest && (i = (uint32_t)__builtin_ctz(rest), true); \
       rest &= rest - 1)

// The tile that is being worked on.
typedef struct current_tile {
  const opmint_row_sweep *sweep;
  const opmint_row_worker *owner;  // of its slots and kept values
  const opmint_row_stage *stage;
  int64_t number;
  opmint_cpu_tile position;  // with one element of each row
  opmint_cpu_tile next;
  int64_t rows;
  opmint_row_batch batch;
  uint32_t prefetched;  // by this stage
} current_tile;

static int64_t slot_bytes(const opmint_row_sweep *sweep) {
  return sweep->plan.slot_size * sweep->value_size;
}

static void begin_tile(const current_tile *current, opmint_row_tile *tile) {
  const opmint_row_sweep *sweep = current->sweep;
  tile->args = sweep->job->args;
  tile->given = sweep->given;
  tile->summed = sweep->summed;
  tile->across = sweep->plan.across;
  tile->rows = current->rows;
  tile->count = sweep->plan.length;
  tile->slot_bytes = slot_bytes(sweep);
  tile->slots = current->owner->slots;
  const opmint_op_info *info = &sweep->job->op->info;
  for (int i = 0; i < info->input_count + info->output_count; i++) {
    const bool is_per_row = (sweep->moved & sweep->per_row) >> i & 1;
    tile->operands[i] =
        (opmint_row_operand){is_per_row ? current->owner->accessors[i].buffer : tile->slots, 0, 0};
  }
}

static char *totals_of(const current_tile *current, int64_t chunk) {
  const int64_t bytes = slot_bytes(current->sweep);
  if (!chunk) return current->owner->slots + current->stage->first_total * bytes;
  return current->owner->chunk_totals + (chunk - 1) * current->sweep->most_totals * bytes;
}

static void look_ahead(const current_tile *current, const opmint_row_worker *worker,
                       opmint_row_tile *tile) {
  tile->looks_ahead = current->prefetched;
  if (!tile->looks_ahead) return;
  int count = 0;
  EACH_BIT(i, current->prefetched) {
    const opmint_accessor *accessor = &worker->accessors[i];
    const int64_t offset = opmint_tile_offset(&current->next, accessor->strides) -
                           opmint_tile_offset(&current->position, accessor->strides);
    tile->ahead[count++] = opmint_slice_ahead(&worker->slice, accessor, offset);
  }
  while (count < OPMINT_LOOKAHEADS) tile->ahead[count++] = (opmint_row_operand){tile->slots, 0, 0};
}

static void run_slice(const current_tile *current, opmint_row_worker *worker, int64_t number,
                      opmint_row_tile *tile) {
  const opmint_row_sweep *sweep = current->sweep;
  const opmint_row_plan *plan = &sweep->plan;
  opmint_row_slice *slice = &worker->slice;
  tile->first = opmint_slice_start(plan, &slice->tile);
  tile->length = plan->length ? opmint_volume(slice->tile.extents, plan->row_dims) : 0;
  slice->width = plan->across ? current->rows : tile->length;
  slice->lines = plan->across ? tile->length : current->rows;

  const int input_count = sweep->job->op->info.input_count;
  const uint32_t operands = plan->length ? current->stage->operands & sweep->moved : 0;
  EACH_BIT(i, operands & ~sweep->summed) {
    opmint_accessor *accessor = &worker->accessors[i];
    tile->operands[i] = sweep->outputs >> i & 1 ? opmint_begin_slice(slice, accessor)
                                                : opmint_read_slice(slice, accessor);
  }
  EACH_BIT(i, operands & sweep->summed) {
    tile->operands[i] = opmint_begin_terms(&sweep->sums[(int)i - input_count], slice,
                                           &worker->accessors[i], current->batch);
    // The pass has a pointer to elements of the kernel's dtype.
    tile->operands[i].step *= sweep->value_size / opmint_size_of(sweep->kernel->dtype);
  }
  look_ahead(current, worker, tile);
  opmint_row_operand *kept = &tile->operands[input_count + sweep->job->op->info.output_count];
  for (int k = 0; k < sweep->kernel->kept_count; k++) {
    const int64_t at = (k * plan->slice_count + number) * plan->lines * plan->width;
    kept[k] = opmint_lines_at(plan, current->owner->kept + at * sweep->value_size, plan->width,
                              sweep->value_size);
  }
  current->stage->pass(tile);
  EACH_BIT(i, operands & sweep->outputs & ~sweep->summed) {
    opmint_finish_slice(slice, &worker->accessors[i]);
  }
  EACH_BIT(i, operands & sweep->summed) {
    opmint_finish_terms(&sweep->sums[(int)i - input_count], slice, &worker->accessors[i],
                        current->batch);
  }
}

static void run_chunks(const current_tile *current, opmint_row_worker *worker, int64_t begin,
                       int64_t end, opmint_row_tile *tile) {
  const opmint_row_plan *plan = &current->sweep->plan;
  opmint_cpu_tile *position = &worker->slice.tile;
  int64_t number = begin * plan->slices_per_chunk;
  opmint_seek_tile(&plan->layout, plan->row_dims, plan->extents, number, position);
  for (int64_t chunk = begin; chunk < end; chunk++) {
    tile->totals = totals_of(current, chunk);
    tile->continues = false;
    const int64_t last = opmint_min64(number + plan->slices_per_chunk, plan->slice_count);
    for (; number < last; number++) {
      run_slice(current, worker, number, tile);
      tile->continues = true;
      opmint_next_tile(&plan->layout, plan->row_dims, plan->extents, position);
    }
  }
}

static void run_shares_of_chunks(const void *state, int64_t begin, int64_t end) {
  const current_tile *current = state;
  const opmint_row_sweep *sweep = current->sweep;
  const int64_t count = sweep->plan.chunk_count;
  opmint_row_tile tile;
  begin_tile(current, &tile);
  opmint_row_worker *worker = &sweep->workers[begin];
  worker->slice.tile = current->position;
  run_chunks(current, worker, count * begin / sweep->worker_count,
             count * end / sweep->worker_count, &tile);
}

static void join_chunks(const current_tile *current) {
  const opmint_row_kernel *kernel = current->sweep->kernel;
  const int64_t count = current->sweep->plan.chunk_count;
  const int64_t bytes = slot_bytes(current->sweep);
  for (int total = 0; total < current->stage->total_count; total++) {
    const opmint_reduction reduction = kernel->reductions[current->stage->first_total + total];
    for (int64_t gap = 1; gap < count; gap *= 2) {
      for (int64_t chunk = 0; chunk + gap < count; chunk += 2 * gap) {
        kernel->combine(reduction, totals_of(current, chunk) + total * bytes,
                        totals_of(current, chunk + gap) + total * bytes, bytes);
      }
    }
  }
}

static void run_tile(current_tile *current, opmint_row_worker *worker, opmint_row_tile *tile) {
  const opmint_row_sweep *sweep = current->sweep;
  const opmint_row_kernel *kernel = sweep->kernel;
  const uint32_t per_row = sweep->moved & sweep->per_row;
  tile->rows = current->rows;
  worker->slice.tile = current->position;
  EACH_BIT(i, per_row & ~sweep->outputs) {
    opmint_read_per_row(&worker->slice, &worker->accessors[i], current->rows);
  }
  for (int s = 0; s < kernel->stage_count; s++) {
    const opmint_row_stage *stage = current->stage = &kernel->stages[s];
    current->prefetched = s < OPMINT_PREFETCHING_STAGES ? sweep->prefetched[s] : 0;
    if (stage->step) stage->step(tile);
    if (!stage->total_count && !(stage->operands & sweep->moved & sweep->outputs)) continue;
    if (sweep->splits_rows) {
      opmint_split_work(sweep->job->context, sweep->worker_count, sweep->worker_count,
                        run_shares_of_chunks, current);
    } else {
      run_chunks(current, worker, 0, sweep->plan.chunk_count, tile);
    }
    join_chunks(current);
  }
  if (per_row & sweep->outputs) worker->slice.tile = current->position;
  EACH_BIT(i, per_row & sweep->outputs) {
    opmint_write_per_row(&worker->slice, &worker->accessors[i], current->rows);
  }
}

static void run_batches(const opmint_row_sweep *sweep, opmint_row_worker *worker, int64_t begin,
                        int64_t end) {
  const opmint_row_plan *plan = &sweep->plan;
  current_tile current = {.sweep = sweep, .owner = worker, .number = begin * plan->tiles_per_batch};
  for (int d = plan->row_dims.first; d < plan->row_dims.last; d++) current.position.extents[d] = 1;
  opmint_seek_tile(&plan->layout, plan->kept_dims, plan->extents, current.number,
                   &current.position);
  current.next = current.position;
  opmint_row_tile tile;
  begin_tile(&current, &tile);
  for (end = opmint_min64(end * plan->tiles_per_batch, plan->tile_count); current.number < end;
       current.number++) {
    current.rows = opmint_volume(current.position.extents, plan->kept_dims);
    opmint_next_tile(&plan->layout, plan->kept_dims, plan->extents, &current.next);
    if (sweep->summed) {
      current.batch = (opmint_row_batch){current.number / plan->tiles_per_batch,
                                         current.number % plan->tiles_per_batch == 0};
    }
    run_tile(&current, worker, &tile);
    opmint_next_tile(&plan->layout, plan->kept_dims, plan->extents, &current.position);
  }
}

static void run_shares_of_batches(const void *state, int64_t begin, int64_t end) {
  const opmint_row_sweep *sweep = state;
  const int64_t count = sweep->plan.batch_count;
  run_batches(sweep, &sweep->workers[begin], count * begin / sweep->worker_count,
              count * end / sweep->worker_count);
}

void opmint_sweep_rows(const opmint_row_sweep *sweep) {
  if (sweep->splits_rows) {
    run_batches(sweep, sweep->workers, 0, sweep->plan.batch_count);
  } else {
    opmint_split_work(sweep->job->context, sweep->worker_count, sweep->worker_count,
                      run_shares_of_batches, sweep);
  }
}
