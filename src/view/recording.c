#include "view/recording.h"

#include "view/layout.h"

#include <string.h>

bool recording_add(Recording *recording, const Event *event, Error *error)
{
    size_t note_length = event->note ? strlen(event->note) : 0;
    /* A user's function may build all of a state anew. */
    recording->levels += event->action == ACTION_REWRITE ? number_leaf_count(event->after)
                                                         : (size_t)number_height(event->after);
    recording->levels += note_length / sizeof(Number);
    if (recording->levels > MAX_KEPT_STATE_LEVELS) {
        error_set_limit(error, "the states to keep are, in all,", MAX_KEPT_STATE_LEVELS, "level");
        error_hint(error, "`trace` and `explain` keep no states, and have no such limit");
        return false;
    }
    number_retain(event->after);
    ARRAY_PUSH(&recording->events, *event);
    if (event->note) {
        recording->events.items[recording->events.count - 1].note =
            memory_copy_text(event->note, note_length);
    }
    return true;
}

void recording_free(Recording *recording)
{
    for (size_t i = 0; i < recording->events.count; i++) {
        number_release((Number *)recording->events.items[i].after);
        free((char *)recording->events.items[i].note);
    }
    free(recording->events.items);
    *recording = (Recording){0};
}

const Event *recording_step_after(const Recording *recording, size_t index)
{
    if (index + 1 >= recording->events.count || !recording->events.items[index + 1].before) {
        return NULL;
    }
    return &recording->events.items[index + 1];
}

Span recording_reduction(const Recording *recording, size_t index)
{
    Span span = {index, index + 1};
    while (recording->events.items[span.start].before) {
        span.start--;
    }
    while (recording_step_after(recording, span.end - 1)) {
        span.end++;
    }
    return span;
}

Tally recording_tally(const Recording *recording, Span events)
{
    Tally tally = {0};
    for (size_t i = events.start; i < events.end; i++) {
        tally_add(&tally, recording->events.items[i].action);
    }
    return tally;
}

Number *recording_outline(const Recording *recording, Span events)
{
    Number *outline = NULL;
    for (size_t i = events.start; i < events.end; i++) {
        const Event *event = &recording->events.items[i];
        outline = layout_widen(outline, event->after, event->before);
    }
    return outline;
}
