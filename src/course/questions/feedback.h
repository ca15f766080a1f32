/* Telling a student what went wrong, and why. */
#ifndef COURSE_QUESTIONS_FEEDBACK_H
#define COURSE_QUESTIONS_FEEDBACK_H

#include "base/writer.h"
#include "course/questions/marking.h"

/* For a wrong or unfinished answer: what is wrong, what was due, and the mistakes that fit. */
void feedback_write_faults(Writer *out, const Marking *marking);

/* What could not be read or settled, and where. */
void feedback_write_doubt(Writer *out, const Marking *marking);

/* The question, its points, and all that there is to say of the answer. */
void feedback_write_letter(Writer *out, const Marking *marking, int number);

#endif
