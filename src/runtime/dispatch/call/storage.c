// Allocating, freeing and copying tensors.
#include "runtime/cpu/drivers/copy.h"
#include "runtime/registry/hooks.h"

static opmint_status check_tensor(const opmint_tensor *tensor, const char *name) {
  if (!tensor) return opmint_refuse("%s is NULL", name);
  if (!opmint_is_dtype(tensor->dtype)) {
    return opmint_refuse("%s has no known dtype (%d)", name, tensor->dtype);
  }
  return opmint_check_shape(tensor, name);
}

opmint_status opmint_tensor_allocate(opmint_context *context, opmint_tensor *tensor) {
  if (!context) return opmint_refuse("context is NULL");
  OPMINT_TRY(check_tensor(tensor, "the tensor"));
  size_t bytes = (size_t)(opmint_count(tensor) * opmint_size_of(tensor->dtype));
  void *data = NULL;
  if (bytes && tensor->device.generation) {
    if (!context->hooks) return opmint_fail_unattached(tensor->device);
    OPMINT_TRY(context->hooks->allocate(context, tensor->device, bytes, &data));
  } else if (bytes) {
    data = opmint_allocate(context, bytes);
    if (!data) return OPMINT_OUT_OF_MEMORY;
  }
  tensor->data = data;
  tensor->byte_offset = 0;
  opmint_set_row_major(tensor);
  return OPMINT_OK;
}

void opmint_tensor_free(opmint_context *context, opmint_tensor *tensor) {
  if (!context || !tensor) return;
  if (tensor->data && tensor->device.generation) {
    if (context->hooks) context->hooks->release(context, tensor->device, tensor->data);
  } else {
    opmint_release(context, tensor->data);
  }
  *tensor = (opmint_tensor){0};
}

static opmint_status copy_through_temporary(opmint_context *context, const opmint_tensor *from,
                                            const opmint_tensor *to) {
  opmint_tensor temporary = opmint_tensor_view(NULL, from->dtype, from->rank, from->shape);
  OPMINT_TRY(opmint_tensor_allocate(context, &temporary));
  opmint_status status = opmint_tensor_copy(context, from, &temporary);
  if (status == OPMINT_OK) status = opmint_tensor_copy(context, &temporary, to);
  opmint_tensor_free(context, &temporary);
  return status;
}

opmint_status opmint_tensor_copy(opmint_context *context, const opmint_tensor *from,
                                 const opmint_tensor *to) {
  if (!context) return opmint_refuse("context is NULL");
  opmint_span from_span;
  opmint_span to_span;
  OPMINT_TRY(check_tensor(from, "the source"));
  OPMINT_TRY(check_tensor(to, "the destination"));
  if (from->dtype != to->dtype || !opmint_same_shape(from, to)) {
    return opmint_refuse("cannot copy %s %s to %s %s", opmint_show_dtype(from->dtype),
                         opmint_show_shape(from).text, opmint_show_dtype(to->dtype),
                         opmint_show_shape(to).text);
  }
  OPMINT_TRY(opmint_check_storage(from, "the source", &from_span));
  OPMINT_TRY(opmint_check_storage(to, "the destination", &to_span));
  OPMINT_TRY(opmint_check_writable(to, "the destination"));
  if (opmint_count(from) == 0) return OPMINT_OK;

  if (from->device.generation || to->device.generation) {
    if (context->hooks) return context->hooks->copy(context, from, to);
    return opmint_fail_unattached(from->device.generation ? from->device : to->device);
  }
  if (opmint_spans_meet(from, from_span, to, to_span))
    return copy_through_temporary(context, from, to);
  opmint_cpu_copy(context, from, to);
  return OPMINT_OK;
}
