#include "runtime/cpu/run.h"

#include "runtime/context.h"
#include "runtime/cpu/map.h"

// Runs `pass` for the outputs in `wanted`, which are all of full size or else a single smaller one.
static void run_pass(const opmint_job *job, const opmint_pass *pass, const opmint_tensor **outputs,
                     uint32_t wanted, uint32_t summed) {
  if (!wanted) return;
  for (int i = 0; i < job->op->info.output_count; i++) {
    outputs[i] = wanted >> i & 1 ? job->outputs[i] : NULL;
  }
  if (wanted & summed) {
    opmint_dtype values = pass->dtypes[pass->input_count + __builtin_ctz(wanted)];
    job->op->sum(pass, values);
  } else {
    opmint_cpu_map(pass);
  }
}

// One pass gives every full-size output, and each smaller one is summed in a pass of its own. At
// most one of these passes overwrites an input, and it goes last.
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
  uint32_t full = 0;
  uint32_t summed = 0;
  uint32_t last = 0;
  int64_t domain_count = opmint_count(&job->domain);
  for (int i = 0; i < op->info.output_count; i++) {
    dtypes[input_count + i] = op->output_rules[i].is_bool ? OPMINT_BOOL : value_dtype;
    int64_t count = job->outputs[i] ? opmint_count(job->outputs[i]) : 0;
    if (count == 0) continue;
    *(count == domain_count ? &full : &summed) |= 1U << i;
    if (count != domain_count && opmint_overwrites_an_input(job, job->outputs[i])) last = 1U << i;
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
  for (uint32_t rest = summed & ~last; rest; rest &= rest - 1) {
    run_pass(job, &pass, tensors + input_count, rest & -rest, summed);
  }
  run_pass(job, &pass, tensors + input_count, full, summed);
  run_pass(job, &pass, tensors + input_count, last, summed);
}

opmint_status opmint_run_on_cpu(const opmint_job *job) {
  if (!opmint_has_work(job)) return OPMINT_OK;
  const opmint_cpu_kernel *kernel = &job->op->cpu[job->context->isa][job->dtype];
  if (kernel->run) return kernel->run(job);
  run_loop(job, kernel);
  return OPMINT_OK;
}
