// The words of a fused kernel, on one value.

#define formula_where(condition, yes, no) ((condition) ? (yes) : (no))
#define formula_where_mask formula_where

INLINE int formula_isnan(V x) { return x != x; }

// Zeros and NaN are their own sign.
INLINE V formula_sign(V x) { return x > 0 ? 1 : x < 0 ? -1 : x; }

#if JOIN(DTYPE, kind) == KIND_FLOAT

INLINE V formula_add(V x, V y) { return x + y; }
INLINE V formula_sub(V x, V y) { return x - y; }
INLINE V formula_mul(V x, V y) { return x * y; }
INLINE V formula_div(V x, V y) { return x / y; }
INLINE V formula_neg(V x) { return -x; }

// NaN wins, and -0 is below +0.
INLINE V formula_minimum(V x, V y) { return x < y || x != x || (x == y && signbit(x)) ? x : y; }
INLINE V formula_maximum(V x, V y) { return x > y || x != x || (x == y && signbit(y)) ? x : y; }
INLINE V formula_at_most(V x, V bound) { return bound < x ? bound : x; }
INLINE V formula_at_least(V x, V bound) { return bound > x ? bound : x; }

// OpenCL allows tanh 5 ULP, and some never reach 1. Past these sizes, the true value rounds to 1.
INLINE V formula_tanh(V x) {
  return fabs(x) > (sizeof(V) == 4 ? 9.02f : 19.1f) ? copysign((V)1, x) : tanh(x);
}

// sigmoid(x) is sigmoid_given(x, exp_of_negative(abs(x))), which never overflows.
INLINE V formula_exp_of_negative(V size) { return exp(-size); }
INLINE V formula_sigmoid_given(V x, V small) { return (x > 0 ? 1 : small) / (small + 1); }

#define formula_pow(x, exponent) pow(x, (V)(exponent))
#define formula_power pow
#define formula_floor floor
#define formula_abs fabs
#define formula_sqrt sqrt
#define formula_exp exp
#define formula_expm1 expm1
#define formula_log log
#define formula_log1p log1p
#define formula_sin sin
#define formula_cos cos
#define formula_erf erf
#define formula_erfc erfc

// Indices, which wrap as unsigned numbers do.
#define formula_index_add(a, b) (long)((ulong)(a) + (ulong)(b))
#define formula_index_sub(a, b) (long)((ulong)(a) - (ulong)(b))
#define formula_index_mul(a, b) (long)((ulong)(a) * (ulong)(b))
#define formula_index_lt(a, b) ((a) < (b))
#define formula_index_le(a, b) ((a) <= (b))
#define formula_index_eq(a, b) ((a) == (b))
#define formula_index_ne(a, b) ((a) != (b))
#define formula_to_number(a) (V)(a)

#else

// Unsigned arithmetic wraps; the compiler narrows it again.
INLINE V formula_add(V x, V y) { return (V)((ulong)x + (ulong)y); }
INLINE V formula_sub(V x, V y) { return (V)((ulong)x - (ulong)y); }
INLINE V formula_mul(V x, V y) { return (V)((ulong)x * (ulong)y); }
INLINE V formula_neg(V x) { return formula_sub(0, x); }

INLINE V formula_div(V x, V y) {
  bool negates = JOIN(DTYPE, kind) == KIND_SIGNED && y == (V)-1;
  return y == 0 ? 0 : negates ? formula_neg(x) : x / y;
}

INLINE V formula_abs(V x) { return x < 0 ? formula_neg(x) : x; }
INLINE V formula_minimum(V x, V y) { return x < y ? x : y; }
INLINE V formula_maximum(V x, V y) { return x > y ? x : y; }

#endif
