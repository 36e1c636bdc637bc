#include "xpu/launch.h"

opmint_status opmint_xpu_launch(const xpu_job *job, const xpu_launch *launch) {
  const xpu_program *program = NULL;
  OPMINT_TRY(opmint_xpu_find_program(job->device, launch->source, &program, job->error));
  cl_uint next = 0;
  cl_int code = CL_SUCCESS;
  for (int i = 0; !code && i < launch->buffer_count; i++)
    code = clSetKernelArg(program->kernel, next++, sizeof(cl_mem), &launch->buffers[i]);
  for (int i = 0; !code && i < launch->scalar_count; i++) {
    const xpu_scalar *scalar = &launch->scalars[i];
    code = clSetKernelArg(program->kernel, next++, scalar->size, scalar->value);
  }
  OPMINT_TRY(opmint_xpu_check(code, "set a kernel's arguments", job->error));
  const size_t local_size = launch->local_size ? launch->local_size : program->group_size;
  const int64_t groups = opmint_divide_up(launch->global_size, (int64_t)local_size);
  return opmint_xpu_enqueue_kernel(&job->device->queue, program->kernel, next, groups, local_size,
                                   job->error);
}

opmint_status opmint_xpu_largest_group(const xpu_job *job, const xpu_source *source, size_t *size) {
  const xpu_program *program = NULL;
  OPMINT_TRY(opmint_xpu_find_program(job->device, source, &program, job->error));
  *size = program->group_size;
  return OPMINT_OK;
}
