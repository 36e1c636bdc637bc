#include "cli/report/ranking.h"

#include "cli/common/output.h"
#include "runtime/device/inspect.h"

// The name under which a generation lists an op, or else the op's own.
static const char *listed_name(const test_runner *runner, const opmint_op *op) {
  const opmint_generation *own = NULL;
  opmint_backend_of(runner->context, runner->device.generation, &own);
  for (size_t i = 0; i < own->op_count; i++) {
    if (opmint_op_of_row(runner->context, own, own->ops[i].op) == op) return own->ops[i].op;
  }
  return opmint_describe_op(op)->name;
}

static opmint_dtype_set missing_of(const json_t *want) {
  return (opmint_dtype_set)get_integer(want, "missing");
}

static bool is_for(const json_t *want, const char *op) {
  return strcmp(get_string(want, "op"), op) == 0;
}

void note_want(json_t *wants, const test_runner *runner, const opmint_op *op,
               opmint_dtype_set missing, call_volume volume) {
  const char *name = listed_name(runner, op);
  json_t *want = NULL;
  for (size_t i = 0; !want && i < json_array_size(wants); i++) {
    json_t *other = json_array_get(wants, i);
    if (is_for(other, name) && missing_of(other) == missing) want = other;
  }
  if (!want) {
    const bool is_too_new = !opmint_op_of_row(runner->context, runner->device.generation, name);
    want = json_pack("{ss sI si}", "op", name, "missing", (json_int_t)missing, "op_set",
                     is_too_new ? opmint_describe_op(op)->since : 0);
    json_array_append_new(wants, want);
  }
  add_number(want, "calls", volume.calls);
  add_number(want, "bytes", volume.bytes);
}

// A cast that lacks both of its dtypes counts half for each.
static call_volume promise_of(const json_t *wants, const char *op, opmint_dtype dtype) {
  call_volume sum = {0, 0};
  for (size_t i = 0; i < json_array_size(wants); i++) {
    const json_t *want = json_array_get(wants, i);
    if (!is_for(want, op) || !opmint_dtype_in(dtype, missing_of(want))) continue;
    sum.calls += get_number(want, "calls") / __builtin_popcountll(missing_of(want));
    sum.bytes += get_number(want, "bytes") / __builtin_popcountll(missing_of(want));
  }
  return sum;
}

static bool is_better(call_volume a, call_volume b, bool by_bytes) {
  if (by_bytes ? a.bytes != b.bytes : a.calls == b.calls) return a.bytes > b.bytes;
  return a.calls > b.calls;
}

static json_t *best_row(const json_t *wants, bool by_bytes) {
  const json_t *best = NULL;
  opmint_dtype best_dtype = OPMINT_DTYPE_NONE;
  call_volume most = {-1, -1};
  for (size_t i = 0; i < json_array_size(wants); i++) {
    const json_t *want = json_array_get(wants, i);
    for (opmint_dtype_set left = missing_of(want); left; left &= left - 1) {
      const opmint_dtype dtype = __builtin_ctzll(left);
      const call_volume promise = promise_of(wants, get_string(want, "op"), dtype);
      if (!is_better(promise, most, by_bytes)) continue;
      best = want;
      best_dtype = dtype;
      most = promise;
    }
  }
  json_t *row = json_pack("{ss ss}", "op", get_string(best, "op"), "dtype", dtype_name(best_dtype));
  if (get_integer(best, "op_set")) {
    json_object_set_new(row, "note",
                        json_sprintf("raise op_set to %d", (int)get_integer(best, "op_set")));
  }
  return row;
}

// Takes the row as listed, and returns what that completes. `waiting` gets the calls that need it
// and another row too.
static call_volume satisfy(json_t *wants, const json_t *row, double *waiting) {
  const opmint_dtype_set bit = dtype_bit(opmint_find_dtype(get_string(row, "dtype")));
  call_volume kept = {0, 0};
  for (size_t i = json_array_size(wants); i--;) {
    json_t *want = json_array_get(wants, i);
    if (!is_for(want, get_string(row, "op")) || !(missing_of(want) & bit)) continue;
    json_object_set_new(want, "missing", json_integer((json_int_t)(missing_of(want) & ~bit)));
    if (missing_of(want)) {
      *waiting += get_number(want, "calls");
      continue;
    }
    kept.calls += get_number(want, "calls");
    kept.bytes += get_number(want, "bytes");
    json_array_remove(wants, i);
  }
  return kept;
}

json_t *rank_wants(json_t *wants, ranking_basis basis) {
  json_t *rows = json_array();
  call_volume so_far = {basis.calls_on_device, 0};
  while (json_array_size(wants)) {
    json_t *row = best_row(wants, basis.by_bytes);
    double waiting = 0;
    const call_volume kept = satisfy(wants, row, &waiting);
    so_far.calls += kept.calls;
    so_far.bytes += kept.bytes;
    set_whole(row, "calls", kept.calls);
    set_whole(row, "bytes", kept.bytes);
    add_number(row, "on_device_share", so_far.calls / basis.total.calls);
    set_whole(row, "bytes_left", basis.total.bytes - so_far.bytes);
    if (waiting > 0 && !json_object_get(row, "note"))
      json_object_set_new(row, "note", json_sprintf("and %.0f more with a later row", waiting));
    json_array_append_new(rows, row);
  }
  return rows;
}

json_t *completed_entries(const json_t *rows, const test_runner *runner) {
  json_t *entries = json_object();
  for (size_t i = 0; i < json_array_size(rows); i++) {
    const char *name = get_string(json_array_get(rows, i), "op");
    const opmint_op *op = opmint_op_of_row(runner->context, runner->device.generation, name);
    opmint_dtype_set dtypes = opmint_op_dtypes(runner->context, op, runner->device);
    for (size_t j = 0; j < json_array_size(rows); j++) {
      const json_t *row = json_array_get(rows, j);
      if (is_for(row, name)) dtypes |= dtype_bit(opmint_find_dtype(get_string(row, "dtype")));
    }
    json_object_set_new(entries, name, json_dtypes(dtypes & ~runner->info.unavailable));
  }
  return entries;
}

void write_entries(FILE *file, json_t *entries, const char *device) {
  fprintf(file, "%s:\n", strchr(device, ':') + 1);
  const char *name = NULL;
  json_t *dtypes = NULL;
  json_object_foreach(entries, name, dtypes) {
    fprintf(file, "  %s: [", name);
    for (size_t i = 0; i < json_array_size(dtypes); i++)
      fprintf(file, "%s%s", i ? ", " : "", json_string_value(json_array_get(dtypes, i)));
    fputs("]\n", file);
  }
}
