// Writing past the cache, which spares reading each line of an output before it is written.
// Part of mover.c.
#ifndef OPMINT_RUNTIME_CPU_STREAMING_H
#define OPMINT_RUNTIME_CPU_STREAMING_H

#include "runtime/cpu/simd.h"
#include "runtime/cpu/tables.h"
#include "runtime/view.h"

// Only whole cache lines are streamed; part of one would cost a read of memory after all.
static inline void stream(char *to, const char *from, int64_t bytes) {
  int64_t done = opmint_min64(bytes, (int64_t)(-(uintptr_t)to % CACHE_LINE));
  if (done) memcpy(to, from, (size_t)done);
  for (; done + CACHE_LINE <= bytes; done += CACHE_LINE) {
#pragma GCC unroll 4
    for (int i = 0; i < CACHE_LINE; i += VECTOR_BYTES) {
      stream_vector(to + done + i, load_vector(from + done + i));
    }
  }
  if (done < bytes) memcpy(to + done, from + done, (size_t)(bytes - done));
}

// An output's latest chunk, placed as it will lie in its cache lines. What reaches into a further
// line waits at the front for the next chunk.
typedef struct chunk_buffer {
  _Alignas(CACHE_LINE) char lines[OPMINT_CHUNK_BYTES + CACHE_LINE];
  char *to;
  int64_t skew;  // of a chunk's start in its line
  int64_t sent;  // bytes at the front that are not the output's
} chunk_buffer;

INLINE void send_chunk(chunk_buffer *buffer, int64_t bytes, bool is_last) {
  const int64_t ready = (is_last ? buffer->skew : 0) + bytes - buffer->sent;
  stream(buffer->to, buffer->lines + buffer->sent, ready);
  buffer->to += ready;
  buffer->sent = 0;
  if (buffer->skew && !is_last) memcpy(buffer->lines, buffer->lines + bytes, CACHE_LINE);
}

// Works in chunks of a few lines, so that prefetches, arithmetic and stores all overlap.
static void stream_loop(const opmint_streamed_loop *pass, int64_t count, void **data) {
  enum { CHUNKS_AHEAD = 4 };
  chunk_buffer buffers[OPMINT_MAX_OUTPUTS];
  chunk_buffer *buffer = buffers;
  for (uint32_t rest = pass->streamed; rest; rest &= rest - 1, buffer++) {
    void **output = &data[__builtin_ctz(rest)];
    buffer->to = *output;
    buffer->sent = buffer->skew = (int64_t)((uintptr_t)*output % CACHE_LINE);
    *output = buffer->lines + buffer->skew;
  }
  for (; count > 0; count -= pass->chunk) {
    const int64_t length = opmint_min64(count, pass->chunk);
    if (pass->loop) {
      pass->loop(length, data, pass->args);
    } else {
      pass->convert(length, data[0], data[1]);
    }
    for (uint32_t rest = pass->advanced; rest; rest &= rest - 1) {
      const int i = __builtin_ctz(rest);
      const int64_t bytes = length * pass->sizes[i];
      data[i] = (char *)data[i] + bytes;
      for (int64_t at = 0; pass->prefetched >> i & 1 && at < bytes; at += CACHE_LINE) {
        prefetch(data[i], CHUNKS_AHEAD * bytes + at);
      }
    }
    buffer = buffers;
    for (uint32_t rest = pass->streamed; rest; rest &= rest - 1, buffer++) {
      send_chunk(buffer, length * pass->sizes[__builtin_ctz(rest)], length == count);
    }
  }
}

static void finish_streaming(void) { order_streamed_stores(); }

#endif
