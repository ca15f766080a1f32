/* Running one job on several threads. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stddef.h>

enum { MOST_THREADS = 16 };

/* An implementation embeds this as its first member. */
typedef struct ParallelJob ParallelJob;
struct ParallelJob {
    void (*work)(ParallelJob *job, size_t worker);
};

/* How many threads `amount` of work is worth, if a thread is worth starting for `least_share`. */
size_t parallel_threads_for(size_t amount, size_t least_share);

/* Runs workers 0 to `count` - 1, and waits for them. Worker 0 runs on the calling thread. */
void parallel_run(ParallelJob *job, size_t count);

#endif
