/* The host that gives the language real files, the terminal and Graphviz. */
#ifndef APP_SYSTEM_HOST_H
#define APP_SYSTEM_HOST_H

#include "app/terminal.h"
#include "lang/host.h"

typedef struct {
    Host host;
    ColourMode colour;
    ProgressLine progress_line;
} SystemHost;

/* The host points into itself, so it must stay where it is. */
void system_host_init(SystemHost *system, ColourMode colour);

#endif
