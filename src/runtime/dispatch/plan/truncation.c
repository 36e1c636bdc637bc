#include "runtime/dispatch/plan/truncation.h"

#include <math.h>

#include "runtime/registry/attached_ops.h"

// An integer attribute wraps, as the arithmetic does, so only other numbers can lose their meaning.
static bool is_truncated(const opmint_param *param, const opmint_arg *arg, opmint_dtype dtype) {
  if (param->type != OPMINT_ARG_FLOAT && param->type != OPMINT_ARG_SCALAR) return false;
  const opmint_scalar given =
      param->type == OPMINT_ARG_FLOAT ? opmint_scalar_float(arg->as.real) : arg->as.scalar;
  if (given.dtype == OPMINT_INT64 || given.dtype == OPMINT_UINT64) return false;
  if (given.dtype == OPMINT_COMPLEX128 && given.as.complex128[1] != 0) return true;
  const double value = given.dtype == OPMINT_FLOAT64 ? given.as.float64 : given.as.complex128[0];
  if (param->saturates) return value != trunc(value);
  const bool is_signed = opmint_dtypes[dtype].kind == OPMINT_KIND_SIGNED;
  const double half = (double)(UINT64_C(1) << (8 * opmint_size_of(dtype) - 1));
  if (is_signed) return !(value >= -half && value < half) || value != (double)(int64_t)value;
  return !(value >= 0 && value < 2 * half) || value != (double)(uint64_t)value;
}

void opmint_warn_of_truncation(const opmint_context *context, const opmint_op *op,
                               opmint_dtype dtype, const opmint_arg *args) {
  const int kind = opmint_dtypes[dtype].kind;
  if (!context->options.log || (kind != OPMINT_KIND_SIGNED && kind != OPMINT_KIND_UNSIGNED)) return;
  int i = op->info.input_count;
  while (i < op->info.arg_count && !is_truncated(&op->params[i], &args[i], dtype)) i++;
  opmint_op_counters *counters = i < op->info.arg_count ? opmint_counters_of(context, op) : NULL;
  const opmint_dtype_set bit = OPMINT_BIT(dtype);
  if (!counters || atomic_fetch_or(&counters->truncations, bit) & bit) return;
  char line[512];
  opmint_append(&(opmint_text){line, sizeof line, 0},
                "%s: the attribute %s is no %s, so it is converted to one; to keep its value, cast "
                "the tensors to a float dtype first",
                op->info.name, op->params[i].name, opmint_show_dtype(dtype));
  context->options.log(context->options.user, line);
}

// A float saturates as it is converted, so only integers are left to do.
static opmint_scalar saturated(opmint_scalar given, opmint_dtype dtype) {
  const bool is_signed = opmint_dtypes[dtype].kind == OPMINT_KIND_SIGNED;
  const uint64_t largest = UINT64_MAX >> (64 - 8 * opmint_size_of(dtype) + is_signed);
  const int64_t least = is_signed ? -(int64_t)largest - 1 : 0;
  if (given.dtype == OPMINT_INT64 && given.as.int64 < 0) {
    return opmint_scalar_int(given.as.int64 < least ? least : given.as.int64);
  }
  const bool is_integer = given.dtype == OPMINT_INT64 || given.dtype == OPMINT_UINT64;
  if (is_integer && given.as.uint64 > largest) given.as.uint64 = largest;
  return given;
}

void opmint_saturate_bounds(const opmint_op *op, opmint_dtype dtype, const opmint_arg *args,
                            opmint_arg *clamped) {
  const int kind = opmint_dtypes[dtype].kind;
  const bool is_integer = kind == OPMINT_KIND_SIGNED || kind == OPMINT_KIND_UNSIGNED;
  for (int i = 0; i < op->info.arg_count; i++) {
    clamped[i] = args[i];
    if (!is_integer || !op->params[i].saturates) continue;
    if (args[i].type == OPMINT_ARG_SCALAR)
      clamped[i].as.scalar = saturated(args[i].as.scalar, dtype);
    if (args[i].type == OPMINT_ARG_INT) {
      clamped[i].as.integer = saturated(opmint_scalar_int(args[i].as.integer), dtype).as.int64;
    }
  }
}
