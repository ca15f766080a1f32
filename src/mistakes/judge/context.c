#include "mistakes/judge/context.h"

#include "mistakes/judge/likeness.h"

/* A recursive program may print every subtree between two states. */
enum { MOST_ASIDES = 128 };

const Mention *context_at(const Context *context, ptrdiff_t offset)
{
    bool is_there = offset >= -(ptrdiff_t)context->before && offset <= (ptrdiff_t)context->after;
    return is_there && context->mention[offset].number ? &context->mention[offset] : NULL;
}

/* The last mention that moved the log on, or else the earliest that is worth a look. */
static const Mention *last_move(const Context *context)
{
    const Mention *earliest =
        context->mention - (context->before < MOST_ASIDES ? context->before : MOST_ASIDES);
    const Mention *mention = context->mention;
    while (mention > earliest && !mention->has_moved) {
        mention--;
    }
    return mention;
}

const Number *context_last_operand(const Context *context)
{
    const Mention *first = last_move(context);
    for (const Mention *mention = context->mention; mention-- > first;) {
        if (mention->meaning == MEANING_OPERAND) {
            return mention->number;
        }
    }
    return NULL;
}

bool context_shows_bare_sums(const Context *context)
{
    const Mention *last = last_move(context);
    return last->meaning == MEANING_START && last->number && is_reduced(last->number);
}

static bool comes_soon(const Context *context, const Number *number)
{
    for (ptrdiff_t offset = 1; offset <= MOST_ASIDES; offset++) {
        const Mention *later = context_at(context, offset);
        if (later && (number_equal(later->number, number) || has_operand(later->number, number))) {
            return true;
        }
    }
    return false;
}

bool context_goes_on(const Context *context, bool may_skip)
{
    Run run = run_start(context->state);
    bool goes_on = false;
    while (!goes_on && run_step(&run, &puzzle_rules)) {
        goes_on = comes_soon(context, run.state);
        if (!may_skip) {
            break;
        }
    }
    run_free(&run);
    return goes_on;
}

bool context_has_plus_after(const Context *context)
{
    return context->after > 0 && context->mention[1].prefix == PREFIX_PLUS;
}

bool context_uses_as_operand(const Context *context)
{
    enum { REACH = 3 }; /* the other operand, a remark, and their sum */
    bool is_used = context_has_plus_after(context);
    for (ptrdiff_t offset = 1; !is_used && offset <= REACH; offset++) {
        const Mention *later = context_at(context, offset);
        is_used = later && has_operand(later->number, context->mention->number);
    }
    return is_used;
}

bool context_works_on_mention(const Context *context)
{
    const Number *number = context->mention->number;
    const Mention *next = context_at(context, 1);
    for (ptrdiff_t offset = 2; next && is_part_of(next->number, number); offset++) {
        next = context_at(context, offset);
    }
    if (!next || is_reduced(number) || !keeps_frame_of(next->number, number) ||
        (context->state && number_equal(next->number, context->state))) {
        return false;
    }
    return is_near_copy(next->number, number) || leads_to(number, next->number) ||
           judge_could_explain(context->judge, number, next->number);
}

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

static WrittenSum sum_ending_at(const Context *context, const Mention *right)
{
    const Mention *earliest = context->mention - context->before;
    const Mention *left = right;
    while (left > earliest && is_added(left)) {
        left--;
    }
    if (is_added(left)) {
        return (WrittenSum){0};
    }
    WrittenSum sum = {.start = start_of_chain(left, right), .right = right};
    sum.is_certain = left->line == left[1].line || (!left->has_moved && !left->prefix);
    const Number *above = left > earliest ? left[-1].number : NULL;
    sum.is_summary = (context->state && leads_to(sum.start, context->state)) ||
                     (above && is_reduced(above) && leads_to(sum.start, above));
    return sum;
}

static bool ends_sum(const Context *context, const Mention *mention)
{
    return is_added(mention) && (mention + 1 == context->mention || !is_added(mention + 1));
}

WrittenSum context_written_sum(const Context *context)
{
    const Mention *first = last_move(context);
    for (const Mention *mention = context->mention; mention-- > first;) {
        if (is_added(mention)) {
            return sum_ending_at(context, mention);
        }
    }
    return (WrittenSum){0};
}

Number *context_listed_sum(const Context *context)
{
    const Number *operands[2] = {NULL, NULL};
    size_t count = 0;
    for (const Mention *mention = last_move(context); mention < context->mention; mention++) {
        const Number *number = mention->has_moved ? NULL : mention->number;
        /* A lone pair before the operands is more likely their indices. */
        if (number && is_reduced(number) &&
            (count > 0 || number_height(number) > 1 || !context->state)) {
            operands[count++ % 2] = number;
        }
    }
    return count == 2 ? start_of_sum(operands[SIDE_LEFT], operands[SIDE_RIGHT]) : NULL;
}

bool context_lists_sums(const Context *context)
{
    bool lists_sums = context_shows_bare_sums(context);
    for (size_t i = 1; !lists_sums && i + 2 <= context->after && i <= MOST_ASIDES; i++) {
        const Mention *first = context->mention + i;
        Number *start = start_of_sum(first[0].number, first[1].number);
        const Number *sum = first[2].number;
        lists_sums = start && !first[1].prefix && !is_reduced(start) && sum && is_reduced(sum) &&
                     leads_to(start, sum);
        number_release(start);
    }
    return lists_sums;
}

/* With no plus to say so, two numbers are added only if that leaves something to reduce. */
static void guess_start(Lines *starts, const Number *left, const Number *right)
{
    Number *start = start_of_sum(left, right);
    if (start && !is_reduced(start)) {
        ARRAY_PUSH(starts, start);
    } else {
        number_release(start);
    }
}

Lines context_implied_starts(const Context *context)
{
    Lines starts = {0};
    const Number *operands[2] = {NULL, NULL};
    const Mention *first = last_move(context);
    for (const Mention *mention = context->mention; mention-- > first;) {
        WrittenSum sum =
            ends_sum(context, mention) ? sum_ending_at(context, mention) : (WrittenSum){0};
        if (sum.start && !sum.is_summary) {
            ARRAY_PUSH(&starts, number_retain(sum.start));
        }
        number_release(sum.start);
        if (sum.is_summary) {
            break;
        }
        if (!operands[SIDE_LEFT] && mention->number && is_reduced(mention->number) &&
            !mention->has_moved) {
            operands[operands[SIDE_RIGHT] ? SIDE_LEFT : SIDE_RIGHT] = mention->number;
        }
    }
    if (context->due) {
        ARRAY_PUSH(&starts, number_retain(context->due));
    }
    guess_start(&starts, operands[SIDE_LEFT], operands[SIDE_RIGHT]);
    guess_start(&starts, context->result, operands[SIDE_RIGHT]);
    if (context->due && context->state && !is_reduced(context->state)) {
        guess_start(&starts, context->state, number_child(context->due, SIDE_RIGHT));
    }
    return starts;
}
