#include "xpu/services.h"

#include "xpu/map.h"
#include "xpu/reduce.h"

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
    opmint_xpu_add_attribute(&pass, asked->attributes[i], opmint_describe_dtype(dtype)->computed);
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
  OPMINT_TRY(opmint_xpu_allocate(job->device, (size_t)bytes, &temporary->data, job->error));
  job->device->temporary_bytes += (uint64_t)bytes;
  return OPMINT_OK;
}

// This knows no queue, so opmint_xpu_run() counts the bytes against the queue's budget.
static void release(const opmint_tensor *temporary) { clReleaseMemObject(temporary->data); }

const xpu_services opmint_xpu_services = {sweep,           opmint_xpu_copy,      opmint_xpu_cast,
                                          opmint_xpu_fill, opmint_xpu_reduce_to, allocate,
                                          release};
