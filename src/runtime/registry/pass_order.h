// The order in which an elementwise loop gives its outputs, on any device. One pass gives all those
// of full size, and each smaller one is summed in a pass of its own. At most one of these passes
// overwrites an input, and it goes last.
#ifndef OPMINT_RUNTIME_REGISTRY_PASS_ORDER_H
#define OPMINT_RUNTIME_REGISTRY_PASS_ORDER_H

#include "runtime/registry/operands.h"

// A pass is named by the operand that it sums to, or else by this.
enum { OPMINT_FULL_SIZE_PASS = -1 };

typedef struct opmint_pass_order {
  int count;
  int passes[OPMINT_MAX_OUTPUTS];
} opmint_pass_order;

// Whether an output of an elementwise op is the sum of its values over the domain.
static inline bool opmint_is_summed(const opmint_tensor *output, const opmint_tensor *domain) {
  return opmint_count(output) != opmint_count(domain);
}

static inline void opmint_order_passes(const opmint_operands *operands, const opmint_tensor *domain,
                                       opmint_pass_order *order) {
  bool has_full_size = false;
  int summed_in_place = 0;  // no output has this number, since an input comes before it
  order->count = 0;
  for (int i = operands->input_count; i < operands->count; i++) {
    const opmint_tensor *output = operands->at[i].tensor;
    if (!output || opmint_count(output) == 0) continue;
    if (!opmint_is_summed(output, domain)) {
      has_full_size = true;
    } else if (opmint_is_in_place(operands, output)) {
      summed_in_place = i;
    } else {
      order->passes[order->count++] = i;
    }
  }
  if (has_full_size) order->passes[order->count++] = OPMINT_FULL_SIZE_PASS;
  if (summed_in_place) order->passes[order->count++] = summed_in_place;
}

// Sets `tensors` to the operands that take part in a pass, with NULL for the others.
static inline void opmint_select_operands(const opmint_operands *operands,
                                          const opmint_tensor *domain, int pass,
                                          const opmint_tensor **tensors) {
  for (int i = 0; i < operands->count; i++) {
    const opmint_tensor *tensor = operands->at[i].tensor;
    bool takes_part =
        i < operands->input_count || i == pass ||
        (tensor && pass == OPMINT_FULL_SIZE_PASS && !opmint_is_summed(tensor, domain));
    tensors[i] = takes_part ? tensor : NULL;
  }
}

#endif
