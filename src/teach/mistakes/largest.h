/* Whether a mistaken solver's part 2 is a given number, without trying every two lines. */
#ifndef TEACH_MISTAKES_LARGEST_H
#define TEACH_MISTAKES_LARGEST_H

#include "teach/mistakes/answer.h"
#include "teach/mistakes/mistake.h"

bool largest_sum_is(MistakeSet theory, const Lines *lines, int64_t answer);

#endif
