// The orders in which argmax, argmin and topk rank a row. In each, -0 equals +0, and the first of
// equal values comes first.
#ifndef OPMINT_RUNTIME_VIEWS_RANKING_H
#define OPMINT_RUNTIME_VIEWS_RANKING_H

// As ranking.cl has them.
typedef enum opmint_ranking {
  OPMINT_FALLING_NAN_FIRST = 0,
  OPMINT_RISING_NAN_FIRST = 1,
  OPMINT_RISING_NAN_LAST = 2,
} opmint_ranking;

#endif
