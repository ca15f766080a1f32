#include "debug/check/foretold.h"

#include "mistakes/judge/likeness.h"

static bool is_added(const Mention *mention)
{
    return mention->prefix == PREFIX_PLUS && !mention->has_moved;
}

/* In a + b + c, the left operand is a sum that is not shown. */
static Number *start_of_chain(const Mention *first, const Mention *last)
{
    Number *start = start_of_sum(first[0].number, first[1].number);
    for (const Mention *next = first + 2; start && next <= last; next++) {
        Number *sum = run_reduce(&puzzle_rules, start);
        number_release(start);
        start = start_of_sum(sum, next->number);
        number_release(sum);
    }
    return start;
}

static const Mention *first_operand(const Context *context, const Mention *last)
{
    const Mention *first = last;
    while (first > context->mention - context->before && is_added(first)) {
        first--;
    }
    return first;
}

/* If only "+ b" is written, what came before it may be a state, or the last line of the input. */
static ForetoldSum sum_ending_at(const Context *context, const Mention *last)
{
    const Mention *first = first_operand(context, last);
    if (first == last || is_added(first)) {
        return (ForetoldSum){0};
    }
    const Mention *above = context_at(context, first - 1 - context->mention);
    bool ends_list = above && above->meaning == MEANING_OPERAND && !above->prefix;
    bool is_written =
        first->line == first[1].line || (!first->has_moved && !first->prefix && !ends_list);
    return (ForetoldSum){start_of_chain(first, last), is_written ? GROUND_WRITTEN : GROUND_GUESSED,
                         last};
}

ForetoldSum foretold_by_equation(const Context *context)
{
    return context->before > 0 ? sum_ending_at(context, context->mention - 1) : (ForetoldSum){0};
}

/* Whether the sum only tells what the lines above it have worked out. */
static bool is_summary(const Context *context, ForetoldSum sum)
{
    const Mention *above =
        context_at(context, first_operand(context, sum.last_written) - 1 - context->mention);
    return (context->state && leads_to(sum.start, context->state)) ||
           (above && is_reduced(above->number) && leads_to(sum.start, above->number));
}

/* Returns the first mention that may belong to a sum which is yet to come. */
static const Mention *add_written_sums(const Context *context, ForetoldSums *sums)
{
    const Mention *first = context_last_move(context);
    for (const Mention *next = context->mention; next > first; next--) {
        bool is_in_chain = next < context->mention && is_added(next);
        ForetoldSum sum = is_in_chain ? (ForetoldSum){0} : sum_ending_at(context, next - 1);
        if (sum.start && is_summary(context, sum)) {
            number_release(sum.start);
            return next;
        }
        if (sum.start) {
            ARRAY_PUSH(sums, sum);
        }
    }
    return first;
}

/* With no sign to say so, two numbers are added only if that leaves something to reduce. */
static void guess(const Context *context, ForetoldSums *sums, const Number *a, const Number *b)
{
    Number *start = start_of_sum(a, b);
    if (start && (!is_reduced(start) || context->mention->prefix == PREFIX_EQUALS)) {
        ARRAY_PUSH(sums, ((ForetoldSum){start, GROUND_GUESSED, NULL}));
    } else {
        number_release(start);
    }
}

ForetoldSums foretold_sums(const Context *context)
{
    ForetoldSums sums = {0};
    const Mention *first = add_written_sums(context, &sums);
    if (context->due) {
        ARRAY_PUSH(&sums, ((ForetoldSum){number_retain(context->due), GROUND_DUE, NULL}));
    }
    const Number *last = NULL;
    const Number *last_but_one = NULL;
    for (const Mention *mention = first; mention < context->mention; mention++) {
        if (mention->number && is_reduced(mention->number) && !mention->has_moved) {
            last_but_one = last;
            last = mention->number;
        }
    }
    guess(context, &sums, last_but_one, last);
    guess(context, &sums, context->result, last);
    const Number *operand = context_last_operand(context);
    guess(context, &sums, context->result, operand == last ? NULL : operand);
    return sums;
}

void foretold_sums_free(ForetoldSums *sums)
{
    for (size_t i = 0; i < sums->count; i++) {
        number_release(sums->items[i].start);
    }
    free(sums->items);
}
