// call->args are in the order that `opmint ops OP` shows. An output may be the very same tensor as
// an input, so a kernel reads an element before it writes that element.
#include "kernels.h"

#include <string.h>

#include "elements.h"

// An input of an elementwise op, with the shape of the output.
static opmint_tensor broadcast_input(const opmint_backend_call *call, int position) {
  return opmint_broadcast_like(call->args[position].as.tensor, call->outputs[0]);
}

// A double's result, rounded again by store(), is also the nearest in any narrower float.
// Integers wrap.
static opmint_scalar plus(opmint_scalar a, opmint_scalar b) {
  if (a.dtype == OPMINT_FLOAT64) return opmint_scalar_float(a.as.float64 + b.as.float64);
  return opmint_scalar_int((int64_t)(a.as.uint64 + b.as.uint64));
}

static void add(const opmint_backend_call *call) {
  const opmint_tensor x = broadcast_input(call, 0);
  const opmint_tensor y = broadcast_input(call, 1);
  const opmint_tensor *out = call->outputs[0];
  for (int64_t i = 0, count = opmint_element_count(out); i < count; i++)
    store(out, i, plus(load(&x, i), load(&y, i)));
}

// The part of `x` that is reduced into element `index` of the output.
static opmint_tensor reduced_part(const opmint_backend_call *call, int64_t index) {
  opmint_tensor part = *call->args[0].as.tensor;
  for (int d = part.rank - 1; d >= 0; d--) {
    if (call->axis_mask >> d & 1) continue;
    part.byte_offset += index % part.shape[d] * part.strides[d] * opmint_dtype_size(part.dtype);
    index /= part.shape[d];
    part.shape[d] = 1;
  }
  return part;
}

// Pairwise, since the error of a plain loop grows with the count. Each term is cast to `dtype`.
static opmint_scalar add_up(const opmint_tensor *terms, opmint_dtype dtype, int64_t first,
                            int64_t count) {
  if (count < 2) return convert(count ? load(terms, first) : opmint_scalar_int(0), dtype);
  return plus(add_up(terms, dtype, first, count / 2),
              add_up(terms, dtype, first + count / 2, count - count / 2));
}

static void sum(const opmint_backend_call *call) {
  const opmint_tensor *out = call->outputs[0];
  for (int64_t i = 0, count = opmint_element_count(out); i < count; i++) {
    const opmint_tensor terms = reduced_part(call, i);
    store(out, i, add_up(&terms, out->dtype, 0, opmint_element_count(&terms)));
  }
}

static const struct {
  const char *op;
  kernel run;
} kernels[] = {
    {"add", add},
    {"sum", sum},
};

kernel find_kernel(const char *op) {
  for (size_t i = 0; i < sizeof kernels / sizeof *kernels; i++) {
    if (strcmp(kernels[i].op, op) == 0) return kernels[i].run;
  }
  return NULL;
}
