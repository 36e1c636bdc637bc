#include "runtime/dispatch/call/list_outputs.h"

#include <stdlib.h>

#include "runtime/dispatch/plan/outputs.h"
#include "runtime/registry/hooks.h"
#include "runtime/registry/lists.h"

// Outputs that are to be allocated collide only by being one struct. No device has this memory.
static const uintptr_t structs = UINTPTR_MAX;

static opmint_status add_extent(const opmint_job *job, const opmint_tensor *tensor,
                                opmint_span span, ptrdiff_t output, opmint_extent **next) {
  if (span.begin == span.end) return OPMINT_OK;
  void *memory = NULL;
  size_t start = (uintptr_t)tensor->data;
  if (tensor->device.generation) {
    if (!job->context->hooks) return opmint_fail_unattached(tensor->device);
    OPMINT_TRY(job->context->hooks->locate(job->context, tensor, &memory, &start));
  }
  *(*next)++ = (opmint_extent){(uintptr_t)memory, start + (uintptr_t)span.begin,
                               start + (uintptr_t)span.end, output};
  return OPMINT_OK;
}

static int compare_extents(const void *left, const void *right) {
  const opmint_extent *a = left;
  const opmint_extent *b = right;
  if (a->memory != b->memory) return a->memory < b->memory ? -1 : 1;
  return (a->begin > b->begin) - (a->begin < b->begin);
}

static opmint_status resolve_overlaps(const opmint_job *job, opmint_extent *extents, size_t count,
                                      const opmint_tensor **written) {
  qsort(extents, count, sizeof *extents, compare_extents);
  uintptr_t inputs_end = 0;
  const opmint_extent *last_output = NULL;  // those before it end sooner, as outputs are disjoint
  for (const opmint_extent *next = extents; next < extents + count; next++) {
    if (next > extents && next->memory != next[-1].memory) {
      inputs_end = 0;
      last_output = NULL;
    }
    const bool meets_output = last_output && next->begin < last_output->end;
    if (next->output < 0) {
      if (meets_output) written[last_output->output] = &job->results[last_output->output];
      if (next->end > inputs_end) inputs_end = next->end;
      continue;
    }
    if (meets_output) {
      return opmint_refuse("%s overlaps %s",
                           opmint_show_flat_output(job->op, (size_t)next->output).text,
                           opmint_show_flat_output(job->op, (size_t)last_output->output).text);
    }
    if (next->begin < inputs_end) written[next->output] = &job->results[next->output];
    last_output = next;
  }
  return OPMINT_OK;
}

// A check that fails is made again with the tensor's name, which is slow to spell out.
opmint_status opmint_bind_list_outputs(const opmint_job *job, opmint_tensor *const *outputs,
                                       const opmint_tensor **written, opmint_extent *extents) {
  const opmint_op *op = job->op;
  opmint_extent *next = extents;
  opmint_span span;
  bool has_given_output = false;
  for (size_t i = 0; i < job->flat_output_count; i++) {
    const opmint_tensor *output = outputs[i];
    written[i] = output && !output->dtype ? &job->results[i] : output;
    if (!output) continue;
    if (!output->dtype) {
      *next++ = (opmint_extent){structs, (uintptr_t)output, (uintptr_t)output + 1, (ptrdiff_t)i};
      continue;
    }
    if (opmint_check_output(output, &job->results[i], "", &span)) {
      return opmint_check_output(output, &job->results[i], opmint_show_flat_output(op, i).text,
                                 &span);
    }
    OPMINT_TRY(add_extent(job, output, span, (ptrdiff_t)i, &next));
    has_given_output = true;
  }
  for (int i = 0; i < op->info.input_count; i++) {
    const opmint_tensors list = opmint_value_tensors(op, job->args, i);
    for (size_t n = 0; n < list.size; n++) {
      const opmint_tensor *input = &list.data[n];
      if (opmint_check_storage(input, "", &span))
        return opmint_check_storage(input, opmint_show_item(&op->params[i], n).text, &span);
      if (has_given_output) OPMINT_TRY(add_extent(job, input, span, -1, &next));
    }
  }
  return resolve_overlaps(job, extents, (size_t)(next - extents), written);
}
