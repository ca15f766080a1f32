#include "core/kernel/lanes.h"

#ifdef __x86_64__
#define ADDER batch_add_avx512
#define VECTOR_BYTES 64
#define TARGET __attribute__((target("avx512bw")))
#include "core/kernel/lanes_add.h"
#endif
