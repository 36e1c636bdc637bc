// Reading and writing the elements of one dtype. Included once for each DTYPE, by traits.h.

INLINE COMPUTED OF(value)(T element) {
#if IS_NARROW
  return OF(to_float32)(element);
#elif IS_BOOL
  return element != 0;
#else
  return element;
#endif
}

// A narrow float whose header defines `last_ordered` is a sign bit and a magnitude, and its NaNs
// are the magnitudes above that one. It can then be tested and compared as an integer.
INLINE bool OF(is_nonzero)(T element) {
#if OF(last_ordered)
  return (T)(element << 1) != 0;
#else
  return OF(value)(element) != 0;
#endif
}

// A vector of floats, at any alignment. A narrow float's header may define `has_lanes`, and faster
// ones of its own.
#if IS_NARROW && !OF(has_lanes)
INLINE vf32 OF(load_lanes)(const T *from) {
  float values[F32_LANES];
  T stored[F32_LANES];
  memcpy(stored, (const char *)from, sizeof stored);
  for (int lane = 0; lane < F32_LANES; lane++) values[lane] = OF(to_float32)(stored[lane]);
  return (vf32)load_vector(values);
}

INLINE void OF(store_lanes)(T *to, vf32 values) {
  T stored[F32_LANES];
  for (int lane = 0; lane < F32_LANES; lane++) stored[lane] = OF(from_float32)(values[lane]);
  memcpy((char *)to, stored, sizeof stored);
}
#endif
