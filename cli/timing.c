#include "timing.h"

#include <math.h>
#include <string.h>
#include <time.h>

static const double least_batch_seconds = 200e-6;  // so that the clock's own cost vanishes
static const double round_budget_seconds = 0.02;
enum { LEAST_ROUNDS = 7 };

// The copy is timed on one thread as well as on all, since a small one is faster that way.
typedef enum contender { CALL, COPY, THREADED_COPY, CONTENDER_COUNT } contender;

typedef struct race {
  const timed_call *timed;
  opmint_tensor from;
  opmint_tensor to;
} race;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void copy_on_threads(char *to, const char *from, int64_t bytes, int threads) {
#ifdef _OPENMP
#pragma omp parallel for num_threads(threads) schedule(static, 1)
#endif
  for (int part = 0; part < threads; part++) {
    int64_t begin = bytes * part / threads;
    memcpy(to + begin, from + begin, (size_t)(bytes * (part + 1) / threads - begin));
  }
}

static opmint_status run_once(const race *track, contender who) {
  const timed_call *timed = track->timed;
  const opmint_op_info *info = opmint_describe_op(timed->op);
  if (who == CALL) {
    return opmint_call(timed->context, timed->op, timed->args, (size_t)info->arg_count,
                       timed->outputs, (size_t)info->output_count);
  }
  if (timed->device.generation) return opmint_tensor_copy(timed->context, &track->from, &track->to);
  if (who == COPY) {
    memcpy(track->to.data, track->from.data, (size_t)track->to.shape[0]);
  } else {
    copy_on_threads(track->to.data, track->from.data, track->to.shape[0],
                    opmint_context_threads(timed->context));
  }
  __asm__ volatile("" ::: "memory");  // or the compiler would drop all but the last copy
  return OPMINT_OK;
}

static bool run_batch(const race *track, contender who, int64_t repeats, double *seconds,
                      fault *why) {
  opmint_status status = OPMINT_OK;
  double start = now();
  for (int64_t i = 0; i < repeats && status == OPMINT_OK; i++) status = run_once(track, who);
  if (status == OPMINT_OK) status = opmint_synchronize(track->timed->context, track->timed->device);
  *seconds = now() - start;
  return succeeded(status, why);
}

static bool run_race(const race *track, timing *measured, fault *why) {
  const timed_call *timed = track->timed;
  bool threaded = !timed->device.generation && opmint_context_threads(timed->context) > 1;
  int64_t repeats[CONTENDER_COUNT] = {1, 1, 1};
  double best[CONTENDER_COUNT] = {INFINITY, INFINITY, INFINITY};
  double start = now();
  for (int round = 0; round < LEAST_ROUNDS || now() - start < round_budget_seconds; round++) {
    for (contender who = CALL; who <= (threaded ? THREADED_COPY : COPY); who++) {
      double seconds = 0;
      if (!run_batch(track, who, repeats[who], &seconds, why)) return false;
      best[who] = fmin(best[who], seconds / (double)repeats[who]);
      repeats[who] = (int64_t)ceil(least_batch_seconds / fmax(best[who], 1e-9));
    }
  }
  *measured = (timing){best[CALL], fmin(best[COPY], best[THREADED_COPY])};
  return true;
}

// Memory that has never been written would all be one shared page of zeros.
static bool allocate_touched(const timed_call *timed, opmint_tensor *tensor, fault *why) {
  int64_t bytes = timed->bytes > 1 ? timed->bytes / 2 : 1;
  uint8_t one = 1;
  opmint_tensor ones = opmint_tensor_view(&one, OPMINT_UINT8, 1, &bytes);
  ones.strides[0] = 0;
  *tensor = opmint_tensor_view(NULL, OPMINT_UINT8, 1, &bytes);
  tensor->device = timed->device;
  return succeeded(opmint_tensor_allocate(timed->context, tensor), why) &&
         succeeded(opmint_tensor_copy(timed->context, &ones, tensor), why);
}

bool time_call(const timed_call *timed, timing *measured, fault *why) {
  race track = {.timed = timed};
  bool ok = allocate_touched(timed, &track.from, why) && allocate_touched(timed, &track.to, why) &&
            run_race(&track, measured, why);
  opmint_tensor_free(timed->context, &track.from);
  opmint_tensor_free(timed->context, &track.to);
  return ok;
}
