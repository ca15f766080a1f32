/* From a wrong answer back to the mistakes that give it. */
#ifndef DEBUG_DIAGNOSIS_THEORIES_H
#define DEBUG_DIAGNOSIS_THEORIES_H

#include "base/progress.h"
#include "mistakes/answer.h"
#include "mistakes/mistake.h"

/* Solvers that someone may have written, each as the set of its mistakes. */
typedef ARRAY(MistakeSet) Theories;

/* Every mistake alone, or every two that can be made together, that bear on `part` (0 for both). */
Theories theories_of_one(int part);
Theories theories_of_two(int part);

/* An answer that the puzzle did not accept. */
typedef struct {
    Lines lines;
    int part;
    int64_t answer;
    int64_t right;
} Rejection;

/* Part 2 is quadratic, and there are hundreds of pairs of mistakes to work it out for. */
enum { MAX_LINES_FOR_PAIRS = 200 };
bool theories_try_pairs(const Rejection *rejection);

/* The single mistakes that give exactly that answer, or else the pairs. After Ctrl-C the result
 * means nothing. */
Theories theories_that_give(const Rejection *rejection, Progress *progress);

/* A tiny homework on which theory `index` gives an answer to `part` that neither a right solver
 * nor any of its mistakes alone does, and where it can, no other of the theories. */
Lines theory_example(const Theories *theories, size_t index, int part);

#endif
