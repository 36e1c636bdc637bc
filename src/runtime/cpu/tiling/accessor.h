// An accessor reads or writes the tiles of one operand. Inner loops see only dense, aligned runs in
// their own dtype, so a tile that is not like that in memory passes through a buffer in the L1
// cache.
#ifndef OPMINT_RUNTIME_CPU_TILING_ACCESSOR_H
#define OPMINT_RUNTIME_CPU_TILING_ACCESSOR_H

#include "runtime/cpu/tiling/tile.h"
#include "runtime/cpu/vector/tables.h"

#define OPMINT_BUFFER_BYTES ((int64_t)16 * 1024)

typedef struct opmint_accessor {
  char *base;  // NULL for an operand that takes no part
  const int64_t *strides;
  int64_t size;       // of an element in memory
  int64_t loop_size;  // and as the loop sees it
  opmint_converter convert;
  bool always_buffered;
  bool streams;  // the output of a plain copy that is too large to be worth caching
  bool dense;    // each tile is dense and aligned in memory
  char *buffer;  // NULL where the loop works on the memory itself

  // What the buffer holds. A broadcast input is buffered once for all the tiles that repeat it.
  const char *cached;
  int64_t cached_width;
  int64_t cached_count;
} opmint_accessor;

// One thread's copy of the accessors, with their buffers.
typedef struct opmint_workspace {
  const opmint_mover *mover;
  char *scratch;  // between a strided copy and a conversion
  opmint_accessor accessors[OPMINT_MAX_OPERANDS];
  _Alignas(64) char memory[OPMINT_BUFFER_BYTES + (int64_t)128 * (OPMINT_MAX_OPERANDS + 1)];
} opmint_workspace;

// `tensor` may be NULL.
void opmint_accessor_init(opmint_accessor *accessor, const opmint_context *context,
                          const opmint_tensor *tensor, const int64_t *strides,
                          opmint_dtype loop_dtype, bool is_output);

static inline bool opmint_accessor_is_aligned(const opmint_accessor *accessor) {
  return ((uintptr_t)accessor->base & (uintptr_t)(opmint_min64(accessor->size, 8) - 1)) == 0;
}

static inline bool opmint_accessor_needs_buffer(const opmint_accessor *accessor) {
  return accessor->base && (!accessor->dense || accessor->convert || accessor->always_buffered);
}

// Whether every tile of these extents, those cut short at an edge too, is one run of memory along
// `dims`, in steps of `step` elements.
bool opmint_accessor_is_contiguous(const opmint_accessor *accessor, const opmint_layout *layout,
                                   opmint_dims dims, const int64_t *extents, int64_t step);

// Notes which accessors are dense in tiles of these extents, and returns the most elements that a
// tile can have for the rest to fit their buffers.
int64_t opmint_fit_buffers(opmint_accessor *accessors, const opmint_layout *layout,
                           const int64_t *extents);

void opmint_workspace_init(opmint_workspace *workspace, const opmint_context *context,
                           const opmint_accessor *accessors, int count, int64_t tile_count);

static inline char *opmint_accessor_address(const opmint_accessor *accessor,
                                            const opmint_cpu_tile *tile) {
  return accessor->base + opmint_tile_offset(tile, accessor->strides) * accessor->size;
}

// The tile's `count` elements of an input, ready for the loop. Tiles that start at one address and
// have one `width` must differ only in where they end.
char *opmint_accessor_read(opmint_workspace *workspace, opmint_accessor *accessor,
                           const opmint_cpu_tile *tile, int64_t count, int64_t width);

// Sends `count` elements in the loop's dtype to an output. `scratch` can hold them, converted.
void opmint_accessor_write(const opmint_mover *mover, const opmint_accessor *accessor,
                           const opmint_cpu_tile *tile, int64_t count, const char *values,
                           char *scratch);

// Copies a tile between two layouts, of which NULL strides mean the dense one.
void opmint_copy_tile(const opmint_mover *mover, const opmint_cpu_tile *tile, int64_t size,
                      char *to, const int64_t *to_strides, const char *from,
                      const int64_t *from_strides);

#endif
