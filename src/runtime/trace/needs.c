#include "runtime/trace/needs.h"

#include "runtime/registry/composite.h"

static void write_need(opmint_text *line, int *written, const char *name, opmint_dtype_set dtypes) {
  opmint_append(line, "%s\"%s\":", (*written)++ ? "," : "", name);
  for (const char *before = "["; dtypes; dtypes &= dtypes - 1, before = ",") {
    opmint_append(line, "%s\"%s\"", before, opmint_show_dtype(__builtin_ctzll(dtypes)));
  }
  opmint_append(line, "]");
}

void opmint_write_needs(opmint_text *line, const opmint_op *op, const opmint_job *job) {
  if (!op->table) {
    if (opmint_find_op(job->context, op->info.name) != op)
      opmint_append(line, ",\"built_in\":true");
    return;
  }
  const opmint_composite *composite = job->op->table ? job->op->composite : NULL;
  int written = 0;
  opmint_append(line, ",\"needs\":{");
  if (!job->op->table) write_need(line, &written, job->op->info.name, OPMINT_BIT(job->dtype));
  for (size_t i = 0; composite && i < opmint_op_count; i++) {
    opmint_dtype_set dtypes = 0;
    opmint_requirement need;
    for (int n = 0; opmint_composite_requirement(composite, job->dtype, n, &need); n++) {
      if (need.op == opmint_ops[i]) dtypes |= need.dtypes;
    }
    if (dtypes) write_need(line, &written, opmint_ops[i]->info.name, dtypes);
  }
  opmint_append(line, "}");
}
