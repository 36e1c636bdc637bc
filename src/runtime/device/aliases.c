#include "runtime/device/aliases.h"

#include "runtime/device/queue.h"

// The bytes that a tensor spans in the memory behind its handle; none if `handle` is NULL.
typedef struct extent {
  const void *handle;
  void *memory;
  size_t begin, end;
} extent;

static opmint_status find_extent(opmint_context *context, const opmint_tensor *tensor,
                                 extent *found) {
  *found = (extent){0};
  if (!tensor || !tensor->dtype || !tensor->device.generation || !opmint_count(tensor))
    return OPMINT_OK;
  size_t offset = 0;
  OPMINT_TRY(opmint_queue_locate(context, tensor, &found->memory, &offset));
  const opmint_span span = opmint_span_of(tensor);
  found->handle = tensor->data;
  found->begin = offset + (size_t)span.begin;
  found->end = offset + (size_t)span.end;
  return OPMINT_OK;
}

static bool extents_meet(const extent *a, const extent *b) {
  return a->memory == b->memory && a->begin < b->end && b->begin < a->end;
}

static bool are_aliases(const extent *a, const extent *b) {
  return a->handle != b->handle && extents_meet(a, b);
}

opmint_status opmint_device_spans_meet(opmint_context *context, const opmint_tensor *a,
                                       const opmint_tensor *b, bool *meet) {
  extent extents[2];
  OPMINT_TRY(find_extent(context, a, &extents[0]));
  OPMINT_TRY(find_extent(context, b, &extents[1]));
  *meet = extents_meet(&extents[0], &extents[1]);
  return OPMINT_OK;
}

opmint_status opmint_find_aliases(const opmint_job *job, opmint_tensor *const *outputs,
                                  uint32_t *aliased) {
  const opmint_op_info *info = &job->op->info;
  const opmint_param *params = opmint_output_params(job->op);
  extent written[OPMINT_MAX_OUTPUTS];
  bool has_given_output = false;
  for (int i = 0; i < info->output_count; i++) {
    OPMINT_TRY(find_extent(job->context, outputs[i], &written[i]));
    has_given_output |= written[i].handle != NULL;
    for (int j = 0; j < i; j++) {
      if (are_aliases(&written[i], &written[j]))
        return opmint_refuse("%s overlaps %s", params[i].name, params[j].name);
    }
  }
  for (int i = 0; has_given_output && i < info->input_count; i++) {
    extent read;
    OPMINT_TRY(find_extent(job->context, opmint_value_input(job, i), &read));
    for (int j = 0; j < info->output_count; j++)
      *aliased |= (uint32_t)are_aliases(&written[j], &read) << j;
  }
  return OPMINT_OK;
}
