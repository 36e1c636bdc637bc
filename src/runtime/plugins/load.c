// Loading a shared object that defines a backend, a table of ops, or both.
#define _GNU_SOURCE  // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): dladdr()
#include <dlfcn.h>
#include <limits.h>
#include <string.h>

#include "runtime/plugins/attach_backend.h"
#include "runtime/registry/attached_ops.h"

// A plug-in of ops takes opmint's symbols from whichever copy loads it. They are out of its sight
// if that copy was itself loaded privately, as Python does it.
static void *open_library(const char *file) {
  void *library = dlopen(file, RTLD_NOW | RTLD_LOCAL);
  Dl_info own;
  if (library || !dladdr(&opmint_op_count, &own)) return library;
  void *promoted = dlopen(own.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_GLOBAL);
  if (promoted) dlclose(promoted);
  return dlopen(file, RTLD_NOW | RTLD_LOCAL);
}

static opmint_status fail_to_open(void) {
  const char *cause = dlerror();
  return opmint_fail(OPMINT_IO_ERROR, "cannot load the plug-in %s%s", cause,
                     strstr(cause, "symbol: opmint_")
                         ? "; it was built against other kernel headers than this library's, or "
                           "the program has opmint built in and lacks opmint_host_plugins(); a "
                           "backend needs neither if it calls only backend.h's inline functions"
                         : "");
}

static opmint_status attach_contents(opmint_context *context, void *library) {
  const opmint_op_table *(*ops)(void) = NULL;
  const opmint_backend *(*backend)(void) = NULL;
  *(void **)&ops = dlsym(library, "opmint_plugin_ops");
  *(void **)&backend = dlsym(library, "opmint_plugin_backend");
  if (!ops && !backend) {
    return opmint_refuse("it does not define opmint_plugin_backend() or opmint_plugin_ops()");
  }
  if (ops) OPMINT_TRY(opmint_attach_ops(context, ops()));
  opmint_status status =
      backend ? opmint_attach(context, backend(), ops ? NULL : library, false) : OPMINT_OK;
  if (ops && status == OPMINT_OK) context->tables->library = library;
  if (ops && status != OPMINT_OK) opmint_pop_ops(context);
  return status;
}

opmint_status opmint_load_plugin(opmint_context *context, const char *path) {
  if (!context || !path) return opmint_refuse("%s is NULL", context ? "path" : "context");
  // Without a slash, dlopen() would search the system's folders instead of opening the file.
  char file[PATH_MAX];
  opmint_append(&(opmint_text){file, sizeof file, 0}, "%s%s", strchr(path, '/') ? "" : "./", path);
  void *library = open_library(file);
  if (!library) return fail_to_open();
  opmint_status status = attach_contents(context, library);
  if (status != OPMINT_OK) {
    opmint_prefix_error("cannot load the plug-in %s", path);
    dlclose(library);
  }
  return status;
}
