#include "runtime/dispatch/call/execute.h"

#include "runtime/cpu/run.h"
#include "runtime/registry/hooks.h"

static bool writes_to_result(const opmint_job *job, int index) {
  return job->storage[index] == OPMINT_STORAGE_ALLOCATED ||
         job->storage[index] == OPMINT_STORAGE_TEMPORARY;
}

static opmint_status run(opmint_call_plan *plan, opmint_tensor *const *outputs) {
  const opmint_job *job = &plan->job;
  const int count = job->op->info.output_count;
  for (int i = 0; i < count; i++) {
    if (writes_to_result(job, i))
      OPMINT_TRY(opmint_tensor_allocate(job->context, &job->results[i]));
  }
  bool is_cpu_kernel = !job->device.generation && plan->route == OPMINT_ROUTE_NATIVE;
  OPMINT_TRY(is_cpu_kernel ? opmint_run_on_cpu(job) : opmint_hooks_for(job)->run(job, plan->route));
  for (int i = 0; i < count; i++) {
    if (job->storage[i] != OPMINT_STORAGE_TEMPORARY) continue;
    OPMINT_TRY(opmint_tensor_copy(job->context, &job->results[i], outputs[i]));
  }
  return OPMINT_OK;
}

opmint_status opmint_execute(opmint_call_plan *plan, opmint_tensor *const *outputs) {
  const opmint_job *job = &plan->job;
  const opmint_status status = run(plan, outputs);
  for (int i = 0; i < job->op->info.output_count; i++) {
    if (status == OPMINT_OK && job->storage[i] == OPMINT_STORAGE_ALLOCATED) {
      *outputs[i] = job->results[i];
    } else if (writes_to_result(job, i)) {
      opmint_tensor_free(job->context, &job->results[i]);
    }
  }
  return status;
}
