/* Reduction and addition. */
#ifndef CORE_REDUCE_H
#define CORE_REDUCE_H

#include "base/progress.h"
#include "core/step.h"

/* Watches reductions. Each one is an ACTION_START or an ACTION_ADD, then its steps.
 * An implementation embeds this as its first member, and fails to stop the work. */
typedef struct Observer Observer;
struct Observer {
    bool (*observe)(Observer *observer, const Event *event, Error *error);
};

/* How to reduce, and who is watching. The least one is {.rules = puzzle_rules}. */
typedef struct {
    Rules rules;
    Observer *observer; /* or NULL */
    Progress *progress; /* or NULL */
} Reducer;

/* These return NULL on reaching a limit, on Ctrl-C, or if the observer fails. */
Number *reduce(const Reducer *reducer, const Number *number, Error *error);
Number *reduce_addition(const Reducer *reducer, const Number *a, const Number *b, Error *error);

/* Fires one redex. To the observer that is a reduction, which may end before it is reduced. */
Number *reduce_one_step(const Reducer *reducer, const Number *number, const Redex *redex,
                        bool is_by_hand, Error *error);

/* The parts of any loop of steps. They fail as above. */
bool reducer_tell(const Reducer *reducer, const Event *event, Error *error);
bool reducer_may_step(const Reducer *reducer, int64_t steps_taken, Error *error);

#endif
