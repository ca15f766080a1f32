/* Someone's own solver, as a command to run: how it gets its input, and where it runs. */
#ifndef CLI_TESTER_COMMAND_SOLVER_H
#define CLI_TESTER_COMMAND_SOLVER_H

#include "base/memory.h"
#include "debug/trial/trial.h"

typedef struct {
    const char *const *words;
    size_t word_count;
    const char *input_name; /* the file that it opens, or NULL */
} SolverCommand;

typedef struct {
    Solver solver;
    ARRAY(char *) words; /* ends with NULL */
    char *scratch;       /* these two are NULL if it reads standard input */
    char *input_path;
    char *directory; /* NULL if it runs in the working directory, and not in a copy */
    char *copied;    /* the outermost directory that has a copy */
    int levels_left; /* above that, which may still be copied */
} CommandSolver;

/* Close it even if this fails. */
bool command_solver_open(CommandSolver *solver, const SolverCommand *command, Error *error);
void command_solver_close(CommandSolver *solver);

#endif
