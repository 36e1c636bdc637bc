// Memory between two pages that cannot be touched, so that a stray read is a crash.
#ifndef OPMINT_TESTS_GUARD_PAGE_H
#define OPMINT_TESTS_GUARD_PAGE_H

#include <stdint.h>

typedef enum guard_page_position {
  NO_GUARD_PAGE,
  GUARD_PAGE_BEFORE,
  GUARD_PAGE_AFTER
} guard_page_position;

unsigned char *allocate_guarded(guard_page_position position, int64_t bytes);
void free_guarded(guard_page_position position, unsigned char *memory, int64_t bytes);

#endif
