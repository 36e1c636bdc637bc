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

// The op that had the name of an attached override before it.
static const opmint_op *find_overridden(const opmint_context *context, const opmint_op *op) {
  const opmint_attached_ops *older = opmint_find_attached_ops(context, op->table)->older;
  return older ? find_in(older->catalog, op->info.name) : opmint_find_op(NULL, op->info.name);
}

// An op that has only taken the name ends the search, as does an override of such an op.
const opmint_op *opmint_find_override(const opmint_context *context, const opmint_op *op) {
  const opmint_op *newest = find_in(context->tables->catalog, op->info.name);
  const opmint_op *each = newest;
  while (each && each != op && each->info.overrides) each = find_overridden(context, each);
  return each == op ? newest : op;
}

const opmint_op_info *opmint_describe_op(const opmint_op *op) { return op ? &op->info : NULL; }

const opmint_param *opmint_op_arg(const opmint_op *op, int32_t index) {
  return op && index >= 0 && index < op->info.arg_count ? &op->params[index] : NULL;
}

const opmint_param *opmint_op_output(const opmint_op *op, int32_t index) {
  if (!op || index < 0 || index >= op->info.output_count) return NULL;
  return &opmint_output_params(op)[index];
}
