/* The mistakes that people's solvers are known to make.
 *
 *     Rules rules = mistake_rules(mistake_named("carry-lost"));
 *     Number *wrong = run_next(&rules, number);
 */
#ifndef MISTAKES_MISTAKE_H
#define MISTAKES_MISTAKE_H

#include "mistakes/run.h"

/* The part of a solver that a mistake replaces. Those up to PIECE_CARRY belong to the stepper. */
typedef enum {
    PIECE_CHOICE,
    PIECE_THRESHOLD,
    PIECE_DEPTH,
    PIECE_HALVES,
    PIECE_CARRY,
    PIECE_FOLD,
    PIECE_ORDER,
    PIECE_PARTNERS,
    PIECE_WEIGHTS
} Piece;

/* What a solver does wrong with a homework's lines, though each of its steps is right. */
typedef enum {
    HABIT_NONE = 0,
    HABIT_REDUCES_AT_END = 1 << 0,
    HABIT_EARLIER_FIRST = 1 << 1, /* part 2 tries only that order */
    HABIT_LATER_FIRST = 1 << 2,
    HABIT_ADDS_LINE_TO_ITSELF = 1 << 3
} Habit;

/* One form of a mistake. The forms of one mistake share its name and its rule, and are adjacent. */
typedef struct {
    const char *name;
    const char *behaviour; /* completes "the program ...", with no stop */
    const char *rule;      /* a sentence: what the puzzle asks for instead */
    const char *example;   /* a homework whose answer tells this form from every other */
    int part;              /* the part to ask of the example */
    Piece piece;
    Rules change; /* the new piece, or what is added to a rule; all else is 0 */
    Habit habit;
    bool can_inflate; /* a step may raise the total of the leaves */
} Mistake;

enum { MISTAKE_COUNT = 17 };

/* The most common come first. */
extern const Mistake mistakes[MISTAKE_COUNT];

/* Some rows of the table: bit i stands for mistakes[i]. */
typedef uint32_t MistakeSet;

static inline MistakeSet mistake_bit(size_t index)
{
    return (MistakeSet)1 << index;
}

static inline bool mistake_is_in(MistakeSet set, size_t index)
{
    return (set & mistake_bit(index)) != 0;
}

/* The first form of the mistake of that name, or 0. */
MistakeSet mistake_named(const char *name);

/* The mistakes that replace any piece from `first` to `last`. */
MistakeSet mistakes_of_pieces(Piece first, Piece last);

/* Changes `rules` to make all of `set`, whose members replace different pieces. */
void mistakes_apply(Rules *rules, MistakeSet set);

/* The puzzle's rules, so changed. */
Rules mistake_rules(MistakeSet set);

/* The habits of all of `set`, together. */
Habit mistake_habits(MistakeSet set);

/* The names in `set`, each once, with `separator` between them. */
void mistakes_append_names(Buffer *buffer, MistakeSet set, const char *separator);

/* A paragraph for each name in `set`, indented and wrapped: what it does, then the rule. */
void mistakes_append_explanations(Buffer *buffer, MistakeSet set, size_t columns);

#endif
