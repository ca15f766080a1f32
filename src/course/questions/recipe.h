/* The question generator: it draws numbers until one makes the question that a recipe asks for.
 *
 * Stored worksheets depend on every draw, so what a recipe gives for a seed must never change.
 * Give new behaviour a new field whose 0 means the old one.
 */
#ifndef COURSE_QUESTIONS_RECIPE_H
#define COURSE_QUESTIONS_RECIPE_H

#include "base/random.h"
#include "core/strategy.h"
#include "course/questions/question.h"

enum { MOST_TRAPS = 3 };

typedef struct {
    QuestionKind kind;
    int leaves; /* more than `height` */
    int height;
    int large; /* the most leaves that are 10 or more */
    int steps; /* of the reduction; for normal forms, the most states that all orders reach */

    /* The names of mistakes, each of which must give another answer in its first form. */
    const char *traps[MOST_TRAPS];

    StrategyId strategy; /* of a redex question; if it is not the puzzle's, it must disagree */
} Recipe;

Question recipe_draw(const Recipe *recipe, Random *random);

#endif
