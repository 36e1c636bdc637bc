// Integer formulas are exact, and a double cannot hold their values.
#include "cli/reference/primitives.h"

uint64_t wrap_to(opmint_dtype dtype, uint64_t value) {
  const opmint_dtype_info *info = opmint_describe_dtype(dtype);
  const uint64_t held = UINT64_MAX >> (64 - 8 * info->size);
  const bool is_negative = info->kind == OPMINT_KIND_SIGNED && (value & held) > held / 2;
  return is_negative ? value | ~held : value & held;
}

static uint64_t apply(opmint_primitive primitive, bool is_signed, const uint64_t operands[3]) {
  const uint64_t a = operands[0];
  const uint64_t b = operands[1];
  const bool a_is_negative = is_signed && a >> 63;
  const bool b_is_negative = is_signed && b >> 63;
  const uint64_t a_size = a_is_negative ? -a : a;
  const uint64_t b_size = b_is_negative ? -b : b;
  const bool is_less = a_is_negative == b_is_negative ? a < b : a_is_negative;
  switch (primitive) {
    case OPMINT_PRIMITIVE_ADD: return a + b;
    case OPMINT_PRIMITIVE_SUB: return a - b;
    case OPMINT_PRIMITIVE_MUL: return a * b;
    case OPMINT_PRIMITIVE_DIV:
      if (b_size == 0) return 0;
      return a_is_negative == b_is_negative ? a_size / b_size : -(a_size / b_size);
    case OPMINT_PRIMITIVE_NEG: return -a;
    case OPMINT_PRIMITIVE_LT: return is_less;
    case OPMINT_PRIMITIVE_LE: return is_less || a == b;
    case OPMINT_PRIMITIVE_EQ: return a == b;
    case OPMINT_PRIMITIVE_NE: return a != b;
    case OPMINT_PRIMITIVE_AND: return a && b;
    case OPMINT_PRIMITIVE_OR: return a || b;
    case OPMINT_PRIMITIVE_NOT: return !a;
    case OPMINT_PRIMITIVE_WHERE: return a ? b : operands[2];
    case OPMINT_PRIMITIVE_MINIMUM: return is_less ? a : b;
    case OPMINT_PRIMITIVE_MAXIMUM: return is_less ? b : a;
    case OPMINT_PRIMITIVE_ABS: return a_size;
    case OPMINT_PRIMITIVE_SIGN: return a_is_negative ? UINT64_MAX : a != 0;
    default: return 0;  // isnan; the generator gives integers to no formula with any other
  }
}

estimate apply_to_integers(const arithmetic *rules, const opmint_formula_step *step,
                           const estimate *const *operands) {
  uint64_t values[3] = {0};
  for (int i = 0; i < step->operand_count; i++) values[i] = operands[i]->integer;
  const bool is_signed = opmint_describe_dtype(rules->dtype)->kind == OPMINT_KIND_SIGNED;
  return (estimate){.integer = wrap_to(rules->dtype, apply(step->primitive, is_signed, values))};
}
