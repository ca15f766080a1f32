/* The rules for a number that nothing shows to be harmless. What a known mistake gives exactly
 * comes first, and then mere likeness to what is due. */
#include "debug/check/meaning.h"

#include "mistakes/judge/likeness.h"

static const Interpretation unclear = {.meaning = MEANING_UNCLEAR};

/* The blame for a step needs a state before it that is sure. A part of a larger number explodes
 * sooner than it would alone, and gains values from outside: only its splits are the same. And the
 * first number of a reduction may be a step that was under way. */
static Interpretation wrong_state(const Context *context, const Number *number)
{
    const Number *state = context->state;
    const Mention *last = context_at(context, -1);
    bool is_split = last && number_equal(last->number, state) &&
                    is_attempt_at_split(number, state) && !context_suggests_part(context, number);
    bool is_whole = context->is_whole || (!may_be_part(number) && is_near_copy(number, state));
    bool may_be_half = context->judge->steps == 0 && !context->homework &&
                       context_has_had(context, MEANING_HALF_STEP);
    return (is_whole || is_split) && !may_be_half
               ? (Interpretation){MEANING_STATE, .attempt = number}
               : unclear;
}

static Interpretation known_mistake(const Context *context, const Number *number)
{
    return context_points_to_mistake(context) ? wrong_state(context, number) : RULE_DECLINES;
}

/* One magnitude is wrong, or the weights are the wrong way round. */
static Interpretation wrong_magnitude(const Context *context, const Number *number)
{
    const Number *whole = context->result;
    if (!whole || !context->is_whole || is_reduced(number) ||
        number_leaf_count(number) >= number_leaf_count(whole) ||
        context_suggests_part(context, number)) {
        return RULE_DECLINES;
    }
    Number *folded = fold_like(whole, number, &puzzle_rules);
    bool is_slip = (is_near_copy(number, folded) && count_changes(number, folded) == 1) ||
                   is_folded_from(number, whole, mistake_named("weights-swapped"));
    number_release(folded);
    return is_slip ? (Interpretation){MEANING_MAGNITUDE, .origin = number_retain(whole)}
                   : RULE_DECLINES;
}

/* A right state comes this far only if its addition is not one of the homework. */
static Interpretation mistake_in(const Context *context, const Number *number, ForetoldSum sum)
{
    if (context_suggests_part(context, number) ||
        (sum.ground != GROUND_DUE && !keeps_frame_of(number, sum.start))) {
        return RULE_DECLINES;
    }
    return starts_if(leads_to(sum.start, number) ||
                         judge_could_explain(context->judge, sum.start, number),
                     sum.start);
}

static Interpretation mistake_in_foretold_sum(const Context *context, const Number *number)
{
    (void)number;
    return try_foretold_sums(context, mistake_in);
}

/* The next line is added before the reduction in hand has ended. */
static Interpretation hasty_addition(const Context *context, const Number *number)
{
    const Number *line =
        context->due ? number_child(context->due, SIDE_RIGHT) : context_last_operand(context);
    ForetoldSum sum = {start_of_sum(context->state, line), GROUND_GUESSED, NULL};
    Interpretation read = sum.start ? mistake_in(context, number, sum) : RULE_DECLINES;
    number_release(sum.start);
    return read;
}

/* A line and itself, or a line and the running sum in the wrong order. */
static Interpretation mistaken_addition(const Context *context, const Number *number)
{
    const Lines *lines = &context->homework->lines;
    Interpretation read = RULE_DECLINES;
    for (size_t i = 0; i < 2 * lines->count && !read.meaning; i++) {
        const Number *line = lines->items[i / 2];
        Number *start = start_of_sum(line, i % 2 == 0 ? line : context->result);
        read = starts_own_if(leads_to(start, number), start);
    }
    return read;
}

/* Whether the number is hardly other than `state`, the next state or the result. */
static bool is_near_reduction_of(const Number *number, const Number *state)
{
    Number *next = run_next(&puzzle_rules, state);
    Number *result = run_reduce(&puzzle_rules, state);
    bool is_near =
        is_near_copy(number, state) || is_near_copy(number, next) || is_near_copy(number, result);
    number_release(next);
    number_release(result);
    return is_near;
}

/* With little left to do, even wrong steps would change little. */
static bool could_be_result(const Context *context, const Number *number)
{
    const Number *result = context->result;
    return is_reduced(number) && keeps_frame_of(number, context->state) &&
           (!result || is_close_to(number, result) || !is_close_to(context->state, result));
}

static bool shares_operand(const Context *context, const Number *number)
{
    return has_operand(context->start, number_child(number, SIDE_LEFT)) ||
           has_operand(context->start, number_child(number, SIDE_RIGHT));
}

/* A log that prints before each step shows a result only as the next left operand. */
static Interpretation addition_to_wrong_result(const Context *context, const Number *number)
{
    const Number *left = number_child(number, SIDE_LEFT);
    if (may_be_part(number) || !keeps_frame_of(left, context->state) ||
        has_operand(context->start, left)) {
        return RULE_DECLINES;
    }
    /* If starts are not shown, the right result has already begun to change. */
    Number *start = start_of_sum(context->result, number_child(number, SIDE_RIGHT));
    bool has_changed_rightly = start && appearance_from(start, left).form;
    number_release(start);
    if (has_changed_rightly) {
        return starts_if(true, number);
    }
    if (is_near_reduction_of(left, context->state) ||
        judge_suspects_giving(context->judge, left, true)) {
        return wrong_state(context, left);
    }
    return means_if(could_be_result(context, left) && !context_recalls(context, left) &&
                        !context->homework,
                    MEANING_UNCLEAR);
}

/* The start of another addition can be much like this one's: in part 2 they share an operand. */
static Interpretation other_addition(const Context *context, const Number *number)
{
    const Number *state = context->state;
    if (!is_fresh_addition(number)) {
        return RULE_DECLINES;
    }
    Number *next = run_next(&puzzle_rules, state);
    bool is_no_step =
        !next || is_reduced(next) || count_changes(number, state) < count_changes(number, next);
    number_release(next);
    return starts_if(!keeps_frame_of(number, state) || !is_close_to(number, state) ||
                         (shares_operand(context, number) && is_no_step),
                     number);
}

/* Whether a number with the state's frame may be the first that is shown of another addition. */
static bool may_be_other_work(const Context *context, const Number *number)
{
    if (!is_reduced(number)) {
        return omissions_allow_break(context->omissions, context->state);
    }
    return shares_operand(context, number) ||
           context_recalls(context, number_child(number, SIDE_LEFT)) ||
           context_recalls(context, number_child(number, SIDE_RIGHT)) ||
           !(could_be_result(context, number) || is_close_to(number, context->state));
}

/* Two sums of part 2 are near copies if they differ only in a small operand. */
static bool may_be_twin_sum(const Context *context, const Number *number)
{
    bool may_have_moved_on = !context->homework && context->omissions->skipped.kinds &&
                             omissions_allow_break(context->omissions, context->state);
    return has_operand(number, context_last_operand(context)) ||
           (may_have_moved_on && !is_reduced(number));
}

static Interpretation attempt_at_state(const Context *context, const Number *number)
{
    const Number *state = context->state;
    bool is_near = is_near_reduction_of(number, state);
    if (!keeps_frame_of(number, state)) {
        bool may_be_stepless_sum = is_reduced(number) && !context->homework;
        return is_near && !may_be_stepless_sum ? wrong_state(context, number)
                                               : means_if(is_near, MEANING_UNCLEAR);
    }
    if (is_near || context->mention->prefix == PREFIX_EQUALS) {
        return may_be_twin_sum(context, number) ? unclear : wrong_state(context, number);
    }
    if (context_lists_as_operand(context) || context_recalls(context, number) ||
        (context_suggests_part(context, number) && context_goes_on_to_whole(context))) {
        return RULE_DECLINES;
    }
    if (context->homework || !may_be_other_work(context, number)) {
        return wrong_state(context, number);
    }
    bool is_close =
        is_close_to(number, state) || (context->result && is_close_to(number, context->result));
    return means_if(is_close || context_goes_on(context, state) > 0, MEANING_UNCLEAR);
}

/* This sign comes so late because a wrong result, too, may stand before a plus. */
static Interpretation left_operand(const Context *context, const Number *number)
{
    return means_if(context->mention->prefix != PREFIX_EQUALS &&
                        (is_reduced(number) ? context_has_plus_after(context)
                                            : context_has_plus_after_on_its_line(context)),
                    MEANING_OPERAND);
}

/* Whether the number stands where a log of sums with none of their steps has the next. */
static bool is_in_place_of_sum(const Context *context, const Number *number)
{
    return is_reduced(number) && !context_suggests_part(context, number) &&
           !context_lists_as_operand(context) &&
           (context_shows_bare_sums(context) || context_lists_sum_at(context, 1));
}

/* Whether a program may be running a test of its own: the first addition is yet to come, or the
 * number follows rightly from another. */
static bool may_be_own_test(const Context *context, const Number *number)
{
    const Mention *last = context_at(context, -1);
    if (last && is_fresh_addition(last->number) && leads_to(last->number, number)) {
        return true;
    }
    Number *next = context_next_addition(context);
    bool is_before = next && (next == context->due || !additions_include(context->homework, next));
    number_release(next);
    return is_before;
}

static bool is_meant_for_due(const Context *context, const Number *number, bool is_near)
{
    if (may_be_part(number) && context_has_had(context, MEANING_PART)) {
        return false;
    }
    bool is_like = is_near || is_reduced(number) || is_close_to(number, context->due);
    return context->has_begun_homework || (is_like && !may_be_own_test(context, number));
}

/* Unlike a near copy, which may owe all its likeness to one large operand. */
static bool is_like_on_each_side(const Number *a, const Number *b)
{
    bool is_like = b && number_is_pair(b);
    for (Side side = SIDE_LEFT; is_like && side <= SIDE_RIGHT; side++) {
        is_like = 2 * count_changes(number_child(a, side), number_child(b, side)) <=
                  number_leaf_count(number_child(b, side)) + 1;
    }
    return is_like;
}

/* The surer it is that the sum comes next, the less like it a wrong try needs to be. */
static Interpretation attempt_at(const Context *context, const Number *number, ForetoldSum sum)
{
    bool is_near = is_near_reduction_of(number, sum.start);
    bool is_answer = sum.ground == GROUND_WRITTEN && context->mention->prefix == PREFIX_EQUALS;
    bool could_be_state = is_near || is_answer || keeps_frame_of(number, sum.start);
    if (!could_be_state || (is_fresh_addition(number) && !is_close_to(number, sum.start))) {
        return RULE_DECLINES;
    }
    if (sum.ground == GROUND_DUE) {
        return starts_if(is_meant_for_due(context, number, is_near), sum.start);
    }
    bool is_in_place = is_in_place_of_sum(context, number);
    if (sum.ground == GROUND_GUESSED) {
        bool is_like = is_in_place || (is_near && is_like_on_each_side(number, sum.start));
        return means_if(is_like && !context->homework, MEANING_UNCLEAR);
    }
    bool is_meant =
        is_near || is_answer || is_in_place || sum.last_written->line == context->mention->line;
    return is_meant ? starts_if(true, sum.start) : means_if(!context->homework, MEANING_UNCLEAR);
}

static Interpretation attempt_at_foretold_sum(const Context *context, const Number *number)
{
    (void)number;
    return try_foretold_sums(context, attempt_at);
}

/* A step past the end, or a new number that happens to be like the last. A sum with no step to take
 * looks like an operand. */
static Interpretation changed_copy(const Context *context, const Number *number)
{
    const Number *operand = context_last_operand(context);
    const Number *result = context->state;
    if (is_fresh_addition(number) || has_operand(number, result) ||
        context_recalls(context, number)) {
        return RULE_DECLINES;
    }
    if (operand) {
        bool is_changed =
            (is_near_copy(number, operand) && is_like_on_each_side(number, operand)) ||
            judge_could_explain(context->judge, operand, number);
        return means_if(is_changed && !context->homework && !context_suggests_part(context, number),
                        MEANING_UNCLEAR);
    }
    if (is_near_copy(number, result)) {
        bool is_sure = (context->judge->is_strict || context->homework) &&
                       !context_suggests_part(context, number);
        return is_sure ? wrong_state(context, number) : unclear;
    }
    return means_if(result && keeps_frame_of(number, result) &&
                        2 * count_changes(number, result) < number_leaf_count(result),
                    MEANING_UNCLEAR);
}

/* No addition of the homework gives it. Taking it for a start has it refused as one, unless it is
 * a test of the program's own. That comes first, and is nothing that an addition could give. */
static Interpretation outside_homework(const Context *context, const Number *number)
{
    const Additions *homework = context->homework;
    int known = 0;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Number *operand = number_child(number, side);
        known += additions_have_line(homework, operand) ||
                 (context->result && number_equal(operand, context->result));
    }
    if (known == 2 || (known == 1 && !may_be_part(number))) {
        return starts_if(true, number);
    }
    bool could_be_state = additions_have_frames(homework, number);
    if (!context->has_begun_homework) {
        bool is_like_due = context->due && keeps_frame_of(number, context->due);
        return means_if(is_fresh_addition(number) ? is_like_due && !may_be_own_test(context, number)
                                                  : is_like_due || could_be_state,
                        MEANING_UNCLEAR);
    }
    bool is_sure = may_be_part(number) ? could_be_state && is_in_place_of_sum(context, number)
                                       : !homework->is_sparse || is_fresh_addition(number);
    return is_sure ? starts_if(true, number) : unclear;
}

const MeaningRule rules_of_suspicion[] = {
    {known_mistake, ANYWHERE},
    {wrong_magnitude, BETWEEN_REDUCTIONS},
    {mistake_in_foretold_sum, ANYWHERE},
    {hasty_addition, IN_REDUCTION},
    {mistaken_addition, WITH_HOMEWORK},

    {addition_to_wrong_result, IN_REDUCTION},
    {other_addition, IN_REDUCTION},
    {attempt_at_state, IN_REDUCTION},
    {left_operand, ANYWHERE},
    {attempt_at_foretold_sum, ANYWHERE},
    {changed_copy, BETWEEN_REDUCTIONS},
    {outside_homework, WITH_HOMEWORK},
    {0},
};
