/* A solver's runs, and what came of each. */
#ifndef DEBUG_TRIAL_ATTEMPT_H
#define DEBUG_TRIAL_ATTEMPT_H

#include "debug/trial/situation.h"

typedef struct {
    int64_t expected;
    bool is_given;
    int64_t found;
} PartAnswer;

typedef struct {
    Lines input;
    Meetings meetings[PART_COUNT];
    PartAnswer answers[PART_COUNT];
    SolverOutput output; /* its streams are cut down to the lines worth quoting */
    double limit;        /* the seconds that it was allowed */
} Attempt;

/* Set the first two members, and runner_open() fills in the rest. */
typedef struct {
    const Trial *trial;
    Error *error; /* once it is set, nothing more is run */
    bool omits_final_newline;
    AnswerPlace places[PART_COUNT];
    ARRAY(Attempt *) attempts;
    double slowest; /* of the runs that ended, in seconds */
    double spent;
    bool has_ended;
    bool has_hung;
} Runner;

/* Runs the samples, to find how the solver takes its input and where its answers stand. */
bool runner_open(Runner *runner);
void runner_close(Runner *runner);

/* Runs the solver, unless it has had that input before. NULL on an error. */
const Attempt *runner_try(Runner *runner, const Lines *input);

/* The two halves of that, for runs that come before the places are known. */
Attempt *runner_launch(Runner *runner, const Lines *input);
void runner_record(Runner *runner, Attempt *attempt);
void attempt_free(Attempt *attempt);

/* Whether a part can be given a verdict. */
bool runner_judges(const Runner *runner, int part);

static inline bool attempt_is_right(const Attempt *attempt, int part)
{
    const PartAnswer *answer = &attempt->answers[part - 1];
    return answer->is_given && answer->found == answer->expected;
}

#endif
