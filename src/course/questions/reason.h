/* Telling a student what went wrong, and why. */
#ifndef COURSE_QUESTIONS_REASON_H
#define COURSE_QUESTIONS_REASON_H

#include "course/questions/marking.h"

/* For an OUTCOME_WRONG: what is wrong, what was due, and the known mistakes that fit. */
void reason_append(Buffer *buffer, const Marking *marking, const Style *style);

/* What could not be read, and where. */
void reason_append_typo(Buffer *buffer, const Error *typo, const Style *style);

#endif
