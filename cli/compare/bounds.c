#include "cli/compare/bounds.h"

#include <float.h>
#include <inttypes.h>

#include "cli/tensors/elements.h"

// The exponent of a unit in the value's last place.
static int last_place(const opmint_dtype_info *info, double value) {
  const int exponent = ilogb(value) > info->min_exponent ? ilogb(value) : info->min_exponent;
  return exponent + 1 - info->precision;
}

// To nearest even, as if the dtype had no largest value.
static double round_to(const opmint_dtype_info *info, double value) {
  if (value == 0 || !isfinite(value)) return value;
  const int unit = last_place(info, value);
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

static double stated_error(error_bound stated, opmint_dtype dtype, double value) {
  if (!isfinite(value)) return 0;
  return ldexp(stated.ulps, last_place(opmint_describe_dtype(dtype), value)) + stated.absolute;
}

static bool is_measured(const bounds_check *check, double actual, const estimate *expected) {
  return check->replaces_usual && isfinite(actual) && isfinite(expected->value);
}

// The values that an element may have, before they are rounded to its dtype.
static estimate allowed_values(const bounds_check *check, opmint_dtype dtype, double actual,
                               const estimate *expected) {
  if (!is_stated(check->stated)) return *expected;
  estimate allowed = is_measured(check, actual, expected) ? exactly(expected->value) : *expected;
  allowed.low -= stated_error(check->stated, dtype, allowed.low);
  allowed.high += stated_error(check->stated, dtype, allowed.high);
  return allowed;
}

static bool float_matches(bounds_check *check, opmint_dtype dtype, double actual,
                          const estimate *expected) {
  const arithmetic *rules = check->rules;
  const estimate allowed = allowed_values(check, dtype, actual, expected);
  if (!is_measured(check, actual, expected)) return is_allowed(rules, dtype, actual, allowed);
  if (actual == 0 && rules->flushed && is_allowed(rules, dtype, actual, *expected)) return true;
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  const double excess = fabs(actual - expected->value) - check->stated.absolute;
  const double ulps = ldexp(excess, -last_place(info, expected->value));
  check->worst_ulps = fmax(check->worst_ulps, fmin(ulps, DBL_MAX));
  return ulps <= check->stated.ulps || actual == round_to(info, expected->value);
}

static bool element_matches(bounds_check *check, const char *element, opmint_dtype dtype,
                            const estimate *expected) {
  if (dtype != OPMINT_BOOL && !computes_integers(check->rules)) {
    opmint_scalar value;
    (void)opmint_scalar_read(element, dtype, &value);
    return float_matches(check, dtype, value.as.float64, expected);
  }
  const opmint_dtype stored = dtype == OPMINT_BOOL ? OPMINT_UINT8 : dtype;
  const uint64_t value = read_element_as(element, stored, OPMINT_UINT64).as.uint64;
  if (computes_integers(check->rules)) return value == expected->integer;
  return value == (expected->low == 1) || value == (expected->high == 1);
}

static element_text format_estimate(const arithmetic *rules, opmint_dtype dtype,
                                    const estimate *expected) {
  opmint_scalar stored;
  (void)opmint_scalar_convert(computes_integers(rules) ? opmint_scalar_uint(expected->integer)
                                                       : opmint_scalar_float(expected->value),
                              dtype, &stored.as);
  return format_element((const char *)&stored.as, dtype);
}

static bool describe_first(const char *name, const opmint_tensor *actual, const estimate *expected,
                           const bounds_check *check, int64_t index, error_message *error) {
  const char *element = element_at(actual, index);
  const element_text value = format_element(element, actual->dtype);
  if (!opmint_describe_dtype(actual->dtype)->precision) {
    return FAIL(error, "element %" PRId64 " of %s is %s, but the reference gives %s", index, name,
                value.text, format_estimate(check->rules, actual->dtype, expected).text);
  }
  const double real = read_element_as(element, actual->dtype, OPMINT_FLOAT64).as.float64;
  const estimate allowed = allowed_values(check, actual->dtype, real, expected);
  const int digits = actual->dtype == OPMINT_FLOAT64 ? 17 : 9;
  return FAIL(error,
              "element %" PRId64 " of %s is %s, but the reference gives %.*g (from %.*g to %.*g%s)",
              index, name, value.text, digits, expected->value, digits, allowed.low, digits,
              allowed.high, is_stated(check->stated) ? ", by the stated accuracy" : "");
}

bool values_within_bounds(const char *name, const opmint_tensor *actual, const array *expected,
                          bounds_check *check, mismatch *found, error_message *error) {
  *found = (mismatch){0};
  for (int64_t i = 0; i < expected->count; i++) {
    if (!element_matches(check, element_at(actual, i), actual->dtype, &expected->elements[i]))
      count_wrong(found, i, expected->count);
  }
  if (!found->count) return true;
  for (int i = 0; i < found->shown_count; i++) {
    found->expected[i] =
        format_estimate(check->rules, actual->dtype, &expected->elements[found->shown_from + i]);
  }
  return describe_first(name, actual, &expected->elements[found->first], check, found->first,
                        error);
}
