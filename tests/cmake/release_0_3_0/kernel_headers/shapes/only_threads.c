#include "runtime/threads.h"

#include "checks.h"

static void mark(const void *state, int64_t begin, int64_t end) {
  int *const *marks = state;
  for (int64_t i = begin; i < end; i++) (*marks)[i]++;
}

const char *check_threads(const opmint_context *context) {
  EXPECT(opmint_threads_for(context, 1) == 1);
  int32_t threads = opmint_threads_for(context, 4 * OPMINT_WORK_PER_THREAD);
  int marks[9] = {0};
  const opmint_range_body body = mark;
  opmint_split_work(context, threads, 9, body, &(int *){marks});
  for (int i = 0; i < 9; i++) EXPECT(marks[i] == 1);
  return NULL;
}
