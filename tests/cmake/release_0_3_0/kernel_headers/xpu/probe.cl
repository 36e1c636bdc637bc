INLINE V times(V x, V factor) { return x * factor; }
