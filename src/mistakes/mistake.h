/* The mistakes that people's solvers are known to make.
 *
 *     Rules rules = mistake_rules(mistake_named("carry-lost"));
 *     Number *wrong = run_next(&rules, number);
 */
#ifndef MISTAKES_MISTAKE_H
#define MISTAKES_MISTAKE_H

#include "base/writer.h"
#include "mistakes/pieces.h"
#include "mistakes/run.h"

/* The part of a solver that a mistake replaces. Those up to PIECE_CARRY belong to the stepper. */
typedef enum {
    PIECE_CHOICE,
    PIECE_THRESHOLD,
    PIECE_DEPTH,
    PIECE_HALVES,
    PIECE_CARRY,
    PIECE_FOLD,
    PIECE_OPERANDS,
    PIECE_ORDER,
    PIECE_PARTNERS,
    PIECE_COPIES,
    PIECE_WEIGHTS
} Piece;

/* What a solver does wrong with a homework's lines, which no single step shows. */
typedef enum {
    HABIT_NONE = 0,
    HABIT_REDUCES_AT_END = 1 << 0,
    HABIT_EARLIER_FIRST = 1 << 1, /* part 2 tries only that order */
    HABIT_LATER_FIRST = 1 << 2,
    HABIT_ADDS_LINE_TO_ITSELF = 1 << 3,
    HABIT_SWAPS_OPERANDS = 1 << 4, /* in part 1 */
    HABIT_FIRST_LINE_TWICE = 1 << 5,
    HABIT_MUTATES_OPERANDS = 1 << 6,
    HABIT_KEEPS_STALE_PARENTS = 1 << 7 /* from one addition to the next */
} Habit;

/* One form of a mistake. The forms of one mistake share its name and its rule, and are adjacent. */
typedef struct {
    const char *name;
    const char *form;      /* its own name: for the first form, `name` itself */
    const char *behaviour; /* completes "it ...", of a program or of rules, with no stop */
    const char *deed;      /* the same in the past tense, to complete "you ..." */
    const char *rule;      /* a sentence: what the puzzle asks for instead */
    const char *example;   /* a homework whose answer tells this form from every other */
    int part;              /* the part to ask of the example */
    Piece piece;
    Rules change; /* the new piece, or what is added to a rule; all else is 0 */
    Quirk quirks;
    Habit habit;
    bool can_inflate; /* a step may raise the total of the leaves */
} Mistake;

enum { MISTAKE_COUNT = 29 };

/* The most common come first. */
extern const Mistake mistakes[MISTAKE_COUNT];

enum { PUZZLE_SAMPLE_COUNT = 6 };

/* Homeworks from the puzzle's text. The first needs no step, and the last is its main example. */
extern const char *const puzzle_samples[PUZZLE_SAMPLE_COUNT];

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

static inline bool mistakes_are_several(MistakeSet set)
{
    return (set & (set - 1)) != 0;
}

/* The form of that name, or 0. */
MistakeSet mistake_named(const char *name);

/* The mistakes that replace any piece from `first` to `last`. */
MistakeSet mistakes_of_pieces(Piece first, Piece last);

/* The forms that change only a step or the magnitude, and so are wholly given by their rules. */
MistakeSet mistakes_of_rules(void);

/* Changes `rules` to make all of `set`, whose members replace different pieces. */
void mistakes_apply(Rules *rules, MistakeSet set);

/* The puzzle's rules, so changed. */
Rules mistake_rules(MistakeSet set);

/* The habits of all of `set`, together. */
Habit mistake_habits(MistakeSet set);

/* The names in `set`, each once, with `separator` between them. */
void mistakes_append_names(Buffer *buffer, MistakeSet set, const char *separator);

/* The first form of each mistake that has any form in `set`. */
MistakeSet mistakes_first_forms(MistakeSet set);

typedef enum { VOICE_OF_PROGRAM, VOICE_TO_PERSON, VOICE_OF_CLASS } Voice;

/* Of the mistake whose first form is `first`: its name, what those `forms` do, and the rule. */
void mistake_append_explanation(Buffer *buffer, MistakeSet forms, size_t first, Voice voice);

/* An indented paragraph of that for each mistake in `set`. */
void mistakes_explain(Writer *out, MistakeSet set, Voice voice);

#endif
