// The gradient of a gather, with no atomic additions, so that every run gives the same bits. The
// first run links the terms of each entry of the table into a list, and the second adds each list.
//
// The nest's dimensions are those of the terms, then those of the sets of indices, and last those
// of the slices, which share a set.

typedef struct {
  long sets_dim, slices_dim, rank;
  long terms, sets, slices;
  long linkers;  // the work-items of a set. Each reads all its indices, and links some entries.
  long is_adding;
} scatter_grid;

kernel void scatter(global const JOIN(DTYPE, storage) * picked, global const int *indices,
                    global JOIN(DTYPE, storage) * table, global fault_record *fault,
                    global long *lists, loop_nest nest, index_rules rules, scatter_grid grid,
                    long first_group) {
  const long item = GLOBAL_ID;
  const long per_set = grid.is_adding ? rules.size * grid.slices : grid.linkers;
  const long set = item / per_set;
  const long place = item - set * per_set;
  if (set >= grid.sets) return;
  // A set has each entry's first term, and then each term's offset and successor.
  global long *heads = lists + set * (rules.size + 2 * grid.terms);
  global long *links = heads + rules.size;
  long3 at = start_of(&nest) + offsets_at(&nest, grid.sets_dim, grid.slices_dim, set);

  if (grid.is_adding) {
    const long entry = place / grid.slices;
    at += offsets_at(&nest, grid.slices_dim, grid.rank, place - entry * grid.slices);
    running_sum sum = {0, 0};
    for (long term = heads[entry]; term >= 0; term = links[2 * term + 1])
      sum = add_term(sum, JOIN(DTYPE, decode)(picked[at.x + links[2 * term]]));
    table[at.z + entry * rules.stride] = JOIN(DTYPE, encode)(sum.sum);
    return;
  }
  for (long entry = place; entry < rules.size; entry += grid.linkers) heads[entry] = -1;
  for (long term = grid.terms - 1; term >= 0; term--) {
    const long3 offsets = offsets_at(&nest, 0, grid.sets_dim, term);
    const long entry = entry_at(indices, at.y + offsets.y, &rules, fault);
    if (entry < 0 || (entry & (grid.linkers - 1)) != place) continue;
    links[2 * term] = offsets.x;
    links[2 * term + 1] = heads[entry];
    heads[entry] = term;
  }
}
