/* A number in a log, and all that bears on what it means: the reduction in hand, the numbers
 * around it, and the homework. */
#ifndef DEBUG_CHECK_CONTEXT_H
#define DEBUG_CHECK_CONTEXT_H

#include "debug/check/additions.h"
#include "debug/check/omissions.h"

typedef enum {
    MEANING_NONE,
    MEANING_STATE,     /* of the reduction in hand, whether right or wrong */
    MEANING_START,     /* of another reduction, or the first state that is shown of one */
    MEANING_OPERAND,   /* it may be added to something later */
    MEANING_MAGNITUDE, /* a result with some pairs folded into their magnitudes, but wrongly */
    MEANING_PART,      /* of a right state */
    MEANING_HALF_STEP, /* a right explosion that is under way */
    MEANING_REMARK,    /* anything else that says nothing new */
    MEANING_UNCLEAR    /* it may be wrong, and the log does not say */
} Meaning;

/* The sign just before a number, as in the puzzle's "a", "+ b", "= c". */
typedef enum { PREFIX_NONE, PREFIX_PLUS, PREFIX_EQUALS } Prefix;

/* What is known of text that looks like a number, but is none. */
typedef struct {
    Error why;
    size_t numerals;
    bool is_shortened; /* by the program's printer, or by the end of the file */
} Damage;

typedef struct {
    Number *number; /* NULL if there is damage */
    Damage *damage;
    size_t line;
    Prefix prefix;
    Meaning meaning; /* once it has been read */
    bool has_moved;  /* it took the log on, to a new start or a later state */
} Mention;

typedef struct {
    const Mention *mention; /* in an array, with so many others before and after it: */
    size_t before;
    size_t after;

    const Judge *judge;
    const Number *start;  /* these three are NULL with no reduction in hand */
    const Number *state;  /* the last right one */
    const Number *result; /* NULL too if it is out of reach */
    bool is_whole;        /* its states cannot be parts of larger numbers */

    const Omissions *omissions;
    const HashIndex *earlier_results;

    Additions *homework; /* or NULL */
    Additions *samples;  /* the puzzle's, which a program may try before or after the homework */
    const Number *due;   /* the start that part 1 comes to next, unless the log is past that */
    bool has_begun_homework;
} Context;

/* The mention that many places on or back, if there is one and it is a number. */
const Mention *context_at(const Context *context, ptrdiff_t offset);

bool context_is_reducing(const Context *context);

/* The start of the addition, in the homework or a sample, that has `state`; or NULL. */
Number *context_trace_back(const Context *context, const Number *state);

/* Looking back. */

/* The last mention that moved the log on, or else the earliest that is worth a look. */
const Mention *context_last_move(const Context *context);

/* The last operand since then, or NULL. */
const Number *context_last_operand(const Context *context);

/* Whether a recent mention had that meaning, which shows that the program prints such things. */
bool context_has_had(const Context *context, Meaning meaning);

/* Whether `number` is no higher than a part of a sum, and the log may have been showing parts. */
bool context_suggests_part(const Context *context, const Number *number);

/* Whether the log has been giving sums with none of their steps. */
bool context_shows_bare_sums(const Context *context);

/* Whether a known mistake would go on from the state to the mention, in a log that shows steps. */
bool context_points_to_mistake(const Context *context);

bool context_recalls_result(const Context *context, const Number *number);

/* Whether `number` was an earlier result, or lately an operand. */
bool context_recalls(const Context *context, const Number *number);

/* Looking ahead. */

/* The first number past `offset` that may be a later state of `from`. It moves `offset` there.
 * NULL if other work comes first. */
const Number *context_next_sequel(const Context *context, const Number *from, ptrdiff_t *offset);

/* How many right steps from `from` the log goes on with, after this mention; or 0. */
size_t context_goes_on(const Context *context, const Number *from);

/* Whether the next number is a step from this one, right or wrong. */
bool context_works_on_mention(const Context *context);

/* Whether a number soon after the mention has it as a part. */
bool context_goes_on_to_whole(const Context *context);

bool context_has_plus_after(const Context *context);
bool context_has_plus_after_on_its_line(const Context *context);

/* Whether two operands and then a state of their sum stand from `offset` on. */
bool context_lists_sum_at(const Context *context, ptrdiff_t offset);

/* Whether the mention is an operand that stands before its sum. */
bool context_lists_as_operand(const Context *context);

/* The start of the next addition of the homework or a sample that the log shows; or NULL. */
Number *context_next_addition(const Context *context);

#endif
