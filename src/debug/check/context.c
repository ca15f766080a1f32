#include "debug/check/context.h"

#include "mistakes/judge/likeness.h"

/* A recursive program may print every subtree between two states. */
enum { MOST_ASIDES = 128 };

const Mention *context_at(const Context *context, ptrdiff_t offset)
{
    bool is_there = offset >= -(ptrdiff_t)context->before && offset <= (ptrdiff_t)context->after;
    return is_there && context->mention[offset].number ? &context->mention[offset] : NULL;
}

bool context_is_reducing(const Context *context)
{
    return context->state && !is_reduced(context->state);
}

Number *context_trace_back(const Context *context, const Number *state)
{
    Number *start = NULL;
    for (size_t i = 0; i < PUZZLE_SAMPLE_COUNT && !start; i++) {
        start = additions_trace_back(&context->samples[i], state);
    }
    return start ? start : additions_trace_back(context->homework, state);
}

static const Mention *earliest_recent(const Context *context)
{
    return context->mention - (context->before < MOST_ASIDES ? context->before : MOST_ASIDES);
}

const Mention *context_last_move(const Context *context)
{
    const Mention *earliest = earliest_recent(context);
    const Mention *mention = context->mention;
    while (mention > earliest && !mention->has_moved) {
        mention--;
    }
    return mention;
}

/* The last mention from `first` on that had that meaning, or NULL. */
static const Mention *last_with(const Context *context, const Mention *first, Meaning meaning)
{
    for (const Mention *mention = context->mention; mention > first; mention--) {
        if (mention[-1].meaning == meaning) {
            return mention - 1;
        }
    }
    return NULL;
}

const Number *context_last_operand(const Context *context)
{
    const Mention *operand = last_with(context, context_last_move(context), MEANING_OPERAND);
    return operand ? operand->number : NULL;
}

bool context_has_had(const Context *context, Meaning meaning)
{
    return last_with(context, earliest_recent(context), meaning) != NULL;
}

bool context_suggests_part(const Context *context, const Number *number)
{
    return may_be_part(number) &&
           (context_has_had(context, MEANING_PART) || context_has_had(context, MEANING_UNCLEAR));
}

bool context_shows_bare_sums(const Context *context)
{
    const Mention *last = context_last_move(context);
    return last->meaning == MEANING_START && last->number && is_reduced(last->number);
}

bool context_points_to_mistake(const Context *context)
{
    const Number *number = context->mention->number;
    return context->state && !context_shows_bare_sums(context) &&
           !context_suggests_part(context, number) &&
           judge_suspects_giving(context->judge, number, true);
}

bool context_recalls_result(const Context *context, const Number *number)
{
    HashSearch search = hash_index_search(context->earlier_results, number_hash(number));
    size_t position = 0;
    return hash_search_next(&search, &position);
}

static bool shows_operand(const Mention *mention, const Number *operand)
{
    if (mention->meaning == MEANING_OPERAND) {
        return number_equal(mention->number, operand);
    }
    return mention->meaning == MEANING_START && mention->number &&
           is_fresh_addition(mention->number) && has_operand(mention->number, operand);
}

bool context_recalls(const Context *context, const Number *number)
{
    const Mention *mention = earliest_recent(context);
    while (mention < context->mention && !shows_operand(mention, number)) {
        mention++;
    }
    return mention < context->mention || context_recalls_result(context, number);
}

static bool has_plus_after(const Context *context, const Mention *mention)
{
    return mention < context->mention + context->after && mention[1].prefix == PREFIX_PLUS;
}

bool context_has_plus_after(const Context *context)
{
    return has_plus_after(context, context->mention);
}

static bool has_plus_after_on_its_line(const Context *context, const Mention *mention)
{
    return has_plus_after(context, mention) && mention[1].line == mention->line;
}

bool context_has_plus_after_on_its_line(const Context *context)
{
    return has_plus_after_on_its_line(context, context->mention);
}

/* Whether the mention is a repeat, or an operand beside its plus that is no state. */
static bool says_nothing_of(const Context *context, const Mention *mention, const Number *from)
{
    const Number *own = context->mention->number;
    const Number *number = mention->number;
    if (!number || number_equal(number, from) || (own && number_equal(number, own))) {
        return true;
    }
    return (mention->prefix == PREFIX_PLUS || has_plus_after_on_its_line(context, mention)) &&
           !leads_to(from, number);
}

const Number *context_next_sequel(const Context *context, const Number *from, ptrdiff_t *offset)
{
    while ((size_t)++ * offset <= context->after) {
        const Number *number = context->mention[*offset].number;
        if (says_nothing_of(context, context->mention + *offset, from)) {
            continue;
        }
        if (keeps_frame_of(number, from) &&
            (!is_fresh_addition(number) || is_close_to(number, from) ||
             appearance_from(from, number).form)) {
            return number;
        }
        if (!may_be_part(number)) {
            return operand_reached(number, from);
        }
    }
    return NULL;
}

/* Half steps prove nothing if a wrong state follows them, for it shows that they were whole. If
 * none follows, they may be explosions that lost a value, unless their pairs are still there. */
size_t context_goes_on(const Context *context, const Number *from)
{
    size_t steps = 0;
    ptrdiff_t offset = 0;
    const Number *half_step = NULL;
    for (const Number *number; (number = context_next_sequel(context, from, &offset));) {
        Appearance appearance = appearance_from(from, number);
        steps = steps > 0 ? steps : appearance.steps;
        if (appearance.form != FORM_HALF_STEP) {
            return appearance.form == FORM_STATE ? steps : 0;
        }
        half_step = number;
    }
    return half_step && has_carried_rightly(from, half_step) ? steps : 0;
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

bool context_goes_on_to_whole(const Context *context)
{
    enum { REACH = 8 }; /* both sides at each level */
    const Number *part = context->mention->number;
    for (ptrdiff_t offset = 1; may_be_part(part) && offset <= REACH; offset++) {
        const Mention *later = context_at(context, offset);
        if (later && !number_equal(part, later->number) && is_part_of(part, later->number)) {
            return true;
        }
    }
    return false;
}

bool context_lists_sum_at(const Context *context, ptrdiff_t offset)
{
    const Mention *left = context_at(context, offset);
    const Mention *right = context_at(context, offset + 1);
    const Mention *sum = context_at(context, offset + 2);
    if (!left || !right || !sum || !is_reduced(left->number) || !is_reduced(right->number)) {
        return false;
    }
    Number *start = start_of_sum(left->number, right->number);
    bool is_sum = leads_to(start, sum->number);
    number_release(start);
    return is_sum;
}

bool context_lists_as_operand(const Context *context)
{
    const Mention *next = context_at(context, 1);
    bool is_added_next =
        next && is_fresh_addition(next->number) &&
        number_equal(number_child(next->number, SIDE_RIGHT), context->mention->number);
    return is_added_next || context_has_plus_after(context) || context_lists_sum_at(context, 0) ||
           context_lists_sum_at(context, -1);
}

Number *context_next_addition(const Context *context)
{
    Number *start = NULL;
    for (size_t offset = 1; context->homework && !start && offset <= context->after; offset++) {
        const Mention *later = context->mention + offset;
        /* A sum that has had a step to take is as high as a reduced number can be. */
        if (later->number && number_height(later->number) >= puzzle_rules.depth &&
            !has_plus_after_on_its_line(context, later)) {
            start = context_trace_back(context, later->number);
        }
    }
    return start;
}
