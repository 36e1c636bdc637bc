// Splitting work between threads.
#ifndef OPMINT_RUNTIME_BASE_THREADS_H
#define OPMINT_RUNTIME_BASE_THREADS_H

#include <opmint/context.h>

// The least work, in bytes moved, that repays waking a thread.
#define OPMINT_WORK_PER_THREAD ((int64_t)128 * 1024)

int32_t opmint_default_threads(void);

// Remembers the first process to call it, so that a forked child can tell that it is one.
void opmint_record_process(void);

// How many threads `work` bytes deserve.
OPMINT_API int32_t opmint_threads_for(const opmint_context *context, int64_t work);

// Calls `body` on consecutive parts of [0, count), one for each of up to `threads` threads.
typedef void (*opmint_range_body)(const void *state, int64_t begin, int64_t end);
OPMINT_API void opmint_split_work(const opmint_context *context, int32_t threads, int64_t count,
                                  opmint_range_body body, const void *state);

#endif
