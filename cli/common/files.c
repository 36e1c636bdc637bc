#include "cli/common/files.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/common/error.h"

static bool write_file(const char *path, const char *mode, file_writer write, const void *content) {
  FILE *file = fopen(path, mode);
  if (!file) return false;
  write(file, content);
  const bool is_whole = !ferror(file);
  return fclose(file) == 0 && is_whole;
}

static bool write_and_rename(const char *path, file_writer write, const void *content) {
  char target[PATH_MAX];  // where a link leads
  char draft[PATH_MAX + 32];
  if (!realpath(path, target)) snprintf(target, sizeof target, "%s", path);
  snprintf(draft, sizeof draft, "%s.%ld.draft", target, (long)getpid());
  if (write_file(draft, "wx", write, content) && rename(draft, target) == 0) return true;
  const int cause = errno;
  unlink(draft);
  errno = cause;
  return false;
}

bool replace_file(const char *path, file_writer write, const void *content) {
  struct stat status;
  const bool is_special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);  // as /dev/stdout
  if (is_special ? write_file(path, "w", write, content) : write_and_rename(path, write, content))
    return true;
  print_error("cannot write %s: %s", path, strerror(errno));
  return false;
}

bool is_same_file(const char *a, const char *b) {
  struct stat first;
  struct stat second;
  return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}
