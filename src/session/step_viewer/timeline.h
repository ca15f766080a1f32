/* The steps to walk through, the user's place among them, and the choices that they made. */
#ifndef SESSION_STEP_VIEWER_TIMELINE_H
#define SESSION_STEP_VIEWER_TIMELINE_H

#include "view/recording.h"

enum { MAX_VIEWED_STEPS = 100000 };

/* It starts as {.rules = ...}. All but timeline_record() need at least one event. */
typedef struct {
    Rules rules;
    Recording original;
    Recording detour; /* empty, or the original up to a choice and what follows from that */
    size_t fork;      /* the last position that the two share */
    Number *outline;  /* of every state so far, so that the tree keeps its place */
    size_t position;  /* the state on screen is the one after this event */
    Event choice;     /* a step to take in place of the next; its `after` is owned, or NULL */
} Timeline;

bool timeline_record(Timeline *timeline, const Event *event, Error *error);
void timeline_free(Timeline *timeline);

/* The detour if there is one, otherwise the original. */
const Recording *timeline_recording(const Timeline *timeline);

size_t timeline_last(const Timeline *timeline);
const Event *timeline_event(const Timeline *timeline);

/* The step that going forwards takes, or NULL if the state on screen is reduced. */
const Event *timeline_next_step(const Timeline *timeline);

/* Goes to a position, or to the last one if there is no such. */
void timeline_go_to(Timeline *timeline, size_t position);

/* Takes the next step. If it is one that the user chose, all that came later is worked out anew,
 * to the end of this reduction. On failure nothing changes. */
bool timeline_advance(Timeline *timeline, Error *error);

/* Chooses the redex on that side of the one that is marked, going round at the ends. */
bool timeline_choose(Timeline *timeline, Side side, Error *error);

/* Returns to the original, where the user first left it. */
void timeline_undo_choices(Timeline *timeline);

#endif
