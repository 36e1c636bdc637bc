// The backends that are attached to a context.
#ifndef OPMINT_RUNTIME_DEVICE_BACKENDS_H
#define OPMINT_RUNTIME_DEVICE_BACKENDS_H

#include <opmint/backend.h>
#include <pthread.h>

#include "runtime/base/context.h"

// One ordinal of a backend, which all its generations share.
typedef struct opmint_queue {
  pthread_mutex_t lock;  // held during each call into the backend
  _Atomic bool open;
  void *device;
  opmint_device_info info;
} opmint_queue;

// What one generation lists of one op.
typedef struct opmint_list_entry {
  opmint_dtype_set dtypes;
  _Atomic opmint_dtype_set logged;  // fallbacks that the log has been told of
} opmint_list_entry;

// Is told of each call that a backend declines, with the reason.
typedef struct opmint_decline_observer {
  void (*notify)(void *user, const opmint_backend_call *call, const char *reason);
  void *user;
} opmint_decline_observer;

typedef struct opmint_attached_backend {
  struct opmint_attached_backend *next;
  opmint_backend backend;
  void *library;          // a plug-in's handle, or NULL
  bool is_xpu;            // opmint's own, which can run the kernels that tables of ops bring
  _Atomic unsigned user;  // the process that has used it, as backends.c numbers them; 0 if none
  opmint_queue queues[OPMINT_MAX_ORDINALS];
  opmint_list_entry *entries;  // for each op's number, for each generation
  size_t entry_count;
  opmint_decline_observer observer;
} opmint_attached_backend;

// Where a generation's work goes; `attached` is NULL if no backend has it. A generation is known by
// its name, so the built-in handle of xpu:kl2 leads to whichever backend has one of that name.
typedef struct opmint_target {
  opmint_attached_backend *attached;
  const opmint_generation *generation;  // the backend's own record of it
} opmint_target;

opmint_target opmint_find_target(const opmint_context *context,
                                 const opmint_generation *generation);

// Nothing, until the device is open.
opmint_dtype_set opmint_unavailable_dtypes(const opmint_context *context, opmint_device device);

void opmint_init_queues(opmint_attached_backend *attached);

// Call this before taking a queue's lock. It is false in a child that was forked after the first
// call: there the locks may be held for ever, and the driver's state is the parent's.
bool opmint_claim_backend(opmint_attached_backend *attached);

// Calls the backend's `open`, in one thread of the process at a time.
opmint_status opmint_open_queue(opmint_attached_backend *attached, int32_t ordinal,
                                opmint_backend_error *error);

void opmint_detach_backends(opmint_context *context);

#endif
