/* The commands for someone whose own solver is wrong, and what they have in common. */
#ifndef CLI_COMMANDS_DEBUGGING_H
#define CLI_COMMANDS_DEBUGGING_H

#include "base/writer.h"
#include "cli/command.h"
#include "mistakes/answer.h"

extern const Command check_command;
extern const Command diagnose_command;
extern const Command test_command;

/* On failure there is nothing to free. */
bool debugging_load_lines(const char *path, Lines *lines, Error *error);

/* A report for standard output, which closing it writes. */
Writer debugging_open_report(const Arguments *arguments);
void debugging_close_report(Writer *report);

/* A report for standard output, whose prose is wrapped to fit. */
typedef struct {
    Buffer text;
    Style style;
} Report;

Report report_open(const Arguments *arguments);
void report_say(Report *report, const char *format, ...);

/* Indented, one on each line. */
void report_lines(Report *report, const Lines *lines);

/* What to do when no known mistake fits. */
void report_other_causes(Report *report, int part);

/* Writes the report and frees it. */
void report_close(Report *report);

#endif
