#include "runtime/registry/lookup.h"

#include <stdlib.h>
#include <string.h>

#include "runtime/registry/attached_ops.h"

const opmint_op *opmint_op_at(const opmint_context *context, size_t index) {
  opmint_catalog catalog = opmint_catalog_of(context);
  return index < catalog.op_count ? catalog.ops[index] : NULL;
}

static int compare_name(const void *name, const void *entry) {
  return strcmp(name, ((const opmint_op_name *)entry)->name);
}

static const opmint_op *find_in(opmint_catalog catalog, const char *name) {
  const opmint_op_name *found =
      bsearch(name, catalog.names, catalog.name_count, sizeof *found, compare_name);
  return found ? found->op : NULL;
}

const opmint_op *opmint_find_op(const opmint_context *context, const char *name) {
  return name ? find_in(opmint_catalog_of(context), name) : NULL;
}

// Follows the overrides of the name back to `op`; an op that has only taken the name ends the
// chain. Every call links this, so it must not name the built-in catalog, which would link every
// op.
const opmint_op *opmint_find_override(const opmint_context *context, const opmint_op *op) {
  const char *name = op->info.name;
  const opmint_op *newest = find_in(context->tables->catalog, name);
  for (const opmint_attached_ops *each = context->tables; each; each = each->older) {
    const opmint_op *found = find_in(each->catalog, name);
    if (found == op) return newest;
    if (!found || !found->info.overrides || strcmp(found->info.name, name) != 0) return op;
  }
  return op->table ? op : newest;
}

const opmint_op_info *opmint_describe_op(const opmint_op *op) { return op ? &op->info : NULL; }

const opmint_param *opmint_op_arg(const opmint_op *op, int32_t index) {
  return op && index >= 0 && index < op->info.arg_count ? &op->params[index] : NULL;
}

const opmint_param *opmint_op_output(const opmint_op *op, int32_t index) {
  if (!op || index < 0 || index >= op->info.output_count) return NULL;
  return &opmint_output_params(op)[index];
}
