#pragma once
#include <stdbool.h>

/// Whether both the processor and the operating system support each set of wide kernels.
bool onionskin_cpu_has_avx2(void);
bool onionskin_cpu_has_avx512(void);
