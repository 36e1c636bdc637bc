#include "cli/run/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "cli/run/differential_test.h"
#include "cli/run/memory_test.h"

void test_line(const test_setup *setup, json_t *line, test_result *result) {
  static parsed_call call;
  memory_line memory;
  begin_result(result);
  result->failure = FAILURE_LINE;
  if (is_memory_line(line)) {
    if (parse_memory_line(line, &memory, &result->error)) run_memory_test(setup, memory, result);
  } else if (parse_call(setup->context, line, &call, &result->error) && call.op) {
    run_differential_test(setup, &call, result);
  }
}

bool send_all(int socket, const void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const ssize_t sent = send(socket, (const char *)bytes + done, size - done, MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) done += (size_t)sent;
  }
  return true;
}

static bool receive_all(void *bytes, size_t size) {
  for (size_t done = 0; done < size;) {
    const ssize_t got = recv(WORKER_SOCKET, (char *)bytes + done, size - done, 0);
    if (got == 0 || (got < 0 && errno != EINTR)) return false;
    if (got > 0) done += (size_t)got;
  }
  return true;
}

static void send_activity(const char *activity, double elements) {
  worker_message message = {.elements = elements};
  if (activity) snprintf(message.activity, sizeof message.activity, "%s", activity);
  send_all(WORKER_SOCKET, &message, sizeof message);
}

static bool send_result(const test_result *result) {
  const worker_message last = {.is_last = true};
  return send_all(WORKER_SOCKET, &last, sizeof last) &&
         send_all(WORKER_SOCKET, result, sizeof *result);
}

// NULL once the command has no more.
static json_t *receive_line(void) {
  size_t size = 0;
  char *text = receive_all(&size, sizeof size) ? malloc(size) : NULL;
  json_t *line = text && receive_all(text, size) ? json_loadb(text, size, 0, NULL) : NULL;
  free(text);
  return line;
}

int serve_lines(opmint_context *context, opmint_device device, bool time) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);                // or a hung kernel would outlive the command
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});  // a fault may crash it hundreds of times
  fcntl(WORKER_SOCKET, F_SETFD, FD_CLOEXEC);       // a driver may start programs of its own
  test_setup setup;
  test_result result;
  begin_result(&result);
  send_activity("opening the device", 0);
  if (!open_test_setup(context, device, time, &setup, &result.error)) {
    result.failure = FAILURE_STATUS;
    send_result(&result);
    return EXIT_USAGE;
  }
  setup.announce = send_activity;
  bool connected =
      send_result(&result) && send_all(WORKER_SOCKET, setup.device_info, sizeof *setup.device_info);
  for (json_t *line = NULL; connected && (line = receive_line()); json_decref(line)) {
    test_line(&setup, line, &result);
    connected = send_result(&result);
  }
  close_test_setup(&setup);
  return connected ? EXIT_YES : print_error("this command is only for opmint itself to run");
}
