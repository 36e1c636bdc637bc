// The order in which an elementwise loop gives its outputs, on any device. One pass gives all those
// of full size, and each smaller one is summed in a pass of its own. At most one of these passes
// overwrites an input, and it goes last.
#ifndef OPMINT_RUNTIME_PASS_ORDER_H
#define OPMINT_RUNTIME_PASS_ORDER_H

#include "runtime/view.h"

// The outputs that are left, each as the bit of its operand.
typedef struct opmint_pass_order {
  uint32_t summed_first;
  uint32_t full;
  uint32_t summed_last;
} opmint_pass_order;

// `operands` holds the inputs and then the outputs, with NULL for any that is not read or written.
static inline opmint_pass_order opmint_order_passes(const opmint_tensor *domain,
                                                    const opmint_tensor *const *operands,
                                                    int input_count, int operand_count) {
  opmint_pass_order order = {0, 0, 0};
  const int64_t domain_count = opmint_count(domain);
  for (int i = input_count; i < operand_count; i++) {
    const int64_t count = operands[i] ? opmint_count(operands[i]) : 0;
    if (count == 0) continue;
    uint32_t *group = count == domain_count ? &order.full : &order.summed_first;
    for (int input = 0; group == &order.summed_first && input < input_count; input++) {
      if (operands[input] && opmint_same_elements(operands[input], operands[i])) {
        group = &order.summed_last;
      }
    }
    *group |= 1U << i;
  }
  return order;
}

// Takes the outputs of the next pass; none once all have run.
static inline uint32_t opmint_next_pass(opmint_pass_order *order, bool *sums) {
  uint32_t *group = order->summed_first ? &order->summed_first
                    : order->full       ? &order->full
                                        : &order->summed_last;
  *sums = group != &order->full;
  const uint32_t outputs = *sums ? *group & -*group : *group;
  *group &= ~outputs;
  return outputs;
}

#endif
