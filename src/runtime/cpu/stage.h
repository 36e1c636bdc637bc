// Staging: inner loops see only dense, aligned runs in their own dtype. An operand whose tile is
// not like that in memory passes through a buffer that stays in the L1 cache.
#ifndef OPMINT_RUNTIME_CPU_STAGE_H
#define OPMINT_RUNTIME_CPU_STAGE_H

#include "runtime/cpu/tables.h"
#include "runtime/cpu/tile.h"

#define OPMINT_STAGING_BYTES ((int64_t)16 * 1024)

typedef struct opmint_stage {
  char *base;  // NULL for an operand that takes no part
  const int64_t *strides;
  int64_t size;         // of an element in memory
  int64_t staged_size;  // and as the loop sees it
  opmint_converter convert;
  bool always_buffered;
  bool streams;  // the output of a plain copy that is too large to be worth caching
  bool dense;    // each tile is dense and aligned in memory
  char *buffer;  // NULL where the loop works on the memory itself

  // What the buffer holds. A broadcast input is staged once for all the tiles that repeat it.
  const char *held;
  int64_t held_width;
  int64_t held_count;
} opmint_stage;

// One thread's copy of the stages, with their buffers.
typedef struct opmint_workspace {
  const opmint_mover *mover;
  char *scratch;  // between a strided copy and a conversion
  opmint_stage stages[OPMINT_MAX_OPERANDS];
  _Alignas(64) char memory[OPMINT_STAGING_BYTES + (int64_t)128 * (OPMINT_MAX_OPERANDS + 1)];
} opmint_workspace;

// `tensor` may be NULL.
void opmint_stage_init(opmint_stage *stage, const opmint_context *context,
                       const opmint_tensor *tensor, const int64_t *strides, opmint_dtype staged,
                       bool is_output);

static inline bool opmint_stage_is_aligned(const opmint_stage *stage) {
  return ((uintptr_t)stage->base & (uintptr_t)(opmint_min64(stage->size, 8) - 1)) == 0;
}

static inline bool opmint_stage_needs_buffer(const opmint_stage *stage) {
  return stage->base && (!stage->dense || stage->convert || stage->always_buffered);
}

// Whether every tile of these extents, those cut short at an edge too, is one run of memory along
// `dims`, in steps of `step` elements.
bool opmint_stage_is_even(const opmint_stage *stage, const opmint_layout *layout, opmint_dims dims,
                          const int64_t *extents, int64_t step);

// Notes which stages are dense in tiles of these extents, and returns the most elements that a tile
// can have for the rest to fit their buffers.
int64_t opmint_fit_stages(opmint_stage *stages, const opmint_layout *layout,
                          const int64_t *extents);

void opmint_workspace_init(opmint_workspace *workspace, const opmint_context *context,
                           const opmint_stage *stages, int count, int64_t tile_count);

static inline char *opmint_stage_address(const opmint_stage *stage, const opmint_cpu_tile *tile) {
  return stage->base + opmint_tile_offset(tile, stage->strides) * stage->size;
}

// The tile's `count` elements of an input, ready for the loop. Tiles that start at one address and
// have one `width` must differ only in where they end.
char *opmint_stage_read(opmint_workspace *workspace, opmint_stage *stage,
                        const opmint_cpu_tile *tile, int64_t count, int64_t width);

// Sends `count` elements in the loop's dtype to an output. `scratch` can hold them, converted.
void opmint_stage_write(const opmint_mover *mover, const opmint_stage *stage,
                        const opmint_cpu_tile *tile, int64_t count, const char *values,
                        char *scratch);

// Copies a tile between two layouts, of which NULL strides mean the dense one.
void opmint_copy_tile(const opmint_mover *mover, const opmint_cpu_tile *tile, int64_t size,
                      char *to, const int64_t *to_strides, const char *from,
                      const int64_t *from_strides);

#endif
