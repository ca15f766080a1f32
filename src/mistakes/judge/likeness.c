#include "mistakes/judge/likeness.h"

#include "mistakes/mistake.h"

/* An explosion touches its own two leaves and two neighbours. */
enum { LEAVES_IN_A_STEP = 4 };

bool is_part_of(const Number *part, const Number *whole)
{
    if (!whole || number_leaf_count(whole) <= number_leaf_count(part)) {
        return whole && number_equal(part, whole);
    }
    return is_part_of(part, number_child(whole, SIDE_LEFT)) ||
           is_part_of(part, number_child(whole, SIDE_RIGHT));
}

static bool keeps_frame_below(const Number *later, const Number *earlier, int depth)
{
    if (depth == puzzle_rules.depth || !number_is_pair(earlier)) {
        return true;
    }
    bool is_kept = number_is_pair(later);
    for (Side side = SIDE_LEFT; is_kept && side <= SIDE_RIGHT; side++) {
        is_kept =
            keeps_frame_below(number_child(later, side), number_child(earlier, side), depth + 1);
    }
    return is_kept;
}

bool keeps_frame_of(const Number *later, const Number *earlier)
{
    return keeps_frame_below(later, earlier, 0);
}

/* The leaves that have the same place and the same value in both. */
static size_t count_shared_leaves(const Number *a, const Number *b)
{
    if (!number_is_pair(a) || !number_is_pair(b)) {
        return number_equal(a, b) ? 1 : 0;
    }
    return count_shared_leaves(number_child(a, SIDE_LEFT), number_child(b, SIDE_LEFT)) +
           count_shared_leaves(number_child(a, SIDE_RIGHT), number_child(b, SIDE_RIGHT));
}

bool is_close_to(const Number *a, const Number *b)
{
    size_t shared = count_shared_leaves(a, b);
    size_t most = number_leaf_count(number_leaf_count(a) > number_leaf_count(b) ? a : b);
    return most - shared <= LEAVES_IN_A_STEP + 1 || 3 * shared >= 2 * most;
}

bool is_reduced(const Number *number)
{
    return !redex_exists(number, &puzzle_rules);
}

bool is_fresh_addition(const Number *number)
{
    bool is_fresh = number_is_pair(number) && !is_reduced(number);
    for (Side side = SIDE_LEFT; is_fresh && side <= SIDE_RIGHT; side++) {
        const Number *operand = number_child(number, side);
        is_fresh = number_is_pair(operand) && is_reduced(operand);
    }
    return is_fresh;
}

Distance distance_between(const Number *from, const Number *to)
{
    if (!keeps_frame_of(to, from)) {
        return (Distance){.reach = REACH_NEVER};
    }
    Run run = run_start(from);
    Distance distance = {.reach = REACH_FOUND};
    while (distance.reach == REACH_FOUND && !number_equal(run.state, to)) {
        if (run_step(&run, &puzzle_rules)) {
            distance.steps++;
        } else {
            distance.reach = run.state ? REACH_NEVER : REACH_UNKNOWN;
        }
    }
    run_free(&run);
    return distance;
}
