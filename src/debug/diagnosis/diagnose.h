/* `diagnose`: from a rejected answer to a report of the mistakes that give it. */
#ifndef DEBUG_DIAGNOSIS_DIAGNOSE_H
#define DEBUG_DIAGNOSIS_DIAGNOSE_H

#include "base/input.h"
#include "base/progress.h"
#include "base/writer.h"

typedef struct {
    Input *homework;
    const char *part; /* these two are as they were typed */
    const char *answer;
    bool reveals;       /* the right answer */
    Progress *progress; /* or NULL */
} DiagnosisRequest;

/* STATUS_OK for a right answer, and STATUS_CHECK_FAILED for a wrong one. With any other status
 * there is an error and no report. */
ExitStatus diagnose(const DiagnosisRequest *request, Writer *out, Error *error);

#endif
