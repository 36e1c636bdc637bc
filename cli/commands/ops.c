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

static const char *name_of(const opmint_op *op) { return op ? opmint_describe_op(op)->name : NULL; }

static json_t *json_op(const opmint_context *context, const opmint_op *op) {
  const opmint_op_info *info = opmint_describe_op(op);
  json_t *dtypes = json_object();
  opmint_device device;
  for (size_t i = 0; device_at(context, i, &device); i++) {
    json_object_set_new(dtypes, opmint_generation_name(device.generation),
                        json_dtypes(opmint_op_dtypes(context, op, device)));
  }
  return json_pack("{ss ss? ss ss ss? ss? ss? ss? so}", "name", info->name, "legacy_name",
                   info->legacy_name, "signature", info->signature, "doc", info->doc, "formula",
                   info->formula, "forward", name_of(info->forward), "backward",
                   name_of(info->backward), "invokes", name_of(info->invokes), "dtypes", dtypes);
}

static void print_field(const char *label, const char *value) {
  if (value && *value) printf("  %-12s %s\n", label, value);
}

static void print_op(const opmint_context *context, const opmint_op *op, bool in_full) {
  const opmint_op_info *info = opmint_describe_op(op);
  puts(info->signature);
  if (in_full) {
    print_field("doc", info->doc);
    print_field("formula", info->formula);
    print_field("legacy name", info->legacy_name);
    print_field("invokes", name_of(info->invokes));
    print_field("forward", name_of(info->forward));
    print_field("backward", name_of(info->backward));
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
    if (cmdline->json) {
      print_json(json_op(context, op));
    } else {
      print_op(context, op, true);
    }
    return EXIT_YES;
  }
  json_t *all = cmdline->json ? json_array() : NULL;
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
