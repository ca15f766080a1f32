/* Telling someone how their solver failed, and what to do next. */
#ifndef APP_TESTER_FAILURE_REPORT_H
#define APP_TESTER_FAILURE_REPORT_H

#include "app/commands/debugging.h"
#include "app/tester/hunt.h"

void report_failure(Report *report, const Hunt *hunt);

#endif
