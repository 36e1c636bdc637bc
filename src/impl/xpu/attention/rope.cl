// The arithmetic of rope's steps.

INLINE V dot_of(V a, V b, V c, V d) { return a * c + b * d; }
INLINE V cross_of(V a, V b, V c, V d) { return a * d - b * c; }
