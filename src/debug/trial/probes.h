/* Small homework for examining one situation. A fixed series of candidates is drawn as far as it is
 * needed, and each is tagged with what it meets. */
#ifndef DEBUG_TRIAL_PROBES_H
#define DEBUG_TRIAL_PROBES_H

#include "debug/trial/situation.h"

/* The first of the series: it needs no step, and no line weighs more than the other. */
extern const char simplest_homework[];

typedef struct {
    Meetings meetings;
    bool is_weighed; /* its rivals have been weighed */
} ProbeTags;

/* It starts as {0}. */
typedef struct {
    ARRAY(ProbeTags) tags[PART_COUNT];
} ProbePool;

enum { MOST_PROBES = 12 };

/* The probes of one situation. The last four members start as 0. */
typedef struct {
    Situation situation;
    int part;
    SituationSet allowed; /* what else they may meet */
    SituationSet avoided; /* what they may not even touch */
    size_t count;         /* chosen so far */
    SituationSet covered; /* by those */
    Side last_side;       /* on which the last of those shows the situation */
    size_t chosen[MOST_PROBES];
} ProbeSeries;

/* The next probe, or no lines if there is none. The first on each side is the simplest, and each
 * later one meets the most that no earlier one has. */
Lines probes_next(ProbePool *pool, ProbeSeries *series);

void probe_pool_free(ProbePool *pool);

#endif
