#include "runtime/cpu/run.h"

#include "runtime/base/context.h"
#include "runtime/cpu/drivers/map.h"
#include "runtime/registry/pass_order.h"

static void run_loop(const opmint_job *job, const opmint_cpu_kernel *kernel) {
  opmint_operands operands;
  opmint_list_operands(job->op, job->args, job->outputs, &operands);
  const opmint_dtype value_dtype = kernel->loop_dtype ? kernel->loop_dtype : job->dtype;
  const opmint_tensor *tensors[OPMINT_MAX_OPERANDS];
  opmint_dtype dtypes[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < operands.count; i++)
    dtypes[i] = opmint_loop_dtype(&operands.at[i], value_dtype);
  const opmint_pass pass = {
      .context = job->context,
      .domain = &job->domain,
      .loop = kernel->loop,
      .args = job->args,
      .cost = kernel->cost,
      .input_count = operands.input_count,
      .operand_count = operands.count,
      .tensors = tensors,
      .dtypes = dtypes,
  };
  opmint_pass_order order;
  opmint_order_passes(&operands, &job->domain, &order);
  for (int i = 0; i < order.count; i++) {
    const int summed = order.passes[i];
    opmint_select_operands(&operands, &job->domain, summed, tensors);
    if (summed == OPMINT_FULL_SIZE_PASS) {
      opmint_cpu_map(&pass);
    } else {
      job->op->sum(&pass, dtypes[summed]);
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
