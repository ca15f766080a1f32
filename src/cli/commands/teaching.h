/* The commands for students and teachers. */
#ifndef CLI_COMMANDS_TEACHING_H
#define CLI_COMMANDS_TEACHING_H

#include "cli/command.h"

extern const Command learn_command;
extern const Command worksheet_command;
extern const Command mark_command;

/* Each dealing of sheets leaves a record among the keys. They are numbered from 1. */
size_t class_record_count(const char *folder);
char *class_record_path(const char *folder, size_t part);

#endif
