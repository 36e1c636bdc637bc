#include "runtime/cpu/drivers/copy.h"

#include <string.h>

#include "runtime/cpu/drivers/map.h"
#include "runtime/cpu/tiling/contiguous.h"
#include "runtime/cpu/vector/tables.h"

// One run of memory, or one element repeated, needs no plan.
static bool try_small_transfer(const opmint_context *context, const opmint_tensor *from,
                               const opmint_tensor *to, bool keeps_bits) {
  const int64_t count = opmint_small_count(to);
  const int64_t given = opmint_small_count(from);
  const int64_t size = opmint_size_of(to->dtype);
  if (!count || count * size >= OPMINT_WORK_PER_THREAD) return false;
  opmint_converter convert =
      keeps_bits ? NULL : opmint_converter_for(context, from->dtype, to->dtype);
  if (!convert && given == count) {
    memmove(opmint_address(to), opmint_address(from), (size_t)(count * size));
  } else if (!convert && given == 1) {
    opmint_mover_for(context)->fill(opmint_address(to), opmint_address(from), size, count);
  } else if (given == count && opmint_aligned_address(to, size) &&
             opmint_aligned_address(from, opmint_size_of(from->dtype))) {
    convert(count, opmint_address(from), opmint_address(to));
  } else {
    return false;
  }
  return true;
}

static void transfer(const opmint_context *context, const opmint_tensor *from,
                     const opmint_tensor *to, bool keeps_bits) {
  if (try_small_transfer(context, from, to, keeps_bits)) return;
  const opmint_tensor *tensors[] = {from, to};
  opmint_cpu_map(&(opmint_pass){.context = context,
                                .domain = to,
                                .input_count = 1,
                                .operand_count = 2,
                                .tensors = tensors,
                                .dtypes = &from->dtype,
                                .keeps_bits = keeps_bits});
}

void opmint_cpu_copy(const opmint_context *context, const opmint_tensor *from,
                     const opmint_tensor *to) {
  transfer(context, from, to, true);
}

void opmint_cpu_cast(const opmint_context *context, const opmint_tensor *from,
                     const opmint_tensor *to) {
  transfer(context, from, to, false);
}
