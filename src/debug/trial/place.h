/* The one place in a solver's output where an answer stands, on every run.
 *
 * The usual place is the integer with the best label, or else the first for part 1 and the last for
 * part 2. A place that holds the samples' right answers overrules it, unless its label is worse.
 * Right answers that stand elsewhere and do not overrule it leave the place unclear. */
#ifndef DEBUG_TRIAL_PLACE_H
#define DEBUG_TRIAL_PLACE_H

#include "debug/trial/printed.h"
#include "debug/trial/trial.h"

enum { PART_COUNT = 2, FULL_SIZE_LINES = 100 };

typedef enum {
    PLACE_NOT_ASKED,
    PLACE_FOUND,
    PLACE_UNREACHED,       /* it crashes or hangs before it answers any sample */
    PLACE_ASSERTED,        /* the same, but at an assertion, perhaps of its own input's answer */
    PLACE_NEEDS_FULL_SIZE, /* it answers a homework of the real size, but no short one */
    PLACE_MISSING,         /* nothing is printed that could be the answer */
    PLACE_CONSTANT,        /* what is there never changes */
    PLACE_UNCLEAR
} PlaceStatus;

/* One way to get a list of integers from a run. */
typedef struct {
    SolverStream stream;
    const AnswerPattern *pattern; /* NULL, or what picks out the only one */
    bool splits_groups;
} OutputReading;

/* It counts only the integers with its own label and caption, so other output cannot shift it. */
typedef struct {
    PlaceStatus status;
    OutputReading reading;
    PrintedInteger example; /* what stood there in one sample */
    CountedFrom from;
} AnswerPlace;

typedef struct {
    const SolverOutput *output;
    int64_t expected[PART_COUNT];
} SampleRun;

/* Of the samples, it uses those that ended well, or all of them if none did. */
void places_choose(const Trial *trial, const SampleRun *runs, size_t count,
                   AnswerPlace places[PART_COUNT]);

/* False if no integer stands there. */
bool place_read(const AnswerPlace *place, int part, const SolverOutput *output, int64_t *answer);

/* A phrase: "the last integer after the word "max" on standard output". */
void place_describe(Buffer *buffer, const AnswerPlace *place);

#endif
