/* The library's platform, on POSIX. */
#include "base/platform.h"

#include "base/error.h"
#include "base/random.h"

#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
#include <wchar.h>

/* Threads are kept from job to job. Linux often starts a new one on its creator's busy core, but
 * wakes an old one on an idle core. */
static struct {
    pthread_mutex_t lock;
    pthread_cond_t posted;
    pthread_cond_t finished;
    size_t threads;
    ParallelJob *job; /* NULL between jobs */
    size_t workers;
    size_t workers_started;
    size_t workers_finished;
} pool = {PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER, PTHREAD_COND_INITIALIZER,
          .job = NULL};

size_t platform_core_count(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 1 ? (size_t)cores : 1;
}

/* The caller holds the lock. */
static void run_waiting_workers(void)
{
    while (pool.workers_started < pool.workers) {
        ParallelJob *job = pool.job;
        size_t worker = pool.workers_started++;
        pthread_mutex_unlock(&pool.lock);
        job->work(job, worker);
        pthread_mutex_lock(&pool.lock);
        if (++pool.workers_finished == pool.workers) {
            pthread_cond_signal(&pool.finished);
        }
    }
}

static _Noreturn void *serve_pool(void *unused)
{
    (void)unused;
    pthread_mutex_lock(&pool.lock);
    for (;;) {
        run_waiting_workers();
        pthread_cond_wait(&pool.posted, &pool.lock);
    }
}

/* The threads are born with all signals blocked, so that those reach the main thread. */
static void grow_pool(size_t threads)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    while (pool.threads < threads && pthread_create(&thread, NULL, serve_pool, NULL) == 0) {
        pool.threads++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

/* False if the pool has a job already, as it has when a worker starts one of its own. */
bool platform_run_workers(ParallelJob *job, size_t count)
{
    pthread_mutex_lock(&pool.lock);
    bool is_free = !pool.job;
    if (is_free) {
        grow_pool(count - 1);
        pool.job = job;
        pool.workers = count;
        pool.workers_started = 0;
        pool.workers_finished = 0;
        pthread_cond_broadcast(&pool.posted);
        run_waiting_workers();
        while (pool.workers_finished < count) {
            pthread_cond_wait(&pool.finished, &pool.lock);
        }
        pool.job = NULL;
    }
    pthread_mutex_unlock(&pool.lock);
    return is_free;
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
