#include "context.h"

#include <dlfcn.h>
#include <opmint/xpu.h>
#include <pthread.h>

opmint_context *context;

// Long calls share it. A change to the context takes it whole and keeps the GIL, which holds off
// the short calls; so nothing that runs under it may wait for the GIL.
static pthread_rwlock_t context_lock = PTHREAD_RWLOCK_INITIALIZER;
static _Thread_local char pending_log[4096];
static PyObject *log_function;

static char xpu_load_error[512] = "this build of opmint was made without OpenCL";

static void buffer_log_message(void *user, const char *message) {
  (void)user;
  size_t length = strlen(pending_log);
  PyOS_snprintf(pending_log + length, sizeof pending_log - length, "%s\n", message);
}

void flush_log(void) {
  if (!*pending_log) return;
  PyObject *lines = PyUnicode_FromFormat("%s", pending_log);
  *pending_log = '\0';
  PyObject *logged = lines ? PyObject_CallOneArg(log_function, lines) : NULL;
  if (!logged) PyErr_WriteUnraisable(NULL);
  Py_XDECREF(logged);
  Py_XDECREF(lines);
}

static void attach_xpu(void) {
#ifdef XPU_LIBRARY
  void *library = dlopen(XPU_LIBRARY, RTLD_NOW);
  __typeof__(&opmint_xpu_attach) attach = library ? dlsym(library, "opmint_xpu_attach") : NULL;
  const char *error = !attach ? dlerror() : attach(context, NULL) ? opmint_last_error() : "";
  PyOS_snprintf(xpu_load_error, sizeof xpu_load_error, "%s", error);
#endif
}

static void reset_lock_in_child(void) { pthread_rwlock_init(&context_lock, NULL); }

bool create_context(PyObject *log) {
  log_function = Py_NewRef(log);
  if (context) return true;
  opmint_context_options options = {.struct_size = sizeof options, .log = buffer_log_message};
  opmint_status status = opmint_context_create(&options, &context);
  if (status != OPMINT_OK) return raise_status(status);
  pthread_atfork(NULL, NULL, reset_lock_in_child);
  attach_xpu();
  flush_log();
  return true;
}

PyThreadState *begin_long_call(void) {
  pthread_rwlock_rdlock(&context_lock);
  return PyEval_SaveThread();
}

bool end_long_call(PyThreadState *thread, opmint_status status) {
  pthread_rwlock_unlock(&context_lock);
  PyEval_RestoreThread(thread);
  flush_log();
  return status == OPMINT_OK || raise_status(status);
}

bool find_usable_device(const char *name, opmint_device *device) {
  opmint_status status = opmint_find_device(context, name, device);
  if (status != OPMINT_OK) return raise_status(status);
  if (*xpu_load_error && strncmp(opmint_generation_name(device->generation), "xpu:", 4) == 0) {
    return raise_error("DeviceError", "the device %s needs OpenCL: %s", name, xpu_load_error);
  }
  return true;
}

static PyObject *unlock_and_return(opmint_status status) {
  pthread_rwlock_unlock(&context_lock);
  flush_log();
  return status == OPMINT_OK ? Py_NewRef(Py_None) : raise_status(status);
}

bool use_threads(int threads) {
  pthread_rwlock_wrlock(&context_lock);
  PyObject *none = unlock_and_return(opmint_context_set_threads(context, threads));
  Py_XDECREF(none);
  return none;
}

static PyObject *set_threads(PyObject *Py_UNUSED(module), PyObject *args) {
  int threads = 0;
  return PyArg_ParseTuple(args, "i", &threads) && use_threads(threads) ? Py_NewRef(Py_None) : NULL;
}

static PyObject *forbid_fallback(PyObject *Py_UNUSED(module), PyObject *forbid) {
  pthread_rwlock_wrlock(&context_lock);
  return unlock_and_return(opmint_context_set_fallback(
      context, forbid == Py_True ? OPMINT_FALLBACK_FORBID : OPMINT_FALLBACK_ALLOW));
}

static PyObject *load_plugin(PyObject *Py_UNUSED(module), PyObject *args) {
  const char *path = NULL;
  if (!PyArg_ParseTuple(args, "y", &path)) return NULL;
  pthread_rwlock_wrlock(&context_lock);
  return unlock_and_return(opmint_load_plugin(context, path));
}

static PyObject *settings(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
  return Py_BuildValue("is", opmint_context_threads(context), opmint_context_isa(context));
}

static PyObject *synchronize(PyObject *Py_UNUSED(module), PyObject *args) {
  const char *name = NULL;
  opmint_device device;
  if (!PyArg_ParseTuple(args, "s", &name) || !find_usable_device(name, &device)) return NULL;
  PyThreadState *thread = begin_long_call();
  return end_long_call(thread, opmint_synchronize(context, device)) ? Py_NewRef(Py_None) : NULL;
}

// For a host's plug-in, which shares the lock as a long call does.
static PyObject *share_context(PyObject *Py_UNUSED(module), PyObject *Py_UNUSED(args)) {
  return Py_BuildValue("NN", PyLong_FromVoidPtr(context), PyLong_FromVoidPtr(&context_lock));
}

PyMethodDef context_methods[] = {
    {"share_context", share_context, METH_NOARGS, NULL},
    {"set_threads", set_threads, METH_VARARGS, NULL},
    {"forbid_fallback", forbid_fallback, METH_O, NULL},
    {"load_plugin", load_plugin, METH_VARARGS, NULL},
    {"settings", settings, METH_NOARGS, NULL},
    {"synchronize", synchronize, METH_VARARGS, NULL},
    {0},
};
