#include "files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "fail.h"

static int open_in(const char *folder, const char *name) {
  const int directory = open(folder, O_RDONLY | O_DIRECTORY);
  if (directory < 0) fail("cannot open the folder %s: %s", folder, strerror(errno));
  const int file = openat(directory, name, O_RDONLY | O_NONBLOCK);
  close(directory);
  return file;
}

bool file_exists(const char *folder, const char *name) {
  const int file = open_in(folder, name);
  if (file >= 0) close(file);
  return file >= 0;
}

mapped_file file_map(const char *folder, const char *name) {
  const int file = open_in(folder, name);
  struct stat status;
  if (file < 0 || fstat(file, &status))
    fail("cannot open %s/%s: %s", folder, name, strerror(errno));
  if (!S_ISREG(status.st_mode)) fail("%s is not a file", name);
  if (status.st_size == 0) fail("%s is truncated: it is empty", name);
  const size_t size = (size_t)status.st_size;
  char *bytes = mmap(NULL, size, PROT_READ, MAP_PRIVATE | MAP_POPULATE, file, 0);
  if (bytes == MAP_FAILED) fail("cannot map %s: %s", name, strerror(errno));
  close(file);
  return (mapped_file){bytes, size};
}

void file_unmap(mapped_file file) { munmap(file.bytes, file.size); }

json_t *parse_object(const char *text, size_t size, const char *name) {
  json_error_t error;
  json_t *object = json_loadb(text, size, JSON_REJECT_DUPLICATES, &error);
  if (!object) fail("%s has invalid JSON on line %d: %s", name, error.line, error.text);
  if (!json_is_object(object)) fail("the JSON of %s is not an object", name);
  return object;
}

json_t *read_object(const char *folder, const char *name) {
  const mapped_file file = file_map(folder, name);
  const size_t mark = file.size >= 3 && !memcmp(file.bytes, "\xEF\xBB\xBF", 3) ? 3 : 0;
  json_t *object = parse_object(file.bytes + mark, file.size - mark, name);
  file_unmap(file);
  return object;
}
