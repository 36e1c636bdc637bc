// A host that has used OpenMP on its own forks, and the child is the first to use the library.
// It is a program apart, since no context may come before the fork.
#include <opmint/opmint.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COUNT = 1 << 22 };
static float ones[COUNT];

static bool sums_ones(void) {
  opmint_context_options options = {.struct_size = sizeof options, .threads = 2};
  opmint_context *context = NULL;
  float total = 0;
  opmint_tensor x = opmint_tensor_view(ones, OPMINT_FLOAT32, 1, (int64_t[]){COUNT});
  opmint_tensor out = opmint_tensor_view(&total, OPMINT_FLOAT32, 0, NULL);
  bool ran = opmint_context_create(&options, &context) == OPMINT_OK &&
             opmint_sum(context, &x, OPMINT_NO_INTS, OPMINT_DTYPE_NONE, false, &out) == OPMINT_OK;
  opmint_context_destroy(context);
  return ran && total == COUNT;
}

int main(void) {
#pragma omp parallel for num_threads(2)
  for (int i = 0; i < COUNT; i++) ones[i] = 1;
  pid_t child = fork();
  if (child == 0) {
    alarm(60);
    _exit(sums_ones() ? 0 : 1);
  }
  int status = -1;
  if (waitpid(child, &status, 0) == child && status == 0 && sums_ones()) return 0;
  fprintf(stderr, "the child ended with wait status %d\n", status);
  return 1;
}
