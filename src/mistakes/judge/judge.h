/* Judging a derivation state by state, under the puzzle's rules.
 *
 * Beside the right reduction, the judge runs every mistake that has agreed with all the states so
 * far. So it names only those that explain a wrong state and the earlier ones too.
 *
 *     Judge judge = judge_new(false);
 *     judge_start(&judge, question);
 *     for each state:  judge_step(&judge, state, &verdict, error), until one is not VERDICT_RIGHT
 *     judge_finish(&judge, &verdict);
 *     judge_free(&judge);
 */
#ifndef MISTAKES_JUDGE_JUDGE_H
#define MISTAKES_JUDGE_JUDGE_H

#include "mistakes/judge/verdict.h"

typedef struct {
    bool is_strict;      /* every step is wanted */
    Number *state;       /* the last right one; NULL before the first start */
    size_t steps;        /* how far this reduction has come */
    MistakeSet suspects; /* the mistakes that agree with every state so far */
    Run runs[MISTAKE_COUNT];
} Judge;

Judge judge_new(bool is_strict);
void judge_free(Judge *judge);

/* Begins a reduction. Mistakes that an earlier one ruled out stay ruled out. */
void judge_start(Judge *judge, const Number *start);

/* Replaces `verdict`. The judge moves on to `found` only if it is right, so one may try again.
 * Fails on Ctrl-C, or if the right reduction reaches a limit. */
bool judge_step(Judge *judge, const Number *found, Verdict *verdict, Error *error);

/* The suspects that give `found` next, or at any later step if `may_skip`. */
MistakeSet judge_suspects_giving(const Judge *judge, const Number *found, bool may_skip);

/* Whether a suspect, or a legal step out of turn, would lead from another start to `found`. */
bool judge_could_explain(const Judge *judge, const Number *start, const Number *found);

/* The verdict on text that is no number, where the next state or the result was due. */
void judge_broken_state(const Judge *judge, bool is_result, Verdict *verdict);

/* The verdict on ending here: right, or stopped early. */
void judge_finish(const Judge *judge, Verdict *verdict);

#endif
