#include "runtime/dispatch/plan/decision.h"

#include "runtime/device/black_list.h"
#include "runtime/device/op_lists.h"
#include "runtime/registry/composite.h"

static opmint_route_check outcome(opmint_availability availability, opmint_dtype_set dtypes) {
  return (opmint_route_check){availability, dtypes, NULL};
}

static bool is_available(opmint_route_check check) {
  return check.availability == OPMINT_AVAILABLE;
}

opmint_route_check opmint_check_cpu_kernel(const opmint_route_request *request) {
  const opmint_op *op = request->op;
  const opmint_dtype_set missing = request->needed & ~op->dtypes;
  if (missing & op->excluded) return outcome(OPMINT_EXCLUDED, missing & op->excluded);
  if (missing) return outcome(OPMINT_UNREGISTERED, op->dtypes);
  const opmint_dtype_set unconverted = op->converts ? request->touched & ~opmint_convertible : 0;
  return outcome(unconverted ? OPMINT_CONVERSIONS_EXCLUDED : OPMINT_AVAILABLE, unconverted);
}

static opmint_route_check check_device_kernel(const opmint_route_request *request) {
  const opmint_context *context = request->context;
  const opmint_op *op = request->op;
  const opmint_dtype_set listed = opmint_listed_dtypes(context, request->device.generation, op);
  if (request->needed & ~listed) {
    const opmint_dtype_set excluded = request->needed & op->excluded;
    return excluded ? outcome(OPMINT_EXCLUDED, excluded) : outcome(OPMINT_UNREGISTERED, listed);
  }
  if (opmint_is_black_listed(context, op)) return outcome(OPMINT_BLACK_LISTED, 0);
  const opmint_dtype_set lacking =
      request->touched & opmint_unavailable_dtypes(context, request->device);
  if (lacking) return outcome(OPMINT_LACKS_HARDWARE, lacking);
  return outcome(request->declined ? OPMINT_DECLINED : OPMINT_AVAILABLE, 0);
}

typedef opmint_route_check (*kernel_check)(const opmint_route_request *request);

static bool has_kernel(const opmint_route_request *request, opmint_requirement required,
                       kernel_check check) {
  const opmint_route_request step = {.context = request->context,
                                     .op = required.op,
                                     .device = request->device,
                                     .needed = required.dtypes,
                                     .touched = required.dtypes,
                                     .is_step = true};
  return required.op && is_available(check(&step));
}

// Steps that only move bools keep their bytes, where a fused loop gives 0 or 1.
static bool moves_bools(const opmint_route_request *request) {
  for (int i = 0; request->dtype == OPMINT_BOOL && i < request->op->info.output_count; i++) {
    if (!request->op->output_rules[i].is_bool) return true;
  }
  return false;
}

static opmint_route_check check_composite(const opmint_route_request *request, kernel_check check) {
  const opmint_op *op = request->op;
  if (!op->composite || request->is_step || !opmint_has_dtype(op->dtypes, request->dtype) ||
      moves_bools(request)) {
    return outcome(OPMINT_NOT_CONSIDERED, 0);
  }
  opmint_requirement required;
  for (int i = 0; opmint_composite_requirement(op->composite, request->dtype, i, &required); i++) {
    if (!required.dtypes) continue;
    bool is_primitive = required.op == op && required.dtypes == request->needed;
    if (is_primitive) return outcome(OPMINT_NOT_CONSIDERED, 0);
    if (!has_kernel(request, required, check))
      return (opmint_route_check){OPMINT_LACKS_STEP, required.dtypes, required.name};
  }
  return outcome(OPMINT_AVAILABLE, 0);
}

bool opmint_has_cpu_composite(const opmint_route_request *request) {
  return is_available(check_composite(request, opmint_check_cpu_kernel));
}

// Fills in the checks that it makes on its way.
static opmint_route first_available(const opmint_route_request *request,
                                    opmint_route_decision *decision) {
  const opmint_context *context = request->context;
  const kernel_check check =
      request->device.generation ? check_device_kernel : opmint_check_cpu_kernel;
  if (context && context->options.force_composite &&
      is_available(check_composite(request, check))) {
    decision->composite = outcome(OPMINT_AVAILABLE, 0);
    return OPMINT_ROUTE_COMPOSITE;
  }
  if (request->device.generation) {
    decision->device_kernel = check_device_kernel(request);
    if (is_available(decision->device_kernel)) return OPMINT_ROUTE_NATIVE;
    decision->composite = check_composite(request, check);
    if (is_available(decision->composite)) return OPMINT_ROUTE_COMPOSITE;
  }
  decision->cpu_kernel = opmint_check_cpu_kernel(request);
  if (!is_available(decision->cpu_kernel)) return OPMINT_ROUTE_NONE;
  if (!request->device.generation) return OPMINT_ROUTE_NATIVE;
  bool is_forbidden = context && context->options.fallback == OPMINT_FALLBACK_FORBID;
  return is_forbidden ? OPMINT_ROUTE_NONE : OPMINT_ROUTE_FALLBACK;
}

opmint_route_decision opmint_decide_route(const opmint_route_request *request) {
  opmint_route_decision decision = {.route = OPMINT_ROUTE_NONE};
  decision.route = first_available(request, &decision);
  return decision;
}
