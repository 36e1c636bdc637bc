#include "cli/compare/values.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "cli/tensors/elements.h"

enum { CHUNK = 2048 };

static bool is_close(double actual, double expected, tolerance allowed) {
  if (isnan(actual) || isnan(expected)) return isnan(actual) && isnan(expected);
  if (actual == 0 && expected != 0 && fabs(expected) <= allowed.flushed_up_to) return true;
  if (allowed.exact) return actual == expected && signbit(actual) == signbit(expected);
  if (isinf(actual) || isinf(expected)) return actual == expected;
  return fabs(actual - expected) <= allowed.relative * fabs(expected) + allowed.absolute;
}

typedef struct element_text {
  char text[80];
} element_text;

static element_text format_element(const char *element, opmint_dtype dtype) {
  element_text value;
  opmint_dtype_kind kind = opmint_describe_dtype(dtype)->kind;
  const opmint_scalar number = read_element_as(element, dtype, OPMINT_COMPLEX128);
  const double *parts = number.as.complex128;
  uint64_t integer =
      read_element_as(element, dtype == OPMINT_BOOL ? OPMINT_UINT8 : dtype, OPMINT_UINT64)
          .as.uint64;
  if (kind == OPMINT_KIND_COMPLEX) {
    snprintf(value.text, sizeof value.text, "[%.17g, %.17g]", parts[0], parts[1]);
  } else if (kind == OPMINT_KIND_FLOAT) {
    snprintf(value.text, sizeof value.text, "%.*g", dtype == OPMINT_FLOAT64 ? 17 : 9, parts[0]);
  } else if (kind == OPMINT_KIND_SIGNED) {
    snprintf(value.text, sizeof value.text, "%" PRId64, (int64_t)integer);
  } else {
    snprintf(value.text, sizeof value.text, "%" PRIu64, integer);
  }
  return value;
}

// `count` consecutive elements from number `first`, wrapping round; copied to `scratch` unless
// they are contiguous already.
static const char *gather(const opmint_tensor *tensor, int64_t first, int64_t count,
                          char *scratch) {
  int64_t period = opmint_tensor_count(tensor);
  size_t size = (size_t)element_size(tensor);
  bool dense = is_row_major(tensor);
  if (dense && first % period + count <= period) return element_at(tensor, first % period);
  for (int64_t i = 0; i < count && i < period; i++) {
    memcpy(scratch + (size_t)i * size, element_at(tensor, (first + i) % period), size);
  }
  repeat_elements(scratch, size, period, count);
  return scratch;
}

// The index of the first mismatch, or -1.
static int64_t find_mismatch(const char *const chunks[2], opmint_dtype dtype, int64_t count,
                             tolerance allowed) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (memcmp(chunks[0], chunks[1], (size_t)(count * info->size)) == 0) return -1;
  if (!info->precision) {
    int64_t byte = 0;
    while (chunks[0][byte] == chunks[1][byte]) byte++;
    return byte / info->size;
  }
  for (int64_t i = 0; i < count; i++) {
    opmint_scalar actual = read_element_as(chunks[0] + i * info->size, dtype, OPMINT_COMPLEX128);
    opmint_scalar expected = read_element_as(chunks[1] + i * info->size, dtype, OPMINT_COMPLEX128);
    for (int part = 0; part < 2; part++) {
      if (!is_close(actual.as.complex128[part], expected.as.complex128[part], allowed)) return i;
    }
  }
  return -1;
}

bool values_match(const char *name, const opmint_tensor *actual, const opmint_tensor *expected,
                  const char *source, tolerance allowed, error_message *error) {
  int64_t total = opmint_tensor_count(actual);
  opmint_dtype dtype = actual->dtype;
  char scratch[2][CHUNK * 16];
  for (int64_t first = 0; first < total; first += CHUNK) {
    int64_t count = total - first < CHUNK ? total - first : CHUNK;
    const char *chunks[2] = {gather(actual, first, count, scratch[0]),
                             gather(expected, first, count, scratch[1])};
    int64_t mismatch = find_mismatch(chunks, dtype, count, allowed);
    if (mismatch < 0) continue;
    int64_t offset = mismatch * element_size(actual);
    return FAIL(error, "element %" PRId64 " of %s is %s, but %s %s", first + mismatch, name,
                format_element(chunks[0] + offset, dtype).text, source,
                format_element(chunks[1] + offset, dtype).text);
  }
  return true;
}
