/* Running a solver until it fails, shrinking the failure, and working out its cause. */
#ifndef CLI_TESTER_HUNT_H
#define CLI_TESTER_HUNT_H

#include "cli/tester/solver.h"
#include "debug/diagnosis/theories.h"

typedef struct {
    uint64_t seed;
    double timeout;
    Progress *progress;

    size_t passed;      /* inputs, before the first failure */
    double slowest;     /* of those, in seconds */
    Outcome failure;    /* OUTCOME_RIGHT if there was none */
    bool ignores_input; /* it gives the same figures whatever the input */
    bool is_unread;     /* it was given standard input, but read none of it */
    bool is_studied;    /* the failure was shrunk, and its cause was looked for */
    Theories theories;  /* those that give the failure, and every other answer that was seen */
    MistakeSet partial; /* if there are none, the mistakes that give the failure alone */
} Hunt;

/* Fills in the rest from the first three members. Free it even if this fails. */
bool hunt_run(Hunt *hunt, Solver *solver, Error *error);
void hunt_free(Hunt *hunt);

#endif
