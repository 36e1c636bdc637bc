#include "xpu/loop.h"

#include "runtime/registry/pass_order.h"
#include "xpu/map.h"
#include "xpu/reduce.h"

static opmint_dtype stored_dtype(const opmint_operand *operand, opmint_dtype dtype) {
  const bool is_index = operand->param->dtype_rule == OPMINT_DTYPE_RULE_INDEX;
  if (is_index && operand->tensor) return operand->tensor->dtype;
  if (operand->param->dtype_rule == OPMINT_DTYPE_RULE_COMPUTED) {
    dtype = opmint_describe_dtype(dtype)->computed;
  }
  return opmint_loop_dtype(operand, dtype);
}

xpu_pass opmint_xpu_formula_pass(const xpu_job *job, const xpu_kernel *kernel,
                                 const opmint_operands *operands, opmint_dtype dtype) {
  const opmint_backend_call *call = job->call;
  xpu_pass pass = {
      job, call->domain,
      .variant = {&kernel->element, (uint8_t)dtype, .input_count = (uint8_t)operands->input_count,
                  .operand_count = (uint8_t)operands->count, .reduced = -1}};
  for (int i = 0; i < operands->count; i++) {
    const opmint_operand *operand = &operands->at[i];
    if (!operand->param->shape_only) pass.variant.types[i] = (uint8_t)stored_dtype(operand, dtype);
  }
  for (int i = 0; i < kernel->attribute_count; i++) {
    // It arrives in the type that the loop computes in, a bool as an int, and an index as a long.
    const opmint_arg *arg = &call->args[kernel->attributes[i]];
    opmint_dtype type = opmint_describe_dtype(call->dtype)->computed;
    if (arg->type == OPMINT_ARG_BOOL) type = OPMINT_INT32;
    if (kernel->whole_attributes >> i & 1) type = OPMINT_INT64;
    opmint_xpu_add_attribute(&pass, opmint_scalar_of(arg), type);
  }
  return pass;
}

// `summed` is the operand that the pass sums to, or OPMINT_FULL_SIZE_PASS.
static opmint_status run_pass(const xpu_job *job, const xpu_kernel *kernel,
                              const opmint_operands *operands, int summed) {
  const opmint_backend_call *call = job->call;
  const bool sums = summed != OPMINT_FULL_SIZE_PASS;
  xpu_pass pass = opmint_xpu_formula_pass(
      job, kernel, operands,
      kernel->moves && !sums ? opmint_xpu_dtype_of_size(call->dtype) : call->dtype);
  pass.variant.reduced = (int8_t)summed;
  opmint_select_operands(operands, call->domain, summed, pass.tensors);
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
