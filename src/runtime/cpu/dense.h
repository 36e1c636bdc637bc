// The short cut for the commonest call: a small one with one output, on row-major CPU tensors.
// It refuses nothing; what it does not take goes the full way.
#ifndef OPMINT_RUNTIME_CPU_DENSE_H
#define OPMINT_RUNTIME_CPU_DENSE_H

#include "runtime/context.h"
#include "runtime/job.h"
#include "runtime/threads.h"

// The count of a small, row-major tensor; else 0.
static inline int64_t opmint_small_count(const opmint_tensor *tensor) {
  if ((uint32_t)tensor->rank > OPMINT_MAX_RANK) return 0;
  int64_t count = 1;
  for (int64_t d = tensor->rank; d--;) {
    int64_t extent = tensor->shape[d];
    if (extent == 1) continue;
    if (tensor->strides[d] != count || (uint64_t)extent > OPMINT_WORK_PER_THREAD) return 0;
    count *= extent;
    if (count > OPMINT_WORK_PER_THREAD) return 0;
  }
  return count;
}

static inline bool opmint_lies_like(const opmint_tensor *tensor, const opmint_tensor *model) {
  if (tensor->rank != model->rank) return false;
  for (int64_t d = model->rank; d--;) {
    int64_t extent = tensor->shape[d];
    if (extent != model->shape[d]) return false;
    if (extent != 1 && tensor->strides[d] != model->strides[d]) return false;
  }
  return true;
}

// The address of a CPU tensor's aligned data, or else 0. Huge offsets are left to the full checks.
static inline uintptr_t opmint_aligned_address(const opmint_tensor *tensor, int64_t size) {
  uintptr_t address = (uintptr_t)tensor->data + (uintptr_t)tensor->byte_offset;
  uintptr_t faults = (uintptr_t)tensor->device.generation | (uint64_t)tensor->byte_offset >> 48 |
                     (address & (uintptr_t)(size - 1));
  return faults || !tensor->data ? 0 : address;
}

typedef struct opmint_bytes {
  uintptr_t begin;
  uintptr_t count;
} opmint_bytes;

static inline bool opmint_bytes_meet(opmint_bytes a, opmint_bytes b) {
  return a.begin - b.begin < b.count || b.begin - a.begin < a.count;
}

// Runs the loop with the inputs in `scalars` repeated in a buffer.
void opmint_loop_with_scalars(const opmint_context *context, const opmint_op *op, opmint_loop loop,
                              const opmint_arg *args, const opmint_tensor *output, void **data,
                              uint32_t scalars);

// For an elementwise op, whose inputs are 0-d or have the output's shape.
__attribute__((always_inline)) static inline bool opmint_try_dense_loop(
    const opmint_context *context, const opmint_op *op, const opmint_arg *args,
    const opmint_tensor *output) {
  const opmint_tensor *key = args[op->info.dtype_arg].as.tensor;
  if (!key || !output || !opmint_has_dtype(op->dtypes, key->dtype)) return false;
  const opmint_dtype dtype = key->dtype;
  const opmint_cpu_kernel *kernel = &op->cpu[context->isa][dtype];
  if (kernel->loop_dtype || output->dtype != (op->output_rules->is_bool ? OPMINT_BOOL : dtype)) {
    return false;
  }
  const int64_t count = opmint_small_count(output);
  const int64_t out_size = opmint_size_of(output->dtype);
  const opmint_bytes out = {opmint_aligned_address(output, out_size),
                            (uintptr_t)(count * out_size)};
  const int64_t work = opmint_size_of(dtype) * op->info.input_count + out_size + kernel->cost;
  if (!count || !out.begin || work * count >= 2 * OPMINT_WORK_PER_THREAD) return false;

  void *data[OPMINT_MAX_OPERANDS];
  uint32_t scalars = 0;
  data[op->info.input_count] = opmint_address(output);
  for (int64_t i = op->info.input_count; i--;) {
    const opmint_tensor *input = args[i].as.tensor;
    if (!input || input->dtype != (op->params[i].mask ? OPMINT_BOOL : dtype)) return false;
    const int64_t size = opmint_size_of(input->dtype);
    const opmint_bytes in = {opmint_aligned_address(input, size), (uintptr_t)(count * size)};
    if (!in.begin) return false;
    data[i] = opmint_address(input);
    if (!opmint_lies_like(input, output)) {
      if (input->rank != 0) return false;
      scalars |= 1U << i;
    } else if (opmint_bytes_meet(in, out) && (in.begin != out.begin || size != out_size)) {
      return false;
    }
  }
  if (op->info.arg_count > op->info.input_count && opmint_check_attributes(op, args)) return false;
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
bool opmint_try_dense_job(opmint_context *context, const opmint_op *op, const opmint_arg *args,
                          const opmint_tensor *output, opmint_status *status);

#endif
