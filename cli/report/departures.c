#include "cli/report/departures.h"

#include "cli/common/output.h"
#include "runtime/registry/op.h"
#include "xpu_full.h"

static void add_to_row(json_t *rows, const char *op, opmint_dtype dtype, json_t *reason,
                       call_volume volume) {
  json_t *row = NULL;
  for (size_t i = 0; !row && i < json_array_size(rows); i++) {
    json_t *other = json_array_get(rows, i);
    if (strcmp(get_string(other, "op"), op) == 0 &&
        strcmp(get_string(other, "dtype"), dtype_name(dtype)) == 0 &&
        json_equal(json_object_get(other, "reason"), reason)) {
      row = other;
    }
  }
  if (!row) {
    row = json_pack("{ss ss sO}", "op", op, "dtype", dtype_name(dtype), "reason", reason);
    json_array_append_new(rows, row);
  }
  json_decref(reason);
  set_whole(row, "calls", get_number(row, "calls") + volume.calls);
  set_whole(row, "bytes", get_number(row, "bytes") + volume.bytes);
}

// Why no entry in the list would make the call native, or NULL if one would.
static json_t *find_obstacle(const test_runner *runner, const opmint_op *op,
                             const test_result *result, opmint_dtype_set missing) {
  const opmint_dtype_set lacking = result->touched & runner->info.unavailable;
  if (lacking) return json_sprintf("the hardware lacks %s", name_dtypes(lacking).text);
  if (result->route != OPMINT_ROUTE_FALLBACK && !result->refused)
    return json_string("a strided copy took a detour, for want of an expand kernel");
  if (!missing) return json_string("XPU_BLACK_LIST keeps it off the device");
  if (op->info.overrides) return json_string("a plug-in overrides the op");
  if (strcmp(runner->device.generation->name, OPMINT_UNWRITTEN_GENERATION) == 0)
    return json_string("the op has no device impl for the dtype");
  return NULL;
}

void note_departure(departures *noted, const test_runner *runner, const parsed_call *call,
                    const test_result *result) {
  const call_volume volume = {(double)call->count,
                              (double)call->count * (double)result->fallback_bytes};
  const opmint_op *op = implementing_op(call->op);
  const opmint_dtype_set missing =
      result->needed & ~opmint_op_dtypes(runner->context, op, runner->device);
  if (result->declined_op[0]) {
    add_to_row(noted->declined, result->declined_op, result->declined_dtype,
               json_text(result->declined_reason), volume);
    return;
  }
  const bool was_forbidden = result->status == OPMINT_NO_KERNEL && !(result->needed & ~op->dtypes);
  if (!result->left_device && !was_forbidden) return;
  json_t *obstacle = find_obstacle(runner, op, result, missing);
  if (obstacle) {
    add_to_row(noted->obstacles, op->info.name, kernel_dtype(call), obstacle, volume);
  } else {
    note_want(noted->wants, runner, op, missing, volume);
  }
}

static int by_volume(const void *a, const void *b) {
  const json_t *first = *(json_t *const *)a;
  const json_t *second = *(json_t *const *)b;
  const char *key = get_number(first, "bytes") != get_number(second, "bytes") ? "bytes" : "calls";
  const double excess = get_number(first, key) - get_number(second, key);
  return excess > 0   ? -1
         : excess < 0 ? 1
                      : strcmp(get_string(first, "op"), get_string(second, "op"));
}

void sort_departures(departures *noted) {
  sort_array(noted->declined, by_volume);
  sort_array(noted->obstacles, by_volume);
}
