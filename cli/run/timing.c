#include "cli/run/timing.h"

#include <math.h>
#include <string.h>
#include <time.h>

static const double min_batch_seconds = 200e-6;  // so that the clock's own cost vanishes
static const double round_budget_seconds = 0.02;
enum { MIN_ROUNDS = 7 };

// The copy is timed on one thread as well as on all, since a small one is faster that way.
typedef enum workload { CALL, COPY, THREADED_COPY, WORKLOAD_COUNT } workload;

typedef struct benchmark {
  const timed_call *timed;
  opmint_tensor from;
  opmint_tensor to;
} benchmark;

double now(void) {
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

static opmint_status run_once(const benchmark *bench, workload work) {
  const timed_call *timed = bench->timed;
  const opmint_op_info *info = opmint_describe_op(timed->op);
  if (work == CALL) {
    return opmint_call(timed->context, timed->op, timed->args, (size_t)info->arg_count,
                       timed->outputs, timed->output_count);
  }
  if (timed->device.generation) return opmint_tensor_copy(timed->context, &bench->from, &bench->to);
  if (work == COPY) {
    memcpy(bench->to.data, bench->from.data, (size_t)bench->to.shape[0]);
  } else {
    copy_on_threads(bench->to.data, bench->from.data, bench->to.shape[0],
                    opmint_context_threads(timed->context));
  }
  __asm__ volatile("" ::: "memory");  // or the compiler would drop all but the last copy
  return OPMINT_OK;
}

static bool run_batch(const benchmark *bench, workload work, int64_t repeats, double *seconds,
                      error_message *error) {
  opmint_status status = OPMINT_OK;
  double start = now();
  for (int64_t i = 0; i < repeats && status == OPMINT_OK; i++) status = run_once(bench, work);
  if (status == OPMINT_OK) status = opmint_synchronize(bench->timed->context, bench->timed->device);
  *seconds = now() - start;
  return succeeded(status, error);
}

static bool run_benchmark(const benchmark *bench, timing *measured, error_message *error) {
  const timed_call *timed = bench->timed;
  bool threaded = !timed->device.generation && opmint_context_threads(timed->context) > 1;
  int64_t repeats[WORKLOAD_COUNT] = {1, 1, 1};
  double best[WORKLOAD_COUNT] = {INFINITY, INFINITY, INFINITY};
  double start = now();
  for (int round = 0; round < MIN_ROUNDS || now() - start < round_budget_seconds; round++) {
    for (workload work = CALL; work <= (threaded ? THREADED_COPY : COPY); work++) {
      double seconds = 0;
      if (!run_batch(bench, work, repeats[work], &seconds, error)) return false;
      best[work] = fmin(best[work], seconds / (double)repeats[work]);
      repeats[work] = (int64_t)ceil(min_batch_seconds / fmax(best[work], 1e-9));
    }
  }
  *measured = (timing){best[CALL], fmin(best[COPY], best[THREADED_COPY])};
  return true;
}

opmint_status repeat_start(opmint_context *context, const opmint_tensor *tensor, int64_t count) {
  const int64_t total = tensor->shape[0];
  opmint_tensor from = *tensor;
  opmint_tensor to = *tensor;
  opmint_status status = OPMINT_OK;
  for (int64_t done = count; status == OPMINT_OK && done < total; done *= 2) {
    from.shape[0] = to.shape[0] = done < total - done ? done : total - done;
    to.byte_offset = tensor->byte_offset + done * opmint_describe_dtype(tensor->dtype)->size;
    status = opmint_tensor_copy(context, &from, &to);
  }
  return status;
}

// Memory that has never been written would all be one shared page of zeros.
static bool allocate_touched(const timed_call *timed, opmint_tensor *tensor, error_message *error) {
  int64_t bytes = timed->bytes > 1 ? timed->bytes / 2 : 1;
  uint8_t one = 1;
  opmint_tensor ones = opmint_tensor_view(&one, OPMINT_UINT8, 1, &bytes);
  ones.strides[0] = 0;
  *tensor = opmint_tensor_view(NULL, OPMINT_UINT8, 1, &bytes);
  tensor->device = timed->device;
  opmint_status status = opmint_tensor_allocate(timed->context, tensor);
  opmint_tensor written = *tensor;
  ones.shape[0] = written.shape[0] = bytes < 4096 ? bytes : 4096;
  if (status == OPMINT_OK) status = opmint_tensor_copy(timed->context, &ones, &written);
  if (status == OPMINT_OK) status = repeat_start(timed->context, tensor, written.shape[0]);
  return succeeded(status, error);
}

bool time_call(const timed_call *timed, timing *measured, error_message *error) {
  benchmark bench = {.timed = timed};
  bool ok = allocate_touched(timed, &bench.from, error) &&
            allocate_touched(timed, &bench.to, error) && run_benchmark(&bench, measured, error);
  opmint_tensor_free(timed->context, &bench.from);
  opmint_tensor_free(timed->context, &bench.to);
  return ok;
}
