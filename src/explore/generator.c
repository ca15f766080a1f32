#include "explore/generator.h"

#include "base/memory.h"
#include "core/path.h"

/* In thousandths, how often an element inside 0, 1, 2 and 3 pairs of a real homework is a pair. */
static const uint64_t pair_chance[] = {1000, 879, 704, 499};

static Number *random_leaf(Random *random, const Rules *rules)
{
    return number_leaf((int64_t)random_below(random, (uint64_t)rules->threshold));
}

static Number *random_subtree(Random *random, const Rules *rules, int depth)
{
    /* Under deeper rules the chance stays below a half, so that trees stay small. */
    uint64_t chance = (size_t)depth < COUNT_OF(pair_chance) ? pair_chance[depth] : 400;
    if (depth >= rules->depth || random_below(random, 1000) >= chance) {
        return random_leaf(random, rules);
    }
    Number *left = random_subtree(random, rules, depth + 1);
    Number *right = random_subtree(random, rules, depth + 1);
    return number_pair(left, right);
}

Number *generate_random(Random *random, const Rules *rules)
{
    return random_subtree(random, rules, 0);
}

Number *generate_variation(Random *random, const Rules *rules, const Number *number)
{
    Path path = {0};
    while (number_is_pair(path_follow(number, &path))) {
        path_push(&path, random_below(random, 2) == 0 ? SIDE_LEFT : SIDE_RIGHT);
    }
    return path_replace(number_retain(number), &path, random_leaf(random, rules));
}

static void append_pairings(NumberList *all, const NumberList *lefts, const NumberList *rights)
{
    for (size_t left = 0; left < number_list_count(lefts); left++) {
        for (size_t right = 0; right < number_list_count(rights); right++) {
            Number *pair =
                number_pair(number_list_get(lefts, left), number_list_get(rights, right));
            number_list_append(all, pair);
            number_release(pair);
        }
    }
}

static NumberList *all_subtrees(int size, const Rules *rules, int depth)
{
    NumberList *all = number_list_new();
    if (depth > 0 && size < rules->threshold) {
        Number *leaf = number_leaf(size);
        number_list_append(all, leaf);
        number_release(leaf);
    }
    for (int left_size = 0; depth < rules->depth && left_size < size; left_size++) {
        NumberList *lefts = all_subtrees(left_size, rules, depth + 1);
        NumberList *rights = all_subtrees(size - 1 - left_size, rules, depth + 1);
        append_pairings(all, lefts, rights);
        number_list_free(lefts);
        number_list_free(rights);
    }
    return all;
}

NumberList *generate_all(int size, const Rules *rules)
{
    return all_subtrees(size, rules, 0);
}

Lines lines_at_random(Random *random, size_t count)
{
    Lines lines = {0};
    while (lines.count < count) {
        ARRAY_PUSH(&lines, generate_random(random, &puzzle_rules));
    }
    return lines;
}
