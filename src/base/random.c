#include "base/random.h"

#include <time.h>
#include <unistd.h>

uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    return random_mix(random->state);
}

uint64_t random_below(Random *random, uint64_t bound)
{
    return random_next(random) % bound;
}

uint64_t random_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t process = random_mix((uint64_t)getpid() + (uint64_t)now.tv_sec);
    return random_mix(process + (uint64_t)now.tv_nsec) % 1000000000;
}
