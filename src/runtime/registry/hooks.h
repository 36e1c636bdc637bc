// The way up into the code for devices, composites and attached ops. Only attaching something names
// the whole table in plugins/hooks.c, and an op that has a composite names a part. A static program
// with neither links none of that code.
#ifndef OPMINT_RUNTIME_REGISTRY_HOOKS_H
#define OPMINT_RUNTIME_REGISTRY_HOOKS_H

#include "runtime/base/context.h"
#include "runtime/registry/composite.h"
#include "runtime/registry/job.h"

typedef struct opmint_hooks {
  opmint_status (*route)(const opmint_job *job, const char *declined, opmint_route *route);
  opmint_status (*run)(const opmint_job *job, opmint_route route);
  opmint_status (*allocate)(opmint_context *context, opmint_device device, size_t bytes,
                            void **buffer);
  void (*release)(opmint_context *context, opmint_device device, void *buffer);
  opmint_status (*copy)(opmint_context *context, const opmint_tensor *from,
                        const opmint_tensor *to);
  opmint_status (*find_aliases)(const opmint_job *job, opmint_tensor *const *outputs,
                                uint32_t *aliased);
  void (*detach)(opmint_context *context);
  void (*write_needs)(opmint_text *line, const opmint_op *op, const opmint_job *job);
  opmint_status (*locate)(opmint_context *context, const opmint_tensor *tensor, void **memory,
                          size_t *offset);
} opmint_hooks;

// NULL where the job can only be the CPU kernel's, or be refused.
static inline const opmint_hooks *opmint_hooks_for(const opmint_job *job) {
  if (job->device.generation) return job->context->hooks;
  bool forced = job->context->options.force_composite && job->op->composite;
  if (!forced) return NULL;
  return job->context->hooks ? job->context->hooks : job->op->composite->hooks;
}

static inline opmint_status opmint_fail_unattached(opmint_device device) {
  return opmint_fail(OPMINT_DEVICE_ERROR, "no backend for %s is attached to the context",
                     device.generation->name);
}

#endif
