// The calls reader, on any text. Each call that it accepts is run if it is small, as `replay`
// would.
#include "broadcast.h"
#include "cli/calls/json_lines.h"
#include "cli/calls/memory_line.h"
#include "cli/run/differential_test.h"
#include "target.h"

enum { MAX_WORK = 1 << 16, MAX_BYTES = 1 << 20 };

static void *allocate_capped(void *user, size_t bytes, size_t alignment) {
  (void)user;
  void *memory = NULL;
  return bytes > MAX_BYTES || posix_memalign(&memory, alignment, bytes) ? NULL : memory;
}

static void release(void *user, void *memory) {
  (void)user;
  free(memory);
}

static const test_setup *setup(void) {
  static test_setup instance;
  opmint_context_options options = {
      .struct_size = sizeof options, .allocate = allocate_capped, .release = release, .threads = 1};
  if (!instance.context) REQUIRE(!opmint_context_create(&options, &instance.context));
  options.isa = "baseline";
  if (!instance.baseline) REQUIRE(!opmint_context_create(&options, &instance.baseline));
  REQUIRE(!opmint_open_device(instance.context, instance.device, &instance.device_info));
  return &instance;
}

// The allocator bounds the memory, but zero strides and broadcasting ask for work without any.
static bool is_small(const parsed_call *call) {
  broadcast_shape domain = {0};
  for (int i = 0; i < call->info->input_count; i++) broadcast_with(&domain, &call->inputs[i].view);
  for (int i = 0; i < call->info->output_count; i++) {
    if (opmint_tensor_count(&call->outputs[i].view) > MAX_WORK) return false;
  }
  return broadcast_count(&domain) <= MAX_WORK;
}

static void fuzz_line(json_t *line) {
  static parsed_call call;
  test_result result;
  memory_line memory;
  result.error.text[0] = '\0';
  if (is_memory_line(line)) {
    REQUIRE(parse_memory_line(line, &memory, &result.error) || result.error.text[0]);
    return;
  }
  bool ok = parse_call(setup()->context, line, &call, &result.error);
  if (ok && call.op && is_small(&call)) ok = run_differential_test(setup(), &call, &result);
  REQUIRE(ok || result.error.text[0]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  FILE *file = size ? fmemopen((void *)data, size, "rb") : NULL;
  if (!file) return 0;
  json_t *lines = json_array();
  error_message error = {""};
  REQUIRE(read_json_lines(file, lines, &error) || error.text[0]);
  for (size_t i = 0; i < json_array_size(lines); i++) fuzz_line(json_array_get(lines, i));
  json_decref(lines);
  fclose(file);
  return 0;
}
