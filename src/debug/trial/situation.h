/* The situations that the right work on a homework can meet, and that a solver can get wrong.
 * Nothing here models a bug: a solver breaks a rule where it fails on input that needs it. */
#ifndef DEBUG_TRIAL_SITUATION_H
#define DEBUG_TRIAL_SITUATION_H

#include "core/lines.h"
#include "debug/trial/place.h"

/* In the order of the checklist. */
typedef enum {
    AREA_PAIRING,
    AREA_EXPLODE,
    AREA_CARRY,
    AREA_SPLIT,
    AREA_ORDER,
    AREA_PART_2,
    AREA_COUNT
} RuleArea;

extern const char *const rule_area_names[AREA_COUNT];

/* In the order of examination: each can be met without any of those after it. */
typedef enum {
    SITUATION_TWO_LINES,
    SITUATION_LARGEST_SUM,
    SITUATION_DIFFERENT_LINES,
    SITUATION_BOTH_ORDERS,
    SITUATION_OPERAND_ORDER,
    SITUATION_NESTED,
    SITUATION_ZEROS,
    SITUATION_NOT_TOO_SOON,
    SITUATION_EVERY_LINE,
    SITUATION_EVERY_TWO_LINES,
    SITUATION_NINE_STAYS,
    SITUATION_EXPLOSION,
    SITUATION_ZERO_VALUE,
    SITUATION_CARRY_LEFT,
    SITUATION_CARRY_RIGHT,
    SITUATION_OFF_LEFT_END,
    SITUATION_OFF_RIGHT_END,
    SITUATION_ONTO_ZERO,
    SITUATION_UPWARDS,
    SITUATION_FAR_UP,
    SITUATION_ONTO_END,
    SITUATION_INTO_PAIR,
    SITUATION_FAR_DOWN,
    SITUATION_ACROSS_ROOT,
    SITUATION_SEVERAL_EXPLOSIONS,
    SITUATION_LEFTMOST_EXPLOSION,
    SITUATION_SIBLING_PAIR,
    SITUATION_INTO_SIBLING,
    SITUATION_ZERO_PAIR,
    SITUATION_LATER_SUM,
    SITUATION_EACH_SUM,
    SITUATION_SPLIT,
    SITUATION_PAST_NINE,
    SITUATION_TEN,
    SITUATION_ODD,
    SITUATION_FIRST_LEAF,
    SITUATION_LAST_LEAF,
    SITUATION_MADE_BY_SPLIT,
    SITUATION_EXPLOSIONS_FIRST,
    SITUATION_ONTO_TWO_DIGITS,
    SITUATION_TWO_DIGIT_PAIR,
    SITUATION_SEVERAL_SPLITS,
    SITUATION_LEFTMOST_SPLIT,
    SITUATION_LOOKS_AGAIN,
    SITUATION_SUBTREE_FIRST,
    SITUATION_LARGE,
    SITUATION_PAST_NINETEEN,
    SITUATION_UNTIL_DONE,
    SITUATION_REDUCED_SUMS,
    SITUATION_OPERANDS_UNCHANGED,
    SITUATION_COUNT
} Situation;

typedef uint64_t SituationSet;

static inline SituationSet situation_bit(Situation situation)
{
    return (SituationSet)1 << situation;
}

typedef struct {
    RuleArea area;
    const char *name;
    const char *rule; /* a sentence */
    /* Later situations that it is seldom or never met without. A probe that fails may be their
     * fault. */
    SituationSet companions;
} SituationRow;

extern const SituationRow situation_rows[SITUATION_COUNT];

SituationSet situations_of_area(RuleArea area);

/* Those that only the running sum of part 1 can meet. */
SituationSet situations_of_running_sum(void);

/* Those that the answers to these parts can tell anything about. */
SituationSet situations_examinable(bool has_part_1, bool has_part_2);

/* What the work on one part of a homework meets. Each set includes the next. */
typedef struct {
    SituationSet touched;  /* in any addition, even by a 0: enough for a crash */
    SituationSet met;      /* on the way to this part's answer: enough for a wrong one */
    SituationSet shown[2]; /* and a slip would change the answer; by the Side that it is on */
} Meetings;

/* On either side. */
static inline SituationSet meetings_shown(const Meetings *meetings)
{
    return meetings->shown[SIDE_LEFT] | meetings->shown[SIDE_RIGHT];
}

/* Of one part alone. Without `weighs_rivals`, which is slow, few choices of order are shown. */
Meetings situations_met(const Lines *lines, int part, bool weighs_rivals);

/* Of a solver that does both. Each part is then touched by all that the other touches. */
void situations_meet(const Lines *lines, Meetings parts[PART_COUNT]);

/* The unreduced sums that the right work on a part makes, in order. Ctrl-C may cut it short. */
Lines additions_of_part(const Lines *lines, int part);

/* Where the work on `part` comes upon a situation: the unreduced sum, and how many steps come
 * first. For a situation that is of no step, it is the sum that gives the answer, and -1. */
Number *situation_locate(const Lines *lines, int part, Situation situation, int *steps_before);

#endif
