// The copy that speed is stated against. bench.compare compiles it, and loads it with ctypes.
#include <stdint.h>
#include <string.h>

void copy_on_threads(char *to, const char *from, int64_t bytes, int threads);

void copy_on_threads(char *to, const char *from, int64_t bytes, int threads) {
#pragma omp parallel for num_threads(threads) schedule(static, 1)
  for (int part = 0; part < threads; part++) {
    int64_t begin = bytes * part / threads;
    memcpy(to + begin, from + begin, (size_t)(bytes * (part + 1) / threads - begin));
  }
}
