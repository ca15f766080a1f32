/* An answer that is an integer. Working is arithmetic, and its last result is the answer. Any other
 * result must be on the way to it, or else it is a second candidate. */
#include "course/questions/markers.h"

#include <math.h>

enum { MOST_BRACKETS = 10 };

static const char times[] = "* x \u00D7 \u00B7 \u22C5";
static const char gives[] = "= -> => \u2192 is gives";

typedef ARRAY(const Scanned *) Items;

/* The integers of a reply, by the part that they play. */
typedef struct {
    Items results;
    Items operands;
    ARRAY(double) unstated; /* the values of the sums that are given without a result */
} Working;

static bool is_line_edge(const Scanned *item)
{
    return item->kind == SCANNED_LINE_END || item->kind == SCANNED_END;
}

/* Reads sums of products, such as 3*(3*1 + 2*2) + 2(4). A term that is a pair or a name, as in
 * "3*left", makes the value NAN. */
typedef struct {
    const Scanned *next;
    int depth;
} Arithmetic;

static bool read_sum(Arithmetic *reader, double *value);

static bool read_factor(Arithmetic *reader, double *value)
{
    const Scanned *item = reader->next;
    if (item->kind == SCANNED_INTEGER || item->kind == SCANNED_PAIR) {
        *value = item->pair ? (double)NAN : (double)item->value;
        reader->next++;
        return true;
    }
    Arithmetic inner = {item + 1, reader->depth + 1};
    if (!scanned_is(item, "( [") || inner.depth > MOST_BRACKETS || !read_sum(&inner, value) ||
        !scanned_is(inner.next, ") ]")) {
        return false;
    }
    reader->next = inner.next + 1;
    return true;
}

/* Only a weight multiplies a name, so that the stars of "140 *or* 130" are no operators. */
static bool is_weighted_name(const Scanned *item)
{
    return scanned_is(item, "2 3") && scanned_is(item + 1, times) &&
           (item[2].kind == SCANNED_WORD || item[2].kind == SCANNED_PATH);
}

static bool read_product(Arithmetic *reader, double *value)
{
    if (is_weighted_name(reader->next)) {
        reader->next += 3;
        *value = NAN;
        return true;
    }
    bool is_read = read_factor(reader, value);
    while (is_read) {
        bool has_sign = scanned_is(reader->next, times);
        bool is_bare = reader->next->is_joined && scanned_is(reader->next, "(");
        Arithmetic rest = {reader->next + has_sign, reader->depth};
        double factor = 0;
        if (!(has_sign || is_bare) || !read_factor(&rest, &factor)) {
            break;
        }
        *value *= factor;
        *reader = rest;
    }
    return is_read;
}

/* Only the result of a subtraction tells it from a dash. */
static bool is_minus(const Scanned *item)
{
    return scanned_is(item, "-") && item[1].kind == SCANNED_INTEGER && scanned_is(item + 2, "= -");
}

static bool read_sum(Arithmetic *reader, double *value)
{
    bool is_read = read_product(reader, value);
    while (is_read && (scanned_is(reader->next, "+") || is_minus(reader->next))) {
        Arithmetic rest = {reader->next + 1, reader->depth};
        double term = 0;
        if (!read_product(&rest, &term)) {
            break;
        }
        *value += is_minus(reader->next) ? -term : term;
        *reader = rest;
    }
    return is_read;
}

/* Not as in "7.5", "13o4", "-4", "more than 4" or "4+". */
static bool is_plain(const Scanned *item)
{
    static const char bounds[] = "than least most < > ~ \u2264 \u2265";
    bool has_prefix =
        item->is_joined && (item[-1].kind == SCANNED_WORD || scanned_is(item - 1, "-"));
    bool has_suffix =
        (item[1].is_joined && item[1].kind == SCANNED_WORD) || scanned_is(item + 1, "or +");
    return item->kind == SCANNED_INTEGER && !has_prefix && !has_suffix &&
           !scanned_is(item - 1, bounds);
}

/* What the reply speaks of is not its answer: "7 is at depth 5", "22, since 6 is lost". */
static bool is_subject(const Scanned *item, const Question *question)
{
    if (question->kind == QUESTION_DEPTH) {
        const Number *part = path_follow(question->number, &question->path);
        return !number_is_pair(part) && item->value == number_value(part) &&
               item->value != question->integer && scanned_is(item + 1, "is has =");
    }
    return scanned_is(item + 1 + scanned_is(item + 1, "is was gets"), "lost dropped");
}

/* As in "2.", "[2]" or "step 2:", where the lines are numbered in order. */
static bool is_label(const Scanned *item, int64_t due)
{
    const Scanned *before = scanned_is(item - 1, "[ ( step") ? item - 2 : item - 1;
    return item->value == due && is_line_edge(before) && scanned_is(item + 1, ". ) ] :") &&
           !is_line_edge(item + 2);
}

static bool is_magnitude_within(double value, const Number *number)
{
    for (Side side = SIDE_LEFT; number_is_pair(number) && side <= SIDE_RIGHT; side++) {
        const Number *part = number_child(number, side);
        int64_t magnitude = 0;
        if ((rules_try_magnitude(&puzzle_rules, part, &magnitude) && (double)magnitude == value) ||
            is_magnitude_within(value, part)) {
            return true;
        }
    }
    return false;
}

/* Whether the value is used in a sum, or is known to be needed. */
static bool is_on_the_way(double value, const Working *working, const Question *question)
{
    bool is_needed =
        question->kind == QUESTION_MAGNITUDE && is_magnitude_within(value, question->number);
    for (size_t i = 0; i < working->operands.count; i++) {
        is_needed |= (double)working->operands.items[i]->value == value;
    }
    return is_needed;
}

static bool is_stated_as_result(const Scanned *item)
{
    return scanned_is(item - 1, gives) || scanned_is(item - 1, ". ) ] :") ||
           scanned_is(item + 1, "=") || (is_line_edge(item - 1) && is_line_edge(item + 1));
}

static bool has_rival(const Scanned *answer, const Working *working, const Question *question)
{
    enum { GROUP = 1000 };
    /* "130,140" is read as one integer. */
    bool is_found = answer->is_grouped && (answer->value / GROUP == question->integer ||
                                           answer->value % GROUP == question->integer);
    for (size_t i = 0; i < working->results.count; i++) {
        const Scanned *result = working->results.items[i];
        is_found |= result->value != answer->value &&
                    !(is_stated_as_result(result) &&
                      is_on_the_way((double)result->value, working, question));
    }
    for (size_t i = 0; i < working->unstated.count; i++) {
        double value = working->unstated.items[i];
        is_found |= value != (double)answer->value && !is_on_the_way(value, working, question);
    }
    return is_found;
}

static void name_mistakes(Marking *marking)
{
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        Rules rules = mistake_rules(mistake_bit(i));
        int64_t magnitude = 0;
        if (rules_try_magnitude(&rules, marking->question->number, &magnitude) &&
            magnitude == marking->integer) {
            marking->mistakes |= mistake_bit(i);
        }
    }
}

/* The last result, unless the answer came first and that only works out a part. */
static const Scanned *find_answer(const Working *working, const Question *question)
{
    const Scanned *first = working->results.items[0];
    const Scanned *last = working->results.items[working->results.count - 1];
    bool stands_first =
        is_line_edge(first - 1) && !is_on_the_way((double)first->value, working, question);
    bool ends_with_part =
        scanned_is(last - 1, "=") && is_on_the_way((double)last->value, working, question);
    return stands_first && ends_with_part ? first : last;
}

static void mark_working(Marking *marking, const Working *working)
{
    const Question *question = marking->question;
    for (size_t i = 0; i < working->results.count; i++) {
        if (!is_plain(working->results.items[i])) {
            return;
        }
    }
    const Scanned *answer = find_answer(working, question);
    if (has_rival(answer, working, question)) {
        marking_doubt_rivals(marking);
        return;
    }
    marking->integer = answer->value;
    marking_decide(marking, answer->value == question->integer);
    if (marking->kind == MARK_WRONG && question->kind == QUESTION_MAGNITUDE) {
        name_mistakes(marking);
    }
}

/* If a sum or a product starts at `start`, takes it and returns the item after it. */
static const Scanned *take_sum(Working *working, const Scanned *start)
{
    Arithmetic reader = {start, 0};
    double value = 0;
    size_t terms = is_weighted_name(start);
    read_sum(&reader, &value);
    for (const Scanned *item = start; item < reader.next; item++) {
        terms += item->kind == SCANNED_INTEGER || item->kind == SCANNED_PAIR;
    }
    if (terms < 2) {
        return NULL;
    }
    for (const Scanned *item = start; item < reader.next; item++) {
        /* The 140 of "140 + 0" is not on the way to anything. */
        if (item->kind == SCANNED_INTEGER && (double)item->value != value) {
            ARRAY_PUSH(&working->operands, item);
        }
    }
    const Scanned *after = reader.next + (reader.next->kind == SCANNED_LINE_END);
    bool has_result =
        scanned_is(after, gives) && (after[1].kind == SCANNED_INTEGER || scanned_is(after, "="));
    if (!has_result && !isnan(value)) {
        ARRAY_PUSH(&working->unstated, value);
    }
    return reader.next;
}

void mark_integer(Marking *marking, const Scan *scan)
{
    Working working = {0};
    int64_t labels = 0;
    for (const Scanned *item = scan->items; item->kind != SCANNED_END;) {
        const Scanned *after_sum = take_sum(&working, item);
        bool is_numeral = item->kind == SCANNED_INTEGER || item->kind == SCANNED_DECIMAL;
        if (!after_sum && is_numeral && is_label(item, labels + 1)) {
            labels++;
        } else if (!after_sum && is_numeral && !is_question_number(item) &&
                   !is_subject(item, marking->question)) {
            ARRAY_PUSH(&working.results, item);
        }
        item = after_sum ? after_sum : item + 1;
    }
    if (working.results.count > 0) {
        mark_working(marking, &working);
    }
    free(working.results.items);
    free(working.operands.items);
    free(working.unstated.items);
}
