#include "debug/trial/inputs.h"

#include "explore/generator.h"
#include "mistakes/mistake.h"
#include "text/homework.h"

/* A slow solver takes seconds over part 2 of a real homework, so these are shorter, and many. */
enum { RANDOM_COUNT = 24, FEWEST_LINES = 2 };

/* The first needs no step, and so shows how a solver prints its answers. */
static const char *const samples[] = {
    "[1,1]\n[2,2]\n[3,3]\n[4,4]\n",
    "[1,1]\n[2,2]\n[3,3]\n[4,4]\n[5,5]\n",
    "[1,1]\n[2,2]\n[3,3]\n[4,4]\n[5,5]\n[6,6]\n",
    "[[[[4,3],4],4],[7,[[8,4],9]]]\n[1,1]\n",
    "[[[0,[5,8]],[[1,7],[9,6]]],[[4,[1,2]],[[1,4],2]]]\n"
    "[[[5,[2,8]],4],[5,[[9,9],0]]]\n"
    "[6,[[[6,2],[5,6]],[[7,6],[4,7]]]]\n"
    "[[[6,[0,7]],[0,9]],[4,[9,[9,0]]]]\n"
    "[[[7,[6,4]],[3,[1,3]]],[[[5,5],1],9]]\n"
    "[[6,[[7,3],[3,2]]],[[[3,8],[5,7]],4]]\n"
    "[[[[5,4],[7,7]],8],[[8,3],8]]\n"
    "[[9,3],[[9,9],[6,[4,9]]]]\n"
    "[[2,[[7,7],7]],[[5,8],[[9,3],[0,2]]]]\n"
    "[[[[5,2],5],[8,[3,7]]],[[5,[7,5]],[4,4]]]\n",
};

size_t trial_fixed_count(void)
{
    return COUNT_OF(samples) + MISTAKE_COUNT;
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
        return lines_from_text(samples[index > 0 ? index - MISTAKE_COUNT : 0]);
    }
    Random random = {random_mix(seed) ^ random_mix(index)};
    return lines_at_random(&random, FEWEST_LINES + index - trial_fixed_count());
}
