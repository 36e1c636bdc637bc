#include "runtime/plugins/hooks.h"

#include "runtime/device/aliases.h"
#include "runtime/device/backends.h"
#include "runtime/device/queue.h"
#include "runtime/dispatch/plan/route.h"
#include "runtime/dispatch/routes/device_copy.h"
#include "runtime/dispatch/routes/run.h"
#include "runtime/registry/attached_ops.h"
#include "runtime/trace/needs.h"

// Backends go first, since they may hold programs that were made from a table's sources.
static void detach(opmint_context *context) {
  opmint_detach_backends(context);
  while (context->tables) opmint_pop_ops(context);
}

const opmint_hooks opmint_all_hooks = {
    .route = opmint_choose_route,
    .run = opmint_run_route,
    .allocate = opmint_queue_allocate,
    .release = opmint_queue_release,
    .copy = opmint_device_copy,
    .find_aliases = opmint_find_aliases,
    .locate = opmint_queue_locate,
    .detach = detach,
    .write_needs = opmint_write_needs,
};

const opmint_hooks opmint_composite_hooks = {
    .route = opmint_choose_forced_route,
    .run = opmint_run_forced_route,
};
