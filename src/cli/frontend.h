/* The front end that gives a session real files, the terminal and Graphviz. */
#ifndef CLI_FRONTEND_H
#define CLI_FRONTEND_H

#include "cli/streams.h"
#include "cli/terminal.h"
#include "snailfish.h"

typedef struct {
    Frontend frontend;
    StreamWriter out;
    ColourMode colour;
    ProgressLine progress_line;

    /* Set this to seal it: it then writes no file, and reads only these, by whatever name. */
    const StringList *readable;
} SystemFrontend;

/* It points into itself, so it must stay where it is. */
void system_frontend_init(SystemFrontend *system, ColourMode colour);

void system_frontend_free(SystemFrontend *system);

#endif
