#include "runtime/base/threads.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#ifdef _OPENMP
#include <omp.h>
#endif

#include "runtime/base/context.h"
#include "runtime/base/float_mode.h"
#include "runtime/base/view.h"

#ifdef _OPENMP
// OpenMP's threads do not survive a fork, and its runtime would wait for them for ever.
static _Atomic pid_t first_process;

// The parent may have used OpenMP on its own, so a child must know even if it is the first caller.
// Linux keeps a flag for a process that was forked and has not called exec.
static bool was_forked(void) {
  const unsigned long forked_without_exec = 0x40;
  char line[512] = "";
  int file = open("/proc/self/stat", O_RDONLY | O_CLOEXEC);
  if (file < 0) return false;
  const char *field = read(file, line, sizeof line - 1) > 0 ? strrchr(line, ')') : NULL;
  close(file);
  for (int skipped = 0; field && skipped < 7; skipped++) field = strchr(field + 1, ' ');
  return field && strtoul(field, NULL, 10) & forked_without_exec;
}

void opmint_record_process(void) {
  if (!first_process) first_process = was_forked() ? -1 : getpid();
}

// OpenMP reads its variable when it is loaded, which may be long before the host sets it. The value
// is a list, with the outermost level first. OpenMP's count of processors follows the affinity.
int32_t opmint_default_threads(void) {
  const char *levels = getenv("OMP_NUM_THREADS");
  const long asked = levels ? strtol(levels, NULL, 10) : 0;
  return (int32_t)opmint_min64(asked > 0 ? asked : omp_get_num_procs(), OPMINT_MAX_THREADS);
}
#else
void opmint_record_process(void) {}

int32_t opmint_default_threads(void) { return 1; }
#endif

int32_t opmint_threads_for(const opmint_context *context, int64_t work) {
  return (int32_t)opmint_max64(
      1, opmint_min64(context->options.threads, work / OPMINT_WORK_PER_THREAD));
}

typedef struct split {
  opmint_range_body body;
  const void *state;
  int64_t count;
  int32_t parts;
} split;

static void run_part(void *state, int32_t index) {
  const split *work = state;
  const opmint_float_mode mode = opmint_use_default_float_mode();
  work->body(work->state, work->count * index / work->parts,
             work->count * (index + 1) / work->parts);
  opmint_restore_float_mode(mode);
}

void opmint_split_work(const opmint_context *context, int32_t threads, int64_t count,
                       opmint_range_body body, const void *state) {
  split work = {body, state, count, (int32_t)opmint_min64(threads, count)};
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
