/* The library's platform, on POSIX. */
#include "base/platform.h"

#include "base/error.h"
#include "base/random.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

typedef struct {
    ParallelJob *job;
    size_t index;
    pthread_t thread;
    bool has_thread;
} Worker;

size_t platform_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (size_t)cores : 1;
}

static void *run_worker(void *argument)
{
    const Worker *worker = argument;
    worker->job->work(worker->job, worker->index);
    return NULL;
}

void platform_run_workers(ParallelJob *job, size_t count)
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

uint64_t platform_entropy(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return random_mix((uint64_t)getpid() + (uint64_t)now.tv_sec) + (uint64_t)now.tv_nsec;
}

double platform_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int platform_character_width(wchar_t character)
{
    return wcwidth(character);
}

void platform_out_of_memory(void)
{
    fputs("snailfish: error: out of memory\n", stderr);
    exit(STATUS_RUN_FAILED);
}
