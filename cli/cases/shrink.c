#include "cli/cases/shrink.h"

#include <stdlib.h>

#include "cli/calls/memory_line.h"
#include "cli/calls/parser.h"
#include "cli/common/output.h"

typedef struct shrinker {
  test_runner *runner;
  json_t *best;
  test_result *result;  // of the best
  double deadline;
} shrinker;

// Takes the candidate, and makes it the best if it fails in the same way.
static bool try_line(shrinker *state, json_t *candidate) {
  test_result result;
  begin_result(&result);
  if (candidate && !json_equal(candidate, state->best) && now() < state->deadline)
    run_line(state->runner, candidate, &result);
  if (result.failure != state->result->failure || result.refused != state->result->refused) {
    json_decref(candidate);
    return false;
  }
  json_decref(state->best);
  state->best = candidate;
  *state->result = result;
  return true;
}

// A new array of the tensors of a line's inputs and then of its outputs, with those of a list one
// by one.
static json_t *tensors_of(json_t *line) {
  json_t *tensors = json_array();
  for (int section = 0; section < 2; section++) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(json_object_get(line, section ? "outputs" : "inputs"), name, value) {
      (json_is_array(value) ? json_array_extend : json_array_append)(tensors, value);
    }
  }
  return tensors;
}

// First from one tensor, and then from the next.
static void try_without(shrinker *state, const char *key) {
  for (size_t i = 0;; i++) {
    json_t *candidate = json_deep_copy(state->best);
    json_t *tensors = tensors_of(candidate);
    const bool is_past_last = i >= json_array_size(tensors);
    json_object_del(json_array_get(tensors, i), key);
    json_decref(tensors);
    try_line(state, candidate);
    if (is_past_last) return;
  }
}

// Each input holds only the value that the first wrong element came from.
static void try_single_values(shrinker *state) {
  json_t *evidence = json_loads(state->result->evidence, 0, NULL);
  json_t *candidate = json_deep_copy(state->best);
  const json_int_t shown =
      get_integer(evidence, "first_wrong") - get_integer(evidence, "shown_from");
  const char *name = NULL;
  json_t *values = NULL;
  json_object_foreach(json_object_get(evidence, "inputs"), name, values) {
    json_t *input = json_object_get(json_object_get(candidate, "inputs"), name);
    if (!json_is_true(json_object_get(evidence, "inputs_are_aligned"))) break;
    if (json_object_get(input, "shares")) continue;
    json_object_del(input, "last");
    json_object_set_new(input, "data", json_pack("[O]", json_array_get(values, (size_t)shown)));
  }
  json_decref(evidence);
  try_line(state, candidate);
}

static int64_t item(const json_t *list, size_t index) {
  return json_integer_value(json_array_get(list, index));
}

// The dimensions keep their order in memory, their directions, and whether they have gaps.
static void set_shape(json_t *tensor, const int64_t *shape) {
  const json_t *old_shape = json_object_get(tensor, "shape");
  const json_t *old_strides = json_object_get(tensor, "strides");
  const size_t rank = json_array_size(old_shape);
  int64_t strides[OPMINT_MAX_RANK] = {0};
  int64_t old_extent = 1;
  int64_t extent = 1;
  while (old_strides) {
    size_t next = rank;
    for (size_t d = rank; d--;) {
      if (strides[d] || !item(old_strides, d)) continue;
      if (next == rank || llabs(item(old_strides, d)) < llabs(item(old_strides, next))) next = d;
    }
    if (next == rank) break;
    const int64_t old = item(old_strides, next);
    extent += llabs(old) > old_extent;
    strides[next] = old < 0 ? -extent : extent;
    old_extent = llabs(old) * item(old_shape, next);
    extent *= shape[next] ? shape[next] : 1;
  }
  if (old_strides) json_object_set_new(tensor, "strides", json_ints(strides, rank));
  json_object_set_new(tensor, "shape", json_ints(shape, rank));
}

// False if the line is no longer a valid call.
static bool set_inferred_shapes(const opmint_context *context, json_t *line) {
  static parsed_call call;
  error_message error;
  opmint_tensor inferred[OPMINT_MAX_OUTPUTS];
  size_t count = 0;
  if (!parse_call(context, line, &call, &error) ||
      infer_outputs(call.op, call.args, inferred, &count) != OPMINT_OK ||
      count != (size_t)call.output_count || count > OPMINT_MAX_OUTPUTS) {
    return false;
  }
  for (int i = 0; i < call.output_count; i++) {
    const parsed_tensor *output = &call.outputs[i];
    if (!output->present) continue;
    if (output->view.rank != inferred[i].rank) return false;
    json_t *value = json_object_get(json_object_get(line, "outputs"), output->param->name);
    set_shape(output->item < 0 ? value : json_array_get(value, (size_t)output->item),
              inferred[i].shape);
  }
  return true;
}

static void replace_items(json_t *list, int64_t from, int64_t to) {
  for (size_t i = 0; i < json_array_size(list); i++) {
    if (item(list, i) == from) json_array_set_new(list, i, json_integer(to));
  }
}

// Sizes that are equal shrink together, since most are equal because they must be.
static json_t *resized_call(const opmint_context *context, const json_t *line, int64_t from,
                            int64_t to) {
  json_t *resized = json_deep_copy(line);
  json_t *tensors = tensors_of(resized);
  for (size_t i = 0; i < json_array_size(tensors); i++) {
    const json_t *old = json_object_get(json_array_get(tensors, i), "shape");
    int64_t shape[OPMINT_MAX_RANK] = {0};
    for (size_t d = 0; d < json_array_size(old); d++)
      shape[d] = item(old, d) == from ? to : item(old, d);
    set_shape(json_array_get(tensors, i), shape);
  }
  json_decref(tensors);
  replace_items(json_object_get(json_object_get(resized, "attrs"), "shape"), from, to);
  replace_items(json_object_get(json_object_get(resized, "attrs"), "target_shape"), from, to);
  if (set_inferred_shapes(context, resized)) return resized;
  json_decref(resized);
  return NULL;
}

// The number is the line's member `key` or, without one, a size of its tensors.
static json_t *with_number(const shrinker *state, const json_t *line, const char *key, int64_t from,
                           int64_t to) {
  if (!key) return resized_call(state->runner->context, line, from, to);
  json_t *changed = json_deep_copy(line);
  json_object_set_new(changed, key, json_integer(to));
  return changed;
}

// Tries small numbers first, and then bisects, so a limit of the hardware is found exactly.
static void shrink_number(shrinker *state, const char *key, int64_t least, int64_t number) {
  json_t *start = json_incref(state->best);
  int64_t passing = least - 1;
  for (int64_t failing = number; passing + 1 < failing && now() < state->deadline;) {
    const int64_t tried = passing < 4             ? passing + 1
                          : failing > 4 * passing ? (int64_t)sqrt((double)passing * (double)failing)
                                                  : (passing + failing) / 2;
    *(try_line(state, with_number(state, start, key, number, tried)) ? &failing : &passing) = tried;
  }
  json_decref(start);
}

// The largest size in the line that is below `limit`, or 0.
static int64_t next_size(json_t *line, int64_t limit) {
  json_t *tensors = tensors_of(line);
  int64_t largest = 0;
  for (size_t i = 0; i < json_array_size(tensors); i++) {
    const json_t *shape = json_object_get(json_array_get(tensors, i), "shape");
    for (size_t d = 0; d < json_array_size(shape); d++) {
      if (item(shape, d) < limit && item(shape, d) > largest) largest = item(shape, d);
    }
  }
  json_decref(tensors);
  return largest;
}

static void shrink_sizes(shrinker *state) {
  for (int64_t size = INT64_MAX; (size = next_size(state->best, size)) > 1;)
    shrink_number(state, NULL, 1, size);
}

static void try_without_unused_data(shrinker *state) {
  json_t *candidate = json_deep_copy(state->best);
  json_t *tensors = tensors_of(candidate);
  for (size_t i = 0; i < json_array_size(tensors); i++) {
    const json_t *shape = json_object_get(json_array_get(tensors, i), "shape");
    json_t *data = json_object_get(json_array_get(tensors, i), "data");
    size_t count = 1;
    for (size_t d = 0; d < json_array_size(shape); d++) count *= (size_t)item(shape, d);
    while (count && json_array_size(data) > count) json_array_remove(data, count);
  }
  json_decref(tensors);
  try_line(state, candidate);
}

json_t *shrink_line(test_runner *runner, json_t *line, double seconds, test_result *result) {
  shrinker state = {runner, json_incref(line), result, now() + seconds};
  if (is_memory_line(line)) {
    shrink_number(&state, "bytes", 1, get_integer(line, "bytes"));
    shrink_number(&state, "from_offset", 0, get_integer(line, "from_offset"));
    shrink_number(&state, "to_offset", 0, get_integer(line, "to_offset"));
    return state.best;
  }
  static const char *const keys[] = {"in_place", "shares", "offset", "strides"};
  for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) try_without(&state, keys[i]);
  shrink_sizes(&state);
  try_single_values(&state);
  shrink_sizes(&state);
  try_without_unused_data(&state);
  return state.best;
}
