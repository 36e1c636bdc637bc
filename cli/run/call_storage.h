// The tensors of one call, twice: for the baseline CPU path, and for the side under test.
#ifndef OPMINT_CLI_RUN_CALL_STORAGE_H
#define OPMINT_CLI_RUN_CALL_STORAGE_H

#include "cli/calls/parser.h"
#include "cli/run/setup.h"
#include "cli/tensors/buffer.h"

// One side: its buffers, and the arrays that point to them.
typedef struct call_side {
  buffer *inputs;  // on the tested side, one has no data if it is in place or the baseline's serves
  buffer *outputs;
  opmint_tensor *input_views;
  opmint_arg args[OPMINT_MAX_ARGS];
  opmint_tensor **output_views;  // NULL for each that is not wanted
} call_side;

typedef struct call_storage {
  const test_setup *setup;
  const parsed_call *call;
  opmint_tensor *inferred;  // the dtype and shape of every output
  call_side baseline;
  call_side tested;
  buffer *downloads;  // a device's outputs, on the host
} call_storage;

// The arrays alone. It must be freed even if this fails for want of memory.
bool create_call_storage(const test_setup *setup, const parsed_call *call, call_storage *storage);
void free_call_storage(call_storage *storage);

// Once `inferred` is set, the first allocates and fills the baseline's side, and the second copies
// that to the tested side.
bool fill_baseline(call_storage *storage, test_result *result);
opmint_status copy_to_tested(call_storage *storage);

opmint_status download_outputs(call_storage *storage);

// An output of the tested side, on the host.
const buffer *tested_output(const call_storage *storage, int index);

// Whether the tested side's inputs still have every byte that they were given.
bool inputs_are_unchanged(const call_storage *storage, test_result *result);

#endif
