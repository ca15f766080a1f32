/* The commands for students and teachers. */
#ifndef CLI_COMMANDS_TEACHING_H
#define CLI_COMMANDS_TEACHING_H

#include "cli/command.h"

extern const Command learn_command;
extern const Command worksheet_command;
extern const Command mark_command;

#endif
