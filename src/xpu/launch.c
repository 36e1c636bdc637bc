#include "xpu/launch.h"

#include "runtime/error.h"
#include "runtime/op.h"
#include "runtime/pass_order.h"

static const xpu_element copying = {"\n", "v1 = v0", ""};
static const xpu_element filling = {"\n", "v0 = value", "V value,"};
static const xpu_element converting = {opmint_xpu_convert_cl, "v1 = convert(v0)", ""};
static const xpu_element rounding = {opmint_xpu_convert_cl, "v1 = convert_and_round(v0)", ""};

// The dtype that stands for all of its size, where elements are only moved.
static uint8_t carrier(opmint_dtype dtype) {
  switch (opmint_describe_dtype(dtype)->size) {
    case 1: return OPMINT_UINT8;
    case 2: return OPMINT_UINT16;
    case 4: return OPMINT_UINT32;
    case 8: return OPMINT_UINT64;
    default: return (uint8_t)dtype;
  }
}

static const opmint_tensor *operand(const opmint_backend_call *call, const xpu_kernel *kernel,
                                    int index) {
  int input_count = call->op->input_count;
  if (!(kernel->with_data >> index & 1)) return NULL;
  const opmint_tensor *tensor =
      index < input_count ? call->args[index].as.tensor : call->outputs[index - input_count];
  return tensor && opmint_count(tensor) ? tensor : NULL;
}

opmint_status opmint_xpu_check_buffers(const xpu_job *job, const xpu_kernel *kernel) {
  const opmint_op_info *op = job->call->op;
  for (int i = 0; i < op->input_count + op->output_count; i++) {
    const opmint_tensor *tensor = operand(job->call, kernel, i);
    if (!tensor) continue;
    size_t size = 0;
    cl_int code = clGetMemObjectInfo(tensor->data, CL_MEM_SIZE, sizeof size, &size, NULL);
    OPMINT_TRY(opmint_xpu_check(code, "query a buffer", job->error));
    size_t end = (size_t)opmint_span_of(tensor).end;
    if (end > size) {
      const opmint_op *handle = opmint_op_of(op);
      const opmint_param *param = i < op->input_count
                                      ? opmint_op_arg(handle, i)
                                      : opmint_op_output(handle, i - op->input_count);
      return XPU_FAIL(job->error, OPMINT_INVALID_ARGUMENT, "%s reaches byte %zu of a buffer of %zu",
                      param->name, end, size);
    }
    if (tensor->byte_offset % opmint_describe_dtype(tensor->dtype)->size) {
      return XPU_FAIL(job->error, OPMINT_NO_KERNEL, "an offset is no multiple of the element size");
    }
  }
  return OPMINT_OK;
}

static xpu_pass transfer(const xpu_job *job, const xpu_element *element, const opmint_tensor *from,
                         const opmint_tensor *to) {
  uint8_t source = element == &copying ? carrier(from->dtype) : (uint8_t)from->dtype;
  uint8_t target = element == &copying ? source : (uint8_t)to->dtype;
  return (xpu_pass){
      job,
      to,
      {from, to},
      .variant = {element, target, {source, target}, .input_count = 1, .operand_count = 2}};
}

static opmint_status copy(const xpu_job *job, const opmint_tensor *from, const opmint_tensor *to) {
  xpu_pass pass = transfer(job, &copying, from, to);
  return opmint_xpu_map(&pass);
}

static opmint_status cast(const xpu_job *job, const opmint_tensor *from, const opmint_tensor *to) {
  bool copies = from->dtype == to->dtype && to->dtype != OPMINT_BOOL;
  xpu_pass pass = transfer(job, copies ? &copying : &converting, from, to);
  return opmint_xpu_map(&pass);
}

static void add_attribute(xpu_pass *pass, opmint_scalar value, opmint_dtype dtype) {
  xpu_attribute *attribute = &pass->attributes[pass->attribute_count++];
  attribute->size = (size_t)opmint_describe_dtype(dtype)->size;
  (void)opmint_scalar_convert(value, dtype, attribute->bytes);
}

static opmint_status fill(const xpu_job *job, opmint_scalar value, const opmint_tensor *to) {
  uint8_t type = carrier(to->dtype);
  xpu_pass pass = {job, to, {to}, .variant = {&filling, type, {type}, .operand_count = 1}};
  add_attribute(&pass, value, to->dtype);
  return opmint_xpu_map(&pass);
}

static opmint_status reduce_to(const xpu_job *job, const opmint_tensor *from,
                               const opmint_tensor *to, xpu_reduction reduction) {
  if (opmint_count(from) == opmint_count(to)) return cast(job, from, to);
  bool narrows =
      opmint_describe_dtype(to->dtype)->computed != to->dtype && from->dtype != to->dtype;
  xpu_pass pass =
      transfer(job, narrows && reduction == XPU_SUM ? &rounding : &converting, from, to);
  pass.domain = from;
  pass.variant.reduced = 1;
  pass.variant.every = reduction == XPU_EVERY;
  return opmint_xpu_reduce(&pass);
}

static opmint_status sweep(const xpu_job *job, const xpu_sweep *asked) {
  opmint_dtype dtype = job->call->dtype;
  xpu_pass pass = {
      job, asked->domain,
      .variant = {asked->element, (uint8_t)dtype, .input_count = (uint8_t)asked->input_count,
                  .operand_count = (uint8_t)asked->operand_count, .reduced = -1}};
  for (int i = 0; i < asked->operand_count; i++) {
    pass.tensors[i] = asked->tensors[i];
    pass.variant.types[i] = (uint8_t)(asked->tensors[i] ? asked->tensors[i]->dtype : dtype);
  }
  for (int i = 0; i < asked->attribute_count; i++) {
    add_attribute(&pass, asked->attributes[i], opmint_describe_dtype(dtype)->computed);
  }
  const opmint_tensor *output = asked->tensors[asked->input_count];
  if (!output || opmint_count(output) == opmint_count(asked->domain)) {
    return opmint_count(asked->domain) ? opmint_xpu_map(&pass) : OPMINT_OK;
  }
  pass.variant.reduced = (int8_t)asked->input_count;
  return opmint_xpu_reduce(&pass);
}

static opmint_status allocate(const xpu_job *job, opmint_tensor *temporary) {
  int64_t bytes = opmint_count(temporary) * opmint_describe_dtype(temporary->dtype)->size;
  temporary->device.generation = job->call->generation;
  return opmint_xpu_allocate(job->device, (size_t)bytes, &temporary->data, job->error);
}

static void release(const opmint_tensor *temporary) { clReleaseMemObject(temporary->data); }

const xpu_services opmint_xpu_services = {sweep, copy, cast, fill, reduce_to, allocate, release};

// Runs the loop for `outputs`: operands that are all of full size, or else the one `reduced`.
static opmint_status run_pass(const xpu_job *job, const xpu_kernel *kernel, uint32_t outputs,
                              int reduced) {
  const opmint_backend_call *call = job->call;
  const opmint_op_info *op = call->op;
  uint8_t dtype = kernel->moves && reduced < 0 ? carrier(call->dtype) : (uint8_t)call->dtype;
  xpu_pass pass = {job, call->domain,
                   .variant = {&kernel->element, dtype, .input_count = (uint8_t)op->input_count,
                               .operand_count = (uint8_t)(op->input_count + op->output_count),
                               .reduced = (int8_t)reduced}};
  for (int i = 0; i < pass.variant.operand_count; i++) {
    if (kernel->with_data >> i & 1)
      pass.variant.types[i] = kernel->bools >> i & 1 ? OPMINT_BOOL : dtype;
    if (i < op->input_count || outputs >> i & 1) pass.tensors[i] = operand(call, kernel, i);
  }
  for (int i = op->input_count; i < op->arg_count; i++) {
    if (!(kernel->attributes >> i & 1)) continue;
    // It arrives in the type that the loop computes in, and a bool as an int.
    bool is_bool = call->args[i].type == OPMINT_ARG_BOOL;
    add_attribute(&pass, opmint_scalar_of(&call->args[i]),
                  is_bool ? OPMINT_INT32 : opmint_describe_dtype(call->dtype)->computed);
  }
  return reduced < 0 ? opmint_xpu_map(&pass) : opmint_xpu_reduce(&pass);
}

opmint_status opmint_xpu_run_loop(const xpu_job *job, const xpu_kernel *kernel) {
  const opmint_op_info *op = job->call->op;
  const int operand_count = op->input_count + op->output_count;
  const opmint_tensor *operands[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < operand_count; i++) operands[i] = operand(job->call, kernel, i);
  opmint_pass_order order =
      opmint_order_passes(job->call->domain, operands, op->input_count, operand_count);
  bool sums = false;
  for (uint32_t outputs; (outputs = opmint_next_pass(&order, &sums));) {
    OPMINT_TRY(run_pass(job, kernel, outputs, sums ? __builtin_ctz(outputs) : -1));
  }
  return OPMINT_OK;
}
