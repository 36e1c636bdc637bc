// The file is whole after every call, so a program that crashes or never destroys its context
// still leaves a trace: a new call appends a line, and a repeat rewrites that line's padded count.
// Each process has lines of its own, so that none has to read what another wrote.
#include "runtime/trace/trace.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <pthread.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "runtime/trace/file.h"
#include "runtime/trace/line.h"
#include "runtime/trace/path.h"

#define COUNT_FORMAT "{\"count\":%-12" PRIu64 ","
// A line has room for the longest lists. Only the pages that lines reach ever become memory.
enum { COUNT_LENGTH = 22, MAX_LINE = 4 << 20 };
static const uint64_t max_count = 999999999999;

typedef struct seen_call {
  const char *members;
  off_t position;
  uint64_t count;
} seen_call;

// Traces outlive contexts, so their memory is not the contexts' allocators'.
struct opmint_tracer {
  opmint_tracer *next;
  pid_t process;  // that `file` and `calls` belong to
  int file;
  void *calls;  // a tsearch() tree of seen_call
  char line[MAX_LINE];
  char path[PATH_MAX];    // of `file`
  char folder[PATH_MAX];  // that a relative path started from, or ""
  char pattern[];         // the path as it was given
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static opmint_tracer *traces;

static void take_lock(void) { pthread_mutex_lock(&lock); }
static void drop_lock(void) { pthread_mutex_unlock(&lock); }

// Or a child that is forked while another thread records would wait for the lock for ever.
static void hold_lock_across_forks(void) { pthread_atfork(take_lock, drop_lock, drop_lock); }

static opmint_status fail_to_write(const char *path) {
  return opmint_fail(OPMINT_IO_ERROR, "cannot write the trace %s: %s", path, strerror(errno));
}

static int compare_calls(const void *a, const void *b) {
  return strcmp(((const seen_call *)a)->members, ((const seen_call *)b)->members);
}

// A forked child opens the file anew, since it may have closed the descriptor that it inherited, or
// changed its folder.
static opmint_status open_in_this_process(opmint_tracer *trace) {
  const bool is_child = trace->process != 0;
  const size_t start = is_child ? strlen(trace->folder) : 0;
  memcpy(trace->path, trace->folder, start);
  errno = ENAMETOOLONG;
  if (!opmint_expand_trace_path(trace->pattern, trace->path + start, PATH_MAX - start)) {
    return fail_to_write(trace->pattern);
  }
  trace->file = opmint_open_trace_file(trace->path, !is_child || strstr(trace->pattern, "%p"));
  if (trace->file < 0) return fail_to_write(trace->path);
  while (trace->calls) {
    seen_call *parents = *(seen_call **)trace->calls;
    tdelete(parents, &trace->calls, compare_calls);
    free(parents);
  }
  trace->process = getpid();
  return OPMINT_OK;
}

static opmint_status find_or_create(const char *pattern, opmint_tracer **trace) {
  for (*trace = traces; *trace; *trace = (*trace)->next) {
    if (strcmp((*trace)->pattern, pattern) == 0) return OPMINT_OK;
  }
  opmint_tracer *created = calloc(1, sizeof *created + strlen(pattern) + 1);
  if (!created) return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate a trace");
  memcpy(created->pattern, pattern, strlen(pattern) + 1);
  if (*pattern != '/' && getcwd(created->folder, PATH_MAX - 1)) {
    created->folder[strlen(created->folder)] = '/';
  }
  opmint_status status = open_in_this_process(created);
  if (status != OPMINT_OK) {
    free(created);
    return status;
  }
  created->next = traces;
  *trace = traces = created;
  return OPMINT_OK;
}

opmint_status opmint_open_trace(const char *path, opmint_tracer **trace) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, hold_lock_across_forks);
  pthread_mutex_lock(&lock);
  opmint_status status = find_or_create(path, trace);
  pthread_mutex_unlock(&lock);
  return status;
}

// trace->line holds the call's members after room for the count.
__attribute__((always_inline)) static inline opmint_status record(opmint_tracer *trace,
                                                                  size_t length) {
  if (trace->process != getpid()) OPMINT_TRY(open_in_this_process(trace));
  seen_call key = {trace->line + COUNT_LENGTH, 0, 0};
  seen_call *const *found = tfind(&key, &trace->calls, compare_calls);
  seen_call *call = found ? *found : &key;
  if (call->count < max_count) call->count++;
  char count[32];
  (void)snprintf(count, sizeof count, COUNT_FORMAT, call->count);
  memcpy(trace->line, count, COUNT_LENGTH);
  if (found) {
    const bool written = opmint_overwrite_trace(trace->file, count, COUNT_LENGTH, call->position);
    return written ? OPMINT_OK : fail_to_write(trace->path);
  }

  key.position = opmint_append_trace_line(trace->file, trace->line, COUNT_LENGTH + length);
  if (key.position < 0) return fail_to_write(trace->path);
  call = malloc(sizeof *call + length + 1);
  if (call) {
    *call = key;
    call->members = memcpy(call + 1, key.members, length + 1);
    if (tsearch(call, &trace->calls, compare_calls)) return OPMINT_OK;
  }
  free(call);
  return opmint_fail(OPMINT_OUT_OF_MEMORY, "cannot allocate a line of the trace");
}

// Inlined, so that a program without lists links nothing that writes them.
__attribute__((always_inline)) static inline opmint_status trace_call(opmint_tracer *trace,
                                                                      const opmint_op *op,
                                                                      const opmint_arg *args,
                                                                      const opmint_job *job,
                                                                      bool has_lists) {
  pthread_mutex_lock(&lock);
  opmint_text members = {trace->line + COUNT_LENGTH, MAX_LINE - COUNT_LENGTH, 0};
  (has_lists ? opmint_write_list_call : opmint_write_call)(&members, op, args, job);
  opmint_append(&members, "}\n");
  opmint_status status = members.length < members.size
                             ? record(trace, members.length)
                             : opmint_refuse("the call is too long to trace (%d bytes)", MAX_LINE);
  pthread_mutex_unlock(&lock);
  return status;
}

opmint_status opmint_trace_call(opmint_tracer *trace, const opmint_op *op, const opmint_arg *args,
                                const opmint_job *job) {
  return trace_call(trace, op, args, job, false);
}

opmint_status opmint_trace_list_call(opmint_tracer *trace, const opmint_op *op,
                                     const opmint_arg *args, const opmint_job *job) {
  return trace_call(trace, op, args, job, true);
}
