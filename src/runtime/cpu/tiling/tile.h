// Cutting a layout into boxes. A tile spans several dimensions where the inner ones are short, so
// inner loops get long runs whatever the shape.
#ifndef OPMINT_RUNTIME_CPU_TILING_TILE_H
#define OPMINT_RUNTIME_CPU_TILING_TILE_H

#include "runtime/base/layout.h"
#include "runtime/base/view.h"

// Dimensions [first, last) of a layout.
typedef struct opmint_dims {
  int first;
  int last;
} opmint_dims;

typedef struct opmint_cpu_tile {
  int rank;
  int64_t origin[OPMINT_MAX_RANK];
  int64_t extents[OPMINT_MAX_RANK];
} opmint_cpu_tile;

static inline int64_t opmint_volume(const int64_t *extents, opmint_dims dims) {
  int64_t count = 1;
  for (int d = dims.first; d < dims.last; d++) count *= extents[d];
  return count;
}

static inline int64_t opmint_tile_offset(const opmint_cpu_tile *tile, const int64_t *strides) {
  int64_t offset = 0;
  for (int d = 0; d < tile->rank; d++) offset += tile->origin[d] * strides[d];
  return offset;
}

// Takes whole dimensions from the inside out, then part of one, for up to `limit` elements.
// Returns how many it took.
static inline int64_t opmint_size_tile(const opmint_layout *layout, opmint_dims dims, int64_t limit,
                                       int64_t *extents) {
  int64_t count = 1;
  for (int d = dims.first; d < dims.last; d++) {
    bool whole = layout->shape[d] * count <= limit;
    extents[d] = whole ? layout->shape[d] : opmint_max64(limit / count, 1);
    count *= extents[d];
    if (!whole) limit = 0;
  }
  return count;
}

static inline int64_t opmint_tiles_along(int64_t size, int64_t extent) {
  return extent == size ? 1 : extent == 1 ? size : opmint_divide_up(size, extent);
}

static inline int64_t opmint_count_tiles(const opmint_layout *layout, opmint_dims dims,
                                         const int64_t *extents) {
  int64_t count = 1;
  for (int d = dims.first; d < dims.last; d++) {
    count *= opmint_tiles_along(layout->shape[d], extents[d]);
  }
  return count;
}

// Moves `tile` to position number `index` along `dims`.
static inline void opmint_seek_tile(const opmint_layout *layout, opmint_dims dims,
                                    const int64_t *extents, int64_t index, opmint_cpu_tile *tile) {
  tile->rank = layout->rank;
  for (int d = dims.first; d < dims.last; d++) {
    tile->origin[d] = 0;
    if (index) {
      int64_t along = opmint_tiles_along(layout->shape[d], extents[d]);
      tile->origin[d] = index % along * extents[d];
      index /= along;
    }
    tile->extents[d] = opmint_min64(extents[d], layout->shape[d] - tile->origin[d]);
  }
}

static inline void opmint_next_tile(const opmint_layout *layout, opmint_dims dims,
                                    const int64_t *extents, opmint_cpu_tile *tile) {
  for (int d = dims.first; d < dims.last; d++) {
    tile->origin[d] += extents[d];
    bool carry = tile->origin[d] >= layout->shape[d];
    if (carry) tile->origin[d] = 0;
    tile->extents[d] = opmint_min64(extents[d], layout->shape[d] - tile->origin[d]);
    if (!carry) return;
  }
}

#endif
