// How Paddle's kernel calls have run. This is a library of its own, which needs nothing but the C++
// runtime, because it is loaded with its symbols visible to the whole process.
#ifndef OPMINT_PADDLE_COUNTS_H
#define OPMINT_PADDLE_COUNTS_H

#include <opmint/opmint.h>

// `route` is an opmint_route, or this for a call of Paddle's CPU kernel.
enum { OPMINT_PADDLE_FALLBACK = OPMINT_ROUTE_NONE };
OPMINT_API void opmint_paddle_count(const char *kernel, int route);

// For Python. `counts` has one number for each route.
OPMINT_API void opmint_paddle_read_counts(void (*visit)(const char *kernel, const uint64_t *counts),
                                          bool reset);

// For Python, before Paddle runs anything: `address` is that of Paddle's own
// KernelFactory::SelectKernelOrThrowError().
OPMINT_API void opmint_paddle_set_selector(void *address);

#endif
