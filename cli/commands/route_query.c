#include "cli/commands/route_query.h"

#include "cli/calls/json_lines.h"
#include "cli/common/lookup.h"
#include "cli/common/output.h"

static char reason[256 * 1024];

// A new array that holds the one line, or NULL.
static json_t *read_one_line(const char *text, error_message *error) {
  json_t *lines = json_array();
  FILE *file = *text ? fmemopen((void *)text, strlen(text), "r") : NULL;
  bool ok = !file || read_json_lines(file, lines, error);
  if (file) fclose(file);
  for (size_t i = json_array_size(lines); i--;) {
    if (json_is_null(json_array_get(lines, i))) json_array_remove(lines, i);
  }
  if (ok && json_array_size(lines) == 1) return lines;
  if (ok) (void)FAIL(error, "it must be one line of a calls file");
  json_decref(lines);
  return NULL;
}

static bool explain_call(const opmint_context *context, parsed_call *call, route_query *query,
                         error_message *error) {
  static opmint_tensor *outputs[MAX_OUTPUTS];
  for (int i = 0; i < call->input_count; i++) call->input_views[i].device = query->device;
  for (int i = 0; i < call->output_count; i++) {
    call->outputs[i].view.device = query->device;
    outputs[i] = call->outputs[i].present || !call->lists_outputs ? &call->outputs[i].view : NULL;
  }
  query->op = call->op;
  query->dtype = kernel_dtype(call);
  return succeeded(
      opmint_explain_call(context, call->op, call->args, (size_t)call->info->arg_count, outputs,
                          (size_t)call->output_count, &query->route, reason, sizeof reason),
      error);
}

static bool query_call(const opmint_context *context, const char *text, route_query *query) {
  static parsed_call call;
  error_message error;
  json_t *lines = read_one_line(text, &error);
  bool ok = lines && parse_call(context, json_array_get(lines, 0), &call, &error);
  if (ok && !call.op) {
    ok = FAIL(&error, "unknown op '%.80s'; `opmint ops` lists them", call.op_name);
  }
  ok = ok && explain_call(context, &call, query, &error);
  if (!ok) print_error("--call: %s", error.text);
  json_decref(lines);
  return ok;
}

bool query_route(const command_line *cmdline, route_query *query) {
  opmint_context *context = cmdline->context;
  char *const *operands = cmdline->operands;
  if (!cmdline->call &&
      (!lookup_op(context, operands[0], &query->op) || !lookup_dtype(operands[1], &query->dtype))) {
    return false;
  }
  const char *device = !cmdline->call && operands[2] ? operands[2] : cmdline->run.device;
  if (!lookup_device(context, device, &query->device)) return false;
  // A device that opens may lack some dtypes. If it does not open, the op list answers alone.
  (void)opmint_open_device(context, query->device, NULL);
  query->reason = reason;
  if (cmdline->call) return query_call(context, cmdline->call, query);
  query->route =
      opmint_explain(context, query->op, query->dtype, query->device, reason, sizeof reason);
  return true;
}

void print_route_json(const route_query *query) {
  print_json(json_pack("{ss ss ss sb ss so}", "op", opmint_describe_op(query->op)->name, "dtype",
                       dtype_name(query->dtype), "device",
                       opmint_generation_name(query->device.generation), "supported",
                       query->route == OPMINT_ROUTE_NATIVE, "route", route_names[query->route],
                       "reason", json_text(query->reason)));
}
