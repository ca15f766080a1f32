/* Readline, driven a key at a time so that signals are handled between keys. */
#ifndef CLI_REPL_LINE_EDITOR_H
#define CLI_REPL_LINE_EDITOR_H

#include "cli/repl/line_reader.h"

/* Appends what the user types to `line`. Standard input must be a terminal. */
LineStatus line_edit(const char *prompt, Buffer *line);

#endif
