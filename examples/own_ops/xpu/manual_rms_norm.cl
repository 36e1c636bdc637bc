// V is the type that the kernel's dtype is computed in.

INLINE V normalise(V x, V weight, V total, V width, V epsilon) {
  return x / sqrt(total / width + epsilon) * weight;
}
