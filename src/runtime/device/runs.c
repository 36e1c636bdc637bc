#include "runtime/device/runs.h"

#include "runtime/base/dtype.h"
#include "runtime/base/layout.h"
#include "runtime/device/queue.h"

static void reverse(opmint_tensor *tensor, int d) {
  tensor->byte_offset +=
      (tensor->shape[d] - 1) * tensor->strides[d] * opmint_size_of(tensor->dtype);
  tensor->strides[d] = -tensor->strides[d];
}

void opmint_find_runs(const opmint_tensor *from, const opmint_tensor *to, opmint_runs *runs) {
  *runs = (opmint_runs){.from = *from, .to = *to};
  opmint_tensor *sides[] = {&runs->to, &runs->from};
  for (int d = 0; d < to->rank; d++) {
    if (to->shape[d] == 1 || to->strides[d] > 0) continue;
    reverse(&runs->from, d);
    reverse(&runs->to, d);
  }
  opmint_layout layout;
  opmint_layout_init(&layout, to, (const opmint_tensor *[]){sides[0], sides[1]}, 2, 0);
  for (int i = 0; i < 2; i++) {
    sides[i]->rank = layout.rank;
    for (int d = 0; d < layout.rank; d++) {
      sides[i]->shape[layout.rank - 1 - d] = layout.shape[d];
      sides[i]->strides[layout.rank - 1 - d] = layout.strides[i][d];
    }
  }
  int64_t length = layout.strides[0][0] == 1 && layout.strides[1][0] == 1 ? layout.shape[0] : 1;
  runs->count = opmint_count(to) / length;
  runs->bytes = length * opmint_size_of(to->dtype);
}

// Of the element with this row-major index.
static int64_t offset_of(const opmint_tensor *tensor, int64_t index) {
  int64_t elements = 0;
  for (int d = tensor->rank - 1; d >= 0; d--) {
    elements += index % tensor->shape[d] * tensor->strides[d];
    index /= tensor->shape[d];
  }
  return tensor->byte_offset + elements * opmint_size_of(tensor->dtype);
}

static opmint_status copy_run(opmint_context *context, const opmint_tensor *from,
                              const opmint_tensor *to, int64_t bytes) {
  if (!from->device.generation) {
    opmint_span span = {to->byte_offset, to->byte_offset + bytes};
    return opmint_queue_write(context, to, span, opmint_address(from));
  }
  if (!to->device.generation) {
    opmint_span span = {from->byte_offset, from->byte_offset + bytes};
    return opmint_queue_read(context, from, span, opmint_address(to));
  }
  return opmint_queue_copy(context, from, to, (size_t)bytes);
}

opmint_status opmint_copy_runs(opmint_context *context, const opmint_runs *runs) {
  opmint_tensor from = runs->from;
  opmint_tensor to = runs->to;
  const int64_t length = opmint_count(&to) / runs->count;
  // The last comes first. It lies farthest in `to`, so one that leaves its buffer writes nothing.
  for (int64_t run = runs->count; run--;) {
    from.byte_offset = offset_of(&runs->from, run * length);
    to.byte_offset = offset_of(&runs->to, run * length);
    OPMINT_TRY(copy_run(context, &from, &to, runs->bytes));
  }
  return OPMINT_OK;
}
