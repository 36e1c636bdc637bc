// Storage for a tensor of any strides, between guard bytes.
#ifndef OPMINT_CLI_TENSORS_BUFFER_H
#define OPMINT_CLI_TENSORS_BUFFER_H

#include <opmint/opmint.h>

#include "cli/common/error.h"

typedef struct buffer {
  opmint_tensor bytes;  // all of it, as uint8
  opmint_tensor view;
  int64_t lead;  // the bytes before the first that an element has
} buffer;

// Host storage for a tensor like `layout`, with the guard pattern in every byte that is no element,
// and in the elements too if `poison_elements`.
bool buffer_create(opmint_context *context, const opmint_tensor *layout, bool poison_elements,
                   buffer *created, error_message *error);

// A copy of every byte, on `device`.
opmint_status buffer_copy_to(opmint_context *context, const buffer *from, opmint_device device,
                             buffer *to);

// Whether every byte that is no element still has the pattern. It overwrites the elements.
bool buffer_guards_intact(opmint_context *context, const buffer *host);

// The elements, as a 1-d tensor that takes in any gaps between them.
opmint_tensor buffer_span(const buffer *host);

void buffer_free(opmint_context *context, buffer *freed);

#endif
