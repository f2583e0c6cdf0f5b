#pragma once
#include <stdbool.h>

/// Whether both the processor and the operating system support the wide kernels.
bool onionskin_cpu_has_avx2(void);
