// Memory between two pages that cannot be touched, so that a stray read is a crash.
#ifndef OPMINT_TESTS_FENCE_H
#define OPMINT_TESTS_FENCE_H

#include <stdint.h>

typedef enum fence { NO_FENCE, STARTS_AT_FENCE, ENDS_AT_FENCE } fence;

unsigned char *allocate_fenced(fence side, int64_t bytes);
void free_fenced(fence side, unsigned char *memory, int64_t bytes);

#endif
