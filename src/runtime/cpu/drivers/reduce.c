#include "runtime/cpu/drivers/reduce.h"

#include "runtime/base/threads.h"
#include "runtime/cpu/drivers/copy.h"
#include "runtime/cpu/drivers/map.h"
#include "runtime/cpu/drivers/reduce_plan.h"
#include "runtime/cpu/drivers/reduce_small.h"

// One thread's state, at one tile of the kept dimensions.
typedef struct tree_worker {
  const opmint_reduce_plan *plan;
  opmint_cpu_tile tile;
  int64_t total_count;
  opmint_workspace workspace;
  _Alignas(64) char spare[OPMINT_TOTALS_BYTES];
  _Alignas(64) char tree[OPMINT_TREE_BYTES];  // one set of totals for each level
} tree_worker;

static void start_worker(tree_worker *worker, const opmint_reduce_plan *plan) {
  worker->plan = plan;
  opmint_workspace_init(&worker->workspace, plan->pass->context, plan->accessors,
                        plan->in_memory ? 0 : plan->output + 1,
                        opmint_volume(plan->extents, (opmint_dims){0, plan->layout.rank}));
}

static void seek_totals(tree_worker *worker, int64_t kept_tile) {
  const opmint_reduce_plan *plan = worker->plan;
  opmint_seek_tile(&plan->layout, plan->kept, plan->extents, kept_tile, &worker->tile);
  worker->total_count = opmint_volume(worker->tile.extents, plan->kept);
}

static opmint_block produce(tree_worker *worker) {
  const opmint_reduce_plan *plan = worker->plan;
  const opmint_pass *pass = plan->pass;
  const opmint_cpu_tile *tile = &worker->tile;
  opmint_block block = {.rows = opmint_volume(tile->extents, plan->outer),
                        .width = opmint_volume(tile->extents, plan->inner)};
  if (plan->in_memory) {
    const opmint_accessor *input = &plan->accessors[0];
    block.data = opmint_accessor_address(input, tile);
    block.pitch = block.rows > 1 ? input->strides[plan->outer.first] * input->size : 0;
    return block;
  }
  opmint_accessor *accessors = worker->workspace.accessors;
  int64_t count = block.rows * block.width;
  void *data[OPMINT_MAX_OPERANDS];
  for (int i = 0; i < pass->operand_count; i++) {
    bool is_read = i < pass->input_count && accessors[i].base;
    data[i] =
        is_read ? opmint_accessor_read(&worker->workspace, &accessors[i], tile, count, block.width)
                : NULL;
  }
  int source = pass->loop ? plan->output : 0;
  if (pass->loop) {
    data[source] = accessors[source].buffer;
    pass->loop(count, data, pass->args);
  }
  block.data = data[source];
  block.pitch = block.width * accessors[source].loop_size;
  return block;
}

static void merge(const opmint_reducer *reducer, const char *from, int64_t count, char *totals) {
  reducer->add_totals(&(opmint_block){from, 0, 1, count}, totals);
}

// Treats every OPMINT_FOLD narrow rows as one wide row, then halves the wide totals down.
static void add_folded_columns(tree_worker *worker, opmint_block block, char *totals) {
  const opmint_reducer *reducer = worker->plan->reducer;
  opmint_block wide = {block.data, block.pitch * OPMINT_FOLD, block.rows / OPMINT_FOLD,
                       block.width * OPMINT_FOLD};
  if (wide.rows) {
    reducer->start(worker->spare, wide.width);
    reducer->add_columns(&wide, worker->spare);
    for (int64_t half = wide.width / 2; half >= block.width; half /= 2) {
      merge(reducer, worker->spare + half * worker->plan->total_size, half, worker->spare);
    }
    merge(reducer, worker->spare, block.width, totals);
  }
  block.data += wide.rows * wide.pitch;
  block.rows %= OPMINT_FOLD;
  reducer->add_columns(&block, totals);
}

static bool is_settled(const tree_worker *worker, const char *totals) {
  const opmint_reducer *reducer = worker->plan->reducer;
  return reducer->settled && reducer->settled(totals, worker->total_count);
}

// The number of tiles under each branch of a node that has `count` under it.
static int64_t branch_size(int64_t count) { return opmint_divide_up(count, OPMINT_FAN_OUT); }

// Sets `totals` to the reduction of tiles [begin, end). The levels below it follow it in memory.
static void reduce_tree(tree_worker *worker, int64_t begin, int64_t end, char *totals,
                        char *below) {
  const opmint_reduce_plan *plan = worker->plan;
  const opmint_reducer *reducer = plan->reducer;
  reducer->start(totals, worker->total_count);
  if (end - begin > OPMINT_FAN_OUT) {
    int64_t step = branch_size(end - begin);
    for (; begin < end && !is_settled(worker, totals); begin += step) {
      reduce_tree(worker, begin, opmint_min64(begin + step, end), below,
                  below + plan->totals_bytes);
      merge(reducer, below, worker->total_count, totals);
    }
    return;
  }
  opmint_seek_tile(&plan->layout, plan->reduced, plan->extents, begin, &worker->tile);
  while (true) {
    opmint_block block = produce(worker);
    if (plan->folds) {
      add_folded_columns(worker, block, totals);
    } else {
      (plan->by_rows ? reducer->add_rows : reducer->add_columns)(&block, totals);
    }
    if (++begin == end || is_settled(worker, totals)) return;
    opmint_next_tile(&plan->layout, plan->reduced, plan->extents, &worker->tile);
  }
}

static void write_totals(const opmint_reduce_plan *plan, opmint_cpu_tile *tile, const char *totals,
                         char *scratch) {
  for (int d = plan->reduced.first; d < plan->reduced.last; d++) {
    tile->origin[d] = 0;
    tile->extents[d] = 1;
  }
  opmint_accessor_write(opmint_mover_for(plan->pass->context), &plan->result, tile,
                        opmint_volume(tile->extents, plan->kept), totals, scratch);
}

static void reduce_whole_trees(const void *state, int64_t begin, int64_t end) {
  const opmint_reduce_plan *plan = state;
  tree_worker worker;
  start_worker(&worker, plan);
  for (int64_t kept_tile = begin; kept_tile < end; kept_tile++) {
    seek_totals(&worker, kept_tile);
    reduce_tree(&worker, 0, plan->reduced_tiles, worker.tree, worker.tree + plan->totals_bytes);
    write_totals(plan, &worker.tile, worker.tree, worker.spare);
  }
}

typedef char shared_totals[OPMINT_SHARED_TOTALS_BYTES];

typedef struct shared_tree {
  const opmint_reduce_plan *plan;
  int64_t kept_tile;
  shared_totals *branches;
} shared_tree;

static void reduce_branches(const void *state, int64_t begin, int64_t end) {
  const shared_tree *tree = state;
  int64_t tiles = tree->plan->reduced_tiles;
  int64_t step = branch_size(tiles);
  tree_worker worker;
  start_worker(&worker, tree->plan);
  seek_totals(&worker, tree->kept_tile);
  for (int64_t branch = begin; branch < end; branch++) {
    char *totals = tree->branches[branch];
    reduce_tree(&worker, branch * step, opmint_min64((branch + 1) * step, tiles), totals,
                worker.tree);
    if (!is_settled(&worker, totals)) continue;
    while (++branch < end) tree->plan->reducer->start(tree->branches[branch], worker.total_count);
  }
}

// An `all` or an `any` is often decided by its first tile, sooner than a thread could wake.
__attribute__((noinline)) static bool try_first_tile(const opmint_reduce_plan *plan,
                                                     int64_t kept_tile) {
  tree_worker worker;
  start_worker(&worker, plan);
  seek_totals(&worker, kept_tile);
  reduce_tree(&worker, 0, 1, worker.tree, NULL);
  if (!is_settled(&worker, worker.tree)) return false;
  write_totals(plan, &worker.tile, worker.tree, worker.spare);
  return true;
}

// The root of reduce_tree(), with its branches on several threads.
__attribute__((noinline)) static void reduce_shared_tree(const opmint_reduce_plan *plan,
                                                         int64_t kept_tile) {
  _Alignas(64) shared_totals branches[OPMINT_FAN_OUT];
  _Alignas(64) shared_totals totals;
  int64_t count = opmint_divide_up(plan->reduced_tiles, branch_size(plan->reduced_tiles));
  opmint_split_work(plan->pass->context, plan->threads, count, reduce_branches,
                    &(shared_tree){plan, kept_tile, branches});
  opmint_cpu_tile tile;
  opmint_seek_tile(&plan->layout, plan->kept, plan->extents, kept_tile, &tile);
  int64_t total_count = opmint_volume(tile.extents, plan->kept);
  plan->reducer->start(totals, total_count);
  for (int64_t i = 0; i < count; i++) merge(plan->reducer, branches[i], total_count, totals);
  write_totals(plan, &tile, totals, branches[0]);
}

void opmint_cpu_reduce(const opmint_pass *pass, const opmint_reducer *reducer) {
  int output = pass->input_count;
  while (!pass->tensors[output]) output++;
  const opmint_tensor *result = pass->tensors[output];
  int64_t count = opmint_count(pass->domain);
  if (count == opmint_count(result)) {
    opmint_cpu_map(pass);
  } else if (count == 0) {
    uint8_t identity = reducer->empty_is_true;
    opmint_cpu_cast(pass->context, &(opmint_tensor){.data = &identity, .dtype = OPMINT_BOOL},
                    result);
  } else {
    opmint_reduce_plan plan;
    opmint_plan_reduction(&plan, pass, reducer, output);
    if (plan.shares_trees) {
      for (int64_t tile = 0; tile < plan.kept_tiles; tile++) {
        if (!reducer->settled || !try_first_tile(&plan, tile)) reduce_shared_tree(&plan, tile);
      }
    } else {
      opmint_split_work(pass->context, plan.threads, plan.kept_tiles, reduce_whole_trees, &plan);
    }
  }
}

void opmint_cpu_reduce_to(const opmint_context *context, const opmint_tensor *from,
                          opmint_dtype dtype, const opmint_reducer *reducer,
                          const opmint_tensor *to) {
  if (dtype == from->dtype && opmint_count(from) == opmint_count(to)) {  // a cast has a fast path
    opmint_cpu_cast(context, from, to);
    return;
  }
  if (dtype == from->dtype && opmint_try_small_reduction(context, from, reducer, to)) return;
  const opmint_tensor *tensors[] = {from, to};
  opmint_cpu_reduce(&(opmint_pass){.context = context,
                                   .domain = from,
                                   .input_count = 1,
                                   .operand_count = 2,
                                   .tensors = tensors,
                                   .dtypes = &dtype},
                    reducer);
}
