/* Events that are kept, for the views that go back and forth or must measure before they draw. */
#ifndef VIEW_RECORDING_H
#define VIEW_RECORDING_H

#include "base/memory.h"
#include "view/narration.h"

/* It starts as {0}. An event's index is its step number. */
typedef struct {
    ARRAY(Event) events; /* each holds a reference to its `after`, and its own `note` */
    size_t levels;       /* a step copies as many pairs as its number is high */
} Recording;

/* Fails if the states would take too much memory. A step's `before` is the last `after`. */
bool recording_add(Recording *recording, const Event *event, Error *error);

void recording_free(Recording *recording);

/* The step that leads on from the state after event `index`, or NULL if its reduction ends there.
 */
const Event *recording_step_after(const Recording *recording, size_t index);

/* The events of the one reduction to which `index` belongs. */
Span recording_reduction(const Recording *recording, size_t index);

Tally recording_tally(const Recording *recording, Span events);

/* The outline of the states of some events; see layout_widen(). */
Number *recording_outline(const Recording *recording, Span events);

#endif
