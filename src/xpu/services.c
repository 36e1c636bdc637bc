#include "xpu/services.h"

#include "xpu/launch.h"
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

static xpu_source source_of(const xpu_job *job, const xpu_task *task) {
  const opmint_dtype dtype = task->dtype ? task->dtype : job->call->dtype;
  xpu_source source = {.entry = task->entry,
                       .variant = {.dtype = (uint8_t)dtype,
                                   .input_count = (uint8_t)task->tensor_count,
                                   .operand_count = (uint8_t)task->tensor_count,
                                   .width = task->width,
                                   .long_index = !task->short_index,
                                   .reduced = -1}};
  for (int i = 0; i < XPU_MAX_PARTS; i++) source.parts[i] = task->source[i];
  for (int i = 0; i < task->tensor_count; i++)
    source.variant.types[i] = (uint8_t)(task->tensors[i] ? task->tensors[i]->dtype : dtype);
  return source;
}

static opmint_status run(const xpu_job *job, const xpu_task *task) {
  if (!task->global_size) return OPMINT_OK;
  const xpu_source source = source_of(job, task);
  cl_mem buffers[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < task->tensor_count; i++) {
    const opmint_tensor *tensor = task->tensors[i];
    buffers[i] = tensor && opmint_count(tensor) ? tensor->data : NULL;
  }
  return opmint_xpu_launch(
      job, &(xpu_launch){&source, buffers, task->tensor_count, task->scalars, task->scalar_count,
                         task->global_size, task->local_size});
}

static opmint_status largest_group(const xpu_job *job, const xpu_task *task, size_t *size) {
  const xpu_source source = source_of(job, task);
  return opmint_xpu_largest_group(job, &source, size);
}

static xpu_hardware hardware(const xpu_job *job) {
  return (xpu_hardware){(int)job->device->compute_units, job->device->is_cpu};
}

static opmint_status fault_record(const xpu_job *job, opmint_tensor *record) {
  xpu_device *device = job->device;
  OPMINT_TRY(opmint_xpu_arm_fault_record(&device->queue, &device->fault, job->error));
  *record =
      opmint_tensor_view(device->fault.buffer, OPMINT_UINT8, 1, &(int64_t){sizeof(xpu_fault)});
  return OPMINT_OK;
}

const xpu_services opmint_xpu_services = {
    .sweep = sweep,
    .copy = opmint_xpu_copy,
    .cast = opmint_xpu_cast,
    .fill = opmint_xpu_fill,
    .reduce_to = opmint_xpu_reduce_to,
    .allocate = allocate,
    .release = release,
    .run = run,
    .largest_group = largest_group,
    .hardware = hardware,
    .fault_record = fault_record,
};
