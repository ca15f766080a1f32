/* The host that gives the language real files, the terminal and Graphviz. */
#ifndef CLI_SYSTEM_HOST_H
#define CLI_SYSTEM_HOST_H

#include "cli/streams.h"
#include "cli/terminal.h"
#include "lang/host.h"

typedef struct {
    Host host;
    StreamWriter out;
    ColourMode colour;
    ProgressLine progress_line;
} SystemHost;

/* The host points into itself, so it must stay where it is. */
void system_host_init(SystemHost *system, ColourMode colour);

#endif
