#include "runtime/dispatch/plan/plan.h"

#include "runtime/dispatch/plan/infer.h"
#include "runtime/dispatch/plan/outputs.h"
#include "runtime/dispatch/plan/route.h"

opmint_status opmint_plan_call(opmint_call_plan *plan, opmint_context *context, const opmint_op *op,
                               const opmint_arg *args, opmint_tensor *const *outputs,
                               bool is_step) {
  OPMINT_TRY(opmint_infer_job(&plan->job, &plan->storage, context, op, args, outputs));
  plan->job.is_step = is_step;
  OPMINT_TRY(opmint_bind_outputs(&plan->job, outputs));
  OPMINT_TRY(opmint_route_job(&plan->job, &plan->route));
  opmint_job *job = &plan->job;
  if (job->op->warn && !is_step) job->op->warn(context, job->op, job->dtype, job->args);
  if (job->op->saturate) {
    job->op->saturate(job->op, job->dtype, job->args, plan->storage.args);
    job->args = plan->storage.args;
  }
  return OPMINT_OK;
}
