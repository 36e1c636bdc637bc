// Arguments made from a fuzzer's bytes: most of them plausible, and some anything at all.
#ifndef OPMINT_TESTS_FUZZ_ARBITRARY_H
#define OPMINT_TESTS_FUZZ_ARBITRARY_H

#include <opmint/opmint.h>

enum { MAX_LIST_LENGTH = OPMINT_MAX_RANK + 2 };

// Past its end it gives zeros, which always stand for the most ordinary choice.
typedef struct byte_source {
  const uint8_t *data;
  size_t size;
} byte_source;

// A number below `bound`, which is at most 256.
int consume_below(byte_source *bytes, int bound);

// True for one byte value in 16.
bool rarely(byte_source *bytes);

opmint_dtype consume_dtype(byte_source *bytes);
void consume_shape(byte_source *bytes, opmint_tensor *tensor);

// Changes a shape into one that broadcasts to it, or now and then into any other.
void vary_shape(byte_source *bytes, opmint_tensor *tensor);

void consume_strides(byte_source *bytes, opmint_tensor *tensor);

// `ints` has room for MAX_LIST_LENGTH, and a list may be a variation on the shape of `domain`.
opmint_arg consume_attribute(byte_source *bytes, opmint_arg_type type, const opmint_tensor *domain,
                             int64_t *ints);

#endif
