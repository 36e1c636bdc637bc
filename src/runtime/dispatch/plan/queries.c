// The public queries about where an op runs.
#include "runtime/device/op_lists.h"
#include "runtime/dispatch/plan/explain.h"
#include "runtime/registry/lookup.h"

opmint_dtype_set opmint_op_dtypes(const opmint_context *context, const opmint_op *op,
                                  opmint_device device) {
  if (!op) return 0;
  op = opmint_resolve(opmint_effective_op(context, op));
  return device.generation ? opmint_listed_dtypes(context, device.generation, op) : op->dtypes;
}

opmint_route opmint_explain(const opmint_context *context, const opmint_op *op, opmint_dtype dtype,
                            opmint_device device, char *text, size_t size) {
  opmint_text why = {text, text ? size : 0, 0};
  if (!op || !opmint_is_dtype(dtype)) {
    opmint_append(&why, "There is no such %s.", op ? "dtype" : "op");
    return OPMINT_ROUTE_NONE;
  }
  op = opmint_effective_op(context, op);
  if (op->info.invokes) {
    opmint_append(&why, "%s invokes %s. ", op->info.name, op->info.invokes->info.name);
  }
  const opmint_route_request request = {.context = context,
                                        .op = opmint_resolve(op),
                                        .device = device,
                                        .dtype = dtype,
                                        .needed = OPMINT_BIT(dtype),
                                        .touched = OPMINT_BIT(dtype)};
  const opmint_route_decision decision = opmint_decide_route(&request);
  if (why.size) opmint_explain_decision(&request, &decision, &why);
  return decision.route;
}

bool opmint_supports(const opmint_context *context, const opmint_op *op, opmint_dtype dtype,
                     opmint_device device) {
  return opmint_explain(context, op, dtype, device, NULL, 0) == OPMINT_ROUTE_NATIVE;
}
