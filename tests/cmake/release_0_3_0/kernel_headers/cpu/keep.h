// The other form of a kernel: an elementwise loop. This one only moves elements.
#if IS_BOOL + IS_INTEGER + IS_FLOAT + IS_COMPLEX != 1 || (IS_SIGNED && !IS_INTEGER)
#error "A dtype is of one kind."
#endif
#if IS_BOOL != (OF(kind) == KIND_BOOL) || IS_COMPLEX != (OF(kind) == KIND_COMPLEX) || \
    IS_INTEGER != (OF(kind) == KIND_SIGNED || OF(kind) == KIND_UNSIGNED)
#error "The kinds have names."
#endif

static inline void MOVER(keep)(int64_t count, const T *x, T *out) {
  VECTORIZE
  for (int64_t i = 0; i < count; i++) out[i] = x[i];
}
