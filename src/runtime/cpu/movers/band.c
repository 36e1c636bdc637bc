#include "runtime/cpu/movers/band.h"

#include <string.h>

#include "runtime/base/dtype.h"
#include "runtime/base/threads.h"
#include "runtime/base/view.h"
#include "runtime/cpu/drivers/copy.h"

enum { MASK_BYTES = 8192, MASKED_MATRIX_BYTES = MASK_BYTES / 2, LANE_BYTES = 16 };

typedef struct band_copy {
  opmint_tensor from;
  opmint_tensor to;
  int64_t begin, end;
  int64_t rows, columns, size;
  const uint8_t *mask;  // of several small matrices in a row
  int64_t mask_bytes;
} band_copy;

// An axis of one element may have any stride, which must not be scaled.
static int64_t byte_stride(const opmint_tensor *tensor, int axis, int64_t size) {
  return tensor->shape[axis] > 1 ? tensor->strides[axis] * size : 0;
}

static int64_t column_at(const band_copy *copy, int64_t row, int64_t diagonal) {
  return opmint_max64(0, opmint_min64(row + diagonal, copy->columns));
}

static char *matrix_at(const opmint_tensor *tensor, int64_t index) {
  int64_t offset = 0;
  for (int d = tensor->rank - 3; d >= 0; index /= tensor->shape[d--])
    offset += index % tensor->shape[d] * tensor->strides[d];
  return opmint_address(tensor) + offset * opmint_size_of(tensor->dtype);
}

static void clear(const band_copy *copy, char *row, int64_t first, int64_t last) {
  const int64_t step = byte_stride(&copy->to, copy->to.rank - 1, copy->size);
  if (step == copy->size) {
    memset(row + first * step, 0, (size_t)((last - first) * step));
    return;
  }
  for (int64_t i = first; i < last; i++) memset(row + i * step, 0, (size_t)copy->size);
}

// The rows of both tensors are dense, unless the tensors are the same.
static void copy_rows(const void *state, int64_t first, int64_t last) {
  const band_copy *copy = state;
  const int64_t size = copy->size;
  const int64_t from_pitch = byte_stride(&copy->from, copy->from.rank - 2, size);
  const int64_t to_pitch = byte_stride(&copy->to, copy->to.rank - 2, size);
  for (int64_t matrix = first / copy->rows; matrix * copy->rows < last; matrix++) {
    const char *from = matrix_at(&copy->from, matrix);
    char *to = matrix_at(&copy->to, matrix);
    const int64_t stop = opmint_min64(copy->rows, last - matrix * copy->rows);
    for (int64_t row = opmint_max64(0, first - matrix * copy->rows); row < stop; row++) {
      const int64_t left = column_at(copy, row, copy->begin);
      const int64_t right = opmint_max64(left, column_at(copy, row, copy->end));
      char *line = to + row * to_pitch;
      if (left) clear(copy, line, 0, left);
      if (from != to) {
        memcpy(line + left * size, from + row * from_pitch + left * size,
               (size_t)((right - left) * size));
      }
      if (right < copy->columns) clear(copy, line, right, copy->columns);
    }
  }
}

static void mask_blocks(const void *state, int64_t first, int64_t last) {
  const band_copy *copy = state;
  const int64_t total = opmint_count(&copy->to) * copy->size;
  const uint8_t *mask = copy->mask;
  for (int64_t at = first * copy->mask_bytes; first < last; first++, at += copy->mask_bytes) {
    const uint8_t *from = (const uint8_t *)opmint_address(&copy->from) + at;
    uint8_t *to = (uint8_t *)opmint_address(&copy->to) + at;
    const int64_t bytes = opmint_min64(copy->mask_bytes, total - at);
    int64_t i = 0;
    for (; i + LANE_BYTES <= bytes; i += LANE_BYTES) {
      typedef uint8_t lanes __attribute__((vector_size(LANE_BYTES), aligned(1)));
      *(lanes *)(to + i) = *(const lanes *)(from + i) & *(const lanes *)(mask + i);
    }
    for (; i < bytes; i++) to[i] = from[i] & mask[i];
  }
}

// Small matrices have rows too short to copy one by one, so their bytes are masked.
static void mask_matrices(const opmint_context *context, int32_t threads, band_copy copy) {
  uint8_t mask[MASK_BYTES];
  const int64_t row_bytes = copy.columns * copy.size;
  const int64_t matrix_bytes = copy.rows * row_bytes;
  const int64_t total = opmint_count(&copy.to) * copy.size;
  copy.mask = memset(mask, 0, (size_t)matrix_bytes);
  copy.mask_bytes = opmint_min64(total, MASK_BYTES / matrix_bytes * matrix_bytes);
  for (int64_t row = 0; row < copy.rows; row++) {
    const int64_t left = column_at(&copy, row, copy.begin);
    const int64_t kept = opmint_max64(0, column_at(&copy, row, copy.end) - left);
    memset(mask + row * row_bytes + left * copy.size, 0xff, (size_t)(kept * copy.size));
  }
  for (int64_t done = matrix_bytes; done < copy.mask_bytes; done *= 2)
    memcpy(mask + done, mask, (size_t)opmint_min64(done, copy.mask_bytes - done));
  opmint_split_work(context, threads, opmint_divide_up(total, copy.mask_bytes), mask_blocks, &copy);
}

static void swap_last_two(int64_t *values, int rank) {
  const int64_t last = values[rank - 1];
  values[rank - 1] = values[rank - 2];
  values[rank - 2] = last;
}

void opmint_cpu_copy_band(const opmint_context *context, const opmint_tensor *from, int64_t begin,
                          int64_t end, const opmint_tensor *to) {
  const int rank = to->rank;
  band_copy copy = {*from, *to, begin, end, .size = opmint_size_of(to->dtype)};
  if (to->strides[rank - 1] != 1 && to->strides[rank - 2] == 1) {
    for (int i = 0; i < 2; i++) {
      opmint_tensor *transposed = i ? &copy.to : &copy.from;
      swap_last_two(transposed->shape, rank);
      swap_last_two(transposed->strides, rank);
    }
    copy.begin = 1 - end;
    copy.end = 1 - begin;
  }
  copy.rows = copy.to.shape[rank - 2];
  copy.columns = copy.to.shape[rank - 1];
  const bool masks =
      copy.rows * copy.columns * copy.size <= MASKED_MATRIX_BYTES && opmint_is_row_major(&copy.to);
  const bool reads_directly =
      masks ? opmint_is_row_major(&copy.from)
            : copy.from.strides[rank - 1] == 1 && copy.to.strides[rank - 1] == 1;
  if (!reads_directly) {
    opmint_cpu_copy(context, from, to);
    copy.from = copy.to;
  }
  const int32_t threads = opmint_threads_for(context, 2 * opmint_count(to) * copy.size);
  if (masks) {
    mask_matrices(context, threads, copy);
  } else {
    opmint_split_work(context, threads, opmint_count(to) / copy.columns, copy_rows, &copy);
  }
}
