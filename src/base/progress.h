/* How long work tells whoever waits for it how far it has come. */
#ifndef BASE_PROGRESS_H
#define BASE_PROGRESS_H

#include <stddef.h>

/* An implementation embeds this as its first member. */
typedef struct Progress Progress;
struct Progress {
    void (*report)(Progress *progress, const char *task, size_t done, size_t total);
};

/* Work reports as often as it likes, and ends, even when it fails, with `done` equal to `total`.
 * `progress` may be NULL. */
static inline void progress_report(Progress *progress, const char *task, size_t done, size_t total)
{
    if (progress) {
        progress->report(progress, task, done, total);
    }
}

#endif
