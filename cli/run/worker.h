// The process that tests lines for the command, so that a crash or a hang ends only one of them.
//
// The command sends a line as its length and then its JSON. The worker answers with any number of
// `worker_message`s, and after the last of them a `test_result`. Both are the same program.
#ifndef OPMINT_CLI_RUN_WORKER_H
#define OPMINT_CLI_RUN_WORKER_H

#include <jansson.h>

#include "cli/run/setup.h"

enum { WORKER_SOCKET = 3 };  // its descriptor in the worker

typedef struct worker_message {
  bool is_last;
  char activity[63];  // what the code under test does from now on, or "" for the worker's own work
  double elements;
} worker_message;

// Any line of a calls file whose op is known, in this process.
void test_line(const test_setup *setup, json_t *line, test_result *result);

// Opens the device, and answers as if that had been a line. If it succeeded, the device's info
// follows, and then lines are served until the socket is closed. Returns the exit status.
int serve_lines(opmint_context *context, opmint_device device, bool time);

bool send_all(int socket, const void *bytes, size_t size);

#endif
