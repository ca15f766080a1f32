/* Finding the integer that a person arrived at, among their working. */
#ifndef COURSE_QUESTIONS_RESULT_H
#define COURSE_QUESTIONS_RESULT_H

#include "base/error.h"

#include <stdint.h>

/* A result is an integer that is not part of a pair, a word or some arithmetic. No part of a number
 * has a greater magnitude than the whole, so the largest result is the answer, in whatever order
 * the working goes. But one that has a line to itself overrules all those before it.
 * If that passes over the `right` integer, the reply is unclear, which is a `typo`. */
bool result_find(const Source *reply, int64_t right, int64_t *result, Error *typo);

#endif
