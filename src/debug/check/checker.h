/* Going through a log: each number gets its meaning, and each state goes to the judge. */
#ifndef DEBUG_CHECK_CHECKER_H
#define DEBUG_CHECK_CHECKER_H

#include "debug/check/coverage.h"
#include "debug/check/log_reader.h"

typedef struct {
    size_t steps;      /* the states that were right, but for repeats and starts */
    size_t skipped;    /* the steps between them that the log leaves out */
    size_t reductions; /* those in which anything was checked */
} CheckedWork;

/* Something to report at one line. It starts as {0}, which stands for none. */
typedef struct {
    size_t line;
    size_t state_line; /* of the last right state */
    Verdict verdict;
    Damage damage; /* if the line cannot be read */
    CheckedWork work;
} Finding;

/* How the reductions that had steps to take came to an end. */
typedef struct {
    size_t shown;     /* the result was a state */
    size_t implied;   /* it was only seen in the next addition */
    size_t unseen;    /* the log ended, or went on to other work, without it */
    size_t far_off;   /* of those, with more than the last step to take */
    MistakeSet stops; /* the mistakes that would have stopped at all of those */
} Endings;

typedef struct {
    CheckedWork work;
    Endings endings;
    Finding wrong;      /* reading stops here, */
    Finding unclear;    /* or here */
    Finding unreadable; /* each of these is the first of its kind */
    Finding unfinished;
} LogFindings;

/* `coverage` is NULL without a homework. Fails if the log cannot be read, on Ctrl-C, or if a right
 * reduction reaches a limit. Free the findings either way. */
bool checker_run(LogReader *reader, Coverage *coverage, bool is_strict, LogFindings *findings,
                 Error *error);

void log_findings_free(LogFindings *findings);

#endif
