/* The mistakes that people's solvers are known to make.
 *
 *     Model model = mistake_model(mistake_named("carry-lost"));
 *     Number *wrong = model_next(&model, number);
 */
#ifndef TEACH_MISTAKES_MISTAKE_H
#define TEACH_MISTAKES_MISTAKE_H

#include "teach/mistakes/model.h"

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

/* One form of a mistake. The forms of one mistake share its name and its rule, and are adjacent. */
typedef struct {
    const char *name;
    const char *behaviour; /* completes "the program ...", with no stop */
    const char *rule;      /* a sentence: what the puzzle asks for instead */
    const char *example;   /* a homework whose answer tells this form from every other */
    int part;              /* the part to ask of the example */
    Piece piece;
    Model change;     /* the new piece, or what is added to a rule; all else is 0 */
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

/* A solver that makes all of `set`, whose members replace different pieces. 0 is a right one. */
Model mistake_model(MistakeSet set);

/* The names in `set`, each once, with `separator` between them. */
void mistakes_append_names(Buffer *buffer, MistakeSet set, const char *separator);

/* A paragraph for each name in `set`, indented and wrapped: what it does, then the rule. */
void mistakes_append_explanations(Buffer *buffer, MistakeSet set, size_t columns);

#endif
