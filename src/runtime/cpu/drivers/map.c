#include "runtime/cpu/drivers/map.h"

#include "runtime/base/threads.h"
#include "runtime/cpu/drivers/map_transposed.h"
#include "runtime/cpu/tiling/accessor.h"

enum {
  LONG_ROW = 512,          // elements from which a row is worth a loop call of its own
  TILE_BYTES = 64 * 1024,  // of all operands together: the grain at which threads share work
  STREAMED_TILE_BYTES = 1024 * 1024,  // since the ends of a tile are not streamed
  LEAST_STREAMED_BYTES = 8 * 1024,    // of an output in one tile, for the same reason
  CHUNK_BYTES = 512,      // of the widest operand of a short streamed loop, without AVX-512
  LONG_COMPUTATION = 16,  // the cost of a transcendental function, whose loop is slow to start
};

// A build for size spares that code, and reads a transposed input as it does any strided one.
#ifdef __OPTIMIZE_SIZE__
enum { TRANSPOSES_BLOCKS = false };
#else
enum { TRANSPOSES_BLOCKS = true };
#endif

typedef struct map_plan {
  const opmint_pass *pass;
  opmint_layout layout;
  opmint_accessor accessors[OPMINT_MAX_OPERANDS];
  int64_t extents[OPMINT_MAX_RANK];
  opmint_streamed_loop streamed;
  bool streams;
  bool copies;  // straight from memory to memory, with no buffer
} map_plan;

static int64_t fit(map_plan *plan) {
  int64_t capacity = opmint_fit_buffers(plan->accessors, &plan->layout, plan->extents);
  return plan->copies ? OPMINT_MAX_COUNT : capacity;
}

// Whole rows are taken in eights, so that the next tile starts on a whole vector.
static int64_t size_tile(map_plan *plan, int64_t limit) {
  const opmint_layout *layout = &plan->layout;
  int64_t rows = limit / layout->shape[0];
  if (rows > 8 && layout->rank > 1 && rows < layout->shape[1]) {
    limit = (rows & -(rows > 64 ? 32 : 8)) * layout->shape[0];
  }
  return opmint_size_tile(layout, (opmint_dims){0, layout->rank}, limit, plan->extents);
}

// Whether several long rows make a better tile than one: if each operand goes on from row to row or
// is broadcast, and a buffer holds enough rows of those that are.
static bool joins_rows(const map_plan *plan) {
  const opmint_layout *layout = &plan->layout;
  if (layout->rank < 2 || layout->shape[1] < 8) return false;
  int64_t broadcast_bytes = 0;
  for (int i = 0; i < layout->operand_count; i++) {
    const opmint_accessor *operand = &plan->accessors[i];
    if (!operand->base || (operand->strides[0] == 1 && operand->strides[1] == layout->shape[0]))
      continue;
    if (operand->strides[0] && operand->strides[1]) return false;
    broadcast_bytes += operand->loop_size;
  }
  const int64_t enough = plan->streams ? 2 : 4;
  return broadcast_bytes && layout->shape[0] <= OPMINT_BUFFER_BYTES / enough / broadcast_bytes;
}

// Starts from the largest tile worth having, and cuts it down to what the buffers hold.
static void choose_tile(map_plan *plan, int64_t bytes_per_element) {
  const int64_t row = plan->layout.shape[0];
  int64_t bytes = plan->streams ? STREAMED_TILE_BYTES : TILE_BYTES;
  int64_t limit = opmint_max64(bytes / bytes_per_element & ~63, 64);
  if (row >= LONG_ROW && !plan->copies && !joins_rows(plan)) limit = opmint_min64(limit, row);
  int64_t count = size_tile(plan, limit);
  limit = fit(plan);
  if (count <= limit) return;
  size_tile(plan, limit);
  fit(plan);
}

static void transfer_tile(const map_plan *plan, opmint_workspace *workspace,
                          const opmint_cpu_tile *tile) {
  const opmint_accessor *from = &plan->accessors[0];
  const opmint_accessor *to = &plan->accessors[1];
  char *target = opmint_accessor_address(to, tile);
  if (plan->copies) {
    opmint_copy_tile(workspace->mover, tile, to->size, target, to->strides,
                     opmint_accessor_address(from, tile), from->strides);
    return;
  }
  int64_t count = opmint_volume(tile->extents, (opmint_dims){0, tile->rank});
  char *values = opmint_accessor_read(workspace, &workspace->accessors[0], tile, count, 0);
  if (plan->streamed.streamed) {
    workspace->mover->stream_loop(&plan->streamed, count,
                                  (void *[OPMINT_MAX_OPERANDS]){values, target});
  } else {
    opmint_accessor_write(workspace->mover, to, tile, count, values, workspace->scratch);
  }
}

static void loop_tile(const map_plan *plan, opmint_workspace *workspace,
                      const opmint_cpu_tile *tile) {
  const opmint_pass *pass = plan->pass;
  opmint_accessor *accessors = workspace->accessors;
  int64_t count = opmint_volume(tile->extents, (opmint_dims){0, tile->rank});
  void *data[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < pass->operand_count; i++) {
    if (!accessors[i].base) {
      data[i] = NULL;
    } else if (i < pass->input_count) {
      data[i] = opmint_accessor_read(workspace, &accessors[i], tile, count, 0);
    } else {
      data[i] =
          accessors[i].buffer ? accessors[i].buffer : opmint_accessor_address(&accessors[i], tile);
    }
  }
  if (plan->streamed.streamed) {
    workspace->mover->stream_loop(&plan->streamed, count, data);
  } else {
    pass->loop(count, data, pass->args);
  }
  for (const opmint_accessor *output = accessors + pass->input_count;
       output < accessors + pass->operand_count; output++) {
    if (!output->buffer) continue;
    opmint_accessor_write(workspace->mover, output, tile, count, output->buffer,
                          workspace->scratch);
  }
}

static void map_tiles(const void *state, int64_t begin, int64_t end) {
  const map_plan *plan = state;
  const opmint_layout *layout = &plan->layout;
  const opmint_dims all = {0, layout->rank};
  opmint_workspace workspace;
  opmint_workspace_init(&workspace, plan->pass->context, plan->accessors,
                        plan->copies ? 0 : layout->operand_count,
                        opmint_volume(plan->extents, all));
  opmint_cpu_tile tile;
  opmint_seek_tile(layout, all, plan->extents, begin, &tile);
  for (int64_t index = begin; index < end; index++) {
    (plan->pass->loop ? loop_tile : transfer_tile)(plan, &workspace, &tile);
    opmint_next_tile(layout, all, plan->extents, &tile);
  }
  if (plan->streams) workspace.mover->finish_streaming();
}

static bool is_in_place(const map_plan *plan, int output) {
  for (int input = 0; input < plan->pass->input_count; input++) {
    if (plan->accessors[output].base == plan->accessors[input].base) return true;
  }
  return false;
}

// A loop with several outputs may store one before it has loaded what the next one needs.
static void buffer_in_place_outputs(map_plan *plan) {
  const opmint_pass *pass = plan->pass;
  if (pass->operand_count - pass->input_count < 2) return;
  for (int i = pass->input_count; i < pass->operand_count; i++) {
    plan->accessors[i].always_buffered = is_in_place(plan, i);
  }
}

// Where the outputs are a small share of the traffic, working in chunks costs more than it saves.
static bool is_worth_streaming(const opmint_pass *pass) {
  int64_t bytes[2] = {0, 0};  // read and written
  for (int i = 0; i < pass->operand_count; i++) {
    const opmint_tensor *tensor = pass->tensors[i];
    if (tensor)
      bytes[i >= pass->input_count] += opmint_count(tensor) * opmint_size_of(tensor->dtype);
  }
  return bytes[0] + bytes[1] >= OPMINT_STREAMING_BYTES && bytes[0] < 6 * bytes[1];
}

// An output that is in place is in the cache already, and gains nothing.
static void plan_streamed_loop(map_plan *plan) {
  const opmint_pass *pass = plan->pass;
  opmint_streamed_loop *streamed = &plan->streamed;
  const bool wants_more = pass->cost >= LONG_COMPUTATION || pass->context->isa == OPMINT_ISA_AVX512;
  const int64_t bytes = wants_more ? OPMINT_CHUNK_BYTES : CHUNK_BYTES;
  const int64_t count = opmint_volume(plan->extents, (opmint_dims){0, plan->layout.rank});
  *streamed =
      (opmint_streamed_loop){pass->loop, plan->accessors[1].convert, pass->args, .chunk = bytes};
  for (int i = 0; i < pass->operand_count; i++) {
    const opmint_accessor *accessor = &plan->accessors[i];
    if (!accessor->base) continue;
    bool is_converted = !pass->loop && i == 1;
    bool in_memory = is_converted ? accessor->dense : !opmint_accessor_needs_buffer(accessor);
    streamed->sizes[i] = (uint8_t)(is_converted ? accessor->size : accessor->loop_size);
    bool streams = in_memory && i >= pass->input_count && !is_in_place(plan, i) &&
                   count * streamed->sizes[i] >= LEAST_STREAMED_BYTES;
    streamed->chunk = opmint_max64(opmint_min64(streamed->chunk, bytes / streamed->sizes[i]), 64);
    streamed->present |= 1U << i;
    streamed->streamed |= (uint32_t)streams << i;
  }
}

static void plan_transfer(map_plan *plan) {
  const opmint_pass *pass = plan->pass;
  opmint_accessor *from = &plan->accessors[0];
  opmint_accessor *to = &plan->accessors[1];
  if (!pass->keeps_bits && !to->convert) {  // the one conversion can write to the output itself
    to->convert =
        opmint_converter_for(pass->context, pass->tensors[0]->dtype, pass->tensors[1]->dtype);
    from->convert = NULL;
    from->loop_size = to->loop_size = from->size;
  }
  to->streams = plan->streams && !to->convert;
  plan->copies = !to->convert && !to->streams;
}

static void map_block(const opmint_pass *pass);

static void map(const opmint_pass *pass, bool is_block) {
  int64_t count = opmint_count(pass->domain);
  if (count == 0) return;
  map_plan plan;
  plan.pass = pass;
  plan.copies = false;
  plan.streamed.streamed = 0;
  opmint_layout_init(&plan.layout, pass->domain, pass->tensors, pass->operand_count,
                     pass->input_count);
  int64_t bytes_per_element = 0;
  for (int i = 0; i < pass->operand_count; i++) {
    opmint_accessor_init(&plan.accessors[i], pass->context, pass->tensors[i],
                         plan.layout.strides[i], pass->dtypes[pass->loop ? i : 0],
                         i >= pass->input_count);
    bytes_per_element += plan.accessors[i].size;
  }
  plan.streams = is_worth_streaming(pass);
  if (pass->loop) {
    buffer_in_place_outputs(&plan);
  } else {
    plan_transfer(&plan);
    bool converts = plan.accessors[1].convert;
    if (!converts && opmint_same_elements(pass->tensors[0], pass->tensors[1])) return;
  }
  bytes_per_element += pass->cost;
  int32_t threads = is_block ? 1 : opmint_threads_for(pass->context, count * bytes_per_element);
  if (TRANSPOSES_BLOCKS && !is_block &&
      opmint_try_transposed(pass, &plan.layout, plan.accessors, threads, plan.streams, map_block))
    return;
  choose_tile(&plan, opmint_max64(bytes_per_element, 1));
  if (plan.streams && (pass->loop || plan.accessors[1].convert)) plan_streamed_loop(&plan);
  opmint_split_work(
      pass->context, threads,
      opmint_count_tiles(&plan.layout, (opmint_dims){0, plan.layout.rank}, plan.extents), map_tiles,
      &plan);
}

static void map_block(const opmint_pass *pass) { map(pass, true); }

void opmint_cpu_map(const opmint_pass *pass) { map(pass, false); }
