#include "runtime/registry/attached_ops.h"

#include <dlfcn.h>

opmint_catalog opmint_catalog_of(const opmint_context *context) {
  if (context && context->tables) return context->tables->catalog;
  return (opmint_catalog){opmint_ops, opmint_op_count, opmint_op_names, opmint_op_name_count};
}

opmint_attached_ops *opmint_find_attached_ops(const opmint_context *context,
                                              const opmint_op_table *table) {
  opmint_attached_ops *attached = context->tables;
  while (attached && attached->table != table) attached = attached->older;
  return attached;
}

size_t opmint_numbered_ops(const opmint_context *context) {
  const opmint_attached_ops *newest = context->tables;
  return newest ? newest->first_number + newest->table->op_count : opmint_op_count;
}

ptrdiff_t opmint_op_number(const opmint_context *context, const opmint_op *op) {
  if (!op->table) return op->index;
  const opmint_attached_ops *attached = opmint_find_attached_ops(context, op->table);
  return attached ? (ptrdiff_t)attached->first_number + op->index : -1;
}

opmint_op_counters *opmint_counters_of(const opmint_context *context, const opmint_op *op) {
  if (!op->table) return (opmint_op_counters *)&context->ops[op->index];
  opmint_attached_ops *attached = opmint_find_attached_ops(context, op->table);
  return attached ? &attached->ops[op->index] : NULL;
}

opmint_status opmint_refuse_unattached(const opmint_op_table *table) {
  return opmint_refuse("the ops of %s are not attached to the context; see opmint_attach_ops()",
                       table->name);
}

static void update_overrides(opmint_context *context) {
  const opmint_catalog catalog = opmint_catalog_of(context);
  context->has_overrides = false;
  for (size_t i = 0; i < catalog.op_count; i++)
    context->has_overrides |= catalog.ops[i]->info.overrides;
  context->allows_fast_path &= !context->has_overrides;
}

void opmint_push_ops(opmint_context *context, opmint_attached_ops *attached) {
  attached->older = context->tables;
  context->tables = attached;
  update_overrides(context);
}

void opmint_pop_ops(opmint_context *context) {
  opmint_attached_ops *attached = context->tables;
  context->tables = attached->older;
  update_overrides(context);
  if (attached->library) dlclose(attached->library);
  opmint_release(context, attached);
}
