#include "runtime/cpu/indexed/bundles.h"

#include "runtime/base/dtype.h"
#include "runtime/base/threads.h"
#include "runtime/cpu/indexed/offsets.h"

enum { SHORT_ROW = 8, FEW_ROWS = 8, CACHE_LINE_ROWS = 16 };

typedef struct bundle_plan {
  opmint_bundle_function function;
  opmint_bundle first;
  opmint_layout rows;
  int64_t from_size, to_size;
} bundle_plan;

static bool runs_across(const opmint_layout *rows, const opmint_tensor *from, int axis) {
  if (rows->shape[0] < FEW_ROWS) return false;
  return opmint_axis_size(from, axis) <= SHORT_ROW ||
         opmint_abs64(rows->strides[0][0]) < opmint_abs64(opmint_axis_stride(from, axis));
}

bool opmint_runs_across(const opmint_tensor *from, int axis) {
  const opmint_tensor starts = opmint_row_starts(from, axis);
  opmint_layout rows;
  opmint_layout_init(&rows, &starts, &from, 1, 0);
  return runs_across(&rows, from, axis);
}

static void run_bundles(const void *state, int64_t begin, int64_t end) {
  const bundle_plan *plan = state;
  const int64_t neighbours = plan->rows.shape[0];
  const int64_t per_block = opmint_divide_up(neighbours, plan->first.rows);
  opmint_bundle bundle = plan->first;
  for (int64_t number = begin; number < end; number++) {
    const opmint_offsets at = opmint_offsets_at(&plan->rows, 1, number / per_block);
    const int64_t row = number % per_block * plan->first.rows;
    bundle.from = plan->first.from + at.of[0] * plan->from_size + row * bundle.from_row_step;
    bundle.to = plan->first.to + at.of[1] * plan->to_size + row * bundle.to_row_step;
    bundle.rows = opmint_min64(plan->first.rows, neighbours - row);
    plan->function(&bundle);
  }
}

void opmint_cpu_each_bundle(const opmint_context *context, const opmint_tensor *from,
                            const opmint_tensor *to, int axis, int mode,
                            opmint_bundle_function function) {
  const opmint_tensor starts = opmint_row_starts(from, axis);
  bundle_plan plan;
  opmint_layout_init(&plan.rows, &starts, (const opmint_tensor *[]){from, to}, 2, 0);
  plan.function = function;
  plan.from_size = opmint_size_of(from->dtype);
  plan.to_size = opmint_size_of(to->dtype);
  const int32_t threads = opmint_threads_for(
      context, opmint_count(from) * (plan.from_size + 2) + opmint_count(to) * plan.to_size);
  const bool is_across = runs_across(&plan.rows, from, axis);

  // Each thread gets as many bundles as the next, and across rows each has whole cache lines.
  const int64_t neighbours = plan.rows.shape[0];
  const int64_t blocks = opmint_count(&starts) / neighbours;
  const int64_t shares = blocks < 4 * threads ? threads : 1;
  const int64_t per_block = opmint_divide_up(neighbours, OPMINT_BUNDLE_ROWS * shares) * shares;
  const int64_t unit = is_across ? CACHE_LINE_ROWS : 1;
  plan.first = (opmint_bundle){
      .from = opmint_address(from),
      .to = opmint_address(to),
      .rows = opmint_divide_up(neighbours, per_block * unit) * unit,
      .length = opmint_axis_size(from, axis),
      .from_step = opmint_axis_stride(from, axis) * plan.from_size,
      .to_step = opmint_axis_stride(to, axis) * plan.to_size,
      .from_row_step = plan.rows.strides[0][0] * plan.from_size,
      .to_row_step = plan.rows.strides[1][0] * plan.to_size,
      .is_across = is_across,
      .mode = mode,
  };
  opmint_split_work(context, threads, blocks * opmint_divide_up(neighbours, plan.first.rows),
                    run_bundles, &plan);
}
