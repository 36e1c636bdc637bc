#include "runtime/dispatch/routes/run.h"

#include "runtime/device/op_lists.h"
#include "runtime/dispatch/plan/explain.h"
#include "runtime/dispatch/plan/route.h"
#include "runtime/dispatch/routes/composite_run.h"
#include "runtime/dispatch/routes/device_call.h"
#include "runtime/registry/attached_ops.h"

static void log_fallback(const opmint_job *job, const char *declined) {
  const opmint_context *context = job->context;
  if (!context->options.log) return;
  opmint_target target = opmint_find_target(context, job->device.generation);
  opmint_dtype_set bit = OPMINT_BIT(job->dtype);
  if (atomic_fetch_or(&opmint_list_entry_of(context, target, job->op)->logged, bit) & bit) return;
  char line[2048];
  const opmint_route_request request = opmint_request_of(job, declined);
  const opmint_route_decision decision = opmint_decide_route(&request);
  opmint_explain_decision(&request, &decision, &(opmint_text){line, sizeof line, 0});
  context->options.log(context->options.user, line);
}

opmint_status opmint_run_route(const opmint_job *job, opmint_route route) {
  opmint_op_counters *counters = opmint_counters_of(job->context, job->op);
  bool has_work = opmint_has_work(job);
  opmint_status status = OPMINT_OK;
  opmint_backend_error reason;
  const char *declined = NULL;
  if (has_work && route == OPMINT_ROUTE_NATIVE) {
    status = opmint_run_natively(job, &reason);
    if (status == OPMINT_NO_KERNEL) {
      declined = reason.text;
      status = opmint_choose_route(job, declined, &route);
    }
  }
  if (has_work && route == OPMINT_ROUTE_COMPOSITE) status = opmint_run_composite(job);
  if (has_work && route == OPMINT_ROUTE_FALLBACK) {
    uint64_t bytes = 0;
    log_fallback(job, declined);
    status = opmint_run_fallback(job, &bytes);
    counters->fallback_bytes += bytes;
  }
  if (status == OPMINT_OK && (!job->is_step || route == OPMINT_ROUTE_FALLBACK))
    counters->calls[route]++;
  return status;
}

opmint_status opmint_run_forced_route(const opmint_job *job, opmint_route route) {
  if (opmint_has_work(job)) OPMINT_TRY(opmint_run_composite(job));
  opmint_counters_of(job->context, job->op)->calls[route]++;
  return OPMINT_OK;
}
