/* A question, for the tutor and for worksheets alike, and how it is put. */
#ifndef COURSE_QUESTIONS_QUESTION_H
#define COURSE_QUESTIONS_QUESTION_H

#include "explore/graph/graph.h"
#include "view/drawing.h"

typedef enum {
    QUESTION_PLACE, /* what stands at a path */
    QUESTION_DEPTH, /* how many pairs lie around a part */
    QUESTION_MAGNITUDE,
    QUESTION_REDEX, /* what fires first */
    QUESTION_NEXT,  /* the state after one step */
    QUESTION_REDUCE,
    QUESTION_ADD,
    QUESTION_NORMAL_FORMS, /* the two numbers in which different orders of steps end */
    QUESTION_TOTAL         /* the sum of the leaves of the reduced number */
} QuestionKind;

typedef struct {
    QuestionKind kind;
    Number *number;  /* for an addition, the pair of the operands */
    Rules rules;     /* the puzzle's, but for the strategy of a QUESTION_REDEX */
    Path path;       /* the part that a place, a depth or a redex question is about */
    int64_t integer; /* the depth, the magnitude or the total */
    int points;      /* one for each step of a derivation or each normal form, otherwise 1 */
} Question;

void question_free(Question *question);

/* Whether the answer is a list of states that ends in a reduced number. */
bool question_is_derivation(const Question *question);

/* Whether it is one whole number or more. */
bool question_wants_states(const Question *question);

/* What to do, as a sentence that ends in a colon and has no other. */
void question_append_prompt(Buffer *buffer, const Question *question);

/* What to do it to: a number, or "a + b". */
void question_append_subject(Buffer *buffer, const Question *question);

/* The tree, with nothing highlighted that would give the answer away. */
Drawing question_drawing(const Question *question);

/* The same for any number that is about to take steps. */
Drawing state_drawing(const Number *state);

/* Every state that some order of steps reaches, up to a number that can be followed on paper. */
Graph question_graph(const Number *number);

int64_t total_of_leaves(const Number *number);
int count_copies(const Number *part, const Number *whole);

/* What an answer looks like, to complete "expected ...". */
const char *question_form(const Question *question);

/* A push in the right direction, for someone who has come as far as `state`. */
void question_append_hint(Buffer *buffer, const Question *question, const Number *state);

#endif
