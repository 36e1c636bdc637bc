#include "runtime/base/isa.h"

const char *const opmint_isa_names[OPMINT_ISA_COUNT] = {"baseline", "avx2", "avx512"};

#ifdef OPMINT_HAS_AVX2
#include <cpuid.h>

// Asks the processor itself, because __builtin_cpu_supports() links in a constructor.
opmint_isa opmint_best_isa(void) {
  const unsigned companions = bit_OSXSAVE | bit_AVX | bit_FMA | bit_F16C;
  const unsigned ymm_state = 0x6;
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  if (!__get_cpuid(1, &a, &b, &c, &d) || (c & companions) != companions) return OPMINT_ISA_BASELINE;
  unsigned state = 0;
  __asm__("xgetbv" : "=a"(state), "=d"(d) : "c"(0));
  if ((state & ymm_state) != ymm_state) return OPMINT_ISA_BASELINE;
  if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || !(b & bit_AVX2)) return OPMINT_ISA_BASELINE;
#if defined(OPMINT_SIMDE)
  return OPMINT_ISA_AVX512;
#elif defined(OPMINT_HAS_AVX512)
  const unsigned zmm_state = 0xe0;
  const unsigned extensions = bit_AVX512F | bit_AVX512BW | bit_AVX512DQ | bit_AVX512VL;
  if ((state & zmm_state) == zmm_state && (b & extensions) == extensions) return OPMINT_ISA_AVX512;
#endif
  return OPMINT_ISA_AVX2;
}
#else
opmint_isa opmint_best_isa(void) { return OPMINT_ISA_BASELINE; }
#endif
