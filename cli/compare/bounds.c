#include "cli/compare/bounds.h"

#include <inttypes.h>

#include "cli/tensors/elements.h"

// To nearest even, as if the dtype had no largest value.
static double round_to(const opmint_dtype_info *info, double value) {
  if (value == 0 || !isfinite(value)) return value;
  const int exponent = ilogb(value) > info->min_exponent ? ilogb(value) : info->min_exponent;
  const int unit = exponent + 1 - info->precision;
  return ldexp(nearbyint(ldexp(value, -unit)), unit);
}

// Only a dtype's own conversion knows where it ends, and what it gives from there on.
static double overflowed(opmint_dtype dtype, double rounded) {
  opmint_scalar stored;
  (void)opmint_scalar_convert(opmint_scalar_float(rounded), dtype, &stored.as);
  return read_element_as(&stored.as, dtype, OPMINT_FLOAT64).as.float64;
}

static bool is_within(double value, const estimate *bounds) {
  if (isnan(value)) return bounds->may_be_nan;
  return !isnan(bounds->low) && !is_below(value, bounds->low) && !is_below(bounds->high, value);
}

static bool is_allowed(const arithmetic *rules, opmint_dtype dtype, double value,
                       estimate allowed) {
  if (is_within(value, &allowed)) return true;
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  const double bounds[2] = {allowed.low, allowed.high};
  for (int i = 0; i < 2; i++) {
    // A kernel rounds to the dtype that it computes in first.
    const double rounded = round_to(info, round_to(opmint_describe_dtype(rules->dtype), bounds[i]));
    admit(&allowed, rounded);
    if (!is_within(value, &allowed)) admit(&allowed, overflowed(dtype, rounded));
  }
  if (rules->flushed >> dtype & 1) admit_flushing(&allowed, dtype);
  const bool zeros_are_alike = !rules->is_exact || rules->flushed;
  return is_within(value, &allowed) ||
         (zeros_are_alike && value == 0 && is_within(-value, &allowed));
}

static bool integer_matches(const char *name, const opmint_tensor *actual, int64_t index,
                            uint64_t low, uint64_t high, error_message *error) {
  const opmint_dtype stored = actual->dtype == OPMINT_BOOL ? OPMINT_UINT8 : actual->dtype;
  const uint64_t value =
      read_element_as(element_at(actual, index), stored, OPMINT_UINT64).as.uint64;
  if (value == low || value == high) return true;
  if (opmint_describe_dtype(stored)->kind == OPMINT_KIND_SIGNED) {
    return FAIL(error, "element %" PRId64 " of %s is %" PRId64 ", but the reference gives %" PRId64,
                index, name, (int64_t)value, (int64_t)low);
  }
  return FAIL(error, "element %" PRId64 " of %s is %" PRIu64 ", but the reference gives %" PRIu64,
              index, name, value, low);
}

static bool element_matches(const char *name, const opmint_tensor *actual, int64_t index,
                            const estimate *expected, const arithmetic *rules,
                            error_message *error) {
  if (computes_integers(rules)) {
    return integer_matches(name, actual, index, expected->integer, expected->integer, error);
  }
  if (actual->dtype == OPMINT_BOOL) {
    return integer_matches(name, actual, index, expected->low == 1, expected->high == 1, error);
  }
  opmint_scalar value;
  (void)opmint_scalar_read(element_at(actual, index), actual->dtype, &value);
  if (is_allowed(rules, actual->dtype, value.as.float64, *expected)) return true;
  const int digits = actual->dtype == OPMINT_FLOAT64 ? 17 : 9;
  return FAIL(error,
              "element %" PRId64 " of %s is %.*g, but the reference gives %.*g (from %.*g to %.*g)",
              index, name, digits, value.as.float64, digits, expected->value, digits, expected->low,
              digits, expected->high);
}

bool values_within_bounds(const char *name, const opmint_tensor *actual, const array *expected,
                          const arithmetic *rules, error_message *error) {
  for (int64_t i = 0; i < expected->count; i++) {
    if (!element_matches(name, actual, i, &expected->elements[i], rules, error)) return false;
  }
  return true;
}
