// The calls reader, on any text. Each call that it accepts is run if it is small, as `replay`
// would.
#include "cli/calls/json_lines.h"
#include "cli/run/differential_test.h"
#include "target.h"

enum { MOST_WORK = 1 << 16, MOST_BYTES = 1 << 20 };

static void *allocate_little(void *user, size_t bytes, size_t alignment) {
  (void)user;
  void *memory = NULL;
  return bytes > MOST_BYTES || posix_memalign(&memory, alignment, bytes) ? NULL : memory;
}

static void release(void *user, void *memory) {
  (void)user;
  free(memory);
}

static const test_setup *setup(void) {
  static test_setup made;
  opmint_context_options options = {
      .struct_size = sizeof options, .allocate = allocate_little, .release = release, .threads = 1};
  if (!made.context) REQUIRE(!opmint_context_create(&options, &made.context));
  options.isa = "baseline";
  if (!made.baseline) REQUIRE(!opmint_context_create(&options, &made.baseline));
  return &made;
}

// The allocator bounds the memory, but zero strides and broadcasting ask for work without any.
static bool is_quick(const parsed_call *call) {
  double work = 1;
  for (int from_right = 1; from_right <= OPMINT_MAX_RANK; from_right++) {
    int64_t widest = 1;
    for (int i = 0; i < call->info->input_count; i++) {
      const opmint_tensor *input = &call->inputs[i].view;
      if (opmint_tensor_count(input) <= 0 || input->rank < from_right) continue;
      if (input->shape[input->rank - from_right] > widest)
        widest = input->shape[input->rank - from_right];
    }
    work *= (double)widest;
  }
  for (int i = 0; i < call->info->output_count; i++) {
    if (opmint_tensor_count(&call->outputs[i].view) > MOST_WORK) return false;
  }
  return work <= MOST_WORK;
}

static void try_line(json_t *line) {
  static parsed_call call;
  test_result result;
  error_message error = {""};
  bool ok = parse_call(setup()->context, line, &call, &error);
  if (ok && call.op && is_quick(&call)) ok = run_differential_test(setup(), &call, &result, &error);
  REQUIRE(ok || error.text[0]);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  FILE *file = size ? fmemopen((void *)data, size, "rb") : NULL;
  if (!file) return 0;
  json_t *lines = json_array();
  error_message error = {""};
  REQUIRE(read_json_lines(file, lines, &error) || error.text[0]);
  for (size_t i = 0; i < json_array_size(lines); i++) try_line(json_array_get(lines, i));
  json_decref(lines);
  fclose(file);
  return 0;
}
