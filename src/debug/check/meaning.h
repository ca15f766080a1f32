/* What a number means where it stands in a log.
 *
 * Nothing in a log marks which numbers are states. Rules decide, and only then does the judge say
 * whether a state is right, so no verdict is ever taken back. They go by the weight of evidence:
 *
 *   1. meaning.c    Signs: the log itself says what the number is.
 *   2. proof.c      A right program has the number in hand here, so it is harmless.
 *   3. suspicion.c  The number could be a wrong try at one that is due. It is called wrong only if
 *                   it could be nothing else, and is otherwise unclear.
 *   4. meaning.c    What is unlike all that is due begins new work.
 */
#ifndef DEBUG_CHECK_MEANING_H
#define DEBUG_CHECK_MEANING_H

#include "debug/check/foretold.h"

typedef struct {
    Meaning meaning;       /* MEANING_NONE if a rule declines */
    Number *origin;        /* of a start, where the reduction begins; of a magnitude, the whole */
    const Number *attempt; /* what to judge: the number, or the one part of it that is a state */
} Interpretation;

/* It changes nothing but the homework's cache. The caller releases `origin`. */
Interpretation meaning_of(const Context *context);

/* For the rules. */

typedef enum {
    IN_REDUCTION = 1 << 0,
    BETWEEN_REDUCTIONS = 1 << 1,
    ANYWHERE = IN_REDUCTION | BETWEEN_REDUCTIONS,
    WITH_HOMEWORK = 1 << 2
} RuleScope;

typedef struct {
    Interpretation (*apply)(const Context *context, const Number *number);
    RuleScope scope;
} MeaningRule;

/* Each ends with {0}. The first rule that does not decline decides. */
extern const MeaningRule rules_of_proof[];
extern const MeaningRule rules_of_suspicion[];

#define RULE_DECLINES ((Interpretation){.meaning = MEANING_NONE})

Interpretation means_if(bool holds, Meaning meaning);

/* The number is a state, right or wrong, of the reduction of `start`, unless that is NULL. */
Interpretation starts_if(bool holds, const Number *start);

/* The same for a start that is given away. */
Interpretation starts_own_if(bool holds, Number *start);

/* Applies a rule to each sum that is foretold, until it does not decline. */
typedef Interpretation ForetoldRule(const Context *context, const Number *number, ForetoldSum sum);
Interpretation try_foretold_sums(const Context *context, ForetoldRule *rule);

#endif
