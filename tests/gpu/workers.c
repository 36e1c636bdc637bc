#include "workers.h"

#include <opmint/xpu.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "device.h"

static void require(bool condition, const char *failure) {
  if (condition) return;
  fprintf(stderr, "%s\n", failure);
  _exit(EXIT_NO);
}

static opmint_context *open_context(bool allows_cpu, opmint_device device) {
  cl_device_id id = choose_device(allows_cpu);
  if (!id) _exit(EXIT_NO_DEVICE);
  cl_context driver = clCreateContext(NULL, 1, &id, NULL, NULL, NULL);
  opmint_xpu_options xpu = {.struct_size = sizeof xpu,
                            .queue = driver ? clCreateCommandQueue(driver, id, 0, NULL) : NULL};
  require(xpu.queue,
          "OpenCL cannot open the device; if only one process may use it, pass --jobs 1");
  opmint_context_options options = {.struct_size = sizeof options,
                                    .black_list = "",
                                    .trace = "",
                                    .threads = 1,
                                    .fallback = OPMINT_FALLBACK_FORBID};
  opmint_context *context = NULL;
  bool opened = !opmint_context_create(&options, &context) && !opmint_xpu_attach(context, &xpu) &&
                !opmint_open_device(context, device, NULL);
  require(opened, opmint_last_error());
  return context;
}

// A byte on `channel` tells the parent that verifying is done, and a byte back starts the timing.
static void work(const check_options *options, opmint_device device, kernel_list *kernels,
                 int worker, int channel) {
  // A slow compiler must leave some time for timing the kernels that it has got through.
  const time_t last_start = time(NULL) + options->seconds - options->seconds / 6;
  opmint_context *context = open_context(options->allows_cpu, device);
  for (int i = 0; time(NULL) <= last_start && (i = kernels->next++) < kernels->count;) {
    kernels->at[i].worker = worker;
    verify_kernel(context, device, &kernels->at[i]);
    if (i % 50 == 49) fprintf(stderr, "verifying: %d of %d\n", i + 1, kernels->count);
  }
  char token = 0;
  if (write(channel, &token, 1) != 1 || read(channel, &token, 1) != 1) _exit(EXIT_NO);
  for (kernel_record *kernel = kernels->at; kernel < kernels->at + kernels->count; kernel++) {
    if (kernel->worker == worker && kernel->state == VERIFIED)
      time_kernel(context, device, (int64_t)options->mebibytes << 20, kernel);
  }
  _exit(0);
}

static bool ended_normally(pid_t process, int seconds) {
  int status = 0;
  require(waitpid(process, &status, 0) == process, "cannot wait for a process");
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
    fprintf(stderr, "A process was stopped after %d s; --seconds sets that limit.\n", seconds);
  } else if (WIFSIGNALED(status)) {
    fprintf(stderr, "A process crashed: %s.\n", strsignal(WTERMSIG(status)));
  }
  return status == 0;
}

bool run_workers(const check_options *options, opmint_device device, kernel_list *kernels) {
  pid_t processes[MAX_JOBS] = {0};
  int channels[MAX_JOBS] = {0};
  fflush(NULL);
  for (int worker = 0; worker < options->jobs; worker++) {
    int pair[2];
    require(socketpair(AF_UNIX, SOCK_STREAM, 0, pair) == 0, "cannot create a channel");
    processes[worker] = fork();
    require(processes[worker] >= 0, "cannot start a process");
    if (processes[worker] == 0) {
      alarm((unsigned)options->seconds);  // which also ends one that the driver has hung
      work(options, device, kernels, worker, pair[1]);
    }
    close(pair[1]);
    channels[worker] = pair[0];
  }
  bool normal = true;
  char token = 0;
  for (int worker = 0; worker < options->jobs; worker++)
    normal &= read(channels[worker], &token, 1) == 1;
  fprintf(stderr, "timing\n");
  for (int worker = 0; worker < options->jobs; worker++) {
    send(channels[worker], &token, 1, MSG_NOSIGNAL);
    normal &= ended_normally(processes[worker], options->seconds);
  }
  return normal;
}
