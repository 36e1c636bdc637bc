// Writing past the cache, which spares reading each line of an output before it is written.
// Part of mover.c.
#ifndef OPMINT_RUNTIME_CPU_VECTOR_STREAMING_H
#define OPMINT_RUNTIME_CPU_VECTOR_STREAMING_H

#include "runtime/base/view.h"
#include "runtime/cpu/vector/simd.h"
#include "runtime/cpu/vector/tables.h"

INLINE void stream_lines(char *to, const char *from, int64_t bytes) {
  for (int64_t line = 0; line < bytes; line += CACHE_LINE) {
#pragma GCC unroll 4
    for (int i = 0; i < CACHE_LINE; i += VECTOR_BYTES) {
      stream_vector(to + line + i, load_vector(from + line + i));
    }
  }
}

// Only whole cache lines are streamed; part of one would cost a read of memory after all.
static void stream(char *to, const char *from, int64_t bytes) {
  const int64_t head = opmint_min64(bytes, (int64_t)(-(uintptr_t)to % CACHE_LINE));
  const int64_t tail = head + ((bytes - head) & -CACHE_LINE);
  memcpy(to, from, (size_t)head);
  stream_lines(to + head, from + head, tail - head);
  memcpy(to + tail, from + tail, (size_t)(bytes - tail));
}

INLINE void run_loop(const opmint_streamed_loop *pass, int64_t count, void **data) {
  if (pass->loop) {
    pass->loop(count, data, pass->args);
  } else {
    pass->convert(count, data[0], data[1]);
  }
}

INLINE void advance(const opmint_streamed_loop *pass, uint32_t operands, int64_t count,
                    void **data) {
  for (; operands; operands &= operands - 1) {
    const int i = __builtin_ctz(operands);
    data[i] = (char *)data[i] + count * pass->sizes[i];
  }
}

// Each output in `streamed` starts and ends on a cache line. A chunk is a few lines long, so that
// prefetches, arithmetic and stores all overlap.
INLINE void stream_chunks(const opmint_streamed_loop *pass, uint32_t streamed, int64_t count,
                          void **data) {
  enum { BYTES_AHEAD = 2048 };
  _Alignas(CACHE_LINE) char buffers[OPMINT_MAX_OUTPUTS][OPMINT_CHUNK_BYTES + CACHE_LINE];
  void *buffered[OPMINT_MAX_OPERANDS];
  memcpy(buffered, data, sizeof buffered);
  for (uint32_t rest = streamed, used = 0; rest; rest &= rest - 1) {
    buffered[__builtin_ctz(rest)] = buffers[used++];
  }
  for (; count > 0; count -= pass->chunk) {
    const int64_t chunk = opmint_min64(count, pass->chunk);
    run_loop(pass, chunk, buffered);
    for (uint32_t rest = pass->present; rest; rest &= rest - 1) {
      const int i = __builtin_ctz(rest);
      const int64_t bytes = chunk * pass->sizes[i];
      char *const at = data[i];
      data[i] = at + bytes;
      if (streamed >> i & 1) {
        stream_lines(at, buffered[i], bytes);
        continue;
      }
      buffered[i] = data[i];
      for (int64_t line = 0; line < bytes; line += CACHE_LINE)
        prefetch(data[i], BYTES_AHEAD + line);
    }
  }
}

// Runs up to the first output's next cache line, then in chunks of whole lines, then to the end.
static void stream_loop(const opmint_streamed_loop *pass, int64_t count,
                        void *data[OPMINT_MAX_OPERANDS]) {
  const int first = __builtin_ctz(pass->streamed);
  const int64_t head =
      opmint_min64(count, (int64_t)(-(uintptr_t)data[first] % CACHE_LINE) / pass->sizes[first]);
  const int64_t tail = (count - head) % CACHE_LINE, body = count - head - tail;
  if (head) run_loop(pass, head, data);
  advance(pass, pass->present, head, data);
  uint32_t streamed = pass->streamed;
  for (uint32_t rest = streamed; rest; rest &= rest - 1) {
    const int i = __builtin_ctz(rest);
    if ((uintptr_t)data[i] % CACHE_LINE) streamed &= ~(1U << i);
    // The tail is stored in the usual way, and all later stores would wait for its lines.
    for (int64_t at = 0; at < tail * pass->sizes[i]; at += CACHE_LINE)
      prefetch(data[i], body * pass->sizes[i] + at);
  }
  stream_chunks(pass, streamed, body, data);
  if (tail) run_loop(pass, tail, data);
}

static void finish_streaming(void) { order_streamed_stores(); }

#endif
