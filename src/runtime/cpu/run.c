#include "runtime/cpu/run.h"

#include "runtime/context.h"
#include "runtime/cpu/map.h"
#include "runtime/pass_order.h"

static void run_loop(const opmint_job *job, const opmint_cpu_kernel *kernel) {
  const opmint_op *op = job->op;
  int input_count = op->info.input_count;
  opmint_dtype value_dtype = kernel->loop_dtype ? kernel->loop_dtype : job->dtype;
  const opmint_tensor *tensors[OPMINT_MAX_OPERANDS];
  opmint_dtype dtypes[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < input_count; i++) {
    tensors[i] = opmint_value_input(job, i);
    dtypes[i] = op->params[i].mask ? OPMINT_BOOL : value_dtype;
  }
  for (int i = 0; i < op->info.output_count; i++) {
    tensors[input_count + i] = job->outputs[i];
    dtypes[input_count + i] = op->output_rules[i].is_bool ? OPMINT_BOOL : value_dtype;
  }
  opmint_pass pass = {
      .context = job->context,
      .domain = &job->domain,
      .loop = kernel->loop,
      .args = job->args,
      .cost = kernel->cost,
      .input_count = input_count,
      .operand_count = input_count + op->info.output_count,
      .tensors = tensors,
      .dtypes = dtypes,
  };
  opmint_pass_order order =
      opmint_order_passes(&job->domain, tensors, input_count, pass.operand_count);
  bool sums = false;
  for (uint32_t outputs; (outputs = opmint_next_pass(&order, &sums));) {
    for (int i = input_count; i < pass.operand_count; i++) {
      tensors[i] = outputs >> i & 1 ? job->outputs[i - input_count] : NULL;
    }
    if (sums) {
      op->sum(&pass, dtypes[__builtin_ctz(outputs)]);
    } else {
      opmint_cpu_map(&pass);
    }
  }
}

opmint_status opmint_run_on_cpu(const opmint_job *job) {
  if (!opmint_has_work(job)) return OPMINT_OK;
  const opmint_cpu_kernel *kernel = &job->op->cpu[job->context->isa][job->dtype];
  if (kernel->run) return kernel->run(job);
  run_loop(job, kernel);
  return OPMINT_OK;
}
