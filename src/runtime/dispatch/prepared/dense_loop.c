#include "runtime/dispatch/prepared/dense_loop.h"

#include "runtime/dispatch/call/fast_path.h"

// Whether the loop can read or write the tensor where it lies.
static bool is_dense(const opmint_tensor *tensor, const opmint_job *job) {
  return opmint_same_shape(tensor, &job->domain) && opmint_is_row_major(tensor);
}

// False if an operand needs the map driver. `scalars` gets the inputs that must be repeated.
static bool has_plain_operands(const opmint_job *job, uint32_t *scalars) {
  opmint_operands operands;
  opmint_list_operands(job->op, job->args, job->outputs, &operands);
  bool is_complete = job->op->info.output_count == 1;
  for (int i = 0; i < operands.count; i++) {
    const opmint_tensor *tensor = operands.at[i].tensor;
    is_complete &= tensor != NULL;
    if (!tensor) continue;
    if (tensor->dtype != opmint_loop_dtype(&operands.at[i], job->dtype)) return false;
    if (is_dense(tensor, job)) continue;
    if (i >= operands.input_count || opmint_count(tensor) != 1) return false;
    if (opmint_count(&job->domain) > 1) *scalars |= 1U << i;
  }
  return is_complete || !*scalars;
}

static void plan_checks(opmint_prepared_call *prepared, size_t index) {
  opmint_dense_loop *loop = &prepared->loop;
  const uintptr_t bytes = prepared->operands[index].bytes;
  if (!bytes) {  // it is not read, so every address passes
    loop->first_overlap[index] = loop->in_place[index] = UINTPTR_MAX;
    return;
  }
  const uintptr_t size = (uintptr_t)opmint_size_of(prepared->tensors[index].dtype);
  loop->fault_bits[index] = ~(UINTPTR_MAX >> 1) | (size - 1);
  loop->first_overlap[index] = -(bytes + loop->output_bytes - 1);
  // A loop with several outputs may store one before it has read all that the next one needs.
  const bool has_one_output = prepared->input_count + 1 == prepared->operand_count;
  loop->in_place[index] = has_one_output && bytes == loop->output_bytes ? -bytes : 0;
}

void opmint_plan_dense_loop(opmint_prepared_call *prepared) {
  const opmint_job *job = &prepared->plan.job;
  const opmint_op *op = job->op;
  if (job->device.generation || !op->info.elementwise || prepared->op->info.invokes) return;
  const opmint_cpu_kernel *kernel = &op->cpu[job->context->isa][job->dtype];
  const int64_t count = opmint_count(&job->domain);
  uint32_t scalars = 0;
  if (kernel->run || kernel->loop_dtype || !opmint_has_work(job) || !count ||
      count > OPMINT_WORK_PER_THREAD || !has_plain_operands(job, &scalars))
    return;
  int64_t work = kernel->cost * count;
  for (size_t i = 0; i < prepared->operand_count; i++) work += (int64_t)prepared->operands[i].bytes;
  if (work >= 2 * OPMINT_WORK_PER_THREAD) return;

  opmint_dense_loop *loop = &prepared->loop;
  *loop = (opmint_dense_loop){.function = kernel->loop, .count = count, .scalars = scalars};
  loop->output_bytes = prepared->operands[prepared->operand_count - 1].bytes;
  loop->is_direct = !scalars && op->info.output_count == 1 &&
                    prepared->input_count == (size_t)op->info.input_count;
  for (size_t i = 0; i < prepared->operand_count; i++) {
    plan_checks(prepared, i);
    loop->is_direct &= prepared->operands[i].bytes && !prepared->tensors[i].byte_offset;
  }
}

// opmint_suit_dense_loop() looks only at the last output.
static bool are_other_outputs_apart(const opmint_prepared_call *prepared, void *const *addresses) {
  for (size_t i = prepared->input_count; i + 1 < prepared->operand_count; i++) {
    const opmint_byte_range output = {(uintptr_t)addresses[i], prepared->operands[i].bytes};
    for (size_t j = 0; j < i; j++) {
      const opmint_byte_range other = {(uintptr_t)addresses[j], prepared->operands[j].bytes};
      if (other.count && opmint_ranges_overlap(output, other)) return false;
    }
  }
  return true;
}

bool opmint_try_dense_loop(const opmint_prepared_call *prepared, const opmint_context *context,
                           void *const *addresses) {
  const opmint_dense_loop *loop = &prepared->loop;
  if (!opmint_suit_dense_loop(loop, addresses, prepared->operand_count) ||
      !are_other_outputs_apart(prepared, addresses))
    return false;
  const opmint_job *job = &prepared->plan.job;
  const opmint_op_info *info = &job->op->info;
  void *data[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < info->input_count + info->output_count; i++) data[i] = NULL;
  for (size_t i = 0; i < prepared->operand_count; i++) {
    const opmint_prepared_operand *operand = &prepared->operands[i];
    const size_t before = i < prepared->input_count ? 0 : (size_t)info->input_count;
    if (operand->bytes) data[before + operand->position] = addresses[i];
  }
  if (loop->scalars) {
    opmint_loop_with_scalars(context, job->op, loop->function, job->args, job->outputs[0], data,
                             loop->scalars);
  } else {
    loop->function(loop->count, data, job->args);
  }
  return true;
}
