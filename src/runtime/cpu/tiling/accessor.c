#include "runtime/cpu/tiling/accessor.h"

#include <string.h>

void opmint_accessor_init(opmint_accessor *accessor, const opmint_context *context,
                          const opmint_tensor *tensor, const int64_t *strides,
                          opmint_dtype loop_dtype, bool is_output) {
  *accessor = (opmint_accessor){.strides = strides};
  if (!tensor) return;
  accessor->base = opmint_address(tensor);
  accessor->size = opmint_size_of(tensor->dtype);
  accessor->loop_size = opmint_size_of(loop_dtype);
  if (loop_dtype == tensor->dtype) return;
  accessor->convert = is_output ? opmint_converter_for(context, loop_dtype, tensor->dtype)
                                : opmint_converter_for(context, tensor->dtype, loop_dtype);
}

bool opmint_accessor_is_contiguous(const opmint_accessor *accessor, const opmint_layout *layout,
                                   opmint_dims dims, const int64_t *extents, int64_t step) {
  bool may_be_cut = false;
  for (int d = dims.first; d < dims.last; d++) {
    if (extents[d] > 1 && (may_be_cut || accessor->strides[d] != step)) return false;
    may_be_cut |= extents[d] > 1 && extents[d] < layout->shape[d];
    if (__builtin_mul_overflow(step, extents[d], &step)) return false;
  }
  return true;
}

static int64_t scratch_size(const opmint_accessor *accessor) {
  return accessor->convert && !accessor->dense ? accessor->size : 0;
}

int64_t opmint_fit_buffers(opmint_accessor *accessors, const opmint_layout *layout,
                           const int64_t *extents) {
  int64_t buffers = 0;
  int64_t scratch = 0;
  for (opmint_accessor *accessor = accessors; accessor < accessors + layout->operand_count;
       accessor++) {
    if (!accessor->base) continue;
    accessor->dense =
        opmint_accessor_is_aligned(accessor) &&
        opmint_accessor_is_contiguous(accessor, layout, (opmint_dims){0, layout->rank}, extents, 1);
    if (opmint_accessor_needs_buffer(accessor)) buffers += accessor->loop_size;
    scratch = opmint_max64(scratch, scratch_size(accessor));
  }
  if (!buffers) return OPMINT_MAX_COUNT;
  int64_t capacity = OPMINT_BUFFER_BYTES / (buffers + scratch);
  return capacity < 64 ? capacity : capacity & ~63;  // whole vectors, where there is room
}

void opmint_workspace_init(opmint_workspace *workspace, const opmint_context *context,
                           const opmint_accessor *accessors, int count, int64_t tile_count) {
  workspace->mover = opmint_mover_for(context);
  char *next = workspace->memory;
  for (int i = 0; i < count; i++) {
    workspace->accessors[i] = accessors[i];
    if (!opmint_accessor_needs_buffer(&accessors[i])) continue;
    workspace->accessors[i].buffer = next;
    // The spare line keeps buffers from lying a multiple of 4 KiB apart, where they would alias.
    next += ((tile_count * accessors[i].loop_size + 63) & ~63) + 64;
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

char *opmint_accessor_read(opmint_workspace *workspace, opmint_accessor *accessor,
                           const opmint_cpu_tile *tile, int64_t count, int64_t width) {
  char *from = opmint_accessor_address(accessor, tile);
  if (!accessor->buffer) return from;
  if (from == accessor->cached && width == accessor->cached_width &&
      count <= accessor->cached_count) {
    return accessor->buffer;
  }
  accessor->cached = from;
  accessor->cached_width = width;
  accessor->cached_count = count;
  if (!accessor->dense) {
    char *gathered = accessor->convert ? workspace->scratch : accessor->buffer;
    opmint_copy_tile(workspace->mover, tile, accessor->size, gathered, NULL, from,
                     accessor->strides);
    from = gathered;
  }
  if (accessor->convert) accessor->convert(count, from, accessor->buffer);
  return accessor->buffer;
}

void opmint_accessor_write(const opmint_mover *mover, const opmint_accessor *accessor,
                           const opmint_cpu_tile *tile, int64_t count, const char *values,
                           char *scratch) {
  char *to = opmint_accessor_address(accessor, tile);
  if (accessor->convert) {
    char *converted = scratch_size(accessor) ? scratch : to;
    accessor->convert(count, values, converted);
    values = converted;
  }
  if (values == to) return;
  if (!accessor->dense) {
    opmint_copy_tile(mover, tile, accessor->size, to, accessor->strides, values, NULL);
  } else if (accessor->streams) {
    mover->stream(to, values, count * accessor->size);
  } else {
    memcpy(to, values, (size_t)(count * accessor->size));
  }
}
