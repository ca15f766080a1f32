/* The step viewer on the whole terminal, which is given back as it was found. */
#ifndef CLI_SCREEN_H
#define CLI_SCREEN_H

#include "snailfish.h"

/* Keys come from standard input. Fails on a signal, or if the terminal is gone. */
bool screen_walk(StepViewer *viewer, Style style, Error *error);

#endif
