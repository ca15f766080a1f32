/* The state of the step viewer, and what each key does to it. */
#ifndef SESSION_STEP_VIEWER_CONTROLS_H
#define SESSION_STEP_VIEWER_CONTROLS_H

#include "session/step_viewer/timeline.h"
#include "snailfish.h"

/* It starts as {.timeline = ...}. */
struct StepViewer {
    Timeline *timeline;
    bool is_playing;
    int speed; /* each unit doubles it */
    bool is_typing;
    size_t typed; /* the step number so far */
    bool shows_help;
    bool is_over;
    Error refusal; /* why the last key did nothing; clear it at the end */
};

double step_viewer_steps_per_second(const StepViewer *viewer);

/* A line for each command. */
void step_viewer_append_help(Buffer *buffer);

#endif
