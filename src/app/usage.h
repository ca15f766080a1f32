/* --help, written from the table of commands. */
#ifndef APP_USAGE_H
#define APP_USAGE_H

#include "app/command.h"

void usage_print(const Command *command, FILE *out);

#endif
