/* The rules that show a number to be harmless: a right program has it in hand at this point.
 * Likeness plays no part in them. */
#include "debug/check/meaning.h"

#include "mistakes/judge/likeness.h"

static Interpretation right_state(const Context *context, const Number *number)
{
    return means_if(leads_to(context->state, number), MEANING_STATE);
}

/* No step leads to a pair such as [12,5]. It may be two answers or indices, unless it splits. */
static Interpretation lone_pair(const Context *context, const Number *number)
{
    if (number_height(number) > 1) {
        return RULE_DECLINES;
    }
    const Mention *next = context->after > 0 ? context->mention + 1 : NULL;
    bool splits = next && !is_reduced(number) &&
                  (next->damage ? next->damage->numerals == number_leaf_count(number) + 1
                                : is_attempt_at_split(next->number, number));
    bool is_start = splits && !context->homework && !context_is_reducing(context) &&
                    !context_suggests_part(context, number);
    return is_start ? starts_if(true, number) : (Interpretation){.meaning = MEANING_REMARK};
}

/* Only what follows tells an explosion that is under way from one that went wrong. */
static bool is_under_way(const Context *context, const Number *number, const Number *from)
{
    Number *next = run_next(&puzzle_rules, from);
    bool may_end_unseen = next && is_reduced(next) && !is_reduced(number);
    number_release(next);
    return may_end_unseen || context_has_had(context, MEANING_HALF_STEP) ||
           context_goes_on(context, from) > 0;
}

/* Recursive functions print the parts that they meet, and people say "[1,17] becomes [1,[8,9]]". */
static Interpretation glimpse_from(const Context *context, const Number *number, const Number *from)
{
    Form form = from ? appearance_from(from, number).form : FORM_NONE;
    return form == FORM_HALF_STEP ? means_if(is_under_way(context, number, from), MEANING_HALF_STEP)
                                  : means_if(form == FORM_PART, MEANING_PART);
}

static Interpretation glimpse_of_this_reduction(const Context *context, const Number *number)
{
    return glimpse_from(context, number, context->state);
}

/* An earlier state is no answer to an equals sign, and may begin the same reduction again. */
static Interpretation quotation(const Context *context, const Number *number)
{
    if (!context->start) {
        return RULE_DECLINES;
    }
    Form form = appearance_from(context->start, number).form;
    bool is_earlier_state = context->mention->prefix != PREFIX_EQUALS &&
                            (form == FORM_STATE || leads_to(number, context->start));
    return means_if((form == FORM_PART || is_earlier_state) &&
                        (context_is_reducing(context) || !context_works_on_mention(context)),
                    is_earlier_state || has_operand(context->start, number) ? MEANING_REMARK
                                                                            : MEANING_PART);
}

static Interpretation state_of(const Context *context, const Number *number, ForetoldSum sum)
{
    return starts_if(leads_to(sum.start, number) &&
                         (!context->homework || additions_include(context->homework, sum.start)),
                     sum.start);
}

static Interpretation state_of_foretold_sum(const Context *context, const Number *number)
{
    (void)number;
    return try_foretold_sums(context, state_of);
}

static Interpretation stage_of_magnitude(const Context *context, const Number *number)
{
    return means_if(is_folded_from(number, context->result, 0) ||
                        is_folded_from(number, context_last_operand(context), 0),
                    MEANING_REMARK);
}

static Interpretation addition_to_this_one(const Context *context, const Number *number)
{
    return starts_if(
        operand_reached(number, context->state) && !context_suggests_part(context, number), number);
}

/* It is too small for a state, or the best sum so far, and the reduction goes on after it. */
static Interpretation aside(const Context *context, const Number *number)
{
    const Number *state = context->state;
    bool is_small = !keeps_frame_of(number, state) &&
                    3 * number_leaf_count(number) <= 2 * number_leaf_count(state);
    return means_if((is_small || context_recalls_result(context, number)) &&
                        context_goes_on(context, state) > 0,
                    MEANING_REMARK);
}

static Interpretation in_homework(const Context *context, const Number *number)
{
    if (additions_include(context->homework, number)) {
        return starts_if(true, number);
    }
    Number *start = context_trace_back(context, number);
    return start ? starts_own_if(true, start)
                 : means_if(additions_have_part(context->homework, number), MEANING_OPERAND);
}

static Interpretation glimpse_of(const Context *context, const Number *number, ForetoldSum sum)
{
    return glimpse_from(context, number, has_operand(sum.start, number) ? NULL : sum.start);
}

static Interpretation mistaken_sum(const Context *context, const Number *number, ForetoldSum sum)
{
    return means_if(sum.ground != GROUND_GUESSED && is_reduced(number) &&
                        !context_suggests_part(context, number) &&
                        judge_could_explain(context->judge, sum.start, number),
                    MEANING_STATE);
}

/* To explode a sum once too often gives just what the next addition makes of it. */
static Interpretation glimpse_of_next_reduction(const Context *context, const Number *number)
{
    if (context_points_to_mistake(context) || try_foretold_sums(context, mistaken_sum).meaning) {
        return RULE_DECLINES;
    }
    Number *start = context_next_addition(context);
    Interpretation glimpse = glimpse_from(context, number, start);
    number_release(start);
    return glimpse.meaning ? glimpse : try_foretold_sums(context, glimpse_of);
}

static bool is_half_step_from(const Number *start, const Number *number)
{
    return start && appearance_from(start, number).form == FORM_HALF_STEP;
}

/* Whether the log goes on from `state`, and shows explosions with their pairs still in place. */
static bool has_half_steps_from(const Context *context, const Number *state)
{
    ptrdiff_t offset = 0;
    const Number *other = context_next_sequel(context, state, &offset);
    while (other && leads_to(state, other)) {
        other = context_next_sequel(context, state, &offset);
    }
    if (!other) {
        return context_has_had(context, MEANING_HALF_STEP);
    }
    return is_half_step_from(state, other) && has_carried_rightly(state, other);
}

/* Where starts are not shown, a reduction may be first seen with its values carried, and its pair
 * still in place. Finishing that explosion would look like one that loses both values. */
static Interpretation first_half_step(const Context *context, const Number *number)
{
    const Number *state = context->state;
    bool is_like_state = state && keeps_frame_of(number, state) &&
                         (is_close_to(number, state) || context_goes_on(context, state) > 0);
    Number *finished = is_like_state ? NULL : without_exploding_pair(number);
    if (!finished) {
        return RULE_DECLINES;
    }
    Number *start = context->homework ? context_trace_back(context, finished) : NULL;
    bool is_half_step = context->homework ? is_half_step_from(start, number)
                                          : context_goes_on(context, number) == 0 &&
                                                has_half_steps_from(context, finished);
    number_release(start);
    number_release(finished);
    return means_if(is_half_step, MEANING_HALF_STEP);
}

const MeaningRule rules_of_proof[] = {
    {right_state, ANYWHERE},
    {lone_pair, ANYWHERE},
    {glimpse_of_this_reduction, IN_REDUCTION},
    {quotation, ANYWHERE},
    {state_of_foretold_sum, ANYWHERE},
    {stage_of_magnitude, ANYWHERE},
    {addition_to_this_one, IN_REDUCTION},
    {aside, IN_REDUCTION},
    {in_homework, WITH_HOMEWORK},
    {glimpse_of_next_reduction, ANYWHERE},
    {first_half_step, ANYWHERE},
    {0},
};
