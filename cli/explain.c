// opmint supports and opmint explain.
#include <stdio.h>

#include "command.h"

static int answer(const invocation *given, bool explains) {
  const opmint_op *op = NULL;
  opmint_dtype dtype = OPMINT_DTYPE_NONE;
  opmint_device device;
  const char *device_name = given->operands[2] ? given->operands[2] : given->device;
  if (!lookup_op(given->context, given->operands[0], &op) ||
      !lookup_dtype(given->operands[1], &dtype) ||
      !lookup_device(given->context, device_name, &device)) {
    return EXIT_USAGE;
  }
  // Hardware that is there has a say. Without it, the list answers alone.
  (void)opmint_open_device(given->context, device, NULL);
  static char reason[256 * 1024];
  opmint_route route = opmint_explain(given->context, op, dtype, device, reason, sizeof reason);
  bool native = route == OPMINT_ROUTE_NATIVE;
  if (given->json) {
    print_json(json_pack("{ss ss ss sb ss so}", "op", opmint_describe_op(op)->name, "dtype",
                         dtype_name(dtype), "device", opmint_generation_name(device.generation),
                         "supported", native, "route", route_names[route], "reason",
                         json_text(reason)));
  } else if (explains) {
    printf("%s: %s\n", route_names[route], reason);
  } else {
    puts(native ? "yes" : "no");
  }
  return explains || native ? EXIT_YES : EXIT_NO;
}

int command_supports(const invocation *given) { return answer(given, false); }
int command_explain(const invocation *given) { return answer(given, true); }
