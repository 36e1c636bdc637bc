#include "runtime/device/inspect.h"

#include "runtime/device/op_lists.h"

const opmint_backend *opmint_backend_of(const opmint_context *context,
                                        const opmint_generation *generation,
                                        const opmint_generation **own) {
  const opmint_target target = opmint_find_target(context, generation);
  *own = target.generation;
  return target.attached ? &target.attached->backend : NULL;
}

const opmint_op *opmint_op_of_row(const opmint_context *context,
                                  const opmint_generation *generation, const char *name) {
  const int32_t op_set = opmint_known_op_set(opmint_find_target(context, generation));
  return opmint_op_named_by(context, op_set, name);
}

void opmint_observe_declines(opmint_context *context, const opmint_generation *generation,
                             opmint_decline_observer observer) {
  opmint_attached_backend *attached = opmint_find_target(context, generation).attached;
  if (attached) attached->observer = observer;
}
