/* What each key does. */
#ifndef CLI_STEPPER_CONTROLS_H
#define CLI_STEPPER_CONTROLS_H

#include "cli/stepper/screen.h"
#include "cli/stepper/timeline.h"

/* It starts as {.timeline = ...}. */
typedef struct {
    Timeline *timeline;
    bool is_playing;
    int speed; /* each unit doubles it */
    bool is_typing;
    size_t typed; /* the step number so far */
    bool shows_help;
    bool wants_to_quit;
    Error refusal; /* why the last key did nothing; clear it at the end */
} Controls;

void controls_press(Controls *controls, Key key);

/* Takes one step of play, and stops at the end. */
void controls_play_on(Controls *controls);

double controls_steps_per_second(const Controls *controls);

/* A line for each command. */
void controls_append_help(Buffer *buffer);

#endif
