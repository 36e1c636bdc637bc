// The package's one context, and calls into it without the GIL.
#ifndef OPMINT_PYTHON_CONTEXT_H
#define OPMINT_PYTHON_CONTEXT_H

#include "errors.h"

// Never destroyed: a consumer may release a tensor at any time until the process ends.
extern opmint_context *context;

// Functions that return bool set an exception when they return false.

// `log` is called with the lines that the library logs.
bool create_context(PyObject *log);

// These enclose a call that may take long. The second raises `status`, unless that is OPMINT_OK.
PyThreadState *begin_long_call(void);
bool end_long_call(PyThreadState *thread, opmint_status status);

// Waits for the calls that are running.
bool use_threads(int threads);

// Parses a device's name, and says why if its backend could not be loaded.
bool find_usable_device(const char *name, opmint_device *device);

extern PyMethodDef context_methods[];

// Hands this thread's lines to Python's logging. No exception may be pending.
void flush_log(void);

#endif
