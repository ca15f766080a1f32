/* Finding the part of a number that a person has chosen. */
#ifndef COURSE_QUESTIONS_CHOICE_H
#define COURSE_QUESTIONS_CHOICE_H

#include "course/questions/question.h"

/* The first part of the question's number that the reply names, by its text or by its path.
 * A wrong one that is followed by another may be no more than a remark, so that is a `typo`. */
bool choice_find(const Question *question, const Source *reply, Path *chosen, Error *typo);

#endif
