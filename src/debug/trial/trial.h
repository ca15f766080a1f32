/* `test`: running someone's own solver, to find the rules that it breaks.
 *
 *     opening.c      the samples, which show how it takes its input and where its answers stand
 *     printed.c      the integers in its output
 *     place.c        the choice of one place among them for each answer
 *     attempt.c      one run, and what came of it
 *     situation.c    the situations that a homework's right reduction meets
 *     probes.c       homework that meets one situation, and otherwise only those that have passed
 *     examination.c  each situation in turn, and then random homework
 *     blame.c        shrinking a failure, and choosing the situation to blame
 *     causes.c       the known mistakes that give the same answers
 *     report.c       the checklist and the breaches
 */
#ifndef DEBUG_TRIAL_TRIAL_H
#define DEBUG_TRIAL_TRIAL_H

#include "base/progress.h"
#include "base/writer.h"

enum { MAX_SOLVER_OUTPUT_BYTES = 16000000 };

typedef enum { SOLVER_EXITED, SOLVER_KILLED, SOLVER_TIMED_OUT, SOLVER_SAID_TOO_MUCH } SolverEnd;

typedef enum { STANDARD_OUTPUT, STANDARD_ERROR, SOLVER_STREAM_COUNT } SolverStream;

enum { MOST_REASON_BYTES = 48 };

typedef struct {
    SolverEnd end;
    char crash[MOST_REASON_BYTES]; /* empty, or a bad status or a signal: "status 70" */
    bool ignored_input;            /* it was given standard input, and read none of it */
    double seconds;
    Buffer streams[SOLVER_STREAM_COUNT];
} SolverOutput;

static inline bool solver_has_overrun(const SolverOutput *output)
{
    return output->end == SOLVER_TIMED_OUT || output->end == SOLVER_SAID_TOO_MUCH;
}

static inline bool solver_ended_badly(const SolverOutput *output)
{
    return output->end != SOLVER_EXITED || *output->crash;
}

/* An implementation embeds this as its first member. */
typedef struct Solver Solver;
struct Solver {
    /* Fails on Ctrl-C, or if it cannot be started. The caller frees the streams even so. */
    bool (*run)(Solver *solver, const Buffer *input, double seconds, SolverOutput *output,
                Error *error);
    /* Gives a solver that cannot start more of the files around it. False if there are no more, or
     * with an error. It may be NULL. */
    bool (*widen)(Solver *solver, Error *error);
};

/* The user's own way to find the answers. An implementation embeds this as its first member. */
typedef struct AnswerPattern AnswerPattern;
struct AnswerPattern {
    bool (*find)(const AnswerPattern *pattern, const char *output, int part, Span *answer);
};

typedef struct {
    Solver *solver;
    int part;                     /* the only one that it solves, or 0 for both */
    const AnswerPattern *pattern; /* or NULL */
    double timeout;               /* for one run, in seconds */
    uint64_t seed;                /* of the random homework; the probes are always the same */
    Progress *progress;           /* or NULL */
} Trial;

/* Writes a report, and gives STATUS_OK for a right solver, STATUS_CHECK_FAILED for a wrong one, or
 * STATUS_BAD_INPUT for no verdict. With an error there is no report. */
ExitStatus trial_run(const Trial *trial, Writer *out, Error *error);

#endif
