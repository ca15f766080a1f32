/* Examining a solver one situation at a time, and what that finds. */
#ifndef DEBUG_TRIAL_EXAMINATION_H
#define DEBUG_TRIAL_EXAMINATION_H

#include "debug/diagnosis/theories.h"
#include "debug/trial/attempt.h"

enum { FEWEST_LINES = 2 };

typedef struct {
    Situation situation;
    int part;
    const Attempt *attempt; /* the smallest that failed */
    bool is_foreseen;       /* the situation's own probes failed */
    MistakeSet causes;      /* each gives it alone; looked for only if no theory explains all */
} Breach;

typedef struct {
    Runner runner;
    SituationSet examinable;
    SituationSet passed;
    SituationSet failed;
    SituationSet fatal; /* those of them that may spoil any run that so much as touches them */
    ARRAY(Breach) breaches;
    const Attempt *overrun; /* or NULL: a long input that it did not finish */
    bool needs_seed;        /* a breach came of the random homework */
    Theories theories;      /* those that give every answer that was seen */
} Examination;

/* What an input may meet without putting its result in doubt. */
SituationSet examination_trusted(const Examination *examination);

/* Whether a part meets only what is `allowed`, and touches nothing that is avoided. */
bool examination_is_clean(const Examination *examination, const Meetings *meetings, int part,
                          SituationSet allowed);

/* Shrinks a failure, and adds a breach unless an earlier one explains it: of `probed` if that is
 * still needed, or else of the most suspect situation. SITUATION_COUNT stands for none probed. */
void examination_blame(Examination *examination, const Attempt *failure, int part,
                       Situation probed);

/* Fills in the theories, or else the causes of each breach. It may run the solver some more. */
void examination_find_causes(Examination *examination);

void examination_write(const Examination *examination, ExitStatus status, Writer *out);

#endif
