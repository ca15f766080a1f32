/* A number in a log, and all that bears on what it means: the reduction in hand, the numbers
 * around it, and the homework. */
#ifndef MISTAKES_JUDGE_CONTEXT_H
#define MISTAKES_JUDGE_CONTEXT_H

#include "mistakes/judge/additions.h"
#include "mistakes/judge/judge.h"

typedef enum {
    MEANING_NONE,
    MEANING_STATE,      /* of the reduction in hand, whether right or wrong */
    MEANING_START,      /* of another reduction, or the first state that is shown of one */
    MEANING_OPERAND,    /* it may be added to something later */
    MEANING_MAGNITUDE,  /* a number with some pairs folded into their magnitudes */
    MEANING_REMARK,     /* it says nothing new */
    MEANING_UNREADABLE, /* no number, and not clearly in the place of one */
    MEANING_UNCLEAR     /* a wrong sum or else other work, and the log does not say which */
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
    const Number *start;  /* these three are NULL before the first reduction */
    const Number *state;  /* the last right one */
    const Number *result; /* NULL too if it is out of reach */

    Additions *homework; /* or NULL */
    Additions *samples;  /* the puzzle's, which a program may try before or after the homework */
    size_t sample_count;
    const Number *due; /* the start that part 1 comes to next, unless the log is past that */
    bool has_begun_homework;
} Context;

/* The mention that many places on or back, if there is one and it is a number. */
const Mention *context_at(const Context *context, ptrdiff_t offset);

/* The last operand since the log moved on, or NULL. */
const Number *context_last_operand(const Context *context);

/* Whether the log has been giving sums with none of their steps. */
bool context_shows_bare_sums(const Context *context);

/* Whether a mention soon after this one holds the next state, or any later one if `may_skip`. */
bool context_goes_on(const Context *context, bool may_skip);

bool context_has_plus_after(const Context *context);

/* Whether the mention is soon added to something, or has something added to it. */
bool context_uses_as_operand(const Context *context);

/* Whether the next number is a step from this one, right or wrong. */
bool context_works_on_mention(const Context *context);

/* The last "a + b" since the log moved on. */
typedef struct {
    Number *start;        /* NULL if there is none */
    const Mention *right; /* b */
    bool is_certain;      /* `a` is written too, rather than being whatever came last */
    bool is_summary;      /* it only tells what the lines above it have worked out */
} WrittenSum;

WrittenSum context_written_sum(const Context *context);

/* The pair of the two operands since the log moved on, if there are just two; or NULL. */
Number *context_listed_sum(const Context *context);

/* Whether sums nearby follow their operands with none of their steps. */
bool context_lists_sums(const Context *context);

/* The starts that the log or the homework point to without showing them, the likeliest first. */
Lines context_implied_starts(const Context *context);

#endif
