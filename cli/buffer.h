// Storage for a tensor of any strides, between guard bytes.
#ifndef OPMINT_CLI_BUFFER_H
#define OPMINT_CLI_BUFFER_H

#include "command.h"
#include "fault.h"

typedef struct buffer {
  opmint_tensor bytes;  // all of it, as uint8
  opmint_tensor view;
} buffer;

// Host storage in the layout of `like`, with the guard pattern in every byte that is no element,
// and in the elements too if `poisoned`.
bool buffer_create(opmint_context *context, const opmint_tensor *like, bool poisoned,
                   buffer *created, fault *why);

// A copy of every byte, on `device`.
bool buffer_move(opmint_context *context, const buffer *from, opmint_device device, buffer *to,
                 fault *why);

// Whether every byte that is no element still has the pattern. It overwrites the elements.
bool buffer_guards_hold(opmint_context *context, const buffer *host);

// The elements, as a 1-d tensor that takes in any gaps between them.
opmint_tensor buffer_span(const buffer *host);

void buffer_free(opmint_context *context, buffer *freed);

// Where element number `index`, in row-major order, lies in a host tensor.
char *element_at(const opmint_tensor *tensor, int64_t index);

bool is_row_major(const opmint_tensor *tensor);

// Repeats the first `given` elements of `size` bytes until there are `count`.
void repeat_elements(char *start, size_t size, int64_t given, int64_t count);

#endif
