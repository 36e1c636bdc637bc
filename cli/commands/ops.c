// opmint ops: the op x dtype x device matrix.
#include <stdio.h>

#include "cli/commands/command.h"
#include "cli/common/error.h"
#include "cli/common/lookup.h"
#include "cli/common/output.h"

// The CPU, then each generation; false past the last.
static bool device_at(const opmint_context *context, size_t index, opmint_device *device) {
  *device = (opmint_device){index ? opmint_generation_at(context, index - 1) : NULL, 0};
  return index == 0 || device->generation;
}

static const char *name_of_op(const opmint_op *op) {
  return op ? opmint_describe_op(op)->name : NULL;
}

static const char *const dtype_rules[] = {
    [OPMINT_DTYPE_RULE_BOOL] = "bool",
    [OPMINT_DTYPE_RULE_INDEX] = "integer",
    [OPMINT_DTYPE_RULE_COMPUTED] = "computed",
    [OPMINT_DTYPE_RULE_OWN_OR_BOOL] = "value_or_bool",
};

// The arguments, then the outputs; NULL past the last.
static const opmint_param *param_at(const opmint_op *op, int32_t index) {
  const int32_t arg_count = opmint_describe_op(op)->arg_count;
  return index < arg_count ? opmint_op_arg(op, index) : opmint_op_output(op, index - arg_count);
}

// What the signature does not say, in the words of the YAML.
static json_t *json_details(const opmint_op *op) {
  const opmint_op_info *info = opmint_describe_op(op);
  json_t *over = NULL;
  if (info->row_axis == OPMINT_ROW_LAST_AXIS) {
    over = json_string("the last axis");
  } else if (info->row_axis) {
    over = json_sprintf("%s%s", opmint_op_arg(op, info->axis_arg)->name,
                        info->row_axis == OPMINT_ROW_FROM_AXIS ? ".." : "");
  }
  json_t *per_row = json_array();
  json_t *kinds = json_object();
  const opmint_param *param = NULL;
  for (int32_t i = 0; (param = param_at(op, i)); i++) {
    if (param->per_row) json_array_append_new(per_row, json_string(param->name));
    if (param->dtype_rule) {
      json_object_set_new(kinds, param->name, json_string(dtype_rules[param->dtype_rule]));
    }
  }
  return json_pack("{so? so so}", "over", over, "per_row", per_row, "kinds", kinds);
}

static json_t *json_op(const opmint_context *context, const opmint_op *op) {
  const opmint_op_info *info = opmint_describe_op(op);
  json_t *dtypes = json_object();
  opmint_device device;
  for (size_t i = 0; device_at(context, i, &device); i++) {
    json_object_set_new(dtypes, opmint_generation_name(device.generation),
                        json_dtypes(opmint_op_dtypes(context, op, device)));
  }
  json_t *object =
      json_pack("{ss ss? ss ss ss? ss? ss? ss? so}", "name", info->name, "legacy_name",
                info->legacy_name, "signature", info->signature, "doc", info->doc, "formula",
                info->formula, "forward", name_of_op(info->forward), "backward",
                name_of_op(info->backward), "invokes", name_of_op(info->invokes), "dtypes", dtypes);
  json_object_update_new(object, json_details(op));
  return object;
}

static void print_field(const char *label, const char *value) {
  if (value && *value) printf("  %-12s %s\n", label, value);
}

static void print_details(const opmint_op *op) {
  json_t *details = json_details(op);
  print_field("over", json_string_value(json_object_get(details, "over")));
  json_decref(details);
  const opmint_param *param = NULL;
  for (int32_t i = 0; (param = param_at(op, i)); i++) {
    if (!param->per_row && !param->dtype_rule) continue;
    printf("  %-12s %s%s%s\n", param->name, param->dtype_rule ? dtype_rules[param->dtype_rule] : "",
           param->dtype_rule && param->per_row ? ", " : "", param->per_row ? "per row" : "");
  }
}

static void print_op(const opmint_context *context, const opmint_op *op, bool in_full) {
  const opmint_op_info *info = opmint_describe_op(op);
  puts(info->signature);
  if (in_full) {
    print_field("doc", info->doc);
    print_field("formula", info->formula);
    print_details(op);
    print_field("legacy name", info->legacy_name);
    print_field("invokes", name_of_op(info->invokes));
    print_field("forward", name_of_op(info->forward));
    print_field("backward", name_of_op(info->backward));
  }
  opmint_device device;
  for (size_t i = 0; device_at(context, i, &device); i++) {
    opmint_dtype_set dtypes = opmint_op_dtypes(context, op, device);
    if (!dtypes && !in_full) continue;
    printf("  %-12s %s", opmint_generation_name(device.generation), dtypes ? "" : "-");
    print_dtypes(dtypes, " ");
    putchar('\n');
  }
}

static int run_ops(const command_line *cmdline) {
  const opmint_context *context = cmdline->context;
  const opmint_op *op = NULL;
  if (cmdline->operands[0]) {
    if (!lookup_op(context, cmdline->operands[0], &op)) return EXIT_USAGE;
    if (cmdline->report.json) {
      print_json(json_op(context, op));
    } else {
      print_op(context, op, true);
    }
    return EXIT_YES;
  }
  json_t *all = cmdline->report.json ? json_array() : NULL;
  for (size_t i = 0; (op = opmint_op_at(context, i)); i++) {
    if (!opmint_op_dtypes(context, op, (opmint_device){0})) continue;  // this build excluded it
    if (all) {
      json_array_append_new(all, json_op(context, op));
    } else {
      print_op(context, op, false);
    }
  }
  if (all) print_json(all);
  return EXIT_YES;
}

const cli_command ops_command = {
    .name = "ops",
    .usage = "[OP]",
    .summary = "list each op's dtypes on each device, or describe one",
    .max_operands = 1,
    .run = run_ops,
};
