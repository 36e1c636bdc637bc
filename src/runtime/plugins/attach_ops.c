// Checking a table of out-of-tree ops, and adding its names to a context.
#include <stdlib.h>
#include <string.h>

#include "runtime/device/op_lists.h"
#include "runtime/plugins/hooks.h"
#include "runtime/registry/attached_ops.h"

static opmint_phrase show_source(const opmint_op *op) {
  opmint_phrase phrase;
  opmint_append(&(opmint_text){phrase.text, sizeof phrase.text, 0}, "%s in %s of %s", op->info.name,
                op->file, op->table ? op->table->name : "opmint");
  return phrase;
}

static bool has_same_signature(const opmint_op *a, const opmint_op *b) {
  bool same =
      a->info.arg_count == b->info.arg_count && a->info.output_count == b->info.output_count;
  for (int i = 0; same && i < a->info.arg_count + a->info.output_count; i++)
    same = a->params[i].type == b->params[i].type;
  return same;
}

static opmint_status check_name(const opmint_context *context, const opmint_op *op,
                                const char *name) {
  const opmint_op *other = opmint_find_op(context, name);
  if (!other || !other->table) return OPMINT_OK;
  if (op->info.overrides && strcmp(other->info.name, op->info.name) == 0) return OPMINT_OK;
  return opmint_refuse(
      "repeated op name '%s': %s and %s both have it; rename one, or name the "
      "later one under OVERRIDE",
      name, show_source(other).text, show_source(op).text);
}

static opmint_status check_op(const opmint_context *context, const opmint_op *op) {
  OPMINT_TRY(check_name(context, op, op->info.name));
  OPMINT_TRY(check_name(context, op, op->info.legacy_name));
  if (!op->info.overrides) return OPMINT_OK;
  const opmint_op *replaced = opmint_find_op(context, op->info.name);
  if (!replaced || strcmp(replaced->info.name, op->info.name) != 0) {
    return opmint_refuse("%s has no op to override", show_source(op).text);
  }
  if (has_same_signature(op, replaced)) return OPMINT_OK;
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
  if (opmint_find_attached_ops(context, table)) {
    return opmint_refuse("the ops of %s are attached already", table->name);
  }
  for (size_t i = 0; i < table->op_count; i++) OPMINT_TRY(check_op(context, table->ops[i]));
  return OPMINT_OK;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(((const opmint_op_name *)a)->name, ((const opmint_op_name *)b)->name);
}

// Makes `name` find `op`. The first `sorted` of the `count` names are in order; gives the new
// count.
static size_t give_name(opmint_op_name *names, size_t sorted, size_t count, const char *name,
                        const opmint_op *op) {
  if (!name) return count;
  const opmint_op_name entry = {name, op};
  opmint_op_name *taken = bsearch(&entry, names, sorted, sizeof entry, compare_names);
  *(taken ? taken : &names[count]) = entry;
  return count + !taken;
}

// `ops` and `names` have room for those of `before` and of the table.
static opmint_catalog merge(const opmint_context *context, const opmint_op_table *table,
                            const opmint_op **ops, opmint_op_name *names) {
  const opmint_catalog before = opmint_catalog_of(context);
  opmint_catalog merged = {ops, 0, names, before.name_count};
  memcpy(names, before.names, before.name_count * sizeof *names);
  for (size_t i = 0; i < table->op_count; i++) {
    const opmint_op *op = table->ops[i];
    const opmint_op *replaced = op->info.overrides ? opmint_find_op(context, op->info.name) : NULL;
    for (size_t n = 0; replaced && n < before.name_count; n++) {
      if (names[n].op == replaced) names[n].op = op;
    }
    merged.name_count = give_name(names, before.name_count, merged.name_count, op->info.name, op);
    merged.name_count =
        give_name(names, before.name_count, merged.name_count, op->info.legacy_name, op);
  }
  qsort(names, merged.name_count, sizeof *names, compare_names);
  for (size_t n = 0; n < merged.name_count; n++) {
    if (strcmp(names[n].name, names[n].op->info.name) == 0) ops[merged.op_count++] = names[n].op;
  }
  return merged;
}

static void warn_if_built_in(const opmint_context *context, const opmint_op *op, const char *name) {
  const opmint_op *other = opmint_find_op(context, name);
  if (!other || !context->options.log) return;
  if (op->info.overrides && other == opmint_find_op(context, op->info.name)) return;
  char line[3 * sizeof(opmint_phrase)];
  opmint_append(&(opmint_text){line, sizeof line, 0},
                "the name '%s' now finds %s, and not the built-in op %s", name,
                show_source(op).text, other->info.name);
  context->options.log(context->options.user, line);
}

opmint_status opmint_attach_ops(opmint_context *context, const opmint_op_table *table) {
  if (!context || !table) return opmint_refuse("%s is NULL", context ? "the table" : "context");
  OPMINT_TRY(check_table(context, table));
  const size_t first_number = opmint_numbered_ops(context);
  OPMINT_TRY(opmint_reserve_op_lists(context, first_number + table->op_count));

  const opmint_catalog before = opmint_catalog_of(context);
  const size_t max_ops = before.op_count + table->op_count;
  const size_t max_names = before.name_count + 2 * table->op_count;
  const size_t bytes = sizeof(opmint_attached_ops) + table->op_count * sizeof(opmint_op_counters);
  opmint_attached_ops *attached = opmint_allocate(
      context, bytes + max_names * sizeof(opmint_op_name) + max_ops * sizeof(opmint_op *));
  if (!attached) return OPMINT_OUT_OF_MEMORY;
  memset(attached, 0, bytes);
  opmint_op_name *names = (opmint_op_name *)&attached->ops[table->op_count];
  attached->table = table;
  attached->first_number = first_number;
  attached->catalog = merge(context, table, (const opmint_op **)&names[max_names], names);
  for (size_t i = 0; i < table->op_count; i++) {
    warn_if_built_in(context, table->ops[i], table->ops[i]->info.name);
    warn_if_built_in(context, table->ops[i], table->ops[i]->info.legacy_name);
  }
  opmint_push_ops(context, attached);
  context->hooks = &opmint_all_hooks;
  opmint_read_op_lists(context);
  return OPMINT_OK;
}
