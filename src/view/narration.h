/* A reduction in words, which give only the reasons that the rules in force give.
 * Each function appends whole sentences, on one line unless it says otherwise.
 *
 * The sentences name values but seldom paths or whole numbers, so a long reduction repeats them.
 * They may hold the name of a user's function, so a page or a figure must escape them.
 * Nothing here calls a user's function, which might fail, be slow, or answer differently.
 */
#ifndef VIEW_NARRATION_H
#define VIEW_NARRATION_H

#include "core/step.h"

/* What happens in an event of any kind. */
void narrate_what(Buffer *buffer, const Event *event, const Rules *rules);

/* Why this redex goes first, or that the strategy would have taken another.
 * Nothing unless the event is an explosion or a split. */
void narrate_why(Buffer *buffer, const Event *event, const Rules *rules);

/* Both of those, with `separator` between them if there is a why. */
void narrate_step(Buffer *buffer, const Event *event, const Rules *rules, char separator);

/* Why nothing follows a normal form. */
void narrate_reduced(Buffer *buffer, const Rules *rules);

/* That the rules are not the puzzle's, and how. Nothing if they are. */
void narrate_rules(Buffer *buffer, const Rules *rules);

/* How a magnitude is worked out. */
void narrate_weights(Buffer *buffer, const Rules *rules);

#define NOTHING_WAS_REDUCED "There are no steps to show: the expression reduces no number."

/* The steps that were taken. It starts as {0}. */
typedef struct {
    uint64_t explosions;
    uint64_t splits;
    uint64_t rewrites;
} Tally;

void tally_add(Tally *tally, Action action);

/* A phrase, not a sentence: "3 explosions and 2 splits". */
void tally_append(Buffer *buffer, const Tally *tally);

/* Whether the state in which steps have ended is a normal form. It is not after a single step, or
 * when a mistaken strategy overlooks a redex. */
bool is_normal_ending(const Number *state, const Rules *rules);

/* Why the steps have ended in `state`, and on a second line how many it took to reduce it. */
void narrate_ending(Buffer *buffer, const Number *state, const Tally *tally, const Rules *rules);

/* A phrase for a redex of `number`: "[4,3] at LLLL explodes", "15 at LRL splits". */
void narrate_redex(Buffer *buffer, const Number *number, const Redex *redex);

/* The same for any step: also "[1,2] at L becomes 3". */
void narrate_move(Buffer *buffer, const Event *step);

/* What goes on from that, for an explosion or a split: " into [5,6]", " (4 is lost; 3 is ...)". */
void narrate_effect(Buffer *buffer, const Event *step);

/* A phrase for what chooses the steps: "the puzzle strategy". */
void narrate_chooser(Buffer *buffer, const Rules *rules);

#endif
