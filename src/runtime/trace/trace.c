// The file is whole after every call, so a program that crashes or never destroys its context
// still leaves a trace: a new call appends a line, and a repeat rewrites that line's padded count.
#include "runtime/trace/trace.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runtime/trace/line.h"

#define COUNT_FORMAT "{\"count\":%-12" PRIu64 ","
enum { COUNT_LENGTH = 22, MAX_LINE = 32 * 1024 };
static const uint64_t max_count = 999999999999;

typedef struct seen_call {
  const char *members;
  off_t position;
  uint64_t count;
} seen_call;

// Traces outlive contexts, so their memory is not the contexts' allocators'.
struct opmint_tracer {
  opmint_tracer *next;
  pid_t process;
  int file;
  off_t length;
  void *calls;  // a tsearch() tree of seen_call
  char line[MAX_LINE];
  char path[];
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static opmint_tracer *traces;

static opmint_status fail_to_write(const char *path) {
  return opmint_fail(OPMINT_IO_ERROR, "cannot write the trace %s: %s", path, strerror(errno));
}

static opmint_status find_or_create(const char *path, opmint_tracer **trace) {
  for (*trace = traces; *trace; *trace = (*trace)->next) {
    if (strcmp((*trace)->path, path) == 0) return OPMINT_OK;
  }
  opmint_tracer *created = calloc(1, sizeof *created + strlen(path) + 1);
  if (!created) return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate a trace");
  created->file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
  if (created->file < 0 || lseek(created->file, 0, SEEK_SET) < 0) {  // a pipe will not do
    opmint_status status = fail_to_write(path);
    if (created->file >= 0) close(created->file);
    free(created);
    return status;
  }
  memcpy(created->path, path, strlen(path) + 1);
  created->process = getpid();
  created->next = traces;
  *trace = traces = created;
  return OPMINT_OK;
}

opmint_status opmint_open_trace(const char *path, opmint_tracer **trace) {
  pthread_mutex_lock(&lock);
  opmint_status status = find_or_create(path, trace);
  pthread_mutex_unlock(&lock);
  return status;
}

static int compare_calls(const void *a, const void *b) {
  return strcmp(((const seen_call *)a)->members, ((const seen_call *)b)->members);
}

static opmint_status write_at(opmint_tracer *trace, size_t length, off_t position) {
  errno = ENOSPC;  // the cause of a short write
  if (pwrite(trace->file, trace->line, length, position) == (ssize_t)length) return OPMINT_OK;
  opmint_status status = fail_to_write(trace->path);
  return ftruncate(trace->file, trace->length) == 0 ? status : OPMINT_IO_ERROR;
}

// trace->line holds the call's members after room for the count.
static opmint_status record(opmint_tracer *trace, size_t length) {
  seen_call key = {trace->line + COUNT_LENGTH, trace->length, 0};
  seen_call *const *found = tfind(&key, &trace->calls, compare_calls);
  seen_call *call = found ? *found : &key;
  if (call->count < max_count) call->count++;
  char count[32];
  (void)snprintf(count, sizeof count, COUNT_FORMAT, call->count);
  memcpy(trace->line, count, COUNT_LENGTH);
  if (found) return write_at(trace, COUNT_LENGTH, call->position);

  OPMINT_TRY(write_at(trace, COUNT_LENGTH + length, call->position));
  trace->length += (off_t)(COUNT_LENGTH + length);
  call = malloc(sizeof *call + length + 1);
  if (call) {
    *call = key;
    call->members = memcpy(call + 1, key.members, length + 1);
    if (tsearch(call, &trace->calls, compare_calls)) return OPMINT_OK;
  }
  free(call);
  return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate a line of the trace");
}

opmint_status opmint_trace_call(opmint_tracer *trace, const opmint_op *op, const opmint_arg *args,
                                const opmint_job *job) {
  if (getpid() != trace->process) return OPMINT_OK;  // a forked child would garble the file
  pthread_mutex_lock(&lock);
  opmint_text members = {trace->line + COUNT_LENGTH, MAX_LINE - COUNT_LENGTH, 0};
  opmint_write_call(&members, op, args, job);
  opmint_append(&members, "}\n");
  opmint_status status = members.length < members.size
                             ? record(trace, members.length)
                             : opmint_refuse("the call is too long to trace (%d bytes)", MAX_LINE);
  pthread_mutex_unlock(&lock);
  return status;
}
