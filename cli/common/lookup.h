// Ops, dtypes and devices by the names on the command line.
#ifndef OPMINT_CLI_COMMON_LOOKUP_H
#define OPMINT_CLI_COMMON_LOOKUP_H

#include <opmint/opmint.h>

// For an unknown name, these print an error that leads to the known ones, and return false.
bool lookup_op(const opmint_context *context, const char *name, const opmint_op **op);
bool lookup_dtype(const char *name, opmint_dtype *dtype);
bool lookup_device(const opmint_context *context, const char *name, opmint_device *device);

// The op that an unknown name may be a slip for, or short for; or NULL.
const char *guess_op(const opmint_context *context, const char *name);

#endif
