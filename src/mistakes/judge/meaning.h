/* What a number means where it stands, in a log or in a student's reply.
 *
 * Nothing in such a text marks which numbers are states. Here an ordered table of rules decides,
 * and only then does the judge say whether a state is right, so no verdict is ever taken back.
 */
#ifndef MISTAKES_JUDGE_MEANING_H
#define MISTAKES_JUDGE_MEANING_H

#include "mistakes/judge/context.h"

typedef struct {
    Meaning meaning;
    Number *origin;        /* of a start, where the reduction begins; of a magnitude, the whole */
    const Number *attempt; /* what to judge: the number, or the one part of it that is a state */
} Interpretation;

/* It changes nothing but the homework's cache. The caller releases `origin`. */
Interpretation meaning_of(const Context *context);

/* MEANING_STATE or MEANING_REMARK, in a text that is about one reduction alone. `state` is the
 * last one given, which need not have been right. */
Meaning meaning_in_task(const Number *question, const Number *state, const Number *pair);

#endif
