/* The rules come first, each a function that may decline, and the table that orders them last. */
#include "mistakes/judge/meaning.h"

#include "mistakes/judge/likeness.h"

#include <assert.h>

static const Interpretation declined = {.meaning = MEANING_NONE};

static Interpretation when(bool holds, Meaning meaning)
{
    return (Interpretation){.meaning = holds ? meaning : MEANING_NONE};
}

static Interpretation starts_at(bool holds, const Number *start)
{
    return holds ? (Interpretation){.meaning = MEANING_START, .origin = number_retain(start)}
                 : declined;
}

/* The same for a start that is given away, and may be NULL. */
static Interpretation starts_at_own(bool holds, Number *start)
{
    Interpretation interpretation = starts_at(holds && start, start);
    number_release(start);
    return interpretation;
}

static bool is_reducing(const Context *context)
{
    return context->state && !is_reduced(context->state);
}

/* Text that is no number. */

static bool may_stand_for(const Damage *damage, const Number *number)
{
    return number && !damage->is_shortened && 2 * damage->numerals >= number_leaf_count(number);
}

static bool is_homework_state(const Context *context, const Mention *mention)
{
    Number *start = mention ? additions_trace_back(context->homework, mention->number) : NULL;
    number_release(start);
    return start != NULL;
}

/* The first state or the result of an addition that is written out, or that part 1 has come to. */
static Interpretation broken_sum(const Context *context, const Number *number)
{
    (void)number;
    const Mention *mention = context->mention;
    const Mention *next = context_at(context, 1);
    WrittenSum sum = context_written_sum(context);
    const Number *start = sum.is_certain && !sum.is_summary ? sum.start : NULL;
    if (!start && context->due && !is_reducing(context) &&
        (context->has_begun_homework || !is_homework_state(context, next))) {
        start = context->due;
    }
    bool is_missed = !next || (next->prefix != PREFIX_PLUS && !leads_to(start, next->number));
    bool is_due = mention->prefix == PREFIX_EQUALS || (mention->prefix == PREFIX_NONE && is_missed);
    Interpretation interpretation =
        starts_at(is_due && may_stand_for(mention->damage, start), start);
    number_release(sum.start);
    return interpretation;
}

static Interpretation broken_state(const Context *context, const Number *number)
{
    (void)number;
    return when(is_reducing(context) && may_stand_for(context->mention->damage, context->state) &&
                    !context_goes_on(context, false),
                MEANING_STATE);
}

static Interpretation unreadable_text(const Context *context, const Number *number)
{
    (void)context;
    return when(!number, MEANING_UNREADABLE);
}

/* What signs say, and what is simply right. */

static bool begins_new_work(const Context *context, const Number *number)
{
    return is_fresh_addition(number) && context_works_on_mention(context);
}

static bool has_plus_after_on_its_line(const Context *context)
{
    return context_has_plus_after(context) && context->mention[1].line == context->mention->line;
}

static Interpretation right_operand(const Context *context, const Number *number)
{
    /* A plus may also label the state after an addition. */
    return when(context->mention->prefix == PREFIX_PLUS && !begins_new_work(context, number),
                MEANING_OPERAND);
}

/* The c of "a + b = c" can be nothing else. The equation may sum up the steps above it. */
static Interpretation result_of_equation(const Context *context, const Number *number)
{
    (void)number;
    if (context->mention->prefix != PREFIX_EQUALS) {
        return declined;
    }
    WrittenSum sum = context_written_sum(context);
    bool is_its_result = sum.start && sum.is_certain && sum.right + 1 == context->mention &&
                         !has_plus_after_on_its_line(context);
    if (is_its_result && context->state && leads_to(sum.start, context->state)) {
        number_release(sum.start);
        return when(true, MEANING_STATE);
    }
    return starts_at_own(is_its_result, sum.start);
}

static Interpretation right_state(const Context *context, const Number *number)
{
    return when(leads_to(context->state, number), MEANING_STATE);
}

typedef bool Follows(const Context *context, const Number *start, const Number *number);

static Interpretation first_implied_start(const Context *context, const Number *number,
                                          Follows *follows)
{
    Lines starts = context_implied_starts(context);
    Interpretation interpretation = declined;
    for (size_t i = 0; i < starts.count && !interpretation.meaning; i++) {
        interpretation = starts_at(follows(context, starts.items[i], number), starts.items[i]);
    }
    lines_free(&starts);
    return interpretation;
}

static bool follows_rightly(const Context *context, const Number *start, const Number *number)
{
    (void)context;
    return leads_to(start, number);
}

static Interpretation right_state_of_implied_sum(const Context *context, const Number *number)
{
    return first_implied_start(context, number, follows_rightly);
}

/* Remarks. */

/* People and programs name operands, say "[1,17] becomes [1,[8,9]]", and recall earlier states. */
static Interpretation quotation(const Context *context, const Number *number)
{
    bool is_quoted =
        context->state && (is_met_from(context->start, number) || leads_to(number, context->start));
    return when(is_quoted && (is_reducing(context) || !context_works_on_mention(context)),
                MEANING_REMARK);
}

static Interpretation quotation_in_task(const Context *context, const Number *number)
{
    return when(is_met_from(context->start, number) || is_met_from(context->state, number),
                MEANING_REMARK);
}

/* A lone pair such as [12,5] may be two answers or two indices, unless one side of it splits. */
static Interpretation small_start(const Context *context, const Number *number)
{
    if (context->after == 0 || is_reduced(number) || number_height(number) > 1) {
        return declined;
    }
    const Mention *next = context->mention + 1;
    if (!next->number || number_height(next->number) <= number_height(number)) {
        return starts_at(next->damage && next->damage->numerals == number_leaf_count(number) + 1,
                         number);
    }
    bool keeps_a_side = number_is_pair(number) && number_height(next->number) == 2 &&
                        (has_operand(next->number, number_child(number, SIDE_LEFT)) ||
                         has_operand(next->number, number_child(number, SIDE_RIGHT)));
    return starts_at(keeps_a_side || leads_to(number, next->number), number);
}

/* No step leads to a pair of two regular numbers, and many other things look like one. */
static Interpretation small_pair(const Context *context, const Number *number)
{
    (void)context;
    return when(number_height(number) <= 1, MEANING_REMARK);
}

/* Right, or with one wrong magnitude, or with the weights the wrong way round. */
static Interpretation folding_of(const Context *context, const Number *number, const Number *whole)
{
    Number *folded = whole ? fold_like(whole, number, &puzzle_rules) : NULL;
    if (!folded || number_leaf_count(number) == number_leaf_count(whole)) {
        number_release(folded);
        return declined;
    }
    bool is_slip = !is_reducing(context) && !is_reduced(number) &&
                   ((count_changes(number, folded) == 1 && is_near_copy(number, folded) &&
                     !judge_suspects_giving(context->judge, number, false)) ||
                    is_folded_from(number, whole, mistake_named("weights-swapped")));
    bool is_stage = is_slip || number_equal(number, folded);
    number_release(folded);
    return is_stage ? (Interpretation){.meaning = MEANING_MAGNITUDE, .origin = number_retain(whole)}
                    : declined;
}

static Interpretation stage_of_magnitude(const Context *context, const Number *number)
{
    Interpretation of_operand = folding_of(context, number, context_last_operand(context));
    return of_operand.meaning ? of_operand : folding_of(context, number, context->result);
}

/* What interrupts a reduction. */

/* Only the whole step tells an explosion that is under way from one that went wrong. */
static Interpretation half_a_step(const Context *context, const Number *number)
{
    Number *next = run_next(&puzzle_rules, context->state);
    bool is_half = next && is_blend_of(number, context->state, next);
    bool may_end_unseen = is_half && is_reduced(next) && !is_reduced(number);
    number_release(next);
    if (!is_half) {
        return declined;
    }
    return when(true,
                may_end_unseen || context_goes_on(context, false) ? MEANING_REMARK : MEANING_STATE);
}

static Interpretation addition_to_this_one(const Context *context, const Number *number)
{
    return starts_at(has_operand(number, context->result) || has_operand(number, context->state),
                     number);
}

static Interpretation known_mistake(const Context *context, const Number *number)
{
    return when(context->state && judge_suspects_giving(context->judge, number, true),
                MEANING_STATE);
}

/* Something unlike the state, which the reduction passes by. */
static Interpretation aside(const Context *context, const Number *number)
{
    const Number *state = context->state;
    bool keeps_frame = keeps_frame_of(number, state);
    bool is_small = !keeps_frame && 3 * number_leaf_count(number) <= 2 * number_leaf_count(state);
    bool is_unlike = is_small || !is_close_to(number, state);
    return when(is_unlike && !begins_new_work(context, number) &&
                    context_goes_on(context, is_small),
                MEANING_REMARK);
}

/* A log that prints before each step shows a result only as the next left operand. */
static Interpretation addition_to_wrong_result(const Context *context, const Number *number)
{
    const Number *left = number_child(number, SIDE_LEFT);
    bool is_result = keeps_frame_of(left, context->state) && !has_operand(context->start, left) &&
                     (is_near_copy(left, context->result) || is_near_copy(left, context->state) ||
                      judge_suspects_giving(context->judge, left, true));
    return is_result ? (Interpretation){.meaning = MEANING_STATE, .attempt = left} : declined;
}

static bool shares_operand(const Context *context, const Number *number)
{
    return has_operand(context->start, number_child(number, SIDE_LEFT)) ||
           has_operand(context->start, number_child(number, SIDE_RIGHT));
}

/* The start of another addition can be much like this one's: in part 2 they share an operand. */
static Interpretation other_addition(const Context *context, const Number *number)
{
    const Number *state = context->state;
    if (!is_fresh_addition(number)) {
        return declined;
    }
    Number *next = run_next(&puzzle_rules, state);
    bool is_no_step =
        !next || is_reduced(next) || count_changes(number, state) < count_changes(number, next);
    number_release(next);

    return starts_at(!keeps_frame_of(number, state) || !is_close_to(number, state) ||
                         (shares_operand(context, number) && is_no_step),
                     number);
}

static Interpretation wrong_state(const Context *context, const Number *number)
{
    const Number *state = context->state;
    const Number *result = context->result;
    bool keeps_frame = keeps_frame_of(number, state);
    bool may_be_sum = !keeps_frame && is_reduced(number); /* of an addition with no step to take */
    if (may_be_sum && context_uses_as_operand(context)) {
        return declined;
    }
    Meaning meaning = may_be_sum && !context->homework ? MEANING_UNCLEAR : MEANING_STATE;
    if (is_close_to(number, state) || (result && is_close_to(number, result))) {
        return when(true, meaning);
    }
    /* With little left to do, even wrong steps would change little. */
    bool has_far_to_go = !result || !is_close_to(state, result);
    return when(has_far_to_go &&
                    (keeps_frame || (is_reduced(number) && !shares_operand(context, number))),
                meaning);
}

/* What comes between reductions. */

static Interpretation right_state_of_homework(const Context *context, const Number *number)
{
    if (!context->homework || additions_include(context->homework, number)) {
        return starts_at(context->homework, number);
    }
    /* The search may go through all of part 2, so spare it what is plainly a slip. */
    Number *next = is_reducing(context) ? run_next(&puzzle_rules, context->state) : NULL;
    bool is_slip = is_near_copy(number, next);
    number_release(next);
    if (is_slip) {
        return declined;
    }
    Number *start = NULL;
    for (size_t i = 0; i < context->sample_count && !start; i++) {
        start = additions_trace_back(&context->samples[i], number);
    }
    return starts_at_own(true, start ? start : additions_trace_back(context->homework, number));
}

static Interpretation left_operand(const Context *context, const Number *number)
{
    return when(context_has_plus_after(context) && context->mention->prefix != PREFIX_EQUALS &&
                    (has_plus_after_on_its_line(context) || is_reduced(number)),
                MEANING_OPERAND);
}

static bool follows_by_mistake(const Context *context, const Number *start, const Number *number)
{
    return (start == context->due || keeps_frame_of(number, start)) &&
           judge_could_explain(context->judge, start, number);
}

static Interpretation mistake_in_implied_sum(const Context *context, const Number *number)
{
    return first_implied_start(context, number, follows_by_mistake);
}

/* A program that explodes too soon goes on with a number that is reduced. */
static Interpretation mistake_on_operand(const Context *context, const Number *number)
{
    const Number *operand = context_last_operand(context);
    return starts_at(operand && !context->homework &&
                         judge_could_explain(context->judge, operand, number),
                     operand);
}

/* After "a + b", the number may also belong to other work, or `a` may not be the operand. */
static Interpretation attempt_at_written_sum(const Context *context, const Number *number)
{
    WrittenSum sum = context_written_sum(context);
    bool is_result = context->mention->prefix == PREFIX_EQUALS;
    if (!sum.start || sum.is_summary || (!is_result && !keeps_frame_of(number, sum.start)) ||
        (is_fresh_addition(number) && !is_close_to(number, sum.start))) {
        number_release(sum.start);
        return declined;
    }
    Number *result = run_reduce(&puzzle_rules, sum.start);
    bool is_near = is_near_copy(number, sum.start) || is_near_copy(number, result);
    number_release(result);
    bool is_meant = is_result || !is_reduced(number) || context_shows_bare_sums(context) ||
                    sum.right->line == context->mention->line;
    Interpretation interpretation =
        starts_at_own(is_near || (sum.is_certain && is_meant), sum.start);
    return interpretation.meaning ? interpretation : when(!context->homework, MEANING_UNCLEAR);
}

/* With a homework, every state belongs to one of its additions. */

static Interpretation part_of_homework(const Context *context, const Number *number)
{
    return when(additions_have_part(context->homework, number), MEANING_REMARK);
}

/* A line and itself, or a line and the running sum in the wrong order. */
static Interpretation state_of_mistaken_addition(const Context *context, const Number *number)
{
    const Lines *lines = &context->homework->lines;
    Interpretation interpretation = declined;
    for (size_t i = 0; i < 2 * lines->count && !interpretation.meaning; i++) {
        const Number *line = lines->items[i / 2];
        Number *start = start_of_sum(line, i % 2 == 0 ? line : context->result);
        interpretation = starts_at_own(leads_to(start, number), start);
    }
    return interpretation;
}

static Interpretation addition_of_known_operands(const Context *context, const Number *number)
{
    int known = 0;
    for (Side side = SIDE_LEFT; side <= SIDE_RIGHT; side++) {
        const Number *operand = number_child(number, side);
        known += additions_have_line(context->homework, operand) ||
                 (context->result && number_equal(operand, context->result));
    }
    bool is_like_due = context->due && is_close_to(number, context->due);
    return starts_at(known == 2 || ((known == 1 || is_fresh_addition(number)) && !is_like_due),
                     number);
}

/* Until the homework begins, a program may be running tests of its own. */
static Interpretation attempt_at_due_addition(const Context *context, const Number *number)
{
    const Number *due = context->due;
    bool is_like_due =
        due && keeps_frame_of(number, due) && (is_reduced(number) || is_close_to(number, due));
    return starts_at(due && (context->has_begun_homework || is_like_due), due);
}

/* No addition gives it. Taking it for a start has it refused as one. */
static Interpretation number_outside_homework(const Context *context, const Number *number)
{
    if (!context->has_begun_homework) {
        return declined;
    }
    if (is_reduced(number)) {
        return starts_at(context_shows_bare_sums(context), number);
    }
    return context->homework->is_sparse ? when(true, MEANING_UNCLEAR) : starts_at(true, number);
}

/* Whatever is left. */

/* A step past the end, or a new number that happens to be like the result. */
static Interpretation changed_result(const Context *context, const Number *number)
{
    bool is_changed = !context_last_operand(context) && is_reduced(number) &&
                      is_near_copy(number, context->state);
    return when(is_changed,
                context->judge->is_strict || context->homework ? MEANING_STATE : MEANING_UNCLEAR);
}

/* Where a log lists two operands and their sum with no signs, a wrong sum looks like an operand. */
static Interpretation attempt_at_listed_sum(const Context *context, const Number *number)
{
    Number *start = context->homework ? NULL : context_listed_sum(context);
    bool is_attempt = start && is_reduced(number) && keeps_frame_of(number, start) &&
                      !leads_to(start, number) && context_lists_sums(context);
    number_release(start);
    return when(is_attempt, MEANING_UNCLEAR);
}

static Interpretation new_number(const Context *context, const Number *number)
{
    (void)context;
    return is_reduced(number) ? when(true, MEANING_OPERAND) : starts_at(true, number);
}

static Interpretation state_of_task(const Context *context, const Number *number)
{
    (void)context;
    return when(number != NULL, MEANING_STATE);
}

/* Where a rule applies. */
typedef enum {
    TO_DAMAGE = 1 << 0,
    IN_TASK = 1 << 1,
    IN_REDUCTION = 1 << 2,
    BETWEEN = 1 << 3,
    IN_LOG = IN_REDUCTION | BETWEEN,
    WITH_HOMEWORK = 1 << 4
} Scope;

typedef struct {
    Interpretation (*apply)(const Context *context, const Number *number);
    Scope scope;
} MeaningRule;

/* The first rule that does not decline decides. What is provably right or harmless comes first,
 * then what a known mistake explains, and mere likeness last. */
static const MeaningRule meaning_rules[] = {
    {broken_sum, TO_DAMAGE},
    {broken_state, TO_DAMAGE},
    {unreadable_text, TO_DAMAGE},

    {right_operand, IN_LOG},
    {result_of_equation, IN_LOG},
    {right_state, IN_LOG | IN_TASK},
    {small_pair, IN_REDUCTION},
    {quotation, IN_REDUCTION},
    {quotation_in_task, IN_TASK},
    {state_of_task, IN_TASK},
    {right_state_of_implied_sum, IN_LOG},
    {quotation, BETWEEN},
    {small_start, BETWEEN},
    {small_pair, BETWEEN},
    {stage_of_magnitude, IN_LOG},

    {half_a_step, IN_REDUCTION},
    {addition_to_this_one, IN_REDUCTION},
    {aside, IN_REDUCTION},
    {known_mistake, IN_LOG},
    {addition_to_wrong_result, IN_REDUCTION},
    {right_state_of_homework, IN_LOG},
    {other_addition, IN_REDUCTION},
    {mistake_in_implied_sum, IN_LOG},
    {wrong_state, IN_REDUCTION},

    {left_operand, IN_LOG},

    {mistake_on_operand, BETWEEN},
    {attempt_at_written_sum, IN_LOG},

    {part_of_homework, WITH_HOMEWORK},
    {state_of_mistaken_addition, WITH_HOMEWORK},
    {addition_of_known_operands, WITH_HOMEWORK},
    {attempt_at_due_addition, WITH_HOMEWORK},
    {number_outside_homework, WITH_HOMEWORK},

    {changed_result, BETWEEN},
    {attempt_at_listed_sum, BETWEEN},
    {new_number, IN_LOG},
};

static Interpretation interpret(const Context *context, Scope scope)
{
    const Number *number = context->mention->number;
    Interpretation interpretation = declined;
    for (size_t i = 0; i < COUNT_OF(meaning_rules) && !interpretation.meaning; i++) {
        if (meaning_rules[i].scope & scope) {
            interpretation = meaning_rules[i].apply(context, number);
        }
    }
    assert(interpretation.meaning != MEANING_NONE);
    interpretation.attempt = interpretation.attempt ? interpretation.attempt : number;
    return interpretation;
}

Interpretation meaning_of(const Context *context)
{
    if (!context->mention->number) {
        return interpret(context, TO_DAMAGE);
    }
    Scope scope = is_reducing(context) ? IN_REDUCTION : BETWEEN;
    return interpret(context, context->homework ? scope | WITH_HOMEWORK : scope);
}

Meaning meaning_in_task(const Number *question, const Number *state, const Number *pair)
{
    Mention mention = {.number = number_retain(pair)};
    Context context = {.mention = &mention, .start = question, .state = state};
    Meaning meaning = interpret(&context, IN_TASK).meaning;
    number_release(mention.number);
    return meaning;
}
