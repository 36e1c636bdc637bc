// What the drivers need of each instruction set: conversions, sums and strided copies.
#ifndef OPMINT_RUNTIME_CPU_VECTOR_TABLES_H
#define OPMINT_RUNTIME_CPU_VECTOR_TABLES_H

#include "runtime/base/context.h"
#include "runtime/registry/op.h"

// `rows` runs of `width` dense, aligned elements, which start `pitch` bytes apart.
typedef struct opmint_block {
  const char *data;
  int64_t pitch;
  int64_t rows;
  int64_t width;
} opmint_block;

#define OPMINT_MAX_ROW_WIDTH 4096  // of a block for `add_rows`
#define OPMINT_MAX_COLUMN_ROWS 32  // of a block for `add_columns`

// How blocks of one dtype fold into running totals. The arithmetic that a total sees must not
// depend on how many other totals the block has.
typedef struct opmint_reducer {
  opmint_dtype total_dtype;
  bool empty_is_true;  // the result for no elements: 1 or 0
  bool takes_any_row;  // `add_rows` suits the shortest rows, and has no limit on their width
  void (*start)(void *totals, int64_t count);
  void (*add_rows)(const opmint_block *block, void *totals);     // one total for each row
  void (*add_columns)(const opmint_block *block, void *totals);  // one for each column
  void (*add_totals)(const opmint_block *block, void *totals);   // add_columns for total_dtype
  bool (*settled)(const void *totals, int64_t count);  // optional: no element can change them
} opmint_reducer;

// `rows` runs of `width` elements of `size` bytes. Steps and pitches are in bytes.
typedef struct opmint_plane {
  char *to;
  const char *from;
  int64_t size;
  int64_t width, to_step, from_step;
  int64_t rows, to_pitch, from_pitch;
} opmint_plane;

#define OPMINT_CHUNK_BYTES 1024  // the most of one operand

// A loop, or else a conversion, over more memory than the cache holds.
typedef struct opmint_streamed_loop {
  opmint_loop loop;
  opmint_converter convert;
  const opmint_arg *args;
  int64_t chunk;      // elements at a time; a multiple of 64
  uint32_t present;   // a bit for each operand that takes part
  uint32_t streamed;  // and for each output to write past the cache
  uint8_t sizes[OPMINT_MAX_OPERANDS];
} opmint_streamed_loop;

typedef struct opmint_mover {
  void (*copy_plane)(opmint_plane plane);
  void (*fill)(char *to, const char *element, int64_t size, int64_t count);
  void (*stream)(char *to, const char *from, int64_t bytes);  // a memcpy past the cache
  void (*stream_loop)(const opmint_streamed_loop *pass, int64_t count,
                      void *data[OPMINT_MAX_OPERANDS]);
  void (*finish_streaming)(void);  // before another thread reads it
} opmint_mover;

OPMINT_DECLARE_PER_WIDE_ISA(opmint_converter_row, opmint_converters);
OPMINT_DECLARE_PER_WIDE_ISA(opmint_reducer, opmint_sums);
OPMINT_DECLARE_PER_WIDE_ISA(opmint_mover, opmint_mover);

static inline opmint_converter opmint_converter_for(const opmint_context *context,
                                                    opmint_dtype from, opmint_dtype to) {
  static const opmint_converter_row *const tables[] = OPMINT_PER_WIDE_ISA(opmint_converters);
  return tables[context->isa][from][to];
}

static inline const opmint_reducer *opmint_sum_for(const opmint_context *context,
                                                   opmint_dtype dtype) {
  static const opmint_reducer *const tables[] = OPMINT_PER_WIDE_ISA(opmint_sums);
  return &tables[context->isa][dtype];
}

static inline const opmint_mover *opmint_mover_for(const opmint_context *context) {
  static const opmint_mover *const tables[] = OPMINT_PER_WIDE_ISA(opmint_mover);
  return tables[context->isa];
}

#endif
