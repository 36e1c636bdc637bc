// The six comparisons, exact by IEEE's rules.

#if JOIN(DTYPE, kind) == KIND_COMPLEX

INLINE void element_equal(V x, V y, uchar *out) { *out = x.x == y.x && x.y == y.y; }
INLINE void element_not_equal(V x, V y, uchar *out) { *out = x.x != y.x || x.y != y.y; }

#else

INLINE void element_equal(V x, V y, uchar *out) { *out = x == y; }
INLINE void element_not_equal(V x, V y, uchar *out) { *out = x != y; }
INLINE void element_less_than(V x, V y, uchar *out) { *out = x < y; }
INLINE void element_less_equal(V x, V y, uchar *out) { *out = x <= y; }
INLINE void element_greater_than(V x, V y, uchar *out) { *out = x > y; }
INLINE void element_greater_equal(V x, V y, uchar *out) { *out = x >= y; }

#endif
