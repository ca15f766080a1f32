#include "base/parallel.h"

#include <pthread.h>
#include <stdbool.h>
#include <unistd.h>

typedef struct {
    ParallelJob *job;
    size_t index;
    pthread_t thread;
    bool has_thread;
} Worker;

size_t parallel_threads_for(size_t amount, size_t least_share)
{
    size_t worth = amount / least_share < MOST_THREADS ? amount / least_share : MOST_THREADS;
    long cores = worth > 1 ? sysconf(_SC_NPROCESSORS_ONLN) : 1;
    if (cores <= 1) {
        return 1;
    }
    return worth < (size_t)cores ? worth : (size_t)cores;
}

static void *run_worker(void *argument)
{
    const Worker *worker = argument;
    worker->job->work(worker->job, worker->index);
    return NULL;
}

void parallel_run(ParallelJob *job, size_t count)
{
    Worker workers[MOST_THREADS];
    for (size_t i = 0; i < count; i++) {
        workers[i] = (Worker){.job = job, .index = i};
        workers[i].has_thread =
            i > 0 && pthread_create(&workers[i].thread, NULL, run_worker, &workers[i]) == 0;
    }
    for (size_t i = 0; i < count; i++) {
        if (workers[i].has_thread) {
            pthread_join(workers[i].thread, NULL);
        } else {
            job->work(job, i);
        }
    }
}
