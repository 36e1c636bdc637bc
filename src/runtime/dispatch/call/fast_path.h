// The fast path for the commonest call: a small one with one output, on row-major CPU tensors.
// It refuses nothing; a call that it does not take is planned in full.
#ifndef OPMINT_RUNTIME_DISPATCH_CALL_FAST_PATH_H
#define OPMINT_RUNTIME_DISPATCH_CALL_FAST_PATH_H

#include "runtime/base/context.h"
#include "runtime/cpu/tiling/contiguous.h"
#include "runtime/dispatch/plan/arguments.h"

static inline bool opmint_same_layout(const opmint_tensor *tensor, const opmint_tensor *model) {
  if (tensor->rank != model->rank) return false;
  for (int64_t d = model->rank; d--;) {
    int64_t extent = tensor->shape[d];
    if (extent != model->shape[d]) return false;
    if (extent != 1 && tensor->strides[d] != model->strides[d]) return false;
  }
  return true;
}

typedef struct opmint_byte_range {
  uintptr_t begin;
  uintptr_t count;
} opmint_byte_range;

static inline bool opmint_ranges_overlap(opmint_byte_range a, opmint_byte_range b) {
  return a.begin - b.begin < b.count || b.begin - a.begin < a.count;
}

// Runs the loop with the 0-d inputs, which `scalars` has a bit for, repeated in a buffer.
void opmint_loop_with_scalars(const opmint_context *context, const opmint_op *op, opmint_loop loop,
                              const opmint_arg *args, const opmint_tensor *output, void **data,
                              uint32_t scalars);

// For an elementwise op, whose inputs are 0-d or have the output's shape.
__attribute__((always_inline)) static inline bool opmint_try_fast_loop(
    const opmint_context *context, const opmint_op *op, const opmint_arg *args,
    const opmint_tensor *output) {
  const opmint_tensor *key = args[op->info.dtype_arg].as.tensor;
  if (!key || !output || !opmint_has_dtype(op->dtypes, key->dtype)) return false;
  const opmint_dtype dtype = key->dtype;
  const opmint_cpu_kernel *kernel = &op->cpu[context->isa][dtype];
  if (kernel->loop_dtype || output->dtype != opmint_output_dtype(op, 0, dtype)) {
    return false;
  }
  const int64_t count = opmint_small_count(output);
  const int64_t out_size = opmint_size_of(output->dtype);
  const opmint_byte_range out = {opmint_aligned_address(output, out_size),
                                 (uintptr_t)(count * out_size)};
  const int64_t work = opmint_size_of(dtype) * op->info.input_count + out_size + kernel->cost;
  if (!count || !out.begin || work * count >= 2 * OPMINT_WORK_PER_THREAD) return false;

  void *data[OPMINT_MAX_OPERANDS];
  uint32_t scalars = 0;
  data[op->info.input_count] = opmint_address(output);
  for (int64_t i = op->info.input_count; i--;) {
    const opmint_tensor *input = args[i].as.tensor;
    if (!input || input->dtype != opmint_input_dtype(op, i, dtype)) return false;
    const int64_t size = opmint_size_of(input->dtype);
    const opmint_byte_range in = {opmint_aligned_address(input, size), (uintptr_t)(count * size)};
    if (!in.begin) return false;
    data[i] = opmint_address(input);
    if (!opmint_same_layout(input, output)) {
      if (input->rank != 0) return false;
      scalars |= 1U << i;
    } else if (opmint_ranges_overlap(in, out) && (in.begin != out.begin || size != out_size)) {
      return false;
    }
  }
  if (op->info.arg_count > op->info.input_count) {
    if (opmint_check_attributes(op, args)) return false;
    if (op->saturate && opmint_dtypes[dtype].kind != OPMINT_KIND_FLOAT) return false;
    if (op->warn) op->warn(context, op, dtype, args);
  }
  if (!scalars) {
    kernel->loop(count, data, args);
    return true;
  }
  // The output must have its shape from an input that is not 0-d.
  const int like = op->output_rules->like;
  if (like < 0 ? scalars == (1U << op->info.input_count) - 1 : scalars >> like & 1) return false;
  opmint_loop_with_scalars(context, op, kernel->loop, args, output, data, scalars);
  return true;
}

// For any other op. Sets `status` if it returns true.
bool opmint_try_fast_job(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                         const opmint_tensor *output, opmint_status *status);

#endif
