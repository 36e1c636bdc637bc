#include "runtime/cpu/stage.h"

#include <string.h>

void opmint_stage_init(opmint_stage *stage, const opmint_context *context,
                       const opmint_tensor *tensor, const int64_t *strides, opmint_dtype staged,
                       bool is_output) {
  *stage = (opmint_stage){.strides = strides};
  if (!tensor) return;
  stage->base = opmint_address(tensor);
  stage->size = opmint_size_of(tensor->dtype);
  stage->staged_size = opmint_size_of(staged);
  if (staged == tensor->dtype) return;
  stage->convert = is_output ? opmint_converter_for(context, staged, tensor->dtype)
                             : opmint_converter_for(context, tensor->dtype, staged);
}

bool opmint_stage_is_even(const opmint_stage *stage, const opmint_layout *layout, opmint_dims dims,
                          const int64_t *extents, int64_t step) {
  bool may_be_cut = false;
  for (int d = dims.first; d < dims.last; d++) {
    if (extents[d] > 1 && (may_be_cut || stage->strides[d] != step)) return false;
    may_be_cut |= extents[d] > 1 && extents[d] < layout->shape[d];
    if (__builtin_mul_overflow(step, extents[d], &step)) return false;
  }
  return true;
}

static int64_t scratch_size(const opmint_stage *stage) {
  return stage->convert && !stage->dense ? stage->size : 0;
}

int64_t opmint_fit_stages(opmint_stage *stages, const opmint_layout *layout,
                          const int64_t *extents) {
  int64_t buffers = 0;
  int64_t scratch = 0;
  for (opmint_stage *stage = stages; stage < stages + layout->operand_count; stage++) {
    if (!stage->base) continue;
    stage->dense = opmint_stage_is_aligned(stage) &&
                   opmint_stage_is_even(stage, layout, (opmint_dims){0, layout->rank}, extents, 1);
    if (opmint_stage_needs_buffer(stage)) buffers += stage->staged_size;
    scratch = opmint_max64(scratch, scratch_size(stage));
  }
  if (!buffers) return OPMINT_MAX_COUNT;
  int64_t capacity = OPMINT_STAGING_BYTES / (buffers + scratch);
  return capacity < 64 ? capacity : capacity & ~63;  // whole vectors, where there is room
}

void opmint_workspace_init(opmint_workspace *workspace, const opmint_context *context,
                           const opmint_stage *stages, int count, int64_t tile_count) {
  workspace->mover = opmint_mover_for(context);
  char *next = workspace->memory;
  for (int i = 0; i < count; i++) {
    workspace->stages[i] = stages[i];
    if (!opmint_stage_needs_buffer(&stages[i])) continue;
    workspace->stages[i].buffer = next;
    // The spare line keeps buffers from lying a multiple of 4 KiB apart, where they would alias.
    next += ((tile_count * stages[i].staged_size + 63) & ~63) + 64;
  }
  workspace->scratch = next;
}

typedef struct axis {
  int64_t extent;
  int64_t to;
  int64_t from;
} axis;

// The tile's dimensions with byte strides, merged where both sides allow it. At least two.
static int list_axes(const opmint_cpu_tile *tile, int64_t size, const int64_t *to_strides,
                     const int64_t *from_strides, axis *axes) {
  int count = 0;
  int64_t dense = 1;
  for (int d = 0; d < tile->rank; d++) {
    if (tile->extents[d] == 1) continue;
    axis next = {tile->extents[d], (to_strides ? to_strides[d] : dense) * size,
                 (from_strides ? from_strides[d] : dense) * size};
    dense *= next.extent;
    axis *last = count ? &axes[count - 1] : NULL;
    if (last && next.to == last->to * last->extent && next.from == last->from * last->extent) {
      last->extent *= next.extent;
    } else {
      axes[count++] = next;
    }
  }
  while (count < 2) axes[count++] = (axis){1, size, size};
  return count;
}

void opmint_copy_tile(const opmint_mover *mover, const opmint_cpu_tile *tile, int64_t size,
                      char *to, const int64_t *to_strides, const char *from,
                      const int64_t *from_strides) {
  axis axes[OPMINT_MAX_RANK];
  int count = list_axes(tile, size, to_strides, from_strides, axes);
  int64_t planes = 1;
  for (int i = 2; i < count; i++) {  // the longest of the outer axes gives the rows
    if (axes[i].extent > axes[1].extent) {
      axis shorter = axes[1];
      axes[1] = axes[i];
      axes[i] = shorter;
    }
    planes *= axes[i].extent;
  }
  for (int64_t index = 0; index < planes; index++) {
    opmint_plane plane = {to,           from,           size,       axes[0].extent, axes[0].to,
                          axes[0].from, axes[1].extent, axes[1].to, axes[1].from};
    for (int64_t i = 2, rest = index; i < count; rest /= axes[i++].extent) {
      plane.to += rest % axes[i].extent * axes[i].to;
      plane.from += rest % axes[i].extent * axes[i].from;
    }
    mover->copy_plane(plane);
  }
}

char *opmint_stage_read(opmint_workspace *workspace, opmint_stage *stage,
                        const opmint_cpu_tile *tile, int64_t count, int64_t width) {
  char *from = opmint_stage_address(stage, tile);
  if (!stage->buffer) return from;
  if (from == stage->held && width == stage->held_width && count <= stage->held_count) {
    return stage->buffer;
  }
  stage->held = from;
  stage->held_width = width;
  stage->held_count = count;
  if (!stage->dense) {
    char *gathered = stage->convert ? workspace->scratch : stage->buffer;
    opmint_copy_tile(workspace->mover, tile, stage->size, gathered, NULL, from, stage->strides);
    from = gathered;
  }
  if (stage->convert) stage->convert(count, from, stage->buffer);
  return stage->buffer;
}

void opmint_stage_write(const opmint_mover *mover, const opmint_stage *stage,
                        const opmint_cpu_tile *tile, int64_t count, const char *values,
                        char *scratch) {
  char *to = opmint_stage_address(stage, tile);
  if (stage->convert) {
    char *converted = scratch_size(stage) ? scratch : to;
    stage->convert(count, values, converted);
    values = converted;
  }
  if (values == to) return;
  if (!stage->dense) {
    opmint_copy_tile(mover, tile, stage->size, to, stage->strides, values, NULL);
  } else if (stage->streams) {
    mover->stream(to, values, count * stage->size);
  } else {
    memcpy(to, values, (size_t)(count * stage->size));
  }
}
