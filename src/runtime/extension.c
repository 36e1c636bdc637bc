#include "runtime/extension.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/device/backends.h"
#include "runtime/hooks.h"

static opmint_extension *find_extension(const opmint_context *context,
                                        const opmint_op_table *table) {
  opmint_extension *extension = context->extensions;
  while (extension && extension->table != table) extension = extension->older;
  return extension;
}

size_t opmint_numbered_ops(const opmint_context *context) {
  const opmint_extension *newest = context->extensions;
  return newest ? newest->first_number + newest->table->op_count : opmint_op_count;
}

ptrdiff_t opmint_op_number(const opmint_context *context, const opmint_op *op) {
  if (!op->table) return op->index;
  const opmint_extension *extension = find_extension(context, op->table);
  return extension ? (ptrdiff_t)extension->first_number + op->index : -1;
}

opmint_op_state *opmint_state_of(const opmint_context *context, const opmint_op *op) {
  if (!op->table) return (opmint_op_state *)&context->ops[op->index];
  opmint_extension *extension = find_extension(context, op->table);
  return extension ? &extension->ops[op->index] : NULL;
}

opmint_status opmint_refuse_unattached(const opmint_op_table *table) {
  return opmint_refuse("the ops of %s are not attached to the context; see opmint_attach_ops()",
                       table->name);
}

opmint_status opmint_dispatch_attached(opmint_context *context, const opmint_op_table *table,
                                       const opmint_op *op, const opmint_arg *args,
                                       opmint_tensor *const *outputs) {
  if (context && !find_extension(context, table)) return opmint_refuse_unattached(table);
  return opmint_dispatch(context, op, args, outputs);
}

static opmint_phrase show_source(const opmint_op *op) {
  opmint_phrase phrase;
  opmint_append(&(opmint_text){phrase.text, sizeof phrase.text, 0}, "%s in %s of %s", op->info.name,
                op->file, op->table ? op->table->name : "opmint");
  return phrase;
}

static bool takes_the_same(const opmint_op *a, const opmint_op *b) {
  bool same =
      a->info.arg_count == b->info.arg_count && a->info.output_count == b->info.output_count;
  for (int i = 0; same && i < a->info.arg_count; i++) same = a->params[i].type == b->params[i].type;
  return same;
}

static opmint_status check_name(const opmint_context *context, const opmint_op *op,
                                const char *name) {
  const opmint_op *other = opmint_find_op(context, name);
  if (!other || (op->overrides && strcmp(other->info.name, op->info.name) == 0)) return OPMINT_OK;
  return opmint_refuse(
      "repeated op name '%s': %s and %s both have it; rename one, or name the "
      "later one under OVERRIDE",
      name, show_source(other).text, show_source(op).text);
}

static opmint_status check_op(const opmint_context *context, const opmint_op *op) {
  OPMINT_TRY(check_name(context, op, op->info.name));
  OPMINT_TRY(check_name(context, op, op->info.legacy_name));
  if (!op->overrides) return OPMINT_OK;
  const opmint_op *replaced = opmint_find_op(context, op->info.name);
  if (!replaced) return opmint_refuse("%s has no op to override", show_source(op).text);
  if (takes_the_same(op, replaced)) return OPMINT_OK;
  return opmint_refuse("%s cannot override %s, which is %s", show_source(op).text,
                       show_source(replaced).text, replaced->info.signature);
}

static opmint_status check_table(const opmint_context *context, const opmint_op_table *table) {
  if (strcmp(table->headers, OPMINT_KERNEL_HEADERS) != 0) {
    return opmint_refuse(
        "%s was built against other kernel headers (%s) than this library's (%s, "
        "of opmint " OPMINT_VERSION "); build it again",
        table->name, table->headers, OPMINT_KERNEL_HEADERS);
  }
  if (find_extension(context, table)) {
    return opmint_refuse("the ops of %s are attached already", table->name);
  }
  for (size_t i = 0; i < table->op_count; i++) OPMINT_TRY(check_op(context, table->ops[i]));
  return OPMINT_OK;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(((const opmint_op_name *)a)->name, ((const opmint_op_name *)b)->name);
}

// `ops` and `names` have room for those of `before` and of the table.
static opmint_catalog merge(const opmint_context *context, const opmint_op_table *table,
                            const opmint_op **ops, opmint_op_name *names) {
  const opmint_catalog before = opmint_catalog_of(context);
  opmint_catalog merged = {ops, 0, names, before.name_count};
  memcpy(names, before.names, before.name_count * sizeof *names);
  for (size_t i = 0; i < table->op_count; i++) {
    const opmint_op *op = table->ops[i];
    const opmint_op *replaced = opmint_find_op(context, op->info.name);
    for (size_t n = 0; replaced && n < before.name_count; n++) {
      if (names[n].op == replaced) names[n].op = op;
    }
    const char *legacy_name = op->info.legacy_name;
    if (!replaced) names[merged.name_count++] = (opmint_op_name){op->info.name, op};
    if (legacy_name && !opmint_find_op(context, legacy_name)) {
      names[merged.name_count++] = (opmint_op_name){legacy_name, op};
    }
  }
  qsort(names, merged.name_count, sizeof *names, compare_names);
  for (size_t n = 0; n < merged.name_count; n++) {
    if (strcmp(names[n].name, names[n].op->info.name) == 0) ops[merged.op_count++] = names[n].op;
  }
  return merged;
}

static void note_overrides(opmint_context *context) {
  const opmint_catalog catalog = opmint_catalog_of(context);
  context->has_overrides = false;
  for (size_t i = 0; i < catalog.op_count; i++) context->has_overrides |= catalog.ops[i]->overrides;
  context->takes_short_cut &= !context->has_overrides;
}

opmint_status opmint_attach_ops(opmint_context *context, const opmint_op_table *table) {
  if (!context || !table) return opmint_refuse("%s is NULL", context ? "the table" : "context");
  OPMINT_TRY(check_table(context, table));
  const size_t first_number = opmint_numbered_ops(context);
  OPMINT_TRY(opmint_reserve_listings(context, first_number + table->op_count));

  const opmint_catalog before = opmint_catalog_of(context);
  const size_t most_ops = before.op_count + table->op_count;
  const size_t most_names = before.name_count + 2 * table->op_count;
  const size_t bytes = sizeof(opmint_extension) + table->op_count * sizeof(opmint_op_state);
  opmint_extension *extension = opmint_allocate(
      context, bytes + most_names * sizeof(opmint_op_name) + most_ops * sizeof(opmint_op *));
  if (!extension) return OPMINT_OUT_OF_MEMORY;
  memset(extension, 0, bytes);
  opmint_op_name *names = (opmint_op_name *)&extension->ops[table->op_count];
  extension->older = context->extensions;
  extension->table = table;
  extension->first_number = first_number;
  extension->catalog = merge(context, table, (const opmint_op **)&names[most_names], names);
  context->extensions = extension;
  context->hooks = &opmint_all_hooks;
  note_overrides(context);
  opmint_fill_listings(context);
  return OPMINT_OK;
}

void opmint_detach_newest_ops(opmint_context *context) {
  opmint_extension *extension = context->extensions;
  context->extensions = extension->older;
  note_overrides(context);
  if (extension->library) dlclose(extension->library);
  opmint_release(context, extension);
}
