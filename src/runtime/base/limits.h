// The sizes of the fixed arrays that a call passes through.
#ifndef OPMINT_RUNTIME_BASE_LIMITS_H
#define OPMINT_RUNTIME_BASE_LIMITS_H

// The generator refuses an op past these limits.
#define OPMINT_MAX_ARGS 32
#define OPMINT_MAX_OUTPUTS 16
#define OPMINT_MAX_OPERANDS 32  // inputs and outputs together

#endif
