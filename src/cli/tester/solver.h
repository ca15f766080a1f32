/* Someone's own solver: how it takes its input, and what comes of running it. */
#ifndef CLI_TESTER_SOLVER_H
#define CLI_TESTER_SOLVER_H

#include "cli/process.h"
#include "debug/trial/marking.h"
#include "mistakes/answer.h"

enum { MAX_SOLVER_OUTPUT_BYTES = 16000000 };

typedef struct {
    const char *const *words;
    size_t word_count;
    const char *input_name; /* the file that it opens, or NULL */
    int part;               /* the one that it solves, or 0 for both */
} SolverCommand;

typedef struct {
    int part;
    ARRAY(char *) words; /* ends with NULL */
    char *scratch;       /* these three are NULL if it reads standard input */
    char *input_path;
    char *directory; /* NULL also if it runs in the working directory */
    AnswerPlace habits[PART_COUNT];
} Solver;

/* Close it even if this fails. */
bool solver_open(Solver *solver, const SolverCommand *command, Error *error);
void solver_close(Solver *solver);

typedef enum {
    OUTCOME_RIGHT,
    OUTCOME_WRONG,
    OUTCOME_CRASHED,
    OUTCOME_TIMED_OUT,
    OUTCOME_SAID_TOO_MUCH
} OutcomeKind;

/* An outcome starts as {0}. */
typedef struct {
    OutcomeKind kind;
    Lines input;
    Answer answers[PART_COUNT];
    Figures figures;
    ProcessResult result;
    double seconds;
} Outcome;

/* Replaces `outcome`. Fails on Ctrl-C, or if the command cannot be started. */
bool solver_run(Solver *solver, const Lines *input, double seconds, Outcome *outcome, Error *error);
void outcome_clear(Outcome *outcome);

#endif
