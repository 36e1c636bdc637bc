// Two bytes of the file serve as advisory locks. Every writer shares the first for as long as it
// has the file open, and holds the second alone while it appends. On a file system that has no
// locks, each process goes ahead as if it were the only one.
#define _GNU_SOURCE  // NOLINT: for locks that belong to an open file, which no other close() drops
#include "runtime/trace/file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { IN_USE, APPENDING };

// False only if another writer is in the way.
static bool lock(int file, int command, short type, off_t byte) {
  struct flock range = {.l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
  while (fcntl(file, command, &range) < 0) {
    if (errno != EINTR) return errno != EAGAIN && errno != EACCES;
  }
  return true;
}

static bool join_writers(int file, bool starts_afresh) {
  struct stat status;
  if (lseek(file, 0, SEEK_SET) < 0 || fstat(file, &status) < 0) return false;  // a pipe will not do
  if (starts_afresh && S_ISREG(status.st_mode) && lock(file, F_OFD_SETLK, F_WRLCK, IN_USE) &&
      ftruncate(file, 0) < 0) {
    return false;
  }
  return lock(file, F_OFD_SETLKW, F_RDLCK, IN_USE);
}

int opmint_open_trace_file(const char *path, bool starts_afresh) {
  const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0 || join_writers(file, starts_afresh)) return file;
  const int cause = errno;
  close(file);
  errno = cause;
  return -1;
}

bool opmint_overwrite_trace(int file, const char *text, size_t length, off_t position) {
  errno = ENOSPC;  // the cause of a short write
  return pwrite(file, text, length, position) == (ssize_t)length;
}

// This lock is the process's own, so that it ends with a process that is killed, whatever children
// share its descriptor.
off_t opmint_append_trace_line(int file, const char *line, size_t length) {
  lock(file, F_SETLKW, F_WRLCK, APPENDING);
  const off_t end = lseek(file, 0, SEEK_END);
  const bool written = end >= 0 && opmint_overwrite_trace(file, line, length, end);
  int cause = errno;
  if (!written && end >= 0 && ftruncate(file, end) < 0 && errno != EINVAL) cause = errno;
  lock(file, F_SETLK, F_UNLCK, APPENDING);
  errno = cause;
  return written ? end : -1;
}
