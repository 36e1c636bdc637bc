// What a fuzz target defines, and how it reports a finding.
#ifndef OPMINT_TESTS_FUZZ_TARGET_H
#define OPMINT_TESTS_FUZZ_TARGET_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) \
  ((condition) ? (void)0   \
               : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

#endif
