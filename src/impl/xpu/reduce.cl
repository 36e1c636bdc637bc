// The reducing kernel, for the output numbered REDUCED. A work-group is a grid of kept by reduced
// lanes, laid out so that neighbours read neighbours. Each work-item folds its share of the terms,
// and the group joins the shares in a tree in local memory. There are no atomics: where several
// groups share an output, each writes a partial total for a second launch to finish.

#define TOTAL OPERAND(REDUCED, total)
#if EVERY
#define NOTHING 1
#define COMBINE(a, b) ((a) & (b))
#elif OPERAND(REDUCED, kind) == KIND_BOOL
#define NOTHING 0
#define COMBINE(a, b) ((a) | (b))
#else
#define NOTHING (-(TOTAL)0)  // -0 is the only float that changes nothing when added
#define COMBINE(a, b) ((a) + (b))
#endif

#define WANTED(i) (i == REDUCED)
#define RESULT GLUE(v, REDUCED)
#define FOR_REDUCED(macro) FOR_REDUCED_(macro, REDUCED)
#define FOR_REDUCED_(macro, i) macro(i)

// As xpu_grid in src/xpu/reduce.c.
typedef struct {
  INDEX kept_items, reduced_items;
  INDEX kept_first, kept_last, reduced_first, reduced_last;  // dimensions
  INDEX kept_lanes, reduced_lanes;
  INDEX parts, part_stride;
} grid;

kernel void run(INPUTS(INPUT_PARAMETER) OUTPUTS(OUTPUT_PARAMETER) global TOTAL *partials,
                ATTRIBUTES layout nest, grid plan, local TOTAL *shares, long first_group) {
  const bool by_rows = plan.reduced_first == 0;
  const int id = (int)get_local_id(0);
  const int inner_lanes = (int)(by_rows ? plan.reduced_lanes : plan.kept_lanes);
  const int kept_lane = by_rows ? id / inner_lanes : id % inner_lanes;
  const int reduced_lane = by_rows ? id % inner_lanes : id / inner_lanes;
  const INDEX group = GROUP_ID;
  const INDEX part = group % plan.parts;
  const INDEX kept = group / plan.parts * plan.kept_lanes + kept_lane;
  const position top = advance(start_of(&nest), &nest, plan.kept_first, plan.kept_last,
                               min(kept, plan.kept_items - 1));

  // Three levels of running totals keep every chain of additions short.
  TOTAL low[WIDTH], middle[WIDTH], high[WIDTH];
  EACH_LANE low[lane] = middle[lane] = high[lane] = NOTHING;
  uint steps = 0;
  for (INDEX item = part * plan.reduced_lanes + reduced_lane;
       kept < plan.kept_items && item < plan.reduced_items;
       item += plan.parts * plan.reduced_lanes) {
    position here = advance(top, &nest, plan.reduced_first, plan.reduced_last, item);
    INPUTS(DECLARE_CHUNK)
    INPUTS(LOAD_CHUNK)
    steps++;
    EACH_LANE {
      INPUTS(DECODE_LANE)
      OUTPUTS(DECLARE_VALUE)
      ELEMENT;
      if (lane < here.count) low[lane] = COMBINE(low[lane], (TOTAL)RESULT);
      if (steps % 16 == 0) middle[lane] = COMBINE(middle[lane], low[lane]), low[lane] = NOTHING;
      if (steps % 256 == 0) high[lane] = COMBINE(high[lane], middle[lane]), middle[lane] = NOTHING;
    }
  }
  EACH_LANE shares[id * WIDTH + lane] = COMBINE(high[lane], COMBINE(middle[lane], low[lane]));

  const int lane_step = by_rows ? 1 : inner_lanes;
  for (int apart = (int)plan.reduced_lanes / 2; apart > 0; apart /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (reduced_lane >= apart) continue;
    local TOTAL *own = shares + id * WIDTH;
    EACH_LANE own[lane] = COMBINE(own[lane], own[apart * lane_step * WIDTH + lane]);
  }
  // An output that is an input may be written only when the whole group has read it.
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (reduced_lane > 0 || kept >= plan.kept_items) return;

  position here = top;
  EACH_LANE high[lane] = shares[id * WIDTH + lane];
  if (by_rows) {  // the lanes of a chunk belong to one output
    EACH_LANE if (lane > 0) high[0] = COMBINE(high[0], high[lane]);
    here.count = 1;
  }
  if (partials) {
    EACH_LANE if (lane < here.count) partials[part * plan.part_stride + here.at[REDUCED] + lane] =
        high[lane];
    return;
  }
  FOR_REDUCED(DECLARE_CHUNK)
  EACH_LANE {
    OPERAND(REDUCED, value) RESULT = (OPERAND(REDUCED, value))high[lane];
    FOR_REDUCED(ENCODE_LANE)
  }
  FOR_REDUCED(STORE_CHUNK)
}
