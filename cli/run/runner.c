#include "cli/run/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/common/lookup.h"
#include "cli/run/worker.h"

extern char **environ;

// In seconds; docs/verification.md states them. OpenCL compiles a kernel during its first call.
enum { DEFAULT_TIMEOUT = 15, COMPILING_TIMEOUT = 600 };
static const double shortest_timeout = 0.5;
static const double elements_per_timeout = 1 << 24;
static const double own_work_factor = 100;  // the worker itself hangs only if it has been corrupted

static double usual_timeout(const test_runner *runner) {
  if (runner->options->timeout > 0) return runner->options->timeout;
  const bool compiles = strncmp(opmint_generation_name(runner->device.generation), "xpu:", 4) == 0;
  return compiles ? COMPILING_TIMEOUT : DEFAULT_TIMEOUT;
}

static double size_factor(const worker_message *doing) {
  return 1 + doing->elements / elements_per_timeout;
}

// After one hang the run has failed anyway, so no more time is spent than the others suggest.
static double time_limit(const test_runner *runner, const worker_message *doing) {
  double seconds = usual_timeout(runner);
  if (!doing->activity[0]) {
    seconds = fmax(seconds, DEFAULT_TIMEOUT) * own_work_factor;
  } else if (runner->has_hung && runner->options->timeout == 0) {
    seconds = fmin(seconds, fmax(shortest_timeout, 10 * runner->slowest));
  }
  return seconds * size_factor(doing);
}

typedef enum reception { RECEIVED, CLOSED, TIMED_OUT } reception;

static reception receive(int socket, void *bytes, size_t size, double seconds) {
  const double deadline = now() + seconds;
  for (size_t done = 0; done < size;) {
    struct pollfd readable = {socket, POLLIN, 0};
    const int ready = poll(&readable, 1, (int)fmin(fmax(deadline - now(), 0) * 1000 + 1, INT_MAX));
    if (ready == 0) return TIMED_OUT;
    const ssize_t got = ready < 0 ? -1 : recv(socket, (char *)bytes + done, size - done, 0);
    if (got == 0 || (got < 0 && errno != EINTR)) return CLOSED;
    if (got > 0) done += (size_t)got;
  }
  return RECEIVED;
}

static int wait_for(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return status;
}

// Gives it `seconds` to end by itself. Its status is that of SIGKILL if it does not.
static int stop_worker(test_runner *runner, double seconds) {
  int status = 0;
  pid_t ended = 0;
  for (const double deadline = now() + seconds; !ended && now() < deadline; poll(NULL, 0, !ended))
    ended = waitpid(runner->worker, &status, WNOHANG);
  if (ended <= 0) {
    kill(runner->worker, SIGKILL);
    status = wait_for(runner->worker);
  }
  close(runner->socket);
  runner->worker = 0;
  return status;
}

static bool fail_on_crash(int status, const char *activity, test_result *result) {
  if (!*activity) activity = "checking the results, so memory was probably corrupted before";
  if (WIFSIGNALED(status)) {
    return FAIL_AS(result, FAILURE_CRASH, "crashed (%s) while %s", strsignal(WTERMSIG(status)),
                   activity);
  }
  return FAIL_AS(result, FAILURE_CRASH, "exited with status %d while %s", WEXITSTATUS(status),
                 activity);
}

static bool fail_on_hang(double seconds, const char *activity, test_result *result) {
  return FAIL_AS(result, FAILURE_HANG, "hung for %.3g s while %s (--timeout sets the limit)",
                 seconds, *activity ? activity : "checking the results");
}

// False if the worker is lost. Either way, `result` says how the line went.
static bool await_result(test_runner *runner, test_result *result) {
  worker_message doing = {0};
  for (;;) {
    worker_message next;
    const double start = now();
    const double limit = time_limit(runner, &doing);
    reception got = receive(runner->socket, &next, sizeof next, limit);
    if (got == RECEIVED && doing.activity[0])
      runner->slowest = fmax(runner->slowest, (now() - start) / size_factor(&doing));
    if (got == RECEIVED && !next.is_last) {
      doing = next;
      doing.activity[sizeof doing.activity - 1] = '\0';
      continue;
    }
    if (got == RECEIVED) got = receive(runner->socket, result, sizeof *result, limit);
    if (got == RECEIVED) return true;
    begin_result(result);
    runner->has_hung |= got == TIMED_OUT;
    const int status = stop_worker(runner, got == CLOSED ? 1 : 0);
    return got == TIMED_OUT ? fail_on_hang(limit, doing.activity, result)
                            : fail_on_crash(status, doing.activity, result);
  }
}

// A new program, and not a fork, because drivers and OpenMP do not survive one.
static int spawn_worker(test_runner *runner, int socket) {
  const runner_options *options = runner->options;
  const char *words[2 * MAX_PLUGINS + 8] = {"opmint", "worker", "--device",
                                            options->device ? options->device : "cpu"};
  int count = 4;
  for (int i = 0; i < options->plugin_count; i++) {
    words[count++] = "--plugin";
    words[count++] = options->plugins[i];
  }
  if (options->composite) words[count++] = "--composite";
  if (options->time) words[count++] = "--time";
  char program[PATH_MAX];
  if (!realpath("/proc/self/exe", program)) return errno;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, socket, WORKER_SOCKET);
  // What a plug-in prints must not get into a report.
  posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  const int cause = posix_spawn(&runner->worker, program, &actions, NULL, (char **)words, environ);
  posix_spawn_file_actions_destroy(&actions);
  return cause;
}

static bool start_worker(test_runner *runner, test_result *result) {
  int sockets[2] = {-1, -1};
  begin_result(result);
  const int cause = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) == 0
                        ? spawn_worker(runner, sockets[1])
                        : errno;
  close(sockets[1]);
  runner->socket = sockets[0];
  if (cause) {
    close(sockets[0]);
    runner->worker = 0;
    return FAIL_AS(result, FAILURE_STATUS, "cannot start a worker process: %s; try --in-process",
                   strerror(cause));
  }
  runner->is_fresh = true;
  if (!await_result(runner, result)) return false;
  if (!result->failure &&
      receive(runner->socket, &runner->info, sizeof runner->info, DEFAULT_TIMEOUT) == RECEIVED) {
    return true;
  }
  const int status = stop_worker(runner, 1);
  return result->failure ? false : fail_on_crash(status, "opening the device", result);
}

int open_runner(opmint_context *context, const runner_options *options, test_runner *runner) {
  *runner = (test_runner){.context = context, .options = options};
  if (!lookup_device(context, options->device, &runner->device)) return EXIT_USAGE;
  runner->is_isolated =
      !options->in_process && (runner->device.generation || options->plugin_count);
  test_result result;
  begin_result(&result);
  if (runner->is_isolated ? start_worker(runner, &result)
                          : open_test_setup(context, runner->device, options->time, &runner->local,
                                            &result.error)) {
    if (!runner->is_isolated) runner->info = *runner->local.device_info;
    return EXIT_YES;
  }
  if (result.failure < FAILURE_CRASH) return print_error("%s", result.error.text);
  print_error("%s %s", opmint_generation_name(runner->device.generation), result.error.text);
  return EXIT_NO;
}

// A fault of the device may be sticky, and a stray write may have hit anything.
static bool may_taint_worker(const test_result *result) {
  return result->failure == FAILURE_STRAY_WRITE || result->failure == FAILURE_CHANGED_INPUT ||
         (result->failure == FAILURE_STATUS && !result->refused);
}

static void run_in_worker(test_runner *runner, const char *text, test_result *result) {
  if (!runner->worker && !start_worker(runner, result)) return;
  const size_t size = strlen(text);
  runner->is_fresh = false;
  if (send_all(runner->socket, &size, sizeof size)) send_all(runner->socket, text, size);
  if (await_result(runner, result) && may_taint_worker(result)) stop_worker(runner, 0);
}

void run_line(test_runner *runner, json_t *line, test_result *result) {
  if (!runner->is_isolated) {
    test_line(&runner->local, line, result);
    return;
  }
  char *text = json_dumps(line, JSON_COMPACT);
  const bool has_history = runner->worker && !runner->is_fresh;
  run_in_worker(runner, text, result);
  if (result->failure == FAILURE_CRASH && has_history) {
    const error_message crash = result->error;
    run_in_worker(runner, text, result);
    if (!result->failure) {
      (void)FAIL_AS(result, FAILURE_CRASH,
                    "%.3000s; it passes in a new process, so an earlier case probably corrupted "
                    "memory",
                    crash.text);
    }
  }
  free(text);
}

bool close_runner(test_runner *runner, test_result *result) {
  begin_result(result);
  if (!runner->is_isolated) close_test_setup(&runner->local);
  if (!runner->worker) return true;
  const worker_message closing = {.activity = "closing the device"};
  const double limit = fmax(time_limit(runner, &closing), DEFAULT_TIMEOUT);
  const double start = now();
  shutdown(runner->socket, SHUT_WR);
  const int status = stop_worker(runner, limit);
  if (status == 0) return true;
  return now() - start >= limit ? fail_on_hang(limit, closing.activity, result)
                                : fail_on_crash(status, closing.activity, result);
}

static _Noreturn void load_and_exit(const runner_options *options, unsigned seconds) {
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  alarm(seconds);
  const opmint_context_options untraced = {.struct_size = sizeof untraced, .trace = ""};
  opmint_context *context = NULL;
  opmint_status status = opmint_context_create(&untraced, &context);
  for (int i = 0; status == OPMINT_OK && i < options->plugin_count; i++)
    status = opmint_load_plugin(context, options->plugins[i]);
  _Exit(0);
}

bool plugins_load_safely(const runner_options *options) {
  if (options->in_process || !options->plugin_count) return true;
  const double limit = options->timeout > 0 ? ceil(options->timeout) : DEFAULT_TIMEOUT;
  const pid_t child = fork();
  if (child == 0) load_and_exit(options, (unsigned)limit);
  const int status = child < 0 ? 0 : wait_for(child);
  if (status == 0) return true;
  test_result result;
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
    fail_on_hang(limit, "it was being loaded", &result);
  } else {
    fail_on_crash(status, "it was being loaded", &result);
  }
  print_error("%s %s", options->plugin_count == 1 ? options->plugins[0] : "a plug-in",
              result.error.text);
  return false;
}
