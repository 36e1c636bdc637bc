// opmint devices: the CPU, and each ordinal of each generation.
#include <stdio.h>

#include "cli/commands/command.h"
#include "cli/common/error.h"
#include "cli/common/output.h"

static void report_device(json_t *list, const char *device, const opmint_device_info *info) {
  if (list) {
    json_array_append_new(
        list, json_pack("{ss so sI so so sb}", "device", device, "name", json_text(info->name),
                        "memory_bytes", (json_int_t)info->memory_bytes, "unavailable",
                        json_dtypes(info->unavailable), "flushes_subnormals",
                        json_dtypes(info->flushes_subnormals), "approximates_divide_sqrt",
                        info->approximates_divide_sqrt));
    return;
  }
  printf("%-12s %s", device, info->name);
  if (info->memory_bytes) printf(", %.1f GiB", (double)info->memory_bytes / (1 << 30));
  printf("%s", info->unavailable ? ", without " : "");
  print_dtypes(info->unavailable, ", ");
  printf("%s", info->flushes_subnormals ? "; may flush the subnormals of " : "");
  print_dtypes(info->flushes_subnormals, ", ");
  puts(info->approximates_divide_sqrt ? "; approximates divide and sqrt" : "");
}

static void report_generation(opmint_context *context, const opmint_generation *generation,
                              json_t *list) {
  for (int32_t ordinal = 0; ordinal < OPMINT_MAX_ORDINALS; ordinal++) {
    const opmint_device_info *info = NULL;
    opmint_status status = opmint_open_device(context, (opmint_device){generation, ordinal}, &info);
    if (status == OPMINT_NOT_FOUND && ordinal > 0) return;
    char device[256];
    snprintf(device, sizeof device, "%s:%d", generation->name, ordinal);
    if (status == OPMINT_OK) {
      report_device(list, device, info);
    } else if (list) {
      json_array_append_new(
          list, json_pack("{ss so}", "device", device, "error", json_text(opmint_last_error())));
    } else {
      printf("%-12s unavailable (%s)\n", device, opmint_last_error());
    }
    if (status != OPMINT_OK) return;
  }
}

static int run_devices(const command_line *cmdline) {
  json_t *list = cmdline->report.json ? json_array() : NULL;
  opmint_device_info cpu = {0};
  describe_cpu(cmdline->context, cpu.name, sizeof cpu.name);
  report_device(list, "cpu", &cpu);
  const opmint_generation *generation = NULL;
  for (size_t i = 0; (generation = opmint_generation_at(cmdline->context, i)); i++) {
    report_generation(cmdline->context, generation, list);
  }
  if (list) print_json(list);
  return EXIT_YES;
}

const cli_command devices_command = {
    .name = "devices",
    .usage = "",
    .summary = "list the devices that there are",
    .run = run_devices,
};
