// The tables of out-of-tree ops that are attached to a context.
#ifndef OPMINT_RUNTIME_EXTENSION_H
#define OPMINT_RUNTIME_EXTENSION_H

#include "runtime/context.h"
#include "runtime/error.h"

// What queries see: the ops in force, and all their names. Both arrays are sorted by name.
typedef struct opmint_catalog {
  const opmint_op *const *ops;
  size_t op_count;
  const opmint_op_name *names;
  size_t name_count;
} opmint_catalog;

typedef struct opmint_extension {
  struct opmint_extension *older;
  const opmint_op_table *table;
  void *library;           // a plug-in's handle, or NULL
  size_t first_number;     // ops are numbered through the built-in ones, then table by table
  opmint_catalog catalog;  // of this table and all before it
  opmint_op_state ops[];
} opmint_extension;

// `context` may be NULL.
opmint_catalog opmint_catalog_of(const opmint_context *context);

// How many ops have a number, overridden ones included.
size_t opmint_numbered_ops(const opmint_context *context);

// These two give -1 or NULL for an op whose table is not attached.
ptrdiff_t opmint_op_number(const opmint_context *context, const opmint_op *op);
opmint_op_state *opmint_state_of(const opmint_context *context, const opmint_op *op);

opmint_status opmint_refuse_unattached(const opmint_op_table *table);

void opmint_detach_newest_ops(opmint_context *context);

#endif
