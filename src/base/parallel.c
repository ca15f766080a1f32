#include "base/parallel.h"

#include "base/platform.h"

#include <assert.h>

size_t parallel_threads_for(size_t amount, size_t least_share)
{
    size_t worth = amount / least_share < MOST_THREADS ? amount / least_share : MOST_THREADS;
    if (worth <= 1) {
        return 1;
    }
    size_t cores = platform_core_count();
    return worth < cores ? worth : cores;
}

void parallel_run(ParallelJob *job, size_t count)
{
    assert(count <= MOST_THREADS);
    if (count > 1 && platform_run_workers(job, count)) {
        return;
    }
    for (size_t worker = 0; worker < count; worker++) {
        job->work(job, worker);
    }
}
