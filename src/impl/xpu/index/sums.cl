// A running sum that keeps what its additions round away, so that its error does not grow with the
// number of terms. Integers wrap.

#define TOTAL JOIN(DTYPE, total)

typedef struct {
  TOTAL sum, lost;
} running_sum;

#if JOIN(DTYPE, kind) == KIND_FLOAT

// Knuth's two-sum. What was lost then goes back into the sum, so that it stays below one rounding.
// It is NaN once the sum is not finite.
INLINE running_sum add_term(running_sum to, TOTAL term) {
  TOTAL sum = to.sum + term;
  TOTAL taken = sum - to.sum;
  TOTAL lost = to.lost + ((to.sum - (sum - taken)) + (term - taken));
  TOTAL total = isnan(lost) || lost == 0 ? sum : sum + lost;
  return (running_sum){total, lost - (total - sum)};
}

#else

INLINE running_sum add_term(running_sum to, TOTAL term) { return (running_sum){to.sum + term, 0}; }

#endif
