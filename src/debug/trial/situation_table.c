#include "debug/trial/situation.h"

#define BIT(situation) ((SituationSet)1 << (situation))

#define FIRST_CARRIES                                                                       \
    (BIT(SITUATION_CARRY_LEFT) | BIT(SITUATION_CARRY_RIGHT) | BIT(SITUATION_OFF_LEFT_END) | \
     BIT(SITUATION_OFF_RIGHT_END) | BIT(SITUATION_UPWARDS) | BIT(SITUATION_ONTO_ZERO))

const char *const rule_area_names[AREA_COUNT] = {
    [AREA_PAIRING] = "pairing", [AREA_EXPLODE] = "explode", [AREA_CARRY] = "carry",
    [AREA_SPLIT] = "split",     [AREA_ORDER] = "order",     [AREA_PART_2] = "part-2",
};

/* clang-format off */
const SituationRow situation_rows[SITUATION_COUNT] = {
    [SITUATION_TWO_LINES] = {AREA_PAIRING, "two-lines",
        "Two lines are read and paired, and a magnitude is 3 * left + 2 * right.", 0},
    [SITUATION_LARGEST_SUM] = {AREA_PART_2, "largest-sum",
        "Part 2 is the largest magnitude of a sum of two lines.", 0},
    [SITUATION_DIFFERENT_LINES] = {AREA_PART_2, "different-lines",
        "No line is added to itself.",
        BIT(SITUATION_BOTH_ORDERS)},
    [SITUATION_BOTH_ORDERS] = {AREA_PART_2, "both-orders",
        "Both a + b and b + a are tried.", 0},
    [SITUATION_OPERAND_ORDER] = {AREA_PAIRING, "operand-order",
        "The first line goes on the left, and the second on the right.", 0},
    [SITUATION_NESTED] = {AREA_PAIRING, "nested",
        "Pairs inside pairs are read and weighed.", 0},
    [SITUATION_ZEROS] = {AREA_PAIRING, "zeros",
        "0 is a regular number like any other.", 0},
    [SITUATION_NOT_TOO_SOON] = {AREA_EXPLODE, "not-too-soon",
        "A pair inside only three pairs does not explode.", 0},
    [SITUATION_EVERY_LINE] = {AREA_PAIRING, "every-line",
        "Each line is added to the sum so far.", 0},
    [SITUATION_EVERY_TWO_LINES] = {AREA_PART_2, "every-line",
        "Each line is tried with every other.", 0},
    [SITUATION_NINE_STAYS] = {AREA_SPLIT, "nine-stays",
        "A 9 does not split.", 0},
    [SITUATION_EXPLOSION] = {AREA_EXPLODE, "depth",
        "A pair inside four pairs explodes, and leaves a 0 in its place.",
        FIRST_CARRIES | BIT(SITUATION_ZERO_VALUE)},
    [SITUATION_ZERO_VALUE] = {AREA_EXPLODE, "zero-leaf",
        "A pair explodes even if one of its values is 0.",
        FIRST_CARRIES},
    [SITUATION_CARRY_LEFT] = {AREA_CARRY, "left",
        "An exploding pair's left value is added to the nearest regular number on its left.", 0},
    [SITUATION_CARRY_RIGHT] = {AREA_CARRY, "right",
        "An exploding pair's right value is added to the nearest regular number on its right.", 0},
    [SITUATION_OFF_LEFT_END] = {AREA_CARRY, "off-left-end",
        "A value with no regular number on its left is lost.", 0},
    [SITUATION_OFF_RIGHT_END] = {AREA_CARRY, "off-right-end",
        "A value with no regular number on its right is lost.", 0},
    [SITUATION_ONTO_ZERO] = {AREA_CARRY, "onto-zero",
        "A 0 receives a value like any other regular number.", 0},
    [SITUATION_UPWARDS] = {AREA_CARRY, "upwards",
        "A value leaves the pair around it if the nearest regular number is outside.", 0},
    [SITUATION_FAR_UP] = {AREA_CARRY, "far-up",
        "A value climbs out of as many pairs as it takes to find a regular number.", 0},
    [SITUATION_ONTO_END] = {AREA_CARRY, "onto-end-leaf",
        "The first and the last regular number receive values too.", 0},
    [SITUATION_INTO_PAIR] = {AREA_CARRY, "into-pair",
        "A value goes down into a neighbouring pair, to its nearer leaf.", 0},
    [SITUATION_FAR_DOWN] = {AREA_CARRY, "far-down",
        "A value goes down through any number of pairs, always to the nearer side.", 0},
    [SITUATION_ACROSS_ROOT] = {AREA_CARRY, "across-root",
        "A value crosses the pair that an addition made, from one operand to the other.", 0},
    [SITUATION_SEVERAL_EXPLOSIONS] = {AREA_ORDER, "several-explosions",
        "Explosions go on until no pair is too deep.", 0},
    [SITUATION_LEFTMOST_EXPLOSION] = {AREA_ORDER, "leftmost-explosion",
        "The leftmost pair explodes first, and changes the next before that explodes.", 0},
    [SITUATION_SIBLING_PAIR] = {AREA_EXPLODE, "sibling-pair",
        "A pair explodes when its sibling is a pair too.", 0},
    [SITUATION_INTO_SIBLING] = {AREA_CARRY, "into-sibling-pair",
        "A value that goes into the exploding pair's sibling is added to its nearer leaf.", 0},
    [SITUATION_ZERO_PAIR] = {AREA_EXPLODE, "zero-pair",
        "[0,0] explodes too, and that counts as a step.", 0},
    [SITUATION_LATER_SUM] = {AREA_EXPLODE, "later-sum",
        "A later sum is reduced like the first, with no stale depth, index or parent.", 0},
    [SITUATION_EACH_SUM] = {AREA_ORDER, "each-sum",
        "Each sum is reduced before the next line is added.", 0},
    [SITUATION_SPLIT] = {AREA_SPLIT, "even",
        "A regular number of two digits splits into the pair of its halves.",
        BIT(SITUATION_PAST_NINE)},
    [SITUATION_PAST_NINE] = {AREA_CARRY, "past-nine",
        "A value may make a regular number of two digits, on either side.", 0},
    [SITUATION_TEN] = {AREA_SPLIT, "ten",
        "10 itself splits.", 0},
    [SITUATION_ODD] = {AREA_SPLIT, "odd",
        "The left half is rounded down, and the right half up.", 0},
    [SITUATION_FIRST_LEAF] = {AREA_SPLIT, "first-leaf",
        "The first regular number splits like any other.", 0},
    [SITUATION_LAST_LEAF] = {AREA_SPLIT, "last-leaf",
        "The last regular number splits like any other.", 0},
    [SITUATION_MADE_BY_SPLIT] = {AREA_EXPLODE, "made-by-split",
        "A pair that a split has made explodes if it is inside four pairs.", 0},
    [SITUATION_EXPLOSIONS_FIRST] = {AREA_ORDER, "explosions-first",
        "Every explosion goes before any split.", 0},
    [SITUATION_ONTO_TWO_DIGITS] = {AREA_CARRY, "onto-two-digits",
        "A regular number of two digits receives a value like any other.", 0},
    [SITUATION_TWO_DIGIT_PAIR] = {AREA_EXPLODE, "two-digit-leaves",
        "A pair explodes even if one of its values has two digits.", 0},
    [SITUATION_SEVERAL_SPLITS] = {AREA_ORDER, "several-splits",
        "Splits go on until no regular number is too large.", 0},
    [SITUATION_LEFTMOST_SPLIT] = {AREA_ORDER, "leftmost-split",
        "The leftmost regular number of 10 or more splits first.", 0},
    [SITUATION_LOOKS_AGAIN] = {AREA_ORDER, "looks-again",
        "After each single split, an explosion goes before the next split.", 0},
    [SITUATION_SUBTREE_FIRST] = {AREA_ORDER, "subtree-before-leaf",
        "A split in a pair's left subtree goes before that of its right leaf.", 0},
    [SITUATION_LARGE] = {AREA_SPLIT, "large",
        "19 or more splits, and then so does each half of 10 or more. No probe can tell this from "
        "the carry that makes so much, so check that too.",
        BIT(SITUATION_PAST_NINETEEN)},
    [SITUATION_PAST_NINETEEN] = {AREA_CARRY, "past-nineteen",
        "A value may make a regular number of 20 or more, on either side.", 0},
    [SITUATION_UNTIL_DONE] = {AREA_ORDER, "until-done",
        "A reduction goes on for as many steps as it needs.", 0},
    [SITUATION_REDUCED_SUMS] = {AREA_PART_2, "reduced-sums",
        "Each sum of part 2 is reduced before it is weighed.",
        BIT(SITUATION_OPERANDS_UNCHANGED)},
    [SITUATION_OPERANDS_UNCHANGED] = {AREA_PART_2, "operands-unchanged",
        "Each sum is of two lines as they were read, whatever earlier sums did to them.", 0},
};
/* clang-format on */

SituationSet situations_of_running_sum(void)
{
    return BIT(SITUATION_OPERAND_ORDER) | BIT(SITUATION_EVERY_LINE) | BIT(SITUATION_LATER_SUM) |
           BIT(SITUATION_EACH_SUM);
}

SituationSet situations_of_area(RuleArea area)
{
    SituationSet set = 0;
    for (Situation situation = 0; situation < SITUATION_COUNT; situation++) {
        set |= situation_rows[situation].area == area ? situation_bit(situation) : 0;
    }
    return set;
}

SituationSet situations_examinable(bool has_part_1, bool has_part_2)
{
    SituationSet all = BIT(SITUATION_COUNT) - 1;
    if (has_part_1) {
        return has_part_2 ? all : all & ~situations_of_area(AREA_PART_2);
    }
    /* Without part 1, every probe is of a largest, reduced, sum. */
    SituationSet inseparable = BIT(SITUATION_LARGEST_SUM) | BIT(SITUATION_REDUCED_SUMS);
    return has_part_2 ? all & ~situations_of_running_sum() & ~inseparable : 0;
}
