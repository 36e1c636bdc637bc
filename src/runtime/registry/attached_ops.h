// The tables of out-of-tree ops that are attached to a context.
#ifndef OPMINT_RUNTIME_REGISTRY_ATTACHED_OPS_H
#define OPMINT_RUNTIME_REGISTRY_ATTACHED_OPS_H

#include "runtime/base/context.h"
#include "runtime/base/error.h"
#include "runtime/registry/op.h"

// What queries see: the ops that calls reach, and all their names. Both arrays are sorted by name.
typedef struct opmint_catalog {
  const opmint_op *const *ops;
  size_t op_count;
  const opmint_op_name *names;
  size_t name_count;
} opmint_catalog;

typedef struct opmint_attached_ops {
  struct opmint_attached_ops *older;
  const opmint_op_table *table;
  void *library;           // a plug-in's handle, or NULL
  size_t first_number;     // ops are numbered through the built-in ones, then table by table
  opmint_catalog catalog;  // of this table and all before it
  opmint_op_counters ops[];
} opmint_attached_ops;

// `context` may be NULL.
opmint_catalog opmint_catalog_of(const opmint_context *context);

// NULL if the table is not attached.
opmint_attached_ops *opmint_find_attached_ops(const opmint_context *context,
                                              const opmint_op_table *table);

// How many ops have a number, overridden ones included.
size_t opmint_numbered_ops(const opmint_context *context);

// These two give -1 or NULL for an op whose table is not attached.
ptrdiff_t opmint_op_number(const opmint_context *context, const opmint_op *op);
opmint_op_counters *opmint_counters_of(const opmint_context *context, const opmint_op *op);

opmint_status opmint_refuse_unattached(const opmint_op_table *table);

// The first makes `attached` the newest table, which the context then owns. The second removes and
// frees the newest.
void opmint_push_ops(opmint_context *context, opmint_attached_ops *attached);
void opmint_pop_ops(opmint_context *context);

#endif
