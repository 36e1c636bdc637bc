// One step of a fused loop whose operands are all of DTYPE. Part of lanes.h.
// Such a loop need not keep its lanes in order. Where that makes loads and stores cheaper, a step
// has two parts: a vector of the even elements, and one of the odd.
#undef PART_COUNT
#ifndef EACH_PART
#define EACH_PART _Pragma("GCC unroll 2") for (int part = 0; part < PART_COUNT; part++)
#define STEP_COUNT (PART_COUNT * LANE_COUNT)
#endif

#if OF(has_parts)
#define PART_COUNT 2
#else
#define PART_COUNT 1

INLINE V OF(load_part)(const T *from, int part) {
  (void)part;
  return OF(load)(from);
}

INLINE void OF(store_parts)(T *to, const V *parts) { OF(store)(to, parts[0]); }
#endif

INLINE V OF(load_part_ahead)(const T *from, int part) {
  if (part == 0) prefetch_ahead(from);
  return OF(load_part)(from, part);
}
