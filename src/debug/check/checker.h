/* Going through a log: each number gets its meaning, and each state goes to the judge. */
#ifndef DEBUG_CHECK_CHECKER_H
#define DEBUG_CHECK_CHECKER_H

#include "debug/check/coverage.h"
#include "debug/check/log_reader.h"

typedef struct {
    size_t steps;      /* the states that were right, but for repeats and starts */
    size_t skipped;    /* the steps between them that the log leaves out */
    size_t reductions; /* those in which anything was checked */
    size_t unvouched;  /* those first seen after some steps, with nothing to say from where */
} CheckedWork;

/* Something to report at one line. It starts as {0}, which stands for none. */
typedef struct {
    size_t line;
    size_t state_line; /* of the last right state */
    Verdict verdict;
    Damage damage; /* if the line cannot be read */
    CheckedWork work;
} Finding;

typedef struct {
    CheckedWork work;
    Omissions omissions;
    Finding wrong;      /* reading stops here */
    Finding unclear;    /* these two are the first of their kinds */
    Finding unfinished; /* its verdict has `found` only if a sure state gave way to that */
} LogFindings;

/* `coverage` is NULL without a homework. Fails if the log cannot be read, on Ctrl-C, or if a right
 * reduction reaches a limit. Free the findings either way. */
bool checker_run(LogReader *reader, Coverage *coverage, bool is_strict, LogFindings *findings,
                 Error *error);

void log_findings_free(LogFindings *findings);

#endif
