// The functions of the library that a backend's shared object expects its program to export.
#ifndef OPMINT_CLI_COMMON_IMPORTS_H
#define OPMINT_CLI_COMMON_IMPORTS_H

#include <jansson.h>

// A new array of their names. It is empty for a plug-in of ops, whose program must export them
// anyway, and for one that links the shared library itself.
json_t *library_imports(const char *path);

#endif
