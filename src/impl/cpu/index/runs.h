// Runs of elements that are any number of bytes apart and need not be aligned, to and from dense
// arrays of the computed type. Included once for each DTYPE.

INLINE COMPUTED KERNEL(load_element)(const char *from) {
  T element;
  memcpy(&element, from, sizeof element);
  return OF(value)(element);
}

INLINE void KERNEL(store_element)(char *to, COMPUTED value) {
#if IS_NARROW
  const T element = OF(from_float32)(value);
#else
  const T element = value;
#endif
  memcpy(to, &element, sizeof element);
}

static inline void KERNEL(load_run)(const char *from, int64_t step, int64_t count, COMPUTED *to) {
  int64_t i = 0;
#if IS_NARROW
  if (step == sizeof(T) && (uintptr_t)from % sizeof(T) == 0) {
    for (; i + F32_LANES <= count; i += F32_LANES)
      store_vector(to + i, (vu8)OF(load_lanes)((const T *)from + i));
  }
#else
  if (step == sizeof(T)) {
    memcpy(to, from, (size_t)count * sizeof(T));
    return;
  }
#endif
  for (; i < count; i++) to[i] = KERNEL(load_element)(from + i * step);
}

static inline void KERNEL(store_run)(const COMPUTED *from, int64_t count, char *to, int64_t step) {
  int64_t i = 0;
#if IS_NARROW
  if (step == sizeof(T) && (uintptr_t)to % sizeof(T) == 0) {
    for (; i + F32_LANES <= count; i += F32_LANES)
      OF(store_lanes)((T *)to + i, (vf32)load_vector(from + i));
  }
#else
  if (step == sizeof(T)) {
    memcpy(to, from, (size_t)count * sizeof(T));
    return;
  }
#endif
  for (; i < count; i++) KERNEL(store_element)(to + i * step, from[i]);
}
