#include "xpu/loop.h"

#include "runtime/registry/pass_order.h"
#include "xpu/map.h"
#include "xpu/reduce.h"

// `summed` is the operand that the pass sums to, or OPMINT_FULL_SIZE_PASS.
static opmint_status run_pass(const xpu_job *job, const xpu_kernel *kernel,
                              const opmint_operands *operands, int summed) {
  const opmint_backend_call *call = job->call;
  const bool sums = summed != OPMINT_FULL_SIZE_PASS;
  const uint8_t dtype =
      kernel->moves && !sums ? opmint_xpu_dtype_of_size(call->dtype) : (uint8_t)call->dtype;
  xpu_pass pass = {
      job, call->domain,
      .variant = {&kernel->element, dtype, .input_count = (uint8_t)operands->input_count,
                  .operand_count = (uint8_t)operands->count, .reduced = (int8_t)summed}};
  opmint_select_operands(operands, call->domain, summed, pass.tensors);
  for (int i = 0; i < operands->count; i++) {
    const opmint_operand *operand = &operands->at[i];
    if (!operand->param->shape_only) pass.variant.types[i] = operand->is_bool ? OPMINT_BOOL : dtype;
  }
  for (int i = 0; i < kernel->attribute_count; i++) {
    // It arrives in the type that the loop computes in, and a bool as an int.
    const opmint_arg *arg = &call->args[kernel->attributes[i]];
    opmint_xpu_add_attribute(
        &pass, opmint_scalar_of(arg),
        arg->type == OPMINT_ARG_BOOL ? OPMINT_INT32 : opmint_describe_dtype(call->dtype)->computed);
  }
  return sums ? opmint_xpu_reduce(&pass) : opmint_xpu_map(&pass);
}

opmint_status opmint_xpu_run_loop(const xpu_job *job, const xpu_kernel *kernel,
                                  const opmint_operands *operands) {
  opmint_pass_order order;
  opmint_order_passes(operands, job->call->domain, &order);
  for (int i = 0; i < order.count; i++)
    OPMINT_TRY(run_pass(job, kernel, operands, order.passes[i]));
  return OPMINT_OK;
}
