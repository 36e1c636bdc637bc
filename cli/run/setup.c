#include "cli/run/setup.h"

bool open_test_setup(opmint_context *context, opmint_device device, bool time, test_setup *setup,
                     error_message *error) {
  *setup = (test_setup){.context = context, .device = device, .time = time};
  const opmint_context_options options = {
      .struct_size = sizeof options, .isa = "baseline", .trace = "", .threads = 1};
  return succeeded(opmint_open_device(context, device, &setup->device_info), error) &&
         succeeded(opmint_context_create(&options, &setup->baseline), error);
}

void close_test_setup(test_setup *setup) { opmint_context_destroy(setup->baseline); }

bool check_status(opmint_status status, test_result *result) {
  if (succeeded(status, &result->error)) return true;
  result->status = status;
  result->failure = status == OPMINT_OUT_OF_MEMORY ? FAILURE_NO_MEMORY : FAILURE_STATUS;
  return false;
}
