// A host and a device that keep count of what is taken from them, and that fail when told to.
// The device's buffers are on the heap, and its kernels are those of a CPU context of its own.
#ifndef OPMINT_TESTS_MOCK_H
#define OPMINT_TESTS_MOCK_H

#include <opmint/opmint.h>

#ifdef __cplusplus
extern "C" {
#endif

// Its backend is "mock". The generation mock:all lists every kernel, and mock:none lists none.
typedef struct mock {
  int64_t steps;          // host allocations and backend calls, so far
  int64_t failing_step;   // counted from 1; 0 for none
  opmint_status failure;  // what that step gave, once it has come
  int64_t live_allocations;
  int64_t live_buffers;
  int64_t open_devices;
  bool declines;  // every launch
  opmint_context *cpu;
  opmint_listed_op *listed;
  opmint_generation generations[2];
} mock;

mock *create_mock(void);
void destroy_mock(mock *mock_env);

// Sets the options' `user` and allocator. That allocator serves one thread at a time.
void use_mock_allocator(mock *host, opmint_context_options *options);

// The host's live allocations, without the scratch memory that the context keeps for later calls.
int64_t unpooled_allocations(const mock *host, const opmint_context *context);

opmint_backend describe_mock(mock *device);

#ifdef __cplusplus
}
#endif

#endif
