/* An answer that is an integer. Working is arithmetic, and its last result is the answer. Any other
 * result must be on the way to it, or else it is a second candidate. */
#include "course/questions/policies.h"

typedef ARRAY(const Scanned *) Items;

static bool is_line_edge(const Scanned *item)
{
    return item->kind == SCANNED_LINE_END || item->kind == SCANNED_END;
}

/* The item beside this one, past any brackets. `way` is -1 for the left and 1 for the right. */
static const Scanned *beside(const Scanned *item, int way)
{
    do {
        item += way;
    } while (scanned_is(item, "( ) [ ]"));
    return item;
}

static bool has_operator_beside(const Scanned *item, int way)
{
    const Scanned *sign = beside(item, way);
    if (scanned_is(sign, "-")) {
        /* Only the result of a subtraction tells it from a dash. */
        return sign[-1].kind == SCANNED_INTEGER && sign[1].kind == SCANNED_INTEGER &&
               scanned_is(sign + 2, "= -");
    }
    if (!scanned_is(sign, "+ * x \u00D7 \u00B7 \u22C5")) {
        return false;
    }
    const Scanned *term = beside(sign, way);
    return !is_line_edge(term) && term->kind != SCANNED_SIGN;
}

/* As in 3(14). */
static bool starts_bare_product(const Scanned *item)
{
    return item->kind == SCANNED_INTEGER && item[1].is_joined && scanned_is(item + 1, "(") &&
           item[2].kind == SCANNED_INTEGER;
}

static bool is_operand(const Scanned *item)
{
    return has_operator_beside(item, -1) || has_operator_beside(item, 1) ||
           starts_bare_product(item) ||
           (scanned_is(item - 1, "(") && starts_bare_product(item - 2));
}

/* Not as in "7.5", "13o4" or "-4". */
static bool is_plain(const Scanned *item)
{
    bool has_prefix =
        item->is_joined && (item[-1].kind == SCANNED_WORD || scanned_is(item - 1, "-"));
    bool has_suffix = item[1].is_joined && item[1].kind == SCANNED_WORD;
    return item->kind == SCANNED_INTEGER && !has_prefix && !has_suffix;
}

/* As in "2.", "[2]" or "step 2:", where the lines are numbered in order. */
static bool is_label(const Scanned *item, int64_t due)
{
    const Scanned *before = scanned_is(item - 1, "[ ( step") ? item - 2 : item - 1;
    return item->value == due && is_line_edge(before) && scanned_is(item + 1, ". ) ] :") &&
           !is_line_edge(item + 2);
}

static bool is_magnitude_within(int64_t value, const Number *number)
{
    for (Side side = SIDE_LEFT; number_is_pair(number) && side <= SIDE_RIGHT; side++) {
        const Number *part = number_child(number, side);
        int64_t magnitude = 0;
        if ((run_magnitude(&puzzle_rules, part, &magnitude) && magnitude == value) ||
            is_magnitude_within(value, part)) {
            return true;
        }
    }
    return false;
}

/* Whether the result is stated as one, and is then used, or is known to be needed. */
static bool is_on_the_way(const Scanned *result, const Items *operands, const Question *question)
{
    bool is_stated = scanned_is(result - 1, "= -> => \u2192 is gives . ) ] :") ||
                     scanned_is(result + 1, "=") ||
                     (is_line_edge(result - 1) && is_line_edge(result + 1));
    bool is_needed = question->kind == QUESTION_MAGNITUDE &&
                     is_magnitude_within(result->value, question->number);
    for (size_t i = 0; i < operands->count; i++) {
        is_needed |= operands->items[i]->value == result->value;
    }
    return is_stated && is_needed;
}

static void name_mistakes(Marking *marking)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        Rules rules = mistake_rules(mistake_bit(i));
        int64_t magnitude = 0;
        if (run_magnitude(&rules, marking->question->number, &magnitude) &&
            magnitude == marking->integer) {
            marking->mistakes |= mistake_bit(i);
        }
    }
}

static void mark_results(Marking *marking, const Items *results, const Items *operands)
{
    const Question *question = marking->question;
    const Scanned *last = results->items[results->count - 1];
    for (size_t i = 0; i < results->count; i++) {
        const Scanned *result = results->items[i];
        if (!is_plain(result)) {
            return;
        }
        if (result->value != last->value && !is_on_the_way(result, operands, question)) {
            marking_doubt_rivals(marking);
            return;
        }
    }
    marking->integer = last->value;
    marking_decide(marking, last->value == question->integer);
    if (marking->kind == MARK_WRONG && question->kind == QUESTION_MAGNITUDE) {
        name_mistakes(marking);
    }
}

void mark_integer(Marking *marking, const Scan *scan)
{
    Items results = {0};
    Items operands = {0};
    int64_t labels = 0;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END; item++) {
        if (item->kind != SCANNED_INTEGER && item->kind != SCANNED_DECIMAL) {
            continue;
        }
        if (is_label(item, labels + 1)) {
            labels++;
        } else if (is_operand(item)) {
            ARRAY_PUSH(&operands, item);
        } else if (!scanned_is(item - 1, "question q")) {
            ARRAY_PUSH(&results, item);
        }
    }
    if (results.count > 0) {
        mark_results(marking, &results, &operands);
    }
    free(results.items);
    free(operands.items);
}
