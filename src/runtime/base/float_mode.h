// A thread's floating-point mode. Kernels need the default one: rounding to nearest, subnormals
// kept and exceptions masked. A host may have set another, and on only some of its threads.
#ifndef OPMINT_RUNTIME_BASE_FLOAT_MODE_H
#define OPMINT_RUNTIME_BASE_FLOAT_MODE_H

#include <stdbool.h>
#include <stdint.h>

// The compiler does not know that arithmetic depends on the mode, so what runs under a changed mode
// must be a call that it cannot inline. <fenv.h> would cost a call, and a hundred cycles.
#if defined(__x86_64__)

typedef uint32_t opmint_float_mode;  // MXCSR
enum { OPMINT_DEFAULT_FLOAT_MODE = 0x1f80, OPMINT_FLOAT_STATUS_FLAGS = 0x3f };

static inline opmint_float_mode opmint_get_float_mode(void) { return __builtin_ia32_stmxcsr(); }

static inline void opmint_set_float_mode(opmint_float_mode mode) {
  __asm__ volatile("ldmxcsr %0" : : "m"(mode) : "memory");
}

#elif defined(__aarch64__)

typedef uint64_t opmint_float_mode;  // FPCR
enum { OPMINT_DEFAULT_FLOAT_MODE = 0, OPMINT_FLOAT_STATUS_FLAGS = 0 };

static inline opmint_float_mode opmint_get_float_mode(void) {
  opmint_float_mode mode = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}

static inline void opmint_set_float_mode(opmint_float_mode mode) {
  __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
}

#else  // Other processors keep the mode that the host has set.

typedef uint32_t opmint_float_mode;
enum { OPMINT_DEFAULT_FLOAT_MODE = 0, OPMINT_FLOAT_STATUS_FLAGS = 0 };

static inline opmint_float_mode opmint_get_float_mode(void) { return OPMINT_DEFAULT_FLOAT_MODE; }
static inline void opmint_set_float_mode(opmint_float_mode mode) { (void)mode; }

#endif

static inline bool opmint_is_default_float_mode(opmint_float_mode mode) {
  return (mode & ~(opmint_float_mode)OPMINT_FLOAT_STATUS_FLAGS) == OPMINT_DEFAULT_FLOAT_MODE;
}

// Returns the host's mode, for opmint_restore_float_mode().
static inline opmint_float_mode opmint_use_default_float_mode(void) {
  const opmint_float_mode mode = opmint_get_float_mode();
  if (!opmint_is_default_float_mode(mode)) opmint_set_float_mode(OPMINT_DEFAULT_FLOAT_MODE);
  return mode;
}

static inline void opmint_restore_float_mode(opmint_float_mode mode) {
  if (!opmint_is_default_float_mode(mode)) opmint_set_float_mode(mode);
}

#endif
