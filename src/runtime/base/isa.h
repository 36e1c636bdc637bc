// The instruction sets that CPU kernels are compiled for.
#ifndef OPMINT_RUNTIME_BASE_ISA_H
#define OPMINT_RUNTIME_BASE_ISA_H

#include <opmint/base.h>

typedef enum opmint_isa {
  OPMINT_ISA_BASELINE,
  OPMINT_ISA_AVX2,
  OPMINT_ISA_AVX512,
  OPMINT_ISA_COUNT
} opmint_isa;

// A table that is compiled once for each instruction set: its declarations, and its addresses. Only
// the kernels that gain from AVX-512 are compiled for it, and they use the two with WIDE. A plug-in
// may meet a library that has more sets than it has itself.
#ifdef OPMINT_HAS_AVX2
#define OPMINT_EACH_ISA(name) name##_baseline[], name##_avx2[]
#define OPMINT_PER_ISA(name) \
  { name##_baseline, name##_avx2, name##_avx2 }
#else
#define OPMINT_EACH_ISA(name) name##_baseline[]
#define OPMINT_PER_ISA(name) \
  { name##_baseline, name##_baseline, name##_baseline }
#endif
#ifdef OPMINT_HAS_AVX512
#define OPMINT_EACH_WIDE_ISA(name) OPMINT_EACH_ISA(name), name##_avx512[]
#define OPMINT_PER_WIDE_ISA(name) \
  { name##_baseline, name##_avx2, name##_avx512 }
#else
#define OPMINT_EACH_WIDE_ISA OPMINT_EACH_ISA
#define OPMINT_PER_WIDE_ISA OPMINT_PER_ISA
#endif
#define OPMINT_DECLARE_PER_ISA(type, name) OPMINT_API const type OPMINT_EACH_ISA(name)
#define OPMINT_DECLARE_PER_WIDE_ISA(type, name) OPMINT_API const type OPMINT_EACH_WIDE_ISA(name)

extern const char *const opmint_isa_names[OPMINT_ISA_COUNT];

// The best instruction set that this build has and this machine runs.
opmint_isa opmint_best_isa(void);

#endif
