/* The commands for someone whose own solver is wrong, and what they have in common. */
#ifndef CLI_COMMANDS_DEBUGGING_H
#define CLI_COMMANDS_DEBUGGING_H

#include "base/writer.h"
#include "cli/command.h"
#include "core/lines.h"

extern const Command check_command;
extern const Command diagnose_command;
extern const Command test_command;

/* On failure there is nothing to free. */
bool debugging_load_lines(const char *path, Lines *lines, Error *error);

/* A report for standard output, which closing it writes. */
Writer debugging_open_report(const Arguments *arguments);
void debugging_close_report(Writer *report);

#endif
