#include "runtime/threads.h"

#include <unistd.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include "runtime/context.h"
#include "runtime/view.h"

// OpenMP's threads do not survive a fork, and its runtime would wait for them for ever.
static _Atomic pid_t first_process;

void opmint_note_process(void) {
  pid_t none = 0;
  atomic_compare_exchange_strong(&first_process, &none, getpid());
}

int32_t opmint_default_threads(void) {
#ifdef _OPENMP
  return (int32_t)opmint_min(omp_get_num_procs(), OPMINT_MAX_THREADS);
#else
  return 1;
#endif
}

int32_t opmint_threads_for(const opmint_context *context, int64_t work) {
  return (int32_t)opmint_max(1,
                             opmint_min(context->options.threads, work / OPMINT_WORK_PER_THREAD));
}

typedef struct split {
  opmint_range_body body;
  const void *state;
  int64_t count;
  int32_t parts;
} split;

static void run_part(void *state, int32_t index) {
  const split *work = state;
  work->body(work->state, work->count * index / work->parts,
             work->count * (index + 1) / work->parts);
}

void opmint_split(const opmint_context *context, int32_t threads, int64_t count,
                  opmint_range_body body, const void *state) {
  split work = {body, state, count, (int32_t)opmint_min(threads, count)};
  if (work.parts > 1 && context->options.parallel_for) {
    context->options.parallel_for(context->options.user, work.parts, run_part, &work);
    return;
  }
#ifdef _OPENMP
  if (work.parts > 1 && getpid() == first_process) {
    // The team keeps one size, because libgomp ends and restarts threads when that changes.
#pragma omp parallel for num_threads(context->options.threads) schedule(static, 1)
    for (int32_t index = 0; index < work.parts; index++) run_part(&work, index);
    return;
  }
#endif
  body(state, 0, count);
}
