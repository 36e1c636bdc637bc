#include "runtime/route.h"

#include <string.h>

#include "runtime/device/backends.h"
#include "runtime/device/black_list.h"
#include "runtime/extension.h"
#include "runtime/hooks.h"

typedef struct request {
  const opmint_context *context;  // or NULL
  const opmint_op *op;
  opmint_device device;
  opmint_dtype dtype;
  opmint_dtype_set needed;   // what must be registered: `dtype`, and that of a cast's result
  opmint_dtype_set touched;  // what the hardware must handle
  const char *declined;
  bool is_step;
} request;

opmint_dtype_set opmint_op_dtypes(const opmint_context *context, const opmint_op *op,
                                  opmint_device device) {
  if (!op) return 0;
  op = opmint_resolve(opmint_in_force(context, op));
  return device.generation ? opmint_listed_dtypes(context, device.generation, op) : op->dtypes;
}

static void explain_registered(const opmint_op *op, const char *where, opmint_dtype_set registered,
                               opmint_dtype_set needed, opmint_text *why) {
  opmint_append(why, "%s has no %s kernel for ", where, op->info.name);
  opmint_append_dtypes(why, needed & ~registered);
  opmint_append(why, " (registered: %s", registered ? "" : "nothing");
  opmint_append_dtypes(why, registered);
  opmint_append(why, ").");
}

static bool runs_on_cpu(const request *call, opmint_text *why) {
  const opmint_op *op = call->op;
  opmint_dtype_set missing = call->needed & ~op->dtypes;
  opmint_dtype_set excluded = missing & op->excluded;
  if (!missing && op->converts) excluded = call->touched & ~opmint_convertible;
  if (excluded) {
    opmint_append(why, "this build excluded %s for ", missing ? op->info.name : "the conversions");
    opmint_append_dtypes(why, excluded);
    opmint_append(why, "; add the call to its OPMINT_SELECT.");
  }
  if (excluded || !missing) return !excluded;
  explain_registered(op, "cpu", op->dtypes, call->needed, why);
  opmint_append(why, " To add it, give %s in %s the line `dtypes : [", op->info.name, op->file);
  opmint_append_dtypes(why, op->dtypes | op->excluded | call->needed);
  opmint_append(why, "]`.");
  return false;
}

static bool runs_natively(const request *call, opmint_text *why) {
  const opmint_op *op = call->op;
  const char *device = call->device.generation->name;
  opmint_dtype_set listed = opmint_listed_dtypes(call->context, call->device.generation, op);
  opmint_dtype_set lacking = call->touched & opmint_unavailable_dtypes(call->context, call->device);
  if (call->needed & ~listed) {
    if (!why || call->needed & op->excluded) return false;  // the CPU's reason says it all
    explain_registered(op, device, listed, call->needed, why);
    if (op->excluded) {  // then `listed` is only a part of the row
      opmint_append(why, " To add it, add the dtype to its row in the op list. ");
      return false;
    }
    opmint_append(why, " To add it, give %s in the op list the line `%s: [",
                  strchr(device, ':') + 1, opmint_listed_name(call->context, call->device, op));
    opmint_append_dtypes(why, listed | call->needed);
    opmint_append(why, "]`. ");
  } else if (opmint_is_black_listed(call->context, op)) {
    opmint_append(why, "%s lists %s, but XPU_BLACK_LIST keeps it off the device. ", device,
                  op->info.name);
  } else if (lacking) {
    opmint_append(why, "%s lists %s, but on this hardware its kernels are unavailable for ", device,
                  op->info.name);
    opmint_append_dtypes(why, lacking);
    opmint_append(why, ". ");
  } else if (call->declined) {
    opmint_append(why, "%s declined this call of %s: %s. ", device, op->info.name, call->declined);
  } else {
    opmint_append(why, "%s lists %s for %s, so the device's own kernel runs.", device,
                  op->info.name, opmint_show_dtype(call->dtype));
    return true;
  }
  return false;
}

static bool has_own_kernel(const request *call, const opmint_op *op, opmint_dtype_set dtypes) {
  request step = {call->context, op, call->device, OPMINT_DTYPE_NONE, dtypes, dtypes, NULL, true};
  return call->device.generation ? runs_natively(&step, NULL) : runs_on_cpu(&step, NULL);
}

// Steps that only move bools keep their bytes, where a fused loop gives 0 or 1.
static bool moves_bools(const request *call) {
  for (int i = 0; call->dtype == OPMINT_BOOL && i < call->op->info.output_count; i++) {
    if (!call->op->output_rules[i].is_bool) return true;
  }
  return false;
}

static bool runs_as_composite(const request *call, opmint_text *why) {
  const opmint_composite *composite = call->op->composite;
  if (!composite || call->is_step || !opmint_has_dtype(call->op->dtypes, call->dtype)) return false;
  if (moves_bools(call)) return false;
  opmint_need need;
  for (int i = 0; opmint_composite_need(composite, call->dtype, i, &need); i++) {
    if (!need.dtypes) continue;
    if (need.op == call->op && need.dtypes == call->needed) return false;  // it is a primitive
    if (need.op && has_own_kernel(call, need.op, need.dtypes)) continue;
    opmint_append(why, "Its composite needs %s for ", need.name);
    opmint_append_dtypes(why, need.dtypes);
    opmint_append(why, ", which is not native. ");
    return false;
  }
  opmint_append(why, "The call runs as a composite of native ops:");
  if (why) opmint_describe_composite(call->op, call->dtype, why);
  return true;
}

static opmint_route choose(const request *call, opmint_route first, opmint_text *why) {
  bool forced = call->context && call->context->options.force_composite;
  if (forced && runs_as_composite(call, NULL)) {
    runs_as_composite(call, why);
    return OPMINT_ROUTE_COMPOSITE;
  }
  if (!call->device.generation) {
    if (!runs_on_cpu(call, why)) return OPMINT_ROUTE_NONE;
    if (why) {
      opmint_append(why, "%s lists %s for %s, so the cpu's %s kernel runs.", call->op->file,
                    call->op->info.name, opmint_show_dtype(call->dtype),
                    opmint_context_isa(call->context));
    }
    return OPMINT_ROUTE_NATIVE;
  }
  if (runs_natively(call, why) && first == OPMINT_ROUTE_NATIVE) return OPMINT_ROUTE_NATIVE;
  if (runs_as_composite(call, why)) return OPMINT_ROUTE_COMPOSITE;
  if (!runs_on_cpu(call, why)) return OPMINT_ROUTE_NONE;
  if (call->context && call->context->options.fallback == OPMINT_FALLBACK_FORBID) {
    opmint_append(why, "Fallback to the cpu is forbidden.");
    return OPMINT_ROUTE_NONE;
  }
  opmint_append(why, "The call falls back to the cpu.");
  return OPMINT_ROUTE_FALLBACK;
}

static request request_of(const opmint_job *job, const char *declined) {
  const opmint_op *op = job->op;
  opmint_dtype_set needed = OPMINT_BIT(job->dtype);
  if (op->result_dtype_arg >= 0) needed |= OPMINT_BIT(job->args[op->result_dtype_arg].as.dtype);
  opmint_dtype_set touched = needed;
  for (int i = 0; i < op->info.output_count; i++) touched |= OPMINT_BIT(job->results[i].dtype);
  return (request){job->context, op,      job->device, job->dtype,
                   needed,       touched, declined,    job->is_step};
}

opmint_status opmint_choose_route(const opmint_job *job, opmint_route first, const char *declined,
                                  opmint_route *route) {
  if (!opmint_state_of(job->context, job->op)) return opmint_refuse_unattached(job->op->table);
  // Opening comes first, because the hardware has a say in the route.
  OPMINT_TRY(opmint_open_device(job->context, job->device, NULL));
  request call = request_of(job, declined);
  *route = choose(&call, first, NULL);
  if (*route != OPMINT_ROUTE_NONE) return OPMINT_OK;
  opmint_text error = opmint_begin_error();
  choose(&call, first, &error);
  return OPMINT_NO_KERNEL;
}

bool opmint_cpu_has_kernel(const opmint_job *job) {
  request call = request_of(job, NULL);
  return runs_on_cpu(&call, NULL);
}

opmint_status opmint_route_job(const opmint_job *job, opmint_route first, const char *declined,
                               opmint_route *route) {
  const opmint_hooks *hooks = opmint_hooks_for(job);
  if (hooks) return hooks->route(job, first, declined, route);
  if (job->device.generation) return opmint_fail_unattached(job->device);
  *route = OPMINT_ROUTE_NATIVE;
  if (opmint_cpu_has_kernel(job)) return OPMINT_OK;
  request call = request_of(job, declined);
  opmint_text error = opmint_begin_error();
  runs_on_cpu(&call, &error);
  return OPMINT_NO_KERNEL;
}

void opmint_explain_job(const opmint_job *job, const char *declined, opmint_text *text) {
  request call = request_of(job, declined);
  choose(&call, OPMINT_ROUTE_NATIVE, text);
}

opmint_route opmint_explain(const opmint_context *context, const opmint_op *op, opmint_dtype dtype,
                            opmint_device device, char *text, size_t size) {
  opmint_text why = {text, text ? size : 0, 0};
  if (!op || !opmint_is_dtype(dtype)) {
    opmint_append(&why, "There is no such %s.", op ? "dtype" : "op");
    return OPMINT_ROUTE_NONE;
  }
  op = opmint_in_force(context, op);
  if (op->info.invokes) {
    opmint_append(&why, "%s invokes %s. ", op->info.name, op->info.invokes->info.name);
  }
  request call = {context,           opmint_resolve(op), device, dtype,
                  OPMINT_BIT(dtype), OPMINT_BIT(dtype),  NULL,   false};
  return choose(&call, OPMINT_ROUTE_NATIVE, why.size ? &why : NULL);
}

bool opmint_supports(const opmint_context *context, const opmint_op *op, opmint_dtype dtype,
                     opmint_device device) {
  return opmint_explain(context, op, dtype, device, NULL, 0) == OPMINT_ROUTE_NATIVE;
}
