#define _DEFAULT_SOURCE  // NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS

#include "fence.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t page_size(void) { return (size_t)sysconf(_SC_PAGESIZE); }

static size_t whole_pages(int64_t bytes) {
  return ((size_t)bytes + page_size() - 1) / page_size() * page_size();
}

// From the start of the mapping to the memory.
static size_t lead_in(fence side, int64_t bytes) {
  return page_size() + (side == ENDS_AT_FENCE ? whole_pages(bytes) - (size_t)bytes : 0);
}

unsigned char *allocate_fenced(fence side, int64_t bytes) {
  if (side == NO_FENCE) return malloc((size_t)bytes);
  size_t usable = whole_pages(bytes);
  unsigned char *mapping =
      mmap(NULL, usable + 2 * page_size(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED || mprotect(mapping + page_size(), usable, PROT_READ | PROT_WRITE))
    abort();
  return mapping + lead_in(side, bytes);
}

void free_fenced(fence side, unsigned char *memory, int64_t bytes) {
  if (side == NO_FENCE) {
    free(memory);
  } else {
    munmap(memory - lead_in(side, bytes), whole_pages(bytes) + 2 * page_size());
  }
}
