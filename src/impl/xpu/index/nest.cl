// What the kernels of this folder share. None has a barrier: a task that needs the results of all
// work-items is a second run of the same program.

// A loop nest over three operands, in elements, with the innermost dimension first. As in nest.h.
typedef struct {
  long shape[18];
  long strides[3][18];
  long offsets[3];
} loop_nest;

// Item `number` of dimensions [first, last), as the three operands' offsets from its start.
INLINE long3 offsets_at(const loop_nest *nest, long first, long last, long number) {
  long3 at = 0;
  for (long d = first; d < last; d++) {
    long coordinate = number;
    if (d + 1 < last) {
      number /= nest->shape[d];
      coordinate -= number * nest->shape[d];
    }
    at += coordinate * (long3)(nest->strides[0][d], nest->strides[1][d], nest->strides[2][d]);
  }
  return at;
}

INLINE long3 start_of(const loop_nest *nest) {
  return (long3)(nest->offsets[0], nest->offsets[1], nest->offsets[2]);
}
