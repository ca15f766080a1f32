#include "debug/trial/inputs.h"

#include "explore/generator.h"
#include "mistakes/mistake.h"
#include "text/homework.h"

/* A slow solver takes seconds over part 2 of a real homework, so these are shorter, and many. */
enum { RANDOM_COUNT = 24, FEWEST_LINES = 2 };

size_t trial_fixed_count(void)
{
    return PUZZLE_SAMPLE_COUNT + MISTAKE_COUNT;
}

size_t trial_count(void)
{
    return trial_fixed_count() + RANDOM_COUNT;
}

Lines trial_input(size_t index, uint64_t seed)
{
    /* The mistakes' tiny inputs come early: on a larger one, some of them never end. */
    if (index > 0 && index <= MISTAKE_COUNT) {
        return lines_from_text(mistakes[index - 1].example);
    }
    if (index < trial_fixed_count()) {
        return lines_from_text(puzzle_samples[index > 0 ? index - MISTAKE_COUNT : 0]);
    }
    Random random = {random_mix(seed) ^ random_mix(index)};
    return lines_at_random(&random, FEWEST_LINES + index - trial_fixed_count());
}
