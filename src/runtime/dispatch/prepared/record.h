// The record behind a prepared call. It does not change once the call is prepared.
#ifndef OPMINT_RUNTIME_DISPATCH_PREPARED_RECORD_H
#define OPMINT_RUNTIME_DISPATCH_PREPARED_RECORD_H

#include <opmint/prepared.h>

#include "runtime/base/context.h"
#include "runtime/dispatch/plan/plan.h"

// What an operand is, beside its tensor.
typedef struct opmint_prepared_operand {
  const opmint_param *param;
  size_t item;      // its place in a list
  size_t position;  // among the inputs or else the outputs, with a list's outputs flattened
  int64_t first;    // its lowest byte, counted from element (0, 0, ...)
  uintptr_t bytes;  // from there to its end; 0 if it is empty or gives only its shape
} opmint_prepared_operand;

// A small elementwise call on row-major CPU tensors, which is one run of the kernel's inner loop.
typedef struct opmint_dense_loop {
  opmint_loop function;  // NULL for any other call
  int64_t count;
  uint32_t scalars;  // a bit for each 0-d input that must be repeated
  bool is_direct;    // it has one output, and the operands' `data` are the loop's as they stand

  // For opmint_suit_dense_loop(), by operand. A distance is an address less the end of the last
  // output, so those of the operands that reach into that output are just below zero.
  uintptr_t output_bytes;
  uintptr_t fault_bits[OPMINT_MAX_OPERANDS];
  uintptr_t first_overlap[OPMINT_MAX_OPERANDS];  // the least distance that overlaps
  uintptr_t in_place[OPMINT_MAX_OPERANDS];       // the one distance that is harmless, if any is
} opmint_dense_loop;

struct opmint_prepared_call {
  opmint_context_link *link;
  const opmint_op *op;  // as it was given
  size_t input_count;   // of operands; the outputs follow them
  size_t operand_count;
  opmint_tensor *tensors;
  opmint_prepared_operand *operands;
  int64_t *integers;                 // of the arguments that are lists of them
  opmint_arg args[OPMINT_MAX_ARGS];  // complete; they point into `tensors` and `integers`
  size_t output_count;               // as it was given
  opmint_dense_loop loop;

  // An op with lists has no plan, since most of its planning is the search for overlaps.
  opmint_call_plan plan;
  // What the plan assumes of the context, which the host may change later.
  const struct opmint_attached_ops *tables;
  const struct opmint_attached_backend *backends;
  opmint_fallback_policy fallback;
};

static inline bool opmint_has_current_plan(const opmint_prepared_call *prepared,
                                           const opmint_context *context) {
  return !prepared->op->has_lists && !context->trace && context->tables == prepared->tables &&
         context->backends == prepared->backends && context->options.fallback == prepared->fallback;
}

#endif
