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

static bool elements_match(const char *actual, const char *expected, opmint_dtype dtype,
                           tolerance allowed) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  if (memcmp(actual, expected, (size_t)info->size) == 0) return true;
  if (!info->precision) return false;
  const opmint_scalar a = read_element_as(actual, dtype, OPMINT_COMPLEX128);
  const opmint_scalar b = read_element_as(expected, dtype, OPMINT_COMPLEX128);
  return is_close(a.as.complex128[0], b.as.complex128[0], allowed) &&
         is_close(a.as.complex128[1], b.as.complex128[1], allowed);
}

static void find_mismatch(const opmint_tensor *actual, const opmint_tensor *expected,
                          tolerance allowed, mismatch *found) {
  const int64_t total = opmint_tensor_count(actual);
  const int64_t size = element_size(actual);
  char scratch[2][CHUNK * 16];
  for (int64_t first = 0; first < total; first += CHUNK) {
    const int64_t count = total - first < CHUNK ? total - first : CHUNK;
    const char *chunks[2] = {gather(actual, first, count, scratch[0]),
                             gather(expected, first, count, scratch[1])};
    if (memcmp(chunks[0], chunks[1], (size_t)(count * size)) == 0) continue;
    for (int64_t i = 0; i < count; i++) {
      if (!elements_match(chunks[0] + i * size, chunks[1] + i * size, actual->dtype, allowed))
        count_wrong(found, first + i, total);
    }
  }
}

bool values_match(const char *name, const opmint_tensor *actual, const opmint_tensor *expected,
                  const char *source, tolerance allowed, mismatch *found, error_message *error) {
  *found = (mismatch){0};
  find_mismatch(actual, expected, allowed, found);
  if (!found->count) return true;
  for (int i = 0; i < found->shown_count; i++) {
    const int64_t index = (found->shown_from + i) % opmint_tensor_count(expected);
    found->expected[i] = format_element(element_at(expected, index), actual->dtype);
  }
  return FAIL(error, "element %" PRId64 " of %s is %s, but %s %s", found->first, name,
              format_element(element_at(actual, found->first), actual->dtype).text, source,
              found->expected[found->first - found->shown_from].text);
}
