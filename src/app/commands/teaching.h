/* The commands for students and teachers. */
#ifndef APP_COMMANDS_TEACHING_H
#define APP_COMMANDS_TEACHING_H

#include "app/command.h"

extern const Command learn_command;
extern const Command worksheet_command;
extern const Command mark_command;

#endif
