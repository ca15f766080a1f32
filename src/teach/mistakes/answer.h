/* The answers that a model of a solver gives to a homework. */
#ifndef TEACH_MISTAKES_ANSWER_H
#define TEACH_MISTAKES_ANSWER_H

#include "base/memory.h"
#include "base/random.h"
#include "core/number_list.h"
#include "teach/mistakes/model.h"

/* A small homework, unpacked, because models go through it many times. It owns its lines. */
typedef ARRAY(Number *) Lines;

Lines lines_from_list(const NumberList *list);
Lines lines_from_text(const char *text); /* of pairs that are known to be well formed */
Lines lines_at_random(Random *random, size_t count);
Lines lines_copy(const Lines *lines);
void lines_free(Lines *lines);

/* A real homework has no line twice, so many a right part 2 tells lines apart by their value. */
bool lines_are_distinct(const Lines *lines);

/* The right answer to part 1 or 2. Part 2 needs two lines. */
bool lines_solve(const Lines *lines, int part, int64_t *answer, Error *error);

/* The number whose magnitude the model gives as part 1, or NULL if it gives up. */
Number *model_sum(const Model *model, const Lines *lines);

/* Whether the model's part 2 tries lines[first] + lines[second]. */
bool model_tries(const Model *model, size_t first, size_t second);

/* The magnitude that the model finds for a + b. False if it gives up. */
bool model_weigh_sum(const Model *model, const Number *a, const Number *b, int64_t *magnitude);

/* The model's answer to part 1 or 2. False if it gives up. */
bool model_answer(const Model *model, const Lines *lines, int part, int64_t *answer);

#endif
