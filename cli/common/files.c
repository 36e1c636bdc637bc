#define _GNU_SOURCE  // NOLINT: for dl_iterate_phdr()
#include "cli/common/files.h"

#include <errno.h>
#include <limits.h>
#include <link.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/common/error.h"

enum { MAX_LINKS = 40 };  // as many as Linux follows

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

// A file that exists, or else a name in a folder that does.
typedef struct file_place {
  struct stat status;
  char name[PATH_MAX];
} file_place;

static bool locate(const char *path, file_place *place) {
  place->name[0] = '\0';
  if (stat(path, &place->status) == 0) return S_ISREG(place->status.st_mode);
  char at[2 * PATH_MAX];
  snprintf(at, sizeof at, "%s%s", *path == '/' ? "" : "./", path);
  for (int links = 0; links < MAX_LINKS && strlen(at) < PATH_MAX; links++) {
    char *name = strrchr(at, '/') + 1;
    char target[PATH_MAX] = "";
    if (readlink(at, target, sizeof target - 1) < 0) {
      snprintf(place->name, sizeof place->name, "%.*s", NAME_MAX, name);
      *name = '\0';
      return stat(at, &place->status) == 0;
    }
    memcpy(*target == '/' ? at : name, target, sizeof target);
  }
  return false;
}

bool is_same_file(const char *a, const char *b) {
  file_place first;
  file_place second;
  return locate(a, &first) && locate(b, &second) && first.status.st_dev == second.status.st_dev &&
         first.status.st_ino == second.status.st_ino && strcmp(first.name, second.name) == 0;
}

static int is_object_at(struct dl_phdr_info *object, size_t size, void *path) {
  (void)size;
  return is_same_file(*object->dlpi_name ? object->dlpi_name : "/proc/self/exe", path);
}

bool is_loaded_code(const char *path) { return dl_iterate_phdr(is_object_at, (void *)path); }
