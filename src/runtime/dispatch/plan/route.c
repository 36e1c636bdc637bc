#include "runtime/dispatch/plan/route.h"

#include "runtime/device/queue.h"
#include "runtime/dispatch/plan/explain.h"
#include "runtime/registry/attached_ops.h"
#include "runtime/registry/hooks.h"

opmint_status opmint_choose_route(const opmint_job *job, const char *declined,
                                  opmint_route *route) {
  if (!opmint_counters_of(job->context, job->op)) return opmint_refuse_unattached(job->op->table);
  // Opening comes first, because the route depends on what the hardware has.
  OPMINT_TRY(opmint_open_device(job->context, job->device, NULL));
  const opmint_route_request request = opmint_request_of(job, declined);
  const opmint_route_decision decision = opmint_decide_route(&request);
  *route = decision.route;
  if (*route != OPMINT_ROUTE_NONE) return OPMINT_OK;
  opmint_text error = opmint_begin_error();
  opmint_explain_decision(&request, &decision, &error);
  return OPMINT_NO_KERNEL;
}

static opmint_status route_to_cpu_kernel(const opmint_job *job, opmint_route *route) {
  *route = OPMINT_ROUTE_NATIVE;
  const opmint_route_request request = opmint_request_of(job, NULL);
  const opmint_route_check check = opmint_check_cpu_kernel(&request);
  if (check.availability == OPMINT_AVAILABLE) return OPMINT_OK;
  opmint_text error = opmint_begin_error();
  opmint_explain_no_cpu_kernel(&request, check, &error);
  return OPMINT_NO_KERNEL;
}

opmint_status opmint_choose_forced_route(const opmint_job *job, const char *declined,
                                         opmint_route *route) {
  if (job->op->table) return opmint_refuse_unattached(job->op->table);
  const opmint_route_request request = opmint_request_of(job, declined);
  *route = OPMINT_ROUTE_COMPOSITE;
  return opmint_has_cpu_composite(&request) ? OPMINT_OK : route_to_cpu_kernel(job, route);
}

opmint_status opmint_route_job(const opmint_job *job, opmint_route *route) {
  const opmint_hooks *hooks = opmint_hooks_for(job);
  if (hooks) return hooks->route(job, NULL, route);
  if (job->device.generation) return opmint_fail_unattached(job->device);
  return route_to_cpu_kernel(job, route);
}
