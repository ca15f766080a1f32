/* The answers that a mistaken solver gives to a homework. */
#ifndef MISTAKES_ANSWER_H
#define MISTAKES_ANSWER_H

#include "core/lines.h"
#include "mistakes/mistake.h"

/* Whether the part 2 of a solver with these habits tries lines[first] + lines[second]. */
bool habits_try(Habit habits, size_t first, size_t second);

/* The answer to part 1 or 2 of a solver that makes these mistakes. False if it gives up. */
bool mistakes_answer(MistakeSet set, const Lines *lines, int part, int64_t *answer);

/* The same for part 2, but it stops at the first sum above `enough`. */
bool mistakes_largest_sum(MistakeSet set, const Lines *lines, int64_t enough, int64_t *largest);

#endif
