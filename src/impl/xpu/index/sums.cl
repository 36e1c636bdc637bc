// A running sum that keeps what its additions round away, so that its error does not grow with the
// number of terms. Integers wrap.

#define TOTAL JOIN(DTYPE, total)

typedef struct {
  TOTAL sum, lost;
} running_sum;

#if JOIN(DTYPE, kind) == KIND_FLOAT

// Knuth's two-sum.
INLINE running_sum add_term(running_sum to, TOTAL term) {
  TOTAL sum = to.sum + term;
  TOTAL taken = sum - to.sum;
  return (running_sum){sum, to.lost + ((to.sum - (sum - taken)) + (term - taken))};
}

// What was lost is NaN once the sum is not finite.
INLINE TOTAL total_of(running_sum of) {
  return isnan(of.lost) || of.lost == 0 ? of.sum : of.sum + of.lost;
}

#else

INLINE running_sum add_term(running_sum to, TOTAL term) { return (running_sum){to.sum + term, 0}; }
INLINE TOTAL total_of(running_sum of) { return of.sum; }

#endif
