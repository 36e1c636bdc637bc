#include "runtime/device/backends.h"

#include <dlfcn.h>
#include <string.h>

opmint_target opmint_find_target(const opmint_context *context,
                                 const opmint_generation *generation) {
  for (opmint_attached_backend *at = context ? context->backends : NULL; at; at = at->next) {
    for (size_t i = 0; i < at->backend.generation_count; i++) {
      const opmint_generation *own = &at->backend.generations[i];
      if (strcmp(own->name, generation->name) != 0) continue;
      return (opmint_target){at, own};
    }
  }
  return (opmint_target){NULL, generation};
}

opmint_dtype_set opmint_unavailable_dtypes(const opmint_context *context, opmint_device device) {
  const opmint_attached_backend *attached = opmint_find_target(context, device.generation).attached;
  if (!attached || device.ordinal < 0 || device.ordinal >= OPMINT_MAX_ORDINALS) return 0;
  const opmint_queue *queue = &attached->queues[device.ordinal];
  return queue->open ? queue->info.unavailable : 0;
}

void opmint_detach_backends(opmint_context *context) {
  while (context->backends) {
    opmint_attached_backend *attached = context->backends;
    context->backends = attached->next;
    for (int i = 0; i < OPMINT_MAX_ORDINALS; i++) {
      if (attached->queues[i].open) attached->backend.close(attached->queues[i].device);
      pthread_mutex_destroy(&attached->queues[i].lock);
    }
    if (attached->backend.detach) attached->backend.detach(attached->backend.state);
    if (attached->library) dlclose(attached->library);
    opmint_release(context, attached->entries);
    opmint_release(context, attached);
  }
}
