#include "runtime/dispatch/call/fast_path.h"

#include "runtime/cpu/vector/tables.h"
#include "runtime/dispatch/plan/decision.h"
#include "runtime/dispatch/plan/infer.h"
#include "runtime/dispatch/plan/outputs.h"

enum { REPEATED_BYTES = 8192 };

void opmint_loop_with_scalars(const opmint_context *context, const opmint_op *op, opmint_loop loop,
                              const opmint_arg *args, const opmint_tensor *output, void **data,
                              uint32_t scalars) {
  _Alignas(64) char repeated[REPEATED_BYTES];
  const int input_count = op->info.input_count;
  int64_t share = REPEATED_BYTES;
  for (int parts = 1; parts < input_count; parts *= 2) share /= 2;
  int64_t count = opmint_count(output);
  int64_t widest = 1;
  int64_t steps[OPMINT_MAX_OPERANDS];
  for (int i = 0; i <= input_count; i++) {
    steps[i] = opmint_size_of(i < input_count ? args[i].as.tensor->dtype : output->dtype);
    widest = opmint_max64(widest, steps[i]);
  }
  const int64_t run = opmint_min64(count, share >> __builtin_ctzll((uint64_t)widest));
  for (; scalars; scalars &= scalars - 1) {
    int i = __builtin_ctz(scalars);
    opmint_mover_for(context)->fill(repeated + i * share, data[i], steps[i], run);
    data[i] = repeated + i * share;
    steps[i] = 0;
  }
  for (; count > run; count -= run) {
    loop(run, data, args);
    for (int i = 0; i <= input_count; i++) data[i] = (char *)data[i] + run * steps[i];
  }
  loop(count, data, args);
}

// The bytes of a small, row-major, aligned CPU tensor; else none.
static inline opmint_byte_range bytes_of(const opmint_tensor *tensor) {
  if (!tensor || !opmint_is_dtype(tensor->dtype)) return (opmint_byte_range){0, 0};
  int64_t size = opmint_size_of(tensor->dtype);
  uintptr_t begin = opmint_aligned_address(tensor, size);
  return (opmint_byte_range){begin, begin ? (uintptr_t)(opmint_small_count(tensor) * size) : 0};
}

static bool inputs_are_plain(const opmint_op *op, const opmint_arg *args,
                             const opmint_tensor *output) {
  const opmint_byte_range out = bytes_of(output);
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_byte_range in = bytes_of(args[i].as.tensor);
    if (!in.count || (opmint_ranges_overlap(in, out) && !op->params[i].shape_only)) return false;
  }
  return out.count;
}

bool opmint_try_fast_job(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                         const opmint_tensor *output, opmint_status *status) {
  const opmint_op *target = opmint_resolve(op);
  if (target->info.elementwise || target->info.output_count > 1 || target->warn ||
      target->saturate || !inputs_are_plain(op, args, output))
    return false;
  opmint_job job;
  opmint_job_storage storage;
  if (opmint_start_job(&job, &storage, context, op, args, OPMINT_TRUST_INPUTS) ||
      opmint_infer_results(&job) || !opmint_fits_result(output, job.results)) {
    return false;
  }
  const opmint_route_request request = opmint_request_of(&job, NULL);
  if (opmint_check_cpu_kernel(&request).availability != OPMINT_AVAILABLE) return false;
  job.outputs[0] = output;
  job.storage[0] = OPMINT_STORAGE_CALLERS;
  *status = target->cpu[context->isa][job.dtype].run(&job);
  return true;
}
