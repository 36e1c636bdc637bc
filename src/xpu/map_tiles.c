#include "xpu/map_tiles.h"

enum {
  SIDE = 32,  // as in impl/xpu/map_tiles.cl
  PITCH = SIDE + 1,
  LOCAL_BYTES = 28 << 10,  // every device has 32 KiB, of which a driver may take a little
  SHORTEST_SIDE = 8,
  FEWEST_ELEMENTS = 1 << 15,  // a smaller call does not repay the compiling of a second program
};

static size_t tile_bytes(const xpu_pass *pass, int input) {
  return (size_t)SIDE * PITCH * (size_t)opmint_describe_dtype(pass->variant.types[input])->size;
}

static bool is_transposed(const opmint_layout *layout, int input, int dimension) {
  return opmint_abs64(layout->strides[input][0]) > 1 &&
         opmint_abs64(layout->strides[input][dimension]) == 1;
}

static uint32_t inputs_along(const xpu_pass *pass, const opmint_layout *layout, int dimension) {
  uint32_t staged = 0;
  size_t bytes = 0;
  for (int i = 0; i < pass->variant.input_count; i++) {
    if (!is_transposed(layout, i, dimension) || bytes + tile_bytes(pass, i) > LOCAL_BYTES) continue;
    bytes += tile_bytes(pass, i);
    staged |= 1U << i;
  }
  return staged;
}

static void swap(int64_t *values, int first, int second) {
  const int64_t kept = values[first];
  values[first] = values[second];
  values[second] = kept;
}

uint32_t opmint_xpu_choose_staged_inputs(const xpu_pass *pass, opmint_layout *layout) {
  if (layout->shape[0] < SHORTEST_SIDE || opmint_count(pass->domain) < FEWEST_ELEMENTS) return 0;
  uint32_t staged = 0;
  int best = 0;
  for (int d = 1; d < layout->rank; d++) {
    const uint32_t inputs = layout->shape[d] < SHORTEST_SIDE ? 0 : inputs_along(pass, layout, d);
    if (__builtin_popcount(inputs) <= __builtin_popcount(staged)) continue;
    staged = inputs;
    best = d;
  }
  if (!staged) return 0;
  swap(layout->shape, 1, best);
  for (int i = 0; i < layout->operand_count; i++) swap(layout->strides[i], 1, best);
  return staged;
}

opmint_status opmint_xpu_map_tiles(xpu_pass *pass, const opmint_layout *layout, uint32_t staged) {
  xpu_source source;
  OPMINT_TRY(opmint_xpu_choose_source(pass, layout, 0, opmint_xpu_map_tiles_cl, &source));
  // On a CPU the work-items of a group only take turns, so a single one does the whole tile.
  size_t group = 1;
  if (!pass->job->device->is_cpu) OPMINT_TRY(opmint_xpu_largest_group(pass->job, &source, &group));
  size_t bytes = 0;
  for (int i = 0; i < pass->variant.input_count; i++)
    bytes += staged >> i & 1 ? tile_bytes(pass, i) : 0;
  const int64_t tiles = opmint_divide_up(layout->shape[0], SIDE) *
                        opmint_divide_up(layout->shape[1], SIDE) *
                        opmint_xpu_count_items(pass, layout, 2, layout->rank);
  const cl_uint tiling[] = {(cl_uint)layout->rank, staged};
  xpu_arguments args;
  opmint_xpu_list_arguments(pass, layout, &args);
  args.scalars[args.scalar_count++] = (xpu_scalar){sizeof tiling, tiling};
  args.scalars[args.scalar_count++] = (xpu_scalar){bytes, NULL};
  const xpu_launch launch = {&source,      args.buffers,      args.buffer_count,
                             args.scalars, args.scalar_count, tiles * (int64_t)group,
                             group};
  return opmint_xpu_launch(pass->job, &launch);
}
