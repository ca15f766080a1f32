/* For any processor: SSE2 on x86-64, and NEON on AArch64. */
#define ADDER batch_add_baseline
#define VECTOR_BYTES 16
#define TARGET
#include "core/kernel/lanes_add.h"
