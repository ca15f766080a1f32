#include "base/random.h"

#include "base/platform.h"

#include <assert.h>

uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return random_mix(random->state);
}

uint64_t random_below(Random *random, uint64_t bound)
{
    assert(bound > 0);
    return random_next(random) % bound;
}

uint64_t random_fresh_seed(void)
{
    return random_mix(platform_entropy()) % 1000000000;
}
