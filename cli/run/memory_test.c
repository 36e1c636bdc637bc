// Each device buffer has a mirror on the host, to which the same is done with memcpy. A buffer is
// filled and read back whole, so an offset is used only by the function under test.
#include "cli/run/memory_test.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
  MARGIN = 256,  // bytes after a range, which must keep their values
  LIVE_BUFFERS = 4,
  MAX_MIRRORED = 1 << 26,
  PROBE_BYTES = 64,
  LEAK_ROUNDS = 32,
};

typedef struct mirrored {
  opmint_tensor device;
  uint8_t *mirror;
} mirrored;

typedef struct memory_test {
  const test_setup *setup;
  memory_line line;
  test_result *result;
  mirrored buffers[LIVE_BUFFERS];
  uint8_t *host, *read_back;
} memory_test;

// No shift of it, and no other seed, gives the same bytes.
static void fill_pattern(uint8_t *bytes, int64_t count, uint64_t seed) {
  for (int64_t i = 0; i < count; i++) {
    const uint64_t mixed = ((uint64_t)i + (seed << 40) + 1) * 0x9e3779b97f4a7c15U;
    bytes[i] = (uint8_t)((mixed ^ mixed >> 31) * 0xbf58476d1ce4e5b9U >> 56);
  }
}

static bool new_pattern(memory_test *test, int64_t count, uint64_t seed, uint8_t **bytes) {
  free(*bytes);
  *bytes = malloc((size_t)count);
  if (*bytes) fill_pattern(*bytes, count, seed);
  return *bytes || FAIL_AS(test->result, FAILURE_NO_MEMORY, "out of memory");
}

static opmint_tensor on_host(uint8_t *bytes, int64_t count) {
  return opmint_tensor_view(bytes, OPMINT_UINT8, 1, &count);
}

static opmint_tensor part_of(opmint_tensor whole, int64_t offset, int64_t count) {
  whole.byte_offset = offset;
  whole.shape[0] = count;
  return whole;
}

static bool transfer(memory_test *test, opmint_tensor from, opmint_tensor to) {
  const char *activity = !from.device.generation ? "calling write"
                         : to.device.generation  ? "calling copy"
                                                 : "calling read";
  announce(test->setup, activity, (double)from.shape[0]);
  return check_status(opmint_tensor_copy(test->setup->context, &from, &to), test->result);
}

static opmint_status allocate(memory_test *test, int64_t size, opmint_tensor *tensor) {
  *tensor = on_host(NULL, size);
  tensor->device = test->setup->device;
  announce(test->setup, "calling allocate", 0);
  return opmint_tensor_allocate(test->setup->context, tensor);
}

static void release(memory_test *test, opmint_tensor *tensor) {
  announce(test->setup, "calling release", 0);
  opmint_tensor_free(test->setup->context, tensor);
}

static bool synchronize(memory_test *test) {
  announce(test->setup, "calling synchronize", 0);
  return check_status(opmint_synchronize(test->setup->context, test->setup->device), test->result);
}

static bool create(memory_test *test, int index, int64_t size) {
  mirrored *created = &test->buffers[index];
  return new_pattern(test, size, (uint64_t)index + 1, &created->mirror) &&
         check_status(allocate(test, size, &created->device), test->result) &&
         transfer(test, on_host(created->mirror, size), created->device);
}

static bool same_bytes(memory_test *test, const char *what, const uint8_t *actual,
                       const uint8_t *expected, int64_t count) {
  if (memcmp(actual, expected, (size_t)count) == 0) return true;
  int64_t first = 0;
  int64_t wrong = 0;
  for (int64_t i = count; i--;) {
    if (actual[i] != expected[i]) first = i;
    wrong += actual[i] != expected[i];
  }
  return FAIL_AS(
      test->result, FAILURE_VALUES,
      "byte %" PRId64 " of %s is %d, but should be %d; %" PRId64 " of %" PRId64 " bytes %s wrong",
      first, what, actual[first], expected[first], wrong, count, wrong == 1 ? "is" : "are");
}

static bool matches_mirror(memory_test *test, int index, const char *what) {
  const mirrored *checked = &test->buffers[index];
  const int64_t size = checked->device.shape[0];
  return new_pattern(test, size, 0, &test->read_back) &&
         transfer(test, checked->device, on_host(test->read_back, size)) &&
         same_bytes(test, what, test->read_back, checked->mirror, size);
}

static bool test_write(memory_test *test) {
  const memory_line line = test->line;
  const int64_t host_size = line.from_offset + line.bytes + MARGIN;
  if (!create(test, 0, line.to_offset + line.bytes + MARGIN) ||
      !new_pattern(test, host_size, LIVE_BUFFERS + 1, &test->host) ||
      !transfer(test, on_host(test->host + line.from_offset, line.bytes),
                part_of(test->buffers[0].device, line.to_offset, line.bytes))) {
    return false;
  }
  memcpy(test->buffers[0].mirror + line.to_offset, test->host + line.from_offset,
         (size_t)line.bytes);
  memset(test->host, 0, (size_t)host_size);  // it is the caller's again
  return matches_mirror(test, 0, "the buffer");
}

static bool test_read(memory_test *test) {
  const memory_line line = test->line;
  const int64_t host_size = line.to_offset + line.bytes + MARGIN;
  if (!create(test, 0, line.from_offset + line.bytes + MARGIN) ||
      !new_pattern(test, host_size, 0, &test->host) ||
      !new_pattern(test, host_size, 0, &test->read_back) ||
      !transfer(test, part_of(test->buffers[0].device, line.from_offset, line.bytes),
                on_host(test->read_back + line.to_offset, line.bytes))) {
    return false;
  }
  memcpy(test->host + line.to_offset, test->buffers[0].mirror + line.from_offset,
         (size_t)line.bytes);
  return same_bytes(test, "the host's memory", test->read_back, test->host, host_size) &&
         matches_mirror(test, 0, "the buffer");
}

static bool queue_copy(memory_test *test, int to) {
  const memory_line line = test->line;
  const mirrored *source = &test->buffers[0];
  const mirrored *target = &test->buffers[to];
  const int64_t furthest = line.from_offset > line.to_offset ? line.from_offset : line.to_offset;
  const int64_t size = furthest + line.bytes + MARGIN;
  if (!create(test, 0, size) || (to && !create(test, to, size))) return false;
  memmove(target->mirror + line.to_offset, source->mirror + line.from_offset, (size_t)line.bytes);
  return transfer(test, part_of(source->device, line.from_offset, line.bytes),
                  part_of(target->device, line.to_offset, line.bytes));
}

static bool test_copy(memory_test *test) {
  if (test->line.same_buffer) return queue_copy(test, 0) && matches_mirror(test, 0, "the buffer");
  if (!queue_copy(test, 1) || !matches_mirror(test, 1, "the destination") ||
      !matches_mirror(test, 0, "the source")) {
    return false;
  }
  // The queue is in order, so a write must not overtake a copy.
  const opmint_tensor source = test->buffers[0].device;
  return transfer(test, source, test->buffers[1].device) &&
         new_pattern(test, source.shape[0], LIVE_BUFFERS + 1, &test->host) &&
         transfer(test, on_host(test->host, source.shape[0]), source) &&
         transfer(test, test->buffers[1].device, on_host(test->read_back, source.shape[0])) &&
         same_bytes(test, "a copy whose source was then written", test->read_back,
                    test->buffers[0].mirror, source.shape[0]);
}

// A buffer that is too large to mirror may be refused. If it is not, it must be good to its end.
static bool test_large_allocation(memory_test *test) {
  opmint_tensor *whole = &test->buffers[0].device;
  if (allocate(test, test->line.bytes, whole) != OPMINT_OK) return true;
  int64_t places[64] = {0, test->line.bytes - PROBE_BYTES};
  int count = 2;
  for (int64_t place = 1 << 16; place + PROBE_BYTES <= places[1]; place *= 2)
    places[count++] = place;
  uint8_t written[PROBE_BYTES];
  uint8_t read[PROBE_BYTES];
  for (int i = 0; i < 2 * count; i++) {
    const opmint_tensor probe = part_of(*whole, places[i % count], PROBE_BYTES);
    char what[64];
    snprintf(what, sizeof what, "the bytes at %" PRId64, probe.byte_offset);
    fill_pattern(written, PROBE_BYTES, (uint64_t)(i % count));
    const bool ok = i < count ? transfer(test, on_host(written, PROBE_BYTES), probe)
                              : transfer(test, probe, on_host(read, PROBE_BYTES)) &&
                                    same_bytes(test, what, read, written, PROBE_BYTES);
    if (!ok) return false;
  }
  return true;
}

static bool test_allocate(memory_test *test) {
  if (test->line.bytes > MAX_MIRRORED) return test_large_allocation(test);
  bool ok = true;
  for (int i = 0; ok && i < LIVE_BUFFERS; i++) ok = create(test, i, test->line.bytes);
  for (int i = 0; ok && i < LIVE_BUFFERS; i++)
    ok = matches_mirror(test, i, "one of several buffers");
  return ok;
}

// The size of this process's address space, which shows a leak where the device is the heap.
static double mapped_bytes(void) {
  char pages[64] = "";
  FILE *file = fopen("/proc/self/statm", "r");
  if (!file) return 0;
  const bool has_line = fgets(pages, sizeof pages, file);
  fclose(file);
  return has_line ? strtod(pages, NULL) * (double)sysconf(_SC_PAGESIZE) : 0;
}

static bool test_for_leak(memory_test *test) {
  const int64_t bytes = test->line.bytes;
  opmint_tensor *buffer = &test->buffers[0].device;
  double before = 0;
  for (int round = 0; round <= LEAK_ROUNDS; round++) {
    const opmint_status status = allocate(test, bytes, buffer);
    if (status != OPMINT_OK && round == 0) return true;  // no buffer of that size can leak
    if (status != OPMINT_OK) {
      return FAIL_AS(test->result, FAILURE_STATUS,
                     "allocation %d of this size failed, though the others were released: %.3000s",
                     round + 1, opmint_last_error());
    }
    release(test, buffer);
    if (!synchronize(test)) return false;
    if (round == 0) before = mapped_bytes();
  }
  const double growth = mapped_bytes() - before;
  if (growth < 0.75 * LEAK_ROUNDS * (double)bytes) return true;
  return FAIL_AS(test->result, FAILURE_STATUS,
                 "%d buffers were allocated and released, but the process has grown by %.0f bytes",
                 LEAK_ROUNDS, growth);
}

// A buffer is released while a copy may still need it, and its memory is asked for again.
static bool test_release(memory_test *test) {
  if (test->line.bytes >= MAX_MIRRORED) return test_for_leak(test);
  if (!queue_copy(test, 1)) return false;
  const int64_t size = test->buffers[0].device.shape[0];
  release(test, &test->buffers[0].device);
  return create(test, 2, size) && matches_mirror(test, 1, "a copy whose source was then released");
}

bool run_memory_test(const test_setup *setup, memory_line line, test_result *result) {
  static bool (*const tests[MEMORY_FUNCTION_COUNT])(memory_test *) = {
      test_write, test_read, test_copy, test_allocate, test_release};
  memory_test test = {.setup = setup, .line = line, .result = result};
  begin_result(result);
  const bool passed = tests[line.function](&test) && synchronize(&test);
  for (int i = 0; i < LIVE_BUFFERS; i++) {
    release(&test, &test.buffers[i].device);
    free(test.buffers[i].mirror);
  }
  free(test.host);
  free(test.read_back);
  return passed;
}
