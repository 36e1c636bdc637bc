#include "xpu/cache/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LARGEST_VALUE = 1 << 30 };

// A file is this header, the key and the value. The key is kept whole, so that two keys with one
// hash only replace each other.
typedef struct entry_header {
  char format[8];
  uint64_t key_size;
  uint64_t value_size;
  uint64_t value_hash;
} entry_header;

// FNV-1a. Each step can be undone, so no change within one byte goes unseen.
static uint64_t hash_of(xpu_bytes bytes) {
  uint64_t hash = 0xcbf29ce484222325;
  for (size_t i = 0; i < bytes.size; i++) hash = (hash ^ bytes.data[i]) * 0x100000001b3;
  return hash;
}

static entry_header header_of(xpu_bytes key, xpu_bytes value) {
  return (entry_header){"opmint1", key.size, value.size, hash_of(value)};
}

static bool name_file(char path[PATH_MAX], const char *folder, xpu_bytes key, const char *suffix) {
  const int length = snprintf(path, PATH_MAX, "%s/%016" PRIx64 "%s", folder, hash_of(key), suffix);
  return length > 0 && length < PATH_MAX;
}

static bool transfer(int file, void *data, size_t size, bool writes) {
  for (char *next = data; size;) {
    const ssize_t done = writes ? write(file, next, size) : read(file, next, size);
    if (done < 0 && errno == EINTR) continue;
    if (done <= 0) return false;
    next += done;
    size -= (size_t)done;
  }
  return true;
}

// A value is code that will be run, so no other user may have been able to write it.
static bool is_trusted(const struct stat *status) {
  return S_ISREG(status->st_mode) && !(status->st_mode & (S_IWGRP | S_IWOTH)) &&
         (status->st_uid == geteuid() || status->st_uid == 0);
}

static xpu_bytes read_value(int file, xpu_bytes key) {
  const size_t before = sizeof(entry_header) + key.size;
  struct stat status;
  if (fstat(file, &status) != 0 || !is_trusted(&status)) return (xpu_bytes){0};
  const int64_t value_size = status.st_size - (int64_t)before;
  if (value_size <= 0 || value_size > LARGEST_VALUE) return (xpu_bytes){0};
  unsigned char *whole = malloc(before + (size_t)value_size);
  if (whole && transfer(file, whole, before + (size_t)value_size, false)) {
    const entry_header expected = header_of(key, (xpu_bytes){whole + before, (size_t)value_size});
    if (memcmp(whole, &expected, sizeof expected) == 0 &&
        memcmp(whole + sizeof expected, key.data, key.size) == 0)
      return (xpu_bytes){memmove(whole, whole + before, (size_t)value_size), (size_t)value_size};
  }
  free(whole);
  return (xpu_bytes){0};
}

xpu_bytes opmint_xpu_read_entry(const char *folder, xpu_bytes key) {
  char path[PATH_MAX];
  // Without O_NONBLOCK, a pipe of that name would wait for a writer.
  const int file =
      name_file(path, folder, key, ".bin") ? open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK) : -1;
  if (file < 0) return (xpu_bytes){0};
  const xpu_bytes value = read_value(file, key);
  close(file);
  return value;
}

static void create_folders_of(char *path) {
  for (char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
    *slash = '\0';
    mkdir(path, S_IRWXU);
    *slash = '/';
  }
}

// Writing past that limit raises a signal, which ends the process.
static bool is_within_file_limit(size_t size) {
  struct rlimit limit;
  return getrlimit(RLIMIT_FSIZE, &limit) == 0 && size <= limit.rlim_cur;
}

// There is no fsync(): a file that a power cut leaves incomplete fails its check.
void opmint_xpu_write_entry(const char *folder, xpu_bytes key, xpu_bytes value) {
  char path[PATH_MAX];
  char temporary[PATH_MAX];
  entry_header header = header_of(key, value);
  if (!name_file(path, folder, key, ".bin") || !name_file(temporary, folder, key, ".XXXXXX") ||
      !is_within_file_limit(sizeof header + key.size + value.size))
    return;
  create_folders_of(temporary);
  const int file = mkstemp(temporary);
  if (file < 0) return;
  const bool is_written = transfer(file, &header, sizeof header, true) &&
                          transfer(file, key.data, key.size, true) &&
                          transfer(file, value.data, value.size, true);
  if (close(file) != 0 || !is_written || rename(temporary, path) != 0) unlink(temporary);
}
