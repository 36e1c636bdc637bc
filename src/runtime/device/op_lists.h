// What each generation's op list admits.
#ifndef OPMINT_RUNTIME_DEVICE_OP_LISTS_H
#define OPMINT_RUNTIME_DEVICE_OP_LISTS_H

#include "runtime/device/backends.h"
#include "runtime/registry/op.h"

// NULL if the op's table or the target's backend is not attached.
opmint_list_entry *opmint_list_entry_of(const opmint_context *context, opmint_target target,
                                        const opmint_op *op);

// Makes room in one backend for the entries of `op_count` ops.
opmint_status opmint_reserve_entries(const opmint_context *context,
                                     opmint_attached_backend *attached, size_t op_count);

// Before ops are attached, the first makes room for `op_count` in all. After anything is attached,
// the second reads the lists anew.
opmint_status opmint_reserve_op_lists(opmint_context *context, size_t op_count);
void opmint_read_op_lists(opmint_context *context);

// The newest op set whose built-in ops the target's list can name.
int32_t opmint_known_op_set(opmint_target target);

// A backend's list means the op that first had the name, among those that the backend can know. Its
// kernel knows of no override. NULL if there is none.
const opmint_op *opmint_op_named_by(const opmint_context *context, int32_t op_set,
                                    const char *name);

opmint_dtype_set opmint_listed_dtypes(const opmint_context *context,
                                      const opmint_generation *generation, const opmint_op *op);

// The name under which a device lists an op, or else the op's own.
const char *opmint_listed_name(const opmint_context *context, opmint_device device,
                               const opmint_op *op);

#endif
