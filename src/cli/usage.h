/* --help, written from the table of commands. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "cli/command.h"

void usage_print(const Command *command, FILE *out);

#endif
