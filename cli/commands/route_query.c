#include "cli/commands/route_query.h"

#include "cli/common/lookup.h"
#include "cli/common/output.h"
#include "cli/common/registry.h"

bool query_route(const command_line *cmdline, route_query *query) {
  opmint_context *context = cmdline->context;
  const char *device_name = cmdline->operands[2] ? cmdline->operands[2] : cmdline->device;
  if (!lookup_op(context, cmdline->operands[0], &query->op) ||
      !lookup_dtype(cmdline->operands[1], &query->dtype) ||
      !lookup_device(context, device_name, &query->device)) {
    return false;
  }
  // A device that opens may lack some dtypes. If it does not open, the op list answers alone.
  (void)opmint_open_device(context, query->device, NULL);
  static char reason[256 * 1024];
  query->route =
      opmint_explain(context, query->op, query->dtype, query->device, reason, sizeof reason);
  query->reason = reason;
  return true;
}

void print_route_json(const route_query *query) {
  print_json(json_pack("{ss ss ss sb ss so}", "op", opmint_describe_op(query->op)->name, "dtype",
                       dtype_name(query->dtype), "device",
                       opmint_generation_name(query->device.generation), "supported",
                       query->route == OPMINT_ROUTE_NATIVE, "route", route_names[query->route],
                       "reason", json_text(query->reason)));
}
