#include "runtime/cpu/dense.h"

#include "runtime/cpu/tables.h"
#include "runtime/route.h"

enum { REPEATED_BYTES = 8192 };

void opmint_loop_with_scalars(const opmint_context *context, const opmint_op *op, opmint_loop loop,
                              const opmint_arg *args, const opmint_tensor *output, void **data,
                              uint32_t scalars) {
  _Alignas(64) char repeated[REPEATED_BYTES];
  const int input_count = op->info.input_count;
  int64_t room = REPEATED_BYTES;
  for (int shares = 1; shares < input_count; shares *= 2) room /= 2;
  int64_t count = opmint_count(output);
  int64_t widest = 1;
  int64_t steps[OPMINT_MAX_OPERANDS];
  for (int i = 0; i <= input_count; i++) {
    steps[i] = opmint_size_of(i < input_count ? args[i].as.tensor->dtype : output->dtype);
    widest = opmint_max64(widest, steps[i]);
  }
  const int64_t run = opmint_min64(count, room >> __builtin_ctzll((uint64_t)widest));
  for (; scalars; scalars &= scalars - 1) {
    int i = __builtin_ctz(scalars);
    opmint_mover_for(context)->fill(repeated + i * room, data[i], steps[i], run);
    data[i] = repeated + i * room;
    steps[i] = 0;
  }
  for (; count > run; count -= run) {
    loop(run, data, args);
    for (int i = 0; i <= input_count; i++) data[i] = (char *)data[i] + run * steps[i];
  }
  loop(count, data, args);
}

// The bytes of a small, row-major, aligned CPU tensor; else none.
static inline opmint_bytes bytes_of(const opmint_tensor *tensor) {
  if (!tensor || !opmint_is_dtype(tensor->dtype)) return (opmint_bytes){0, 0};
  int64_t size = opmint_size_of(tensor->dtype);
  uintptr_t begin = opmint_aligned_address(tensor, size);
  return (opmint_bytes){begin, begin ? (uintptr_t)(opmint_small_count(tensor) * size) : 0};
}

static bool inputs_are_plain(const opmint_op *op, const opmint_arg *args,
                             const opmint_tensor *output) {
  const opmint_bytes out = bytes_of(output);
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_bytes in = bytes_of(args[i].as.tensor);
    if (!in.count || (opmint_bytes_meet(in, out) && !op->params[i].shape_only)) return false;
  }
  return out.count;
}

bool opmint_try_dense_job(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                          const opmint_tensor *output, opmint_status *status) {
  if (!inputs_are_plain(op, args, output) || opmint_check_attributes(op, args)) return false;
  opmint_arg bound[OPMINT_MAX_ARGS];
  if (op->info.invokes) {
    opmint_bind_invoke(op, args, bound);
    op = op->info.invokes;
    args = bound;
    if (op->info.elementwise || op->info.output_count > 1) return false;
    if (opmint_check_attributes(op, args)) return false;  // its tensors are among those just seen
  }
  opmint_tensor result;
  opmint_job job;
  job.context = context;
  job.op = op;
  job.args = args;
  job.device = (opmint_device){0};
  job.is_step = false;
  job.results = &result;
  job.outputs[0] = output;
  if (!op->infer || opmint_choose_dtype(&job)) return false;
  result.dtype = op->output_rules->is_bool ? OPMINT_BOOL : job.dtype;
  if (op->infer(&job) || result.dtype != output->dtype || !opmint_same_shape(&result, output)) {
    return false;
  }
  if (!opmint_cpu_has_kernel(&job)) return false;
  *status = op->cpu[context->isa][job.dtype].run(&job);
  return true;
}
