#include "cli/compare/stated_accuracy.h"

#include <string.h>

#include "cli/reference/formulas.h"
#include "runtime/device/inspect.h"
#include "runtime/registry/composite.h"

const opmint_stated_accuracy *statement_at(const opmint_context *context, opmint_device device,
                                           int index, const opmint_op **op, bool *applies) {
  const opmint_generation *own = NULL;
  const opmint_backend *backend =
      device.generation ? opmint_backend_of(context, device.generation, &own) : NULL;
  if (!backend || (size_t)index >= backend->accuracy_count) return NULL;
  const opmint_stated_accuracy *stated = &backend->accuracy[index];
  *op = opmint_op_of_row(context, own, stated->op);
  *applies = !stated->generation || strcmp(stated->generation, own->name) == 0;
  return stated;
}

bool may_state_error(const opmint_op *op) {
  int axis_arg = -1;
  return op->info.formula || op->info.approximate || op->result_dtype_arg >= 0 ||
         find_formula(op, &axis_arg);
}

static stated_limits limits_of_kernel(const opmint_context *context, opmint_device device,
                                      const opmint_op *op, opmint_dtype dtype) {
  const opmint_stated_accuracy *stated = NULL;
  const opmint_op *named = NULL;
  bool applies = false;
  for (int i = 0; (stated = statement_at(context, device, i, &named, &applies)); i++) {
    if (!applies || !named || named != op || !opmint_dtype_in(dtype, stated->dtypes)) continue;
    const error_bound bound = {stated->ulps, stated->absolute};
    return (stated_limits){i, may_state_error(op) ? bound : (error_bound){0}, stated->differs_at};
  }
  return (stated_limits){.statement = -1};
}

stated_limits find_stated_limits(const opmint_context *context, opmint_device device,
                                 const opmint_op *op, opmint_dtype dtype, opmint_route route) {
  op = opmint_resolve(op);
  if (route == OPMINT_ROUTE_NATIVE) return limits_of_kernel(context, device, op, dtype);
  stated_limits loosest = {.statement = -1};
  if (route != OPMINT_ROUTE_COMPOSITE || !op->composite) return loosest;
  const opmint_dtype computed = opmint_describe_dtype(dtype)->computed;
  for (int i = 0; i < op->composite->step_count; i++) {
    const opmint_step *step = &op->composite->steps[i];
    if (!opmint_is_call(step)) continue;
    const stated_limits own = limits_of_kernel(context, device, opmint_resolve(step->op),
                                               step->dtype ? step->dtype : computed);
    loosest.bound.ulps = fmax(loosest.bound.ulps, own.bound.ulps);
    loosest.bound.absolute = fmax(loosest.bound.absolute, own.bound.absolute);
    loosest.differs_at |= own.differs_at;
  }
  return loosest;
}

tolerance widen_tolerance(tolerance allowed, error_bound bound, opmint_dtype dtype, double scale) {
  if (!is_stated(bound) || !opmint_describe_dtype(dtype)->precision) return allowed;
  const double relative = bound.ulps * machine_epsilon(dtype);
  allowed.exact = false;
  allowed.relative += relative;
  allowed.absolute += bound.absolute + bound.ulps * smallest_subnormal(dtype) + relative * scale;
  return allowed;
}
