#include "teach/generator.h"

#include "base/memory.h"

/* In thousandths, how often an element inside 0, 1, 2 and 3 pairs of a real homework is a pair. */
static const uint64_t pair_chance[] = {1000, 879, 704, 499};

static Number *random_subtree(Random *random, const Rules *rules, int depth)
{
    /* Under deeper rules the chance stays below a half, so that trees stay small. */
    uint64_t chance = (size_t)depth < COUNT_OF(pair_chance) ? pair_chance[depth] : 400;
    if (depth >= rules->depth || random_below(random, 1000) >= chance) {
        return number_leaf((int64_t)random_below(random, (uint64_t)rules->threshold));
    }
    Number *left = random_subtree(random, rules, depth + 1);
    Number *right = random_subtree(random, rules, depth + 1);
    return number_pair(left, right);
}

Number *generate_random(Random *random, const Rules *rules)
{
    return random_subtree(random, rules, 0);
}
