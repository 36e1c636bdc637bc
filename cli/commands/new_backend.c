// opmint new-backend: a copy of examples/starter/, under another name.
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/commands/command.h"
#include "cli/common/output.h"

static const struct {
  const char *name, *text;
} files[] = {
#include "starter_files.inc"
};
enum { FILE_COUNT = sizeof files / sizeof *files, MAX_NAME = 32 };

typedef struct new_project {
  const char *name;
  const char *folder;
  char prefix[PATH_MAX];  // where its build looks for opmint first
} new_project;

// It goes into C identifiers, CMake targets and the device's name.
static bool is_valid_name(const char *name) {
  return *name >= 'a' && *name <= 'z' && strlen(name) <= MAX_NAME &&
         !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")];
}

static bool is_taken(const char *name) {
  return strcmp(name, "cpu") == 0 || strcmp(name, "xpu") == 0 || strcmp(name, "opmint") == 0 ||
         strncmp(name, "opmint_", 7) == 0;
}

// The folder that holds this program's bin/, whether it is installed or in a build folder.
static void find_prefix(char prefix[PATH_MAX]) {
  char program[PATH_MAX];
  const bool is_usable = realpath("/proc/self/exe", program) && !strstr(program, "]==");
  snprintf(prefix, PATH_MAX, "%s", is_usable ? dirname(dirname(program)) : "");
}

static void write_renamed(FILE *file, const char *text, const new_project *project) {
  const char *const replacements[][2] = {{"starter", project->name},
                                         {"@OPMINT_PREFIX@", project->prefix}};
  while (*text) {
    size_t i = 0;
    while (i < 2 && strncmp(text, replacements[i][0], strlen(replacements[i][0])) != 0) i++;
    if (i < 2) {
      fputs(replacements[i][1], file);
      text += strlen(replacements[i][0]);
    } else {
      fputc(*text++, file);
    }
  }
}

// It never replaces a file, and leaves none that is not whole.
static bool create_file(int folder, int index, const new_project *project) {
  const int descriptor = openat(folder, files[index].name, O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (descriptor < 0) return false;
  FILE *file = fdopen(descriptor, "w");
  if (file) write_renamed(file, files[index].text, project);
  const bool is_whole = file && !ferror(file);
  if ((file ? fclose(file) : close(descriptor)) == 0 && is_whole) return true;
  const int cause = errno;
  unlinkat(folder, files[index].name, 0);
  errno = cause;
  return false;
}

static int create_project(const new_project *project) {
  const bool is_new = mkdir(project->folder, 0777) == 0;
  const int folder = is_new || errno == EEXIST ? open(project->folder, O_RDONLY | O_DIRECTORY) : -1;
  if (folder < 0) return print_error("cannot create %s: %s", project->folder, strerror(errno));
  int created = 0;
  while (created < FILE_COUNT && create_file(folder, created, project)) created++;
  const bool is_complete = created == FILE_COUNT;
  if (!is_complete) {
    print_error("cannot create %s/%s: %s", project->folder, files[created].name, strerror(errno));
    while (created--) unlinkat(folder, files[created].name, 0);
    if (is_new) rmdir(project->folder);
  }
  close(folder);
  return is_complete ? EXIT_YES : EXIT_USAGE;
}

static void print_project(const new_project *project, bool as_json) {
  if (!as_json) {
    printf(
        "The backend %s is in %s. To build and verify it, run these there:\n\n"
        "  cmake -S . -B build && cmake --build build\n"
        "  opmint verify --device %s:v1 --plugin build/lib%s_backend.so\n\n"
        "Its README.md says how to go on.\n",
        project->name, project->folder, project->name, project->name);
    return;
  }
  json_t *names = json_array();
  for (int i = 0; i < FILE_COUNT; i++) json_array_append_new(names, json_string(files[i].name));
  print_json(json_pack("{so so so}", "folder", json_text(project->folder), "device",
                       json_sprintf("%s:v1", project->name), "files", names));
}

static int run_new_backend(const command_line *cmdline) {
  const char *name = cmdline->operands[0];
  new_project project = {.name = name,
                         .folder = cmdline->operands[1] ? cmdline->operands[1] : name};
  if (!is_valid_name(name)) {
    return print_error(
        "a backend's name is up to %d lower-case letters, digits and underscores, and starts with "
        "a letter; '%s' is not",
        MAX_NAME, name);
  }
  if (is_taken(name)) return print_error("the name %s is opmint's own; choose another", name);
  find_prefix(project.prefix);
  const int status = create_project(&project);
  if (status == EXIT_YES) print_project(&project, cmdline->report.json);
  return status;
}

const cli_command new_backend_command = {
    .name = "new-backend",
    .usage = "NAME [FOLDER]",
    .summary = "start the project of a backend, which builds and passes verify as it is",
    .min_operands = 1,
    .max_operands = 2,
    .run = run_new_backend,
};
