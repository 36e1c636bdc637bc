// The prepared calls that are one run of an inner loop. They need no driver and no job.
#ifndef OPMINT_RUNTIME_DISPATCH_PREPARED_DENSE_LOOP_H
#define OPMINT_RUNTIME_DISPATCH_PREPARED_DENSE_LOOP_H

#include "runtime/dispatch/prepared/record.h"

// Sets prepared->loop, if the planned call is such a one.
void opmint_plan_dense_loop(opmint_prepared_call *prepared);

// An address less 16 keeps its alignment, and gets its top bit only if it was NULL, so that one
// test finds both faults.
static inline uintptr_t opmint_lowered(const void *address) { return (uintptr_t)address - 16; }

// Whether the addresses are there, aligned, and harmless to the last one. `count` is at least 1.
static inline bool opmint_suit_dense_loop(const opmint_dense_loop *loop, void *const *addresses,
                                          size_t count) {
  const uintptr_t output = opmint_lowered(addresses[count - 1]);
  if (output & loop->fault_bits[count - 1]) return false;
  const uintptr_t end = output + loop->output_bytes;
#pragma GCC unroll 3
  for (size_t i = count - 1; i; i--) {
    const uintptr_t address = opmint_lowered(addresses[i - 1]);
    if (address & loop->fault_bits[i - 1]) return false;
    const uintptr_t distance = address - end;
    if (__builtin_expect(distance >= loop->first_overlap[i - 1], false) &&
        distance != loop->in_place[i - 1])
      return false;
  }
  return true;
}

// Runs the loop, given each operand's address, unless they do not suit it.
bool opmint_try_dense_loop(const opmint_prepared_call *prepared, const opmint_context *context,
                           void *const *addresses);

#endif
