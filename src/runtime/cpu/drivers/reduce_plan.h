// The geometry of a reduction. Each tile is a block whose rows run along the reduced dimensions or
// else along the kept ones, whichever lie innermost in memory.
#ifndef OPMINT_RUNTIME_CPU_DRIVERS_REDUCE_PLAN_H
#define OPMINT_RUNTIME_CPU_DRIVERS_REDUCE_PLAN_H

#include "runtime/cpu/tiling/accessor.h"
#include "runtime/cpu/tiling/pass.h"

enum {
  OPMINT_FAN_OUT = 16,    // of the tree; error grows by as many roundings at each level
  OPMINT_FOLD = 32,       // narrow rows laid side by side, to fill the vectors
  OPMINT_NARROW = 64,     // the width below which rows are folded
  OPMINT_SHORT_ROW = 16,  // a reduced dimension below this is turned into columns
  OPMINT_TREE_BYTES = 32 * 1024,
  OPMINT_TOTALS_BYTES = 8 * 1024,         // the most at one level of the tree
  OPMINT_SHARED_TOTALS_BYTES = 2 * 1024,  // the most, for threads to share one tree
};

typedef struct opmint_reduce_plan {
  const opmint_pass *pass;
  const opmint_reducer *reducer;
  int output;  // its place among the operands
  opmint_layout layout;
  opmint_dims kept, reduced;
  opmint_dims inner, outer;  // the same two, by their place in a block
  bool by_rows;              // the reduced dimensions are the inner ones
  bool in_memory;            // blocks are read where they lie
  bool folds;
  int64_t extents[OPMINT_MAX_RANK];
  int64_t kept_tiles, reduced_tiles;
  int64_t total_size;    // bytes in one total
  int64_t totals_bytes;  // and in those of a whole tile
  int32_t threads;
  bool shares_trees;  // threads split the branches of each tree, not the trees
  opmint_accessor accessors[OPMINT_MAX_OPERANDS];
  opmint_accessor result;
} opmint_reduce_plan;

// The domain has elements, and more of them than the output.
void opmint_plan_reduction(opmint_reduce_plan *plan, const opmint_pass *pass,
                           const opmint_reducer *reducer, int output);

#endif
