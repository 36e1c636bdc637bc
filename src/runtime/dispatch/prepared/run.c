// The two entries that run a prepared call.
#include "runtime/base/float_mode.h"
#include "runtime/cpu/tiling/contiguous.h"
#include "runtime/cpu/tiling/scratch.h"
#include "runtime/dispatch/prepared/dense_loop.h"
#include "runtime/dispatch/prepared/job.h"
#include "runtime/registry/lists.h"

// One of the two is set.
typedef struct given_operands {
  const opmint_tensor *const *tensors;
  void *const *data;
} given_operands;

static void *data_of(given_operands given, size_t index) {
  return given.tensors ? given.tensors[index]->data : given.data[index];
}

static int64_t offset_of(const opmint_prepared_call *prepared, given_operands given, size_t index) {
  return given.tensors ? given.tensors[index]->byte_offset : prepared->tensors[index].byte_offset;
}

static bool has_same_strides(const opmint_tensor *tensor, const opmint_tensor *model) {
  for (int d = 0; d < model->rank; d++) {
    if (model->shape[d] > 1 && tensor->strides[d] != model->strides[d]) return false;
  }
  return true;
}

__attribute__((cold)) static opmint_status refuse_tensor(const opmint_tensor *tensor,
                                                         const opmint_tensor *model,
                                                         const char *name) {
  if (!tensor) return opmint_refuse("%s is NULL", name);
  if (tensor->dtype != model->dtype) {
    return opmint_refuse("%s is %s, but the call was prepared for %s", name,
                         opmint_show_dtype(tensor->dtype), opmint_show_dtype(model->dtype));
  }
  if (!opmint_same_device(tensor->device, model->device)) {
    return opmint_refuse("%s is on %s, but the call was prepared for %s", name,
                         opmint_show_device(tensor->device).text,
                         opmint_show_device(model->device).text);
  }
  OPMINT_TRY(opmint_check_shape(tensor, name));
  if (!opmint_same_shape(tensor, model)) {
    return opmint_refuse("%s has shape %s, but the call was prepared for %s", name,
                         opmint_show_shape(tensor).text, opmint_show_shape(model).text);
  }
  return opmint_refuse("%s has strides %s, but the call was prepared for %s", name,
                       opmint_show_ints(tensor->strides, (size_t)tensor->rank).text,
                       opmint_show_ints(model->strides, (size_t)model->rank).text);
}

static opmint_status check_tensors(const opmint_prepared_call *prepared,
                                   const opmint_tensor *const *tensors) {
  for (size_t i = 0; i < prepared->operand_count; i++) {
    const opmint_prepared_operand *operand = &prepared->operands[i];
    const opmint_tensor *tensor = tensors[i];
    const opmint_tensor *model = &prepared->tensors[i];
    if (tensor && tensor->dtype == model->dtype &&
        opmint_same_device(tensor->device, model->device) && opmint_same_shape(model, tensor) &&
        (!operand->bytes || has_same_strides(tensor, model)))
      continue;
    return refuse_tensor(tensor, model, opmint_show_item(operand->param, operand->item).text);
  }
  return OPMINT_OK;
}

static bool try_dense_loop(const opmint_prepared_call *prepared, const opmint_context *context,
                           given_operands given) {
  void *addresses[OPMINT_MAX_OPERANDS];
  for (size_t i = 0; i < prepared->operand_count; i++) {
    char *data = data_of(given, i);
    const int64_t offset = offset_of(prepared, given, i);
    if (!data || (uint64_t)offset >> 48) return false;
    addresses[i] = data + offset;
  }
  return opmint_try_dense_loop(prepared, context, addresses);
}

static opmint_status run_job(const opmint_prepared_call *prepared, opmint_context *context,
                             given_operands given, opmint_tensor *tensors,
                             opmint_tensor **outputs) {
  for (size_t i = 0; i < prepared->operand_count; i++) {
    tensors[i] = prepared->tensors[i];
    tensors[i].data = data_of(given, i);
    tensors[i].byte_offset = offset_of(prepared, given, i);
  }
  return opmint_run_prepared_job(prepared, context, tensors, outputs);
}

// Out of line, because it runs under a changed floating-point mode.
__attribute__((noinline)) static opmint_status run(const opmint_prepared_call *prepared,
                                                   opmint_context *context, given_operands given) {
  if (prepared->loop.function && context->allows_fast_path &&
      try_dense_loop(prepared, context, given))
    return OPMINT_OK;
  if (!prepared->op->has_lists) {
    opmint_tensor tensors[OPMINT_MAX_OPERANDS];
    opmint_tensor *outputs[OPMINT_MAX_OUTPUTS];
    return run_job(prepared, context, given, tensors, outputs);
  }
  const size_t bytes = prepared->operand_count * sizeof(opmint_tensor) +
                       (prepared->output_count + OPMINT_MAX_OUTPUTS) * sizeof(opmint_tensor *);
  opmint_tensor *tensors = opmint_lease_scratch(context, (int64_t)bytes);
  if (!tensors) return opmint_prefix_with_op(prepared->op, OPMINT_OUT_OF_MEMORY);
  opmint_tensor **outputs = (opmint_tensor **)(tensors + prepared->operand_count);
  const opmint_status status = run_job(prepared, context, given, tensors, outputs);
  opmint_return_scratch(context, tensors);
  return status;
}

static opmint_status check_operands(const opmint_prepared_call *prepared, given_operands given,
                                    size_t count) {
  if (count != prepared->operand_count) {
    return opmint_refuse("got %zu operands, but the call was prepared with %zu", count,
                         prepared->operand_count);
  }
  if (count && !given.tensors && !given.data) return opmint_refuse("the array of operands is NULL");
  return given.tensors ? check_tensors(prepared, given.tensors) : OPMINT_OK;
}

__attribute__((noinline)) static opmint_status check_and_run(const opmint_prepared_call *prepared,
                                                             void *const *data, size_t count,
                                                             const opmint_tensor *const *tensors) {
  if (!prepared) return opmint_refuse("the prepared call is NULL");
  opmint_context *context = prepared->link->context;
  // This names no op, since a plug-in's ops go with the context.
  if (!context) return opmint_refuse("the context of this prepared call has been destroyed");
  const given_operands given = {tensors, data};
  opmint_status status = check_operands(prepared, given, count);
  if (status != OPMINT_OK) return opmint_prefix_with_op(prepared->op, status);
  const opmint_float_mode mode = opmint_use_default_float_mode();
  status = run(prepared, context, given);
  opmint_restore_float_mode(mode);
  return status;
}

opmint_status opmint_prepared_run(const opmint_prepared_call *prepared,
                                  const opmint_tensor *const *operands, size_t count) {
  return check_and_run(prepared, NULL, count, operands);
}

// A constant count unrolls the checks, and most ops have one to three inputs.
static inline bool suit_direct_loop(const opmint_dense_loop *loop, void *const *data,
                                    size_t count) {
  if (count == 4) return opmint_suit_dense_loop(loop, data, 4);
  if (count == 3) return opmint_suit_dense_loop(loop, data, 3);
  if (count == 2) return opmint_suit_dense_loop(loop, data, 2);
  return opmint_suit_dense_loop(loop, data, count);
}

opmint_status opmint_prepared_run_pointers(const opmint_prepared_call *prepared, void *const *data,
                                           size_t count) {
  if (prepared && data && prepared->loop.is_direct && count == prepared->operand_count) {
    const opmint_context *context = prepared->link->context;
    if (context && context->allows_fast_path &&
        opmint_is_default_float_mode(opmint_get_float_mode()) &&
        suit_direct_loop(&prepared->loop, data, count)) {
      prepared->loop.function(prepared->loop.count, data, prepared->plan.job.args);
      return OPMINT_OK;
    }
  }
  return check_and_run(prepared, data, count, NULL);
}
