// tril and triu. WIDTH is the size of an element, and each work-item moves one.

#if WIDTH == 1
typedef uchar element;
#elif WIDTH == 2
typedef ushort element;
#elif WIDTH == 4
typedef uint element;
#elif WIDTH == 8
typedef ulong element;
#else
typedef ulong2 element;
#endif

// The columns, the rows, and then the other dimensions.
typedef struct {
  long shape[16], from_strides[16], to_strides[16];
  long from_offset, to_offset;
  long begin, end;  // of the kept values of column - row
  long rank, count;
} band;

kernel void copy_band(global const element *from, global element *to, band task, long first_group) {
  long index = GLOBAL_ID;
  if (index >= task.count) return;
  long diagonal = 0, source = task.from_offset, target = task.to_offset;
  for (int d = 0; d < task.rank; d++) {
    long outer = d + 1 < task.rank ? index / task.shape[d] : 0;
    long coordinate = index - outer * task.shape[d];
    diagonal += d == 0 ? coordinate : d == 1 ? -coordinate : 0;
    source += coordinate * task.from_strides[d];
    target += coordinate * task.to_strides[d];
    index = outer;
  }
  element value = 0;
  if (diagonal >= task.begin && diagonal < task.end) value = from[source];
  to[target] = value;
}
