/* Deciding from the figures that a solver printed whether it gave the right answers.
 *
 * The benefit of the doubt goes to the solver: an answer is wrong only if the right one is nowhere
 * in its output, or is not beside the label or words that earlier runs have shown to be reliable.
 */
#ifndef DEBUG_TRIAL_MARKING_H
#define DEBUG_TRIAL_MARKING_H

#include "debug/trial/printed.h"

enum { PART_COUNT = 2 };

typedef struct {
    bool is_asked;
    int64_t expected; /* known even if it is not asked for */
    bool is_right;
    bool is_identified; /* it is clear which figure the solver gave for this part: `found` */
    int64_t found;
} Answer;

/* What a solver's runs have shown of where it puts one answer. It starts as {0}. */
typedef struct {
    bool has_caption; /* its first right answer had words before it that no other figure had */
    uint64_t caption;
    size_t times_in_place;
    bool has_strayed;
} AnswerPlace;

/* Fills in the rest of each answer from `is_asked` and `expected`, and adds to the habits. */
void mark_answers(const Figures *figures, Answer answers[PART_COUNT],
                  AnswerPlace habits[PART_COUNT]);

#endif
