#define _DEFAULT_SOURCE  // NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS

#include "harness/guard_page.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

static size_t whole_pages(int64_t bytes) {
  return ((size_t)bytes + page_size() - 1) / page_size() * page_size();
}

// From the start of the mapping to the memory.
static size_t offset_in_mapping(guard_page_position position, int64_t bytes) {
  return page_size() + (position == GUARD_PAGE_AFTER ? whole_pages(bytes) - (size_t)bytes : 0);
}

unsigned char *allocate_guarded(guard_page_position position, int64_t bytes) {
  if (position == NO_GUARD_PAGE) return malloc((size_t)bytes);
  size_t usable = whole_pages(bytes);
  unsigned char *mapping =
      mmap(NULL, usable + 2 * page_size(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED || mprotect(mapping + page_size(), usable, PROT_READ | PROT_WRITE))
    abort();
  return mapping + offset_in_mapping(position, bytes);
}

void free_guarded(guard_page_position position, unsigned char *memory, int64_t bytes) {
  if (position == NO_GUARD_PAGE) {
    free(memory);
  } else {
    munmap(memory - offset_in_mapping(position, bytes), whole_pages(bytes) + 2 * page_size());
  }
}
