#include "runtime/device/backends.h"

#include <dlfcn.h>
#include <string.h>

// Drivers start up on their first use, and some (PoCL) cannot do that in two threads at once.
static pthread_mutex_t opening;

// One more in a forked child than in its parent. Unlike getpid(), it costs no system call.
static unsigned this_process = 1;

static void init_recursive(pthread_mutex_t *lock) {
  pthread_mutexattr_t recursive;
  pthread_mutexattr_init(&recursive);
  pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
  pthread_mutex_init(lock, &recursive);
  pthread_mutexattr_destroy(&recursive);
}

static void enter_child(void) {
  this_process++;
  init_recursive(&opening);  // a thread that the child lacks may have held it
}

static void init_process(void) {
  init_recursive(&opening);
  pthread_atfork(NULL, NULL, enter_child);
}

void opmint_init_queues(opmint_attached_backend *attached) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, init_process);
  for (int i = 0; i < OPMINT_MAX_ORDINALS; i++) init_recursive(&attached->queues[i].lock);
}

bool opmint_claim_backend(opmint_attached_backend *attached) {
  if (!attached->user) attached->user = this_process;
  return attached->user == this_process;
}

opmint_status opmint_open_queue(opmint_attached_backend *attached, int32_t ordinal,
                                opmint_backend_error *error) {
  opmint_queue *queue = &attached->queues[ordinal];
  queue->info = (opmint_device_info){.struct_size = sizeof queue->info};
  pthread_mutex_lock(&opening);
  opmint_status status =
      attached->backend.open(attached->backend.state, ordinal, &queue->device, &queue->info, error);
  pthread_mutex_unlock(&opening);
  queue->info.name[sizeof queue->info.name - 1] = '\0';
  queue->open = status == OPMINT_OK;
  return status;
}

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

static void shut_down(opmint_attached_backend *attached) {
  for (int i = 0; i < OPMINT_MAX_ORDINALS; i++) {
    if (attached->queues[i].open) attached->backend.close(attached->queues[i].device);
    pthread_mutex_destroy(&attached->queues[i].lock);
  }
  if (attached->backend.detach) attached->backend.detach(attached->backend.state);
  if (attached->library) dlclose(attached->library);
}

void opmint_detach_backends(opmint_context *context) {
  while (context->backends) {
    opmint_attached_backend *attached = context->backends;
    context->backends = attached->next;
    if (opmint_claim_backend(attached)) shut_down(attached);
    opmint_release(context, attached->entries);
    opmint_release(context, attached);
  }
}
