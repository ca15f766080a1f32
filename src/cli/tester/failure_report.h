/* Telling someone how their solver failed, and what to do next. */
#ifndef CLI_TESTER_FAILURE_REPORT_H
#define CLI_TESTER_FAILURE_REPORT_H

#include "cli/commands/debugging.h"
#include "cli/tester/hunt.h"

void report_failure(Report *report, const Hunt *hunt);

#endif
