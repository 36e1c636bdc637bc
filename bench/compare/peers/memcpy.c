// The copy that speed is stated against. bench.compare compiles it, and loads it with ctypes.
#include <stdint.h>
#include <string.h>

void copy_on_threads(char *to, const char *from, int64_t bytes, int threads);
int64_t read_on_threads(const char *from, int64_t bytes, int threads);

void copy_on_threads(char *to, const char *from, int64_t bytes, int threads) {
#pragma omp parallel for num_threads(threads) schedule(static, 1)
  for (int part = 0; part < threads; part++) {
    int64_t begin = bytes * part / threads;
    memcpy(to + begin, from + begin, (size_t)(bytes * (part + 1) / threads - begin));
  }
}

// Reads every byte, by looking for a zero where there is none.
int64_t read_on_threads(const char *from, int64_t bytes, int threads) {
  int64_t found = 0;
#pragma omp parallel for num_threads(threads) schedule(static, 1) reduction(+ : found)
  for (int part = 0; part < threads; part++) {
    int64_t begin = bytes * part / threads;
    found += memchr(from + begin, 0, (size_t)(bytes * (part + 1) / threads - begin)) != NULL;
  }
  return found;
}
