#include "core/kernel/lanes.h"

#ifdef __x86_64__
#define ADDER batch_add_avx2
#define VECTOR_BYTES 32
#define TARGET __attribute__((target("avx2")))
#include "core/kernel/lanes_add.h"
#endif
