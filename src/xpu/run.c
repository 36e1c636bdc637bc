#include "xpu/run.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/registry/lists.h"
#include "xpu/device/device.h"
#include "xpu/loop.h"
#include "xpu/rows.h"
#include "xpu/services.h"

extern const xpu_kernel opmint_xpu_kernels[];  // generated; sorted by op
extern const size_t opmint_xpu_kernel_count;

static int compare_op(const void *name, const void *kernel) {
  return strcmp(name, ((const xpu_kernel *)kernel)->op);
}

// Refuses a tensor that reaches past its buffer.
static opmint_status check_buffer(const opmint_operand *operand, opmint_backend_error *error) {
  const opmint_tensor *tensor = operand->tensor;
  size_t size = 0;
  cl_int code = clGetMemObjectInfo(tensor->data, CL_MEM_SIZE, sizeof size, &size, NULL);
  OPMINT_TRY(opmint_xpu_check(code, "query a buffer", error));
  size_t end = (size_t)opmint_span_of(tensor).end;
  if (end > size) {
    return XPU_FAIL(error, OPMINT_INVALID_ARGUMENT, "%s reaches byte %zu of a buffer of %zu",
                    operand->param->name, end, size);
  }
  return OPMINT_OK;
}

static opmint_status check_lists(const opmint_op *op, const opmint_backend_call *call,
                                 opmint_backend_error *error) {
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensors list = opmint_value_tensors(op, call->args, i);
    for (size_t n = 0; n < list.size; n++) {
      const opmint_operand item = {&op->params[i], &list.data[n], false};
      if (opmint_count(item.tensor)) OPMINT_TRY(check_buffer(&item, error));
    }
  }
  const size_t singles = opmint_single_outputs(op);
  for (size_t i = 0; i < call->output_count; i++) {
    const opmint_operand item = {&opmint_output_params(op)[i < singles ? i : singles],
                                 call->outputs[i], false};
    if (item.tensor && opmint_count(item.tensor)) OPMINT_TRY(check_buffer(&item, error));
  }
  return OPMINT_OK;
}

opmint_status opmint_xpu_run(void *opened, const opmint_backend_call *call,
                             opmint_backend_error *error) {
  const opmint_op *op = opmint_op_of(call->op);
  const xpu_kernel *kernel = op->table
                                 ? op->xpu
                                 : bsearch(call->op->name, opmint_xpu_kernels,
                                           opmint_xpu_kernel_count, sizeof *kernel, compare_op);
  if (!kernel || !opmint_has_dtype(kernel->dtypes, call->dtype)) {
    return XPU_FAIL(error, OPMINT_NO_KERNEL, "no generation of this build lists it");
  }
  xpu_job job = {opened, call, error, &opmint_xpu_services};
  opmint_operands operands;
  if (op->has_lists) {
    operands.count = 0;  // its launcher takes them from the call
    OPMINT_TRY(check_lists(op, call, error));
  } else {
    opmint_list_operands(op, call->args, call->outputs, &operands);
  }
  for (opmint_operand *operand = operands.at; operand < operands.at + operands.count; operand++) {
    if (operand->tensor && !opmint_count(operand->tensor))
      operand->tensor = NULL;  // it has no buffer
    if (operand->tensor) OPMINT_TRY(check_buffer(operand, error));
  }
  job.device->temporary_bytes = 0;
  opmint_status status = kernel->launch      ? kernel->launch(&job)
                         : op->info.row_axis ? opmint_xpu_run_rows(&job, kernel, &operands)
                                             : opmint_xpu_run_loop(&job, kernel, &operands);
  opmint_xpu_count_released(&job.device->queue, job.device->temporary_bytes);
  OPMINT_TRY(status);
  return opmint_xpu_flush(&job.device->queue, error);
}
