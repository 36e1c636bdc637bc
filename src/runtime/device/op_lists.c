#include "runtime/device/op_lists.h"

#include <string.h>

#include "runtime/registry/attached_ops.h"

opmint_status opmint_reserve_entries(const opmint_context *context,
                                     opmint_attached_backend *attached, size_t op_count) {
  size_t count = op_count * attached->backend.generation_count;
  if (count <= attached->entry_count) return OPMINT_OK;
  opmint_list_entry *entries = opmint_allocate(context, count * sizeof *entries);
  if (!entries) return OPMINT_OUT_OF_MEMORY;
  memset(entries, 0, count * sizeof *entries);
  for (size_t i = 0; i < attached->entry_count; i++) entries[i] = attached->entries[i];
  opmint_release(context, attached->entries);
  attached->entries = entries;
  attached->entry_count = count;
  return OPMINT_OK;
}

opmint_status opmint_reserve_op_lists(opmint_context *context, size_t op_count) {
  for (opmint_attached_backend *at = context->backends; at; at = at->next) {
    OPMINT_TRY(opmint_reserve_entries(context, at, op_count));
  }
  return OPMINT_OK;
}

opmint_list_entry *opmint_list_entry_of(const opmint_context *context, opmint_target target,
                                        const opmint_op *op) {
  ptrdiff_t number = target.attached ? opmint_op_number(context, op) : -1;
  if (number < 0) return NULL;
  const opmint_backend *backend = &target.attached->backend;
  return target.attached->entries + (size_t)number * backend->generation_count +
         (target.generation - backend->generations);
}

int32_t opmint_known_op_set(opmint_target target) {
  if (!target.attached) return OPMINT_OP_SET;
  return target.attached->backend.op_set ? target.attached->backend.op_set : 1;
}

const opmint_op *opmint_op_named_by(const opmint_context *context, int32_t op_set,
                                    const char *name) {
  const opmint_op *op = opmint_find_op(NULL, name);
  if (!op || op->info.since > op_set) op = opmint_find_op(context, name);
  if (!op || op->info.overrides || op->info.since > op_set) return NULL;
  op = opmint_resolve(op);
  return op->info.since > op_set ? NULL : op;
}

// What an op's own table lists for one of the XPU's generations.
static opmint_dtype_set listed_by_table(const opmint_generation *generation, const opmint_op *op) {
  for (size_t g = 0; g < op->table->generation_count; g++) {
    const opmint_generation *own = &op->table->generations[g];
    for (size_t i = 0; strcmp(own->name, generation->name) == 0 && i < own->op_count; i++) {
      if (strcmp(own->ops[i].op, op->info.name) == 0) return own->ops[i].dtypes;
    }
  }
  return 0;
}

static void read_op_list(const opmint_context *context, opmint_target target) {
  for (const opmint_attached_ops *each = context->tables; each; each = each->older) {
    for (size_t i = 0; i < each->table->op_count; i++) {
      const opmint_op *op = each->table->ops[i];
      opmint_list_entry_of(context, target, op)->dtypes =
          target.attached->is_xpu ? listed_by_table(target.generation, op) : 0;
    }
  }
  for (size_t i = 0; i < target.generation->op_count; i++) {
    const opmint_listed_op *listed = &target.generation->ops[i];
    const opmint_op *op = opmint_op_named_by(context, opmint_known_op_set(target), listed->op);
    if (op) opmint_list_entry_of(context, target, op)->dtypes |= listed->dtypes & ~op->excluded;
  }
}

void opmint_read_op_lists(opmint_context *context) {
  for (opmint_attached_backend *at = context->backends; at; at = at->next) {
    for (size_t g = 0; g < at->backend.generation_count; g++) {
      read_op_list(context, (opmint_target){at, &at->backend.generations[g]});
    }
  }
}

static const opmint_listed_op *find_listed(const opmint_context *context,
                                           const opmint_generation *generation,
                                           const opmint_op *op) {
  const int32_t op_set = opmint_known_op_set(opmint_find_target(context, generation));
  for (size_t i = 0; i < generation->op_count; i++) {
    if (opmint_op_named_by(context, op_set, generation->ops[i].op) == op)
      return &generation->ops[i];
  }
  return NULL;
}

opmint_dtype_set opmint_listed_dtypes(const opmint_context *context,
                                      const opmint_generation *generation, const opmint_op *op) {
  const opmint_list_entry *entry =
      opmint_list_entry_of(context, opmint_find_target(context, generation), op);
  if (entry) return entry->dtypes;
  if (op->table) return listed_by_table(generation, op);
  const opmint_listed_op *listed = find_listed(context, generation, op);
  return listed ? listed->dtypes : 0;
}

const char *opmint_listed_name(const opmint_context *context, opmint_device device,
                               const opmint_op *op) {
  const opmint_listed_op *listed =
      find_listed(context, opmint_find_target(context, device.generation).generation, op);
  return listed ? listed->op : op->info.name;
}
