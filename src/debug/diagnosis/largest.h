/* Whether a mistaken solver's part 2 is a given number, without trying every two lines. */
#ifndef DEBUG_DIAGNOSIS_LARGEST_H
#define DEBUG_DIAGNOSIS_LARGEST_H

#include "mistakes/answer.h"
#include "mistakes/mistake.h"

bool largest_sum_is(MistakeSet theory, const Lines *lines, int64_t answer);

#endif
