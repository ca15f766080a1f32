/* How two numbers are related: whether one follows from the other, or is at least like it. */
#ifndef MISTAKES_JUDGE_LIKENESS_H
#define MISTAKES_JUDGE_LIKENESS_H

#include "mistakes/mistake.h"

/* Whether `part` is `whole` or any subtree of it. `whole` may be NULL. */
bool is_part_of(const Number *part, const Number *whole);

/* Whether `later` has a pair wherever `earlier` has one that can never explode. Every later state
 * of a right reduction does. */
bool keeps_frame_of(const Number *later, const Number *earlier);

/* The same for one side of a sum. */
bool keeps_frame_of_operand(const Number *later, const Number *operand);

/* Whether the two differ by little more than one step would change. */
bool is_close_to(const Number *a, const Number *b);

/* The leaves of the larger that the other lacks, or has with another value. */
size_t count_changes(const Number *a, const Number *b);

/* Whether the two differ in so little that chance is no explanation. `b` may be NULL. */
bool is_near_copy(const Number *a, const Number *b);

/* Takes over both. NULL if either is. */
Number *pair_if_both(Number *left, Number *right);

/* The pair of the two, not reduced; or NULL if either is NULL. */
Number *start_of_sum(const Number *left, const Number *right);

/* Whether `operand`, which may be NULL, is either side of `sum`. */
bool has_operand(const Number *sum, const Number *operand);

/* `whole` with its magnitude in place of each pair where `outline` has a leaf. NULL if `outline`
 * has a pair where `whole` has none, or a magnitude is too large. */
Number *fold_like(const Number *whole, const Number *outline, const Rules *rules);

/* Whether a program with that mistake, or 0 for none, would fold some pairs of `whole`, which
 * may be NULL, to give `number`. */
bool is_folded_from(const Number *number, const Number *whole, MistakeSet mistake);

/* Whether `number` is low enough to be part of a sum of reduced numbers, at some step. */
bool may_be_part(const Number *number);

/* Whether `number` is `state` with one large leaf made a pair, whatever the halves. */
bool is_attempt_at_split(const Number *number, const Number *state);

/* Whether `number` is an unreduced pair of two reduced pairs, as an addition begins. */
bool is_fresh_addition(const Number *number);

bool is_reduced(const Number *number);

typedef enum {
    REACH_FOUND,
    REACH_NEVER,
    REACH_UNKNOWN /* the reduction is far longer than any in a homework, and was given up */
} Reach;

typedef struct {
    Reach reach;
    size_t steps; /* if found */
} Distance;

/* Whether right steps lead from `from` to `to`, and how many. */
Distance distance_between(const Number *from, const Number *to);

/* Whether they do. `from` may be NULL. */
bool leads_to(const Number *from, const Number *to);

/* What an explosion comes to if its values have been carried already; NULL if none is due. */
Number *without_exploding_pair(const Number *number);

/* Whether that is a state on the way from `from`. */
bool has_carried_rightly(const Number *from, const Number *number);

/* The side of `sum` that right steps lead to from `from`, or NULL. */
const Number *operand_reached(const Number *sum, const Number *from);

typedef enum {
    FORM_NONE,
    FORM_STATE,
    FORM_HALF_STEP, /* the whole number, with only some of an explosion's changes */
    FORM_PART       /* of either */
} Form;

typedef struct {
    Form form;
    size_t steps; /* counting the one that is under way */
} Appearance;

/* Where `number` first appears in the right reduction of `start`. */
Appearance appearance_from(const Number *start, const Number *number);

#endif
