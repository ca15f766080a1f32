#include "debug/check/meaning.h"

#include "mistakes/judge/likeness.h"

Interpretation means_if(bool holds, Meaning meaning)
{
    return (Interpretation){.meaning = holds ? meaning : MEANING_NONE};
}

Interpretation starts_if(bool holds, const Number *start)
{
    return holds && start ? (Interpretation){MEANING_START, .origin = number_retain(start)}
                          : RULE_DECLINES;
}

Interpretation starts_own_if(bool holds, Number *start)
{
    Interpretation interpretation = starts_if(holds, start);
    number_release(start);
    return interpretation;
}

Interpretation try_foretold_sums(const Context *context, ForetoldRule *rule)
{
    ForetoldSums sums = foretold_sums(context);
    Interpretation interpretation = RULE_DECLINES;
    for (size_t i = 0; i < sums.count && !interpretation.meaning; i++) {
        interpretation = rule(context, context->mention->number, sums.items[i]);
    }
    foretold_sums_free(&sums);
    return interpretation;
}

/* A plus may also label the state after an addition. */
static Interpretation right_operand(const Context *context, const Number *number)
{
    return means_if(context->mention->prefix == PREFIX_PLUS &&
                        !(is_fresh_addition(number) && context_works_on_mention(context)),
                    MEANING_OPERAND);
}

/* The c of "a + b = c" can be nothing else. The equation may sum up the steps above it. */
static Interpretation result_of_equation(const Context *context, const Number *number)
{
    (void)number;
    if (context->mention->prefix != PREFIX_EQUALS || context_has_plus_after_on_its_line(context)) {
        return RULE_DECLINES;
    }
    ForetoldSum sum = foretold_by_equation(context);
    bool is_equation = sum.start && sum.ground == GROUND_WRITTEN;
    if (is_equation && context->state && leads_to(sum.start, context->state)) {
        number_release(sum.start);
        return (Interpretation){.meaning = MEANING_STATE};
    }
    return starts_own_if(is_equation, sum.start);
}

static const MeaningRule rules_of_signs[] = {
    {right_operand, ANYWHERE},
    {result_of_equation, ANYWHERE},
    {0},
};

/* An answer to an equals sign is a sum. Only if the reduction in hand has had its answer, and could
 * not give this one, may it be that of an addition with no step to take. */
static bool is_unchecked_sum(const Context *context, const Number *number)
{
    const Mention *last = context_at(context, -1);
    bool is_stepless = context->state && last && last->prefix == PREFIX_EQUALS &&
                       !context_shows_bare_sums(context) && !keeps_frame_of(number, context->state);
    return context->mention->prefix == PREFIX_EQUALS && !is_stepless &&
           !context_recalls(context, number);
}

static Interpretation new_work(const Context *context, const Number *number)
{
    if (is_reduced(number)) {
        return (Interpretation){.meaning = is_unchecked_sum(context, number) ? MEANING_UNCLEAR
                                                                             : MEANING_OPERAND};
    }
    return context_goes_on_to_whole(context) ? (Interpretation){.meaning = MEANING_PART}
                                             : starts_if(true, number);
}

static bool may_stand_for(const Damage *damage, const Number *number)
{
    return !damage->is_shortened && 2 * damage->numerals >= number_leaf_count(number);
}

/* Until the homework begins, a program may be running a sample. */
static bool is_sure_to_come(const Context *context, ForetoldSum sum)
{
    if (sum.ground != GROUND_DUE || context_is_reducing(context)) {
        return sum.ground == GROUND_WRITTEN;
    }
    Number *next = context->has_begun_homework ? NULL : context_next_addition(context);
    bool is_next = !next || number_equal(next, sum.start);
    number_release(next);
    return is_next;
}

static Interpretation broken_sum(const Context *context, const Number *number, ForetoldSum sum)
{
    (void)number;
    const Mention *mention = context->mention;
    const Mention *next = context_at(context, 1);
    bool is_missed = !next || (next->prefix != PREFIX_PLUS && !leads_to(sum.start, next->number));
    bool is_due = mention->prefix == PREFIX_EQUALS || (mention->prefix == PREFIX_NONE && is_missed);
    return starts_if(is_due && may_stand_for(mention->damage, sum.start) &&
                         is_sure_to_come(context, sum),
                     sum.start);
}

/* It is a broken state if it stands in the place of one, which the log does not show after all. */
static Interpretation meaning_of_damage(const Context *context)
{
    Interpretation sum = try_foretold_sums(context, broken_sum);
    if (sum.meaning) {
        return sum;
    }
    bool is_state = context_is_reducing(context) &&
                    may_stand_for(context->mention->damage, context->state) &&
                    context_goes_on(context, context->state) != 1;
    return (Interpretation){.meaning = is_state ? MEANING_STATE : MEANING_UNCLEAR};
}

Interpretation meaning_of(const Context *context)
{
    static const MeaningRule *const tables[] = {rules_of_signs, rules_of_proof, rules_of_suspicion};
    const Number *number = context->mention->number;
    if (!number) {
        return meaning_of_damage(context);
    }
    RuleScope scope = (context_is_reducing(context) ? IN_REDUCTION : BETWEEN_REDUCTIONS) |
                      (context->homework ? WITH_HOMEWORK : 0);
    Interpretation read = RULE_DECLINES;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const MeaningRule *rule = tables[i]; rule->apply && !read.meaning; rule++) {
            read = rule->scope & scope ? rule->apply(context, number) : read;
        }
    }
    read = read.meaning ? read : new_work(context, number);
    read.attempt = read.attempt ? read.attempt : number;
    return read;
}
