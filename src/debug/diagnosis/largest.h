/* Comparing a mistaken solver's part 2 with a given answer, without trying every two lines. */
#ifndef DEBUG_DIAGNOSIS_LARGEST_H
#define DEBUG_DIAGNOSIS_LARGEST_H

#include "mistakes/answer.h"
#include "mistakes/mistake.h"

/* The sum of its regular numbers, or as much of it as is safe to add to another. */
int64_t leaf_total(const Number *number);

/* A solver that gives up counts as too high. */
typedef enum { ANSWER_TOO_LOW, ANSWER_MATCHES, ANSWER_TOO_HIGH } AnswerMatch;

AnswerMatch answer_match(int64_t given, int64_t answer);

/* `too_low` has mistakes that are known to be so alone. Their sums need not be tried again. */
AnswerMatch largest_sum_match(MistakeSet theory, const Lines *lines, int64_t answer,
                              MistakeSet too_low);

#endif
