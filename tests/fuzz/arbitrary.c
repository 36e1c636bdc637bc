#include "arbitrary.h"

#include <string.h>

int consume_below(byte_source *bytes, int bound) {
  if (!bytes->size) return 0;
  bytes->size--;
  return *bytes->data++ % bound;
}

bool rarely(byte_source *bytes) { return consume_below(bytes, 16) == 15; }

static int64_t consume_bits(byte_source *bytes) {
  uint64_t bits = 0;
  for (int i = 0; i < 8; i++) bits = bits << 8 | (uint64_t)consume_below(bytes, 256);
  return (int64_t)bits;
}

// Next to a power of two of either sign, where limits and overflows lie, or else any bits.
static int64_t consume_extreme(byte_source *bytes) {
  if (rarely(bytes)) return consume_bits(bytes);
  uint64_t power = (uint64_t)1 << consume_below(bytes, 64);
  uint64_t near = power + (uint64_t)consume_below(bytes, 3) - 1;
  return (int64_t)(consume_below(bytes, 4) == 3 ? -near : near);
}

static int64_t consume_size(byte_source *bytes) {
  int choice = consume_below(bytes, 256);
  if (choice < 160) return (choice + 2) % 6;
  if (choice < 224) return choice - 154;
  return choice < 244 ? 16 * consume_below(bytes, 256) + choice % 16 : consume_extreme(bytes);
}

opmint_dtype consume_dtype(byte_source *bytes) {
  int choice = consume_below(bytes, 256);
  if (choice < 128) return OPMINT_FLOAT16 + (choice + 2) % 4;
  return choice < 250 ? choice % (OPMINT_DTYPE_COUNT + 1) : (opmint_dtype)consume_extreme(bytes);
}

void consume_shape(byte_source *bytes, opmint_tensor *tensor) {
  int choice = consume_below(bytes, 256);
  tensor->rank = choice < 208   ? (choice + 2) % 5
                 : choice < 252 ? choice % 19 - 1
                                : (int32_t)consume_extreme(bytes);
  for (int d = 0; d < tensor->rank && d < OPMINT_MAX_RANK; d++)
    tensor->shape[d] = consume_size(bytes);
}

static bool has_valid_rank(const opmint_tensor *tensor) {
  return tensor->rank >= 0 && tensor->rank <= OPMINT_MAX_RANK;
}

void vary_shape(byte_source *bytes, opmint_tensor *tensor) {
  int choice = consume_below(bytes, 16);
  if (choice == 15) consume_shape(bytes, tensor);
  if (choice < 8 || choice == 15 || !has_valid_rank(tensor)) return;
  int broadcast_dims = consume_below(bytes, 256);
  int dropped = choice % 2 ? consume_below(bytes, tensor->rank + 1) : 0;
  tensor->rank -= dropped;
  for (int d = 0; d < tensor->rank; d++)
    tensor->shape[d] = broadcast_dims >> d % 8 & 1 ? 1 : tensor->shape[d + dropped];
}

void consume_strides(byte_source *bytes, opmint_tensor *tensor) {
  if (!has_valid_rank(tensor)) return;
  int style = consume_below(bytes, 8);
  uint64_t dense = 1;
  for (int n = 0; n < tensor->rank; n++) {
    int d = style % 2 && style > 3 ? n : tensor->rank - 1 - n;
    uint64_t stride = dense;
    switch (style > 5 ? consume_below(bytes, 8) : 0) {
      case 3: stride = 0; break;
      case 4: stride = -dense; break;
      case 5: stride = dense += (uint64_t)consume_below(bytes, 64); break;
      case 6: stride = (uint64_t)consume_below(bytes, 256) - 128; break;
      case 7: stride = (uint64_t)consume_extreme(bytes); break;
      default: break;
    }
    tensor->strides[d] = (int64_t)stride;
    if (stride) dense *= (uint64_t)tensor->shape[d];
  }
}

static opmint_ints consume_ints(byte_source *bytes, const opmint_tensor *domain, int64_t *ints) {
  bool is_shape = consume_below(bytes, 2) && has_valid_rank(domain);
  int count =
      is_shape ? domain->rank : consume_below(bytes, rarely(bytes) ? MAX_LIST_LENGTH + 1 : 4);
  for (int i = 0; i < count; i++) {
    int choice = consume_below(bytes, 16);
    ints[i] = choice == 15              ? consume_extreme(bytes)
              : is_shape && choice < 12 ? domain->shape[i]
                                        : (choice + 4) % 9 - 4;
  }
  return (opmint_ints){rarely(bytes) ? NULL : ints, (size_t)count};
}

static double consume_real(byte_source *bytes) {
  double real = consume_below(bytes, 256) / 8.0 - 4;
  int64_t bits = consume_below(bytes, 4) == 3 ? consume_bits(bytes) : 0;
  if (bits) memcpy(&real, &bits, sizeof real);
  return real;
}

static opmint_scalar consume_scalar(byte_source *bytes) {
  int choice = consume_below(bytes, 5);
  double real = consume_real(bytes);
  switch (choice) {
    case 0: return opmint_scalar_float(real);
    case 1: return opmint_scalar_int(consume_extreme(bytes));
    case 2: return opmint_scalar_uint((uint64_t)consume_extreme(bytes));
    case 3: return opmint_scalar_complex(real, consume_real(bytes));
    default: return (opmint_scalar){consume_dtype(bytes), {.float64 = real}};
  }
}

opmint_arg consume_attribute(byte_source *bytes, opmint_arg_type type, const opmint_tensor *domain,
                             int64_t *ints) {
  opmint_arg arg = {.type = rarely(bytes) ? (opmint_arg_type)consume_below(bytes, 9) : type};
  switch (arg.type) {
    case OPMINT_ARG_BOOL: arg.as.boolean = consume_below(bytes, 2); break;
    case OPMINT_ARG_INT: arg.as.integer = consume_extreme(bytes); break;
    case OPMINT_ARG_FLOAT: arg.as.real = consume_real(bytes); break;
    case OPMINT_ARG_INTS: arg.as.ints = consume_ints(bytes, domain, ints); break;
    case OPMINT_ARG_SCALAR: arg.as.scalar = consume_scalar(bytes); break;
    case OPMINT_ARG_DTYPE: arg.as.dtype = consume_dtype(bytes); break;
    default: break;
  }
  return arg;
}
