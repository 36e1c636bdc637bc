// Reading and clearing the counts of calls on devices.
#include "runtime/registry/attached_ops.h"
#include "runtime/registry/lookup.h"

static opmint_status begin_counts(opmint_op_counts *counts) {
  if (counts->struct_size < offsetof(opmint_op_counts, fallback_bytes) + sizeof(uint64_t)) {
    return opmint_refuse("counts.struct_size must be set to sizeof(opmint_op_counts)");
  }
  counts->native = counts->composite = counts->fallback = counts->fallback_bytes = 0;
  return OPMINT_OK;
}

static void add_counts(const opmint_op_counters *ops, size_t op_count, opmint_op_counts *counts) {
  for (size_t i = 0; i < op_count; i++) {
    counts->native += ops[i].calls[OPMINT_ROUTE_NATIVE];
    counts->composite += ops[i].calls[OPMINT_ROUTE_COMPOSITE];
    counts->fallback += ops[i].calls[OPMINT_ROUTE_FALLBACK];
    counts->fallback_bytes += ops[i].fallback_bytes;
  }
}

opmint_status opmint_count_calls(const opmint_context *context, const opmint_op *op,
                                 opmint_op_counts *counts) {
  if (!context || !op || !counts) return opmint_refuse("opmint_count_calls: an argument is NULL");
  const opmint_op_counters *counters =
      opmint_counters_of(context, opmint_resolve(opmint_effective_op(context, op)));
  if (!counters) return opmint_refuse_unattached(op->table);
  OPMINT_TRY(begin_counts(counts));
  add_counts(counters, 1, counts);
  return OPMINT_OK;
}

opmint_status opmint_count_all_calls(const opmint_context *context, opmint_op_counts *counts) {
  if (!context || !counts) return opmint_refuse("opmint_count_all_calls: an argument is NULL");
  OPMINT_TRY(begin_counts(counts));
  add_counts(context->ops, opmint_op_count, counts);
  for (const opmint_attached_ops *each = context->tables; each; each = each->older)
    add_counts(each->ops, each->table->op_count, counts);
  return OPMINT_OK;
}

static void clear_counts(opmint_op_counters *ops, size_t op_count) {
  for (size_t i = 0; i < op_count; i++) {
    for (int route = 0; route < OPMINT_ROUTE_NONE; route++) ops[i].calls[route] = 0;
    ops[i].fallback_bytes = 0;
  }
}

opmint_status opmint_reset_counts(opmint_context *context) {
  if (!context) return opmint_refuse("opmint_reset_counts: context is NULL");
  clear_counts(context->ops, opmint_op_count);
  for (opmint_attached_ops *each = context->tables; each; each = each->older)
    clear_counts(each->ops, each->table->op_count);
  return OPMINT_OK;
}
