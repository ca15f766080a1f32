/* The rules of reduction: what can fire, what goes first, and what a step does.
 *
 * The puzzle's rules, a known mistake and a user's variation are all just Rules. Each piece is an
 * interface, which an implementation with state of its own embeds as its first member.
 */
#ifndef CORE_RULES_H
#define CORE_RULES_H

#include "base/buffer.h"
#include "core/path.h"

typedef struct Rules Rules;
typedef struct System System;

typedef enum {
    ACTION_START, /* a reduction begins from a given number */
    ACTION_ADD,   /* a reduction begins from the pair of two operands */
    ACTION_EXPLODE,
    ACTION_SPLIT,
    ACTION_REWRITE /* a step of a System */
} Action;

/* A place where a rule can fire. {0} stands for none yet. */
typedef struct {
    Action action; /* ACTION_EXPLODE or ACTION_SPLIT */
    Path path;
} Redex;

/* One half of an exploded pair, and where it goes. */
typedef struct {
    int64_t value;
    bool is_delivered; /* false if it is lost */
    Path target;       /* each leaf here gains the value; the same before and after the step */
} Carry;

/* Which redex fires next. */
typedef struct Strategy Strategy;
struct Strategy {
    const char *name;
    /* As redex_choose(). */
    bool (*choose)(const Number *number, const Rules *rules, Redex *redex, Error *error);
};

/* What a regular number splits into. */
typedef struct Halves Halves;
struct Halves {
    const char *name;
    /* A pair, or NULL with an error. */
    Number *(*halve)(int64_t value, const Rules *rules, Error *error);
};

/* Where the value on one side of an exploding pair goes. */
typedef struct Neighbour Neighbour;
struct Neighbour {
    const char *name;
    /* Sets `is_delivered`, and moves `target` there from the pair. False with an error. */
    bool (*aim)(const Number *number, const Rules *rules, Side side, Carry *carry, Error *error);
};

/* It has no padding, so that rules_are_puzzle() sees any member that is added. */
struct Rules {
    int64_t depth;      /* a pair inside this many pairs explodes; 1 or more */
    int64_t threshold;  /* a regular number this large splits; 2 or more */
    int64_t weights[2]; /* what each Side of a pair counts for in its magnitude; 0 or more */
    const Strategy *strategy;
    const Halves *halves;
    const Neighbour *neighbour;
    const char *mistake;  /* NULL, or the name of the known mistake that these rules make */
    const System *system; /* NULL, or what takes the place of exploding and splitting */
    uint64_t seed;        /* for the random strategy */
    int64_t step_limit;   /* for one reduction */
};

/* The kernel has these built in. */
enum { PUZZLE_DEPTH = 4, PUZZLE_THRESHOLD = 10, PUZZLE_LEFT_WEIGHT = 3, PUZZLE_RIGHT_WEIGHT = 2 };

enum { USUAL_STEP_LIMIT = 10000000 };

extern const Rules puzzle_rules;

/* Whether `rules` do to every number what the puzzle's do, given enough steps. */
bool rules_are_puzzle(const Rules *rules);

/* What differs from the puzzle, as in "depth 2, split 5, strategy leftmost". */
void rules_append_changes(Buffer *buffer, const Rules *rules);

/* False if the magnitude does not fit in 64 bits. */
bool rules_try_magnitude(const Rules *rules, const Number *number, int64_t *magnitude);

/* The same, where that is an error. */
bool rules_magnitude(const Rules *rules, const Number *number, int64_t *magnitude, Error *error);

#endif
