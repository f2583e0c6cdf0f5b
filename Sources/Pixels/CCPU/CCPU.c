#include "CCPU.h"

bool onionskin_cpu_has_avx2(void) {
#if defined(__x86_64__)
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
#else
  return false;
#endif
}

bool onionskin_cpu_has_avx512(void) {
#if defined(__x86_64__)
  // VBMI2 is not used. The processors before it lower their clock for 512-bit instructions.
  return onionskin_cpu_has_avx2() && __builtin_cpu_supports("avx512f") &&
         __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
         __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vbmi2");
#else
  return false;
#endif
}
