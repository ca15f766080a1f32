/* A reduction in words. Each function appends whole sentences, in ASCII and on one line.
 *
 * The sentences name values but never paths or whole numbers, so a long reduction repeats them.
 * The only pairs that they spell out are parts of the number before the step.
 */
#ifndef VIEW_NARRATION_H
#define VIEW_NARRATION_H

#include "core/step.h"

/* What happens in an event of any kind. */
void narrate_what(Buffer *buffer, const Event *event, const Rules *rules);

/* Why this redex goes first, or that the strategy would have taken another.
 * Nothing for ACTION_START and ACTION_ADD. */
void narrate_why(Buffer *buffer, const Event *event, const Rules *rules);

/* Both of those, with `separator` between them if there is a why. */
void narrate_step(Buffer *buffer, const Event *event, const Rules *rules, char separator);

/* Why nothing fires in a reduced number. */
void narrate_reduced(Buffer *buffer, const Rules *rules);

/* That the rules are not the puzzle's, and how. Nothing if they are. */
void narrate_rules(Buffer *buffer, const Rules *rules);

/* How a magnitude is worked out. */
void narrate_magnitude(Buffer *buffer);

#define NOTHING_WAS_REDUCED "There are no steps to show: the expression reduces no number."

/* The steps that were taken. It starts as {0}. */
typedef struct {
    uint64_t explosions;
    uint64_t splits;
} Tally;

void tally_add(Tally *tally, Action action);

/* A phrase, not a sentence: "3 explosions and 2 splits". */
void tally_append(Buffer *buffer, const Tally *tally);

/* Why a reduction has ended, and on a second line how many steps it took. */
void narrate_result(Buffer *buffer, const Tally *tally, const Rules *rules);

/* A phrase for a redex of `number`: "[4,3] at LLLL explodes", "15 at LRL splits". */
void narrate_redex(Buffer *buffer, const Number *number, const Redex *redex);

#endif
