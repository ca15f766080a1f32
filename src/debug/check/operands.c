#include "debug/check/operands.h"

#include "base/interrupt.h"
#include "core/reduce.h"
#include "mistakes/judge/likeness.h"

#define NO_LINE SIZE_MAX

/* Additions are numbered: those of part 1, then every two lines in reading order. */
static Number *start_of(const Operands *operands, size_t addition)
{
    if (addition < operands->part_1.count) {
        return number_retain(operands->part_1.items[addition]);
    }
    const Lines *lines = operands->lines;
    size_t pair = addition - operands->part_1.count;
    return number_pair(number_retain(lines->items[pair / lines->count]),
                       number_retain(lines->items[pair % lines->count]));
}

/* Repeated lines give the same states many times over, and one addition for each is enough. */
static void index_once(HashIndex *index, const Number *state, size_t addition)
{
    enum { MOST_WITH_ONE_HASH = 4 };
    HashSearch search = hash_index_search(index, number_hash(state));
    size_t count = 0;
    for (size_t position; count < MOST_WITH_ONE_HASH && hash_search_next(&search, &position);) {
        count++;
    }
    if (count < MOST_WITH_ONE_HASH) {
        hash_index_add(index, number_hash(state), addition);
    }
}

/* A program first prints after one step, after all the explosions that come first, or after the
 * split that follows them. */
static void index_early_states(Operands *operands, const Number *start, size_t addition)
{
    Run run = run_start(start);
    for (size_t steps = 1; run.last.action != ACTION_SPLIT && run_step(&run, &puzzle_rules);
         steps++) {
        if (steps == 1 || run.last.action == ACTION_SPLIT ||
            number_height(run.state) <= puzzle_rules.depth) {
            index_once(&operands->by_state, run.state, addition);
        }
    }
    run_free(&run);
}

/* Returns the sum. */
static Number *index_addition(Operands *operands, size_t addition, Error *error)
{
    Number *start = start_of(operands, addition);
    Number *sum = reduce_addition(&(Reducer){.rules = puzzle_rules}, number_child(start, SIDE_LEFT),
                                  number_child(start, SIDE_RIGHT), error);
    if (sum) {
        index_once(&operands->by_state, sum, addition);
        index_early_states(operands, start, addition);
    }
    number_release(start);
    return sum;
}

bool operands_open(Operands *operands, const Lines *lines, Error *error)
{
    *operands = (Operands){.lines = lines};
    for (size_t i = 0; i < lines->count; i++) {
        hash_index_add(&operands->by_line, number_hash(lines->items[i]), i);
    }
    Number *sum = number_retain(lines->items[0]);
    for (size_t i = 1; sum && i < lines->count; i++) {
        ARRAY_PUSH(&operands->part_1, number_pair(sum, number_retain(lines->items[i])));
        sum = index_addition(operands, i - 1, error);
    }
    if (!sum) {
        operands_close(operands);
        return false;
    }
    number_release(sum);
    return true;
}

void operands_close(Operands *operands)
{
    lines_free(&operands->part_1);
    hash_index_free(&operands->by_line);
    hash_index_free(&operands->by_state);
}

/* A line like `number`, other than the line `taken`; or NO_LINE. */
static size_t find_line(const Operands *operands, const Number *number, size_t taken)
{
    HashSearch search = hash_index_search(&operands->by_line, number_hash(number));
    for (size_t line; hash_search_next(&search, &line);) {
        if (line != taken && number_equal(operands->lines->items[line], number)) {
            return line;
        }
    }
    return NO_LINE;
}

bool operands_has_line(const Operands *operands, const Number *number)
{
    return find_line(operands, number, NO_LINE) != NO_LINE;
}

bool operands_has_part(const Operands *operands, const Number *number)
{
    for (size_t i = 0; i < operands->lines->count; i++) {
        if (is_part_of(number, operands->lines->items[i])) {
            return true;
        }
    }
    return false;
}

const Number *operands_due(const Operands *operands)
{
    return operands->next < operands->part_1.count ? operands->part_1.items[operands->next] : NULL;
}

static bool accept_two_lines(Operands *operands, const Number *start)
{
    size_t left = find_line(operands, number_child(start, SIDE_LEFT), NO_LINE);
    size_t right = find_line(operands, number_child(start, SIDE_RIGHT), left);
    if (left == NO_LINE || right == NO_LINE) {
        return false;
    }
    operands->is_in_part_2 = true;
    operands->sums_in_order[left < right ? SIDE_LEFT : SIDE_RIGHT]++;
    return true;
}

bool operands_accept(Operands *operands, const Number *start)
{
    size_t count = operands->part_1.count;
    for (size_t i = 0; i < count; i++) {
        size_t addition = (operands->next + i) % count;
        if (number_equal(operands->part_1.items[addition], start)) {
            operands->next = addition + 1;
            operands->furthest = addition < operands->furthest ? operands->furthest : addition + 1;
            operands->is_in_part_2 = false;
            return true;
        }
    }
    return accept_two_lines(operands, start);
}

MistakeSet operands_one_order(const Operands *operands)
{
    /* The sum of the first two lines is counted as part 1, and three lines show too little. */
    size_t count = operands->lines->count;
    size_t half = count * (count - 1) / 2 - 1;
    for (Side side = SIDE_LEFT; count > 3 && side <= SIDE_RIGHT; side++) {
        if (operands->sums_in_order[side] >= half &&
            operands->sums_in_order[side_opposite(side)] == 0) {
            return mistake_named("one-order") << side;
        }
    }
    return 0;
}

static Number *look_up(const Operands *operands, const Number *state)
{
    HashSearch search = hash_index_search(&operands->by_state, number_hash(state));
    for (size_t addition; hash_search_next(&search, &addition);) {
        Number *start = start_of(operands, addition);
        if (distance_between(start, state).reach == REACH_FOUND) {
            return start;
        }
        number_release(start);
    }
    return NULL;
}

static bool index_part_2(Operands *operands, Error *error)
{
    size_t count = operands->lines->count;
    operands->has_indexed_part_2 = true;
    for (size_t pair = 0; pair < count * count; pair++) {
        if (pair / count != pair % count) {
            Number *sum = index_addition(operands, operands->part_1.count + pair, error);
            bool may_go_on = sum && interrupt_check(error);
            number_release(sum);
            if (!may_go_on) {
                return false;
            }
        }
    }
    return true;
}

bool operands_trace_back(Operands *operands, const Number *state, Number **start, Error *error)
{
    *start = look_up(operands, state);
    /* Part 2 has far more additions, so they wait until a log needs them. */
    if (*start || operands->has_indexed_part_2) {
        return true;
    }
    if (!index_part_2(operands, error)) {
        return false;
    }
    *start = look_up(operands, state);
    return true;
}

bool operands_are_all_in(const Operands *operands, const Number *number)
{
    const Lines *lines = operands->lines;
    for (size_t i = lines->count - 1; i > 0; i--) {
        if (!number_is_pair(number) ||
            !number_equal(number_child(number, SIDE_RIGHT), lines->items[i])) {
            return false;
        }
        number = number_child(number, SIDE_LEFT);
    }
    return number_equal(number, lines->items[0]);
}
