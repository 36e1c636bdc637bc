// Seeded calls of any op in the registry, checked against plain reference loops.
#ifndef OPMINT_TESTS_HARNESS_H
#define OPMINT_TESTS_HARNESS_H

#include <opmint/opmint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct case_request {
  const opmint_op *op;
  opmint_dtype dtype;
  opmint_dtype other_dtype;  // for an op that casts
  int32_t rank;
  int64_t shape[OPMINT_MAX_RANK];  // of the domain that all the tensors broadcast to
  uint64_t seed;
  bool simple;   // dense tensors, all of them present and none broadcast that need not be
  bool aligned;  // as a device needs
  // With `sets_omitted`, a bit for each tensor to leave out, of those that may be: inputs, then
  // outputs.
  bool sets_omitted;
  uint32_t omitted;
  bool guard_pages;  // each tensor starts or ends at a guard page
} case_request;

typedef struct test_case test_case;

// Zero unless the op, or one that it is a gradient of, has samples in its YAML. The case is then
// one of those, and the request's shape only chooses between the small and the large ones.
int case_sample_count(const opmint_op *op);

// Generates a call and its expected results. NULL if the op has no formula, samples or entry in
// reference_ops.c.
test_case *create_case(const case_request *request);
// The same for a row op, with these axes as the row: a bit for each. An op that takes a single
// axis takes the first.
test_case *create_row_case(const case_request *request, uint32_t row_axes);
void destroy_case(test_case *call);

typedef enum output_storage {
  SEPARATE,     // the caller's
  ALLOCATED,    // by the call
  IN_PLACE,     // exactly an input, where one fits
  OVERLAPPING,  // an input's memory, in some other way
} output_storage;

// Makes the call, with the inputs copied to the device and the outputs copied back.
opmint_status call_case(test_case *call, opmint_context *context, opmint_device device,
                        output_storage outputs);

// What is wrong with the outputs of the latest call, or "".
const char *check_case(test_case *call);

// A hash of their bits.
uint64_t digest_case(const test_case *call);

// All three, with the outputs apart.
const char *run_case(test_case *call, opmint_context *context, opmint_device device,
                     uint64_t *digest);

// Stacks copies of a case that sums nothing, until its outputs are written past the cache.
// Returns how they differ from those of the latest call, or "".
const char *run_stacked(test_case *call, opmint_context *context);

// Whether any tensor has storage. If none has, nothing takes the call to a device.
bool case_has_storage(const test_case *call);

// The bytes of its tensors for each element of the domain, as the library counts its work.
int64_t case_bytes_per_element(const test_case *call);

#ifdef __cplusplus
}
#endif

#endif
