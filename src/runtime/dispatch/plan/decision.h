// Which route a call takes, and what stands in the way of the others, as data.
#ifndef OPMINT_RUNTIME_DISPATCH_PLAN_DECISION_H
#define OPMINT_RUNTIME_DISPATCH_PLAN_DECISION_H

#include "runtime/registry/job.h"

// All that a route depends on.
typedef struct opmint_route_request {
  const opmint_context *context;  // or NULL
  const opmint_op *op;            // never one that invokes another
  opmint_device device;
  opmint_dtype dtype;
  opmint_dtype_set needed;   // what must be registered: `dtype`, and that of a cast's result
  opmint_dtype_set touched;  // what the hardware must handle
  const char *declined;      // why the backend would not run this call, or NULL
  bool is_step;
} opmint_route_request;

typedef enum opmint_availability {
  OPMINT_NOT_CONSIDERED,
  OPMINT_AVAILABLE,
  OPMINT_UNREGISTERED,          // neither the YAML nor the op list names the dtype
  OPMINT_EXCLUDED,              // a selective build left the kernel out
  OPMINT_CONVERSIONS_EXCLUDED,  // or the conversions that it needs
  OPMINT_BLACK_LISTED,
  OPMINT_LACKS_HARDWARE,
  OPMINT_DECLINED,
  OPMINT_LACKS_STEP,  // a composite calls an op that has no kernel there
} opmint_availability;

typedef struct opmint_route_check {
  opmint_availability availability;
  opmint_dtype_set dtypes;  // those in the way; for OPMINT_UNREGISTERED, those that are registered
  const char *step;         // for OPMINT_LACKS_STEP, the op's name
} opmint_route_check;

typedef struct opmint_route_decision {
  opmint_route route;
  opmint_route_check device_kernel;
  opmint_route_check composite;
  opmint_route_check cpu_kernel;  // if it is available and the route is none, fallback is forbidden
} opmint_route_decision;

static inline opmint_route_request opmint_request_of(const opmint_job *job, const char *declined) {
  const opmint_op *op = job->op;
  opmint_dtype_set needed = OPMINT_BIT(job->dtype);
  if (op->result_dtype_arg >= 0) needed |= OPMINT_BIT(job->args[op->result_dtype_arg].as.dtype);
  opmint_dtype_set touched = needed;
  for (int i = 0; i < op->info.output_count; i++) touched |= OPMINT_BIT(job->results[i].dtype);
  return (opmint_route_request){job->context, op,      job->device, job->dtype,
                                needed,       touched, declined,    job->is_step};
}

opmint_route_decision opmint_decide_route(const opmint_route_request *request);

// The one check that a plain CPU call needs. It reaches no code for devices or composites.
opmint_route_check opmint_check_cpu_kernel(const opmint_route_request *request);

// Whether the CPU can run the op's composite. It reaches no code for devices.
bool opmint_has_cpu_composite(const opmint_route_request *request);

#endif
