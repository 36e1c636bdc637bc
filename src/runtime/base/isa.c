#include "runtime/base/isa.h"

const char *const opmint_isa_names[OPMINT_ISA_COUNT] = {"baseline", "avx2"};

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
  __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
  if ((a & ymm_state) != ymm_state) return OPMINT_ISA_BASELINE;
  bool has_avx2 = __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
  return has_avx2 ? OPMINT_ISA_AVX2 : OPMINT_ISA_BASELINE;
}
#else
opmint_isa opmint_best_isa(void) { return OPMINT_ISA_BASELINE; }
#endif
