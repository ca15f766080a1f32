#include "debug/check/additions.h"

#include "base/interrupt.h"
#include "core/reduce.h"
#include "mistakes/judge/likeness.h"
#include "mistakes/run.h"

/* Enough for every state of both parts of a real homework. */
enum { MOST_STATES_INDEXED = 8000000 };

bool additions_open(Additions *additions, const Lines *lines, Error *error)
{
    *additions = (Additions){.lines = lines_copy(lines)};
    for (size_t i = 0; i < lines->count; i++) {
        hash_index_add(&additions->by_line, number_hash(lines->items[i]), i);
    }
    Number *sum = number_retain(lines->items[0]);
    for (size_t i = 1; sum && i < lines->count; i++) {
        ARRAY_PUSH(&additions->part_1, number_pair(sum, number_retain(lines->items[i])));
        sum = reduce_addition(&(Reducer){.rules = puzzle_rules}, sum, lines->items[i], error);
    }
    if (!sum) {
        additions_close(additions);
        return false;
    }
    number_release(sum);
    return true;
}

void additions_close(Additions *additions)
{
    lines_free(&additions->lines);
    lines_free(&additions->part_1);
    hash_index_free(&additions->by_line);
    hash_index_free(&additions->sums.index);
    hash_index_free(&additions->states.index);
}

/* The index of a line like `number`, other than `taken`; or NOT_IN_HOMEWORK. */
static size_t find_line(const Additions *additions, const Number *number, size_t taken)
{
    HashSearch search = hash_index_search(&additions->by_line, number_hash(number));
    for (size_t line; hash_search_next(&search, &line);) {
        if (line != taken && number_equal(additions->lines.items[line], number)) {
            return line;
        }
    }
    return NOT_IN_HOMEWORK;
}

bool additions_have_line(const Additions *additions, const Number *number)
{
    return find_line(additions, number, NOT_IN_HOMEWORK) != NOT_IN_HOMEWORK;
}

bool additions_have_part(const Additions *additions, const Number *number)
{
    for (size_t i = 0; i < additions->lines.count; i++) {
        if (is_part_of(number, additions->lines.items[i])) {
            return true;
        }
    }
    return false;
}

size_t additions_find_in_part_1(const Additions *additions, const Number *start, size_t first)
{
    size_t count = additions->part_1.count;
    for (size_t i = 0; i < count; i++) {
        if (number_equal(additions->part_1.items[(first + i) % count], start)) {
            return (first + i) % count;
        }
    }
    return NOT_IN_HOMEWORK;
}

bool additions_find_in_part_2(const Additions *additions, const Number *start, Side *earlier)
{
    if (!number_is_pair(start)) {
        return false;
    }
    size_t left = find_line(additions, number_child(start, SIDE_LEFT), NOT_IN_HOMEWORK);
    size_t right = find_line(additions, number_child(start, SIDE_RIGHT), left);
    *earlier = left < right ? SIDE_LEFT : SIDE_RIGHT;
    return left != NOT_IN_HOMEWORK && right != NOT_IN_HOMEWORK;
}

bool additions_include(const Additions *additions, const Number *start)
{
    Side earlier = SIDE_LEFT;
    return additions_find_in_part_2(additions, start, &earlier) ||
           additions_find_in_part_1(additions, start, 0) != NOT_IN_HOMEWORK;
}

static bool has_frame_of_line(const Additions *additions, const Number *side)
{
    for (size_t i = 0; i < additions->lines.count; i++) {
        if (keeps_frame_of_operand(side, additions->lines.items[i])) {
            return true;
        }
    }
    return false;
}

bool additions_have_frames(const Additions *additions, const Number *number)
{
    return number_is_pair(number) &&
           has_frame_of_line(additions, number_child(number, SIDE_LEFT)) &&
           has_frame_of_line(additions, number_child(number, SIDE_RIGHT));
}

static size_t count_additions(const Additions *additions)
{
    return additions->part_1.count + additions->lines.count * additions->lines.count;
}

/* Additions are numbered: those of part 1, then every two lines. NULL for a line and itself. */
static Number *start_of(const Additions *additions, size_t addition)
{
    if (addition < additions->part_1.count) {
        return number_retain(additions->part_1.items[addition]);
    }
    const Lines *lines = &additions->lines;
    size_t left = (addition - additions->part_1.count) / lines->count;
    size_t right = (addition - additions->part_1.count) % lines->count;
    return left == right ? NULL : start_of_sum(lines->items[left], lines->items[right]);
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

static void index_sum(Additions *additions, const Number *start, size_t addition)
{
    Number *sum = run_reduce(&puzzle_rules, start);
    if (sum) {
        index_once(&additions->sums.index, sum, addition);
    }
    number_release(sum);
}

static void index_states(Additions *additions, const Number *start, size_t addition)
{
    size_t room = MOST_STATES_INDEXED / count_additions(additions);
    Run run = run_start(start);
    do {
        index_once(&additions->states.index, run.state, addition);
    } while (--room > 0 && run_step(&run, &puzzle_rules));
    additions->is_sparse |= room == 0 || !run.state;
    run_free(&run);
}

static Number *look_up(const Additions *additions, const StateCache *cache, const Number *state)
{
    HashSearch search = hash_index_search(&cache->index, number_hash(state));
    for (size_t addition; hash_search_next(&search, &addition);) {
        Number *start = start_of(additions, addition);
        if (leads_to(start, state)) {
            return start;
        }
        number_release(start);
    }
    return NULL;
}

/* A quick test that spares most strangers the reduction of every addition. */
static bool could_hold(const Additions *additions, const Number *state)
{
    bool could = additions_have_frames(additions, state);
    for (size_t i = 0; !could && i < additions->part_1.count; i++) {
        could = keeps_frame_of(state, additions->part_1.items[i]);
    }
    return could;
}

Number *additions_trace_back(Additions *additions, const Number *state)
{
    StateCache *cache = is_reduced(state) ? &additions->sums : &additions->states;
    Number *start = look_up(additions, cache, state);
    if (start || cache->filled == count_additions(additions) || !could_hold(additions, state)) {
        return start;
    }
    while (!start && cache->filled < count_additions(additions) && !interrupt_is_raised()) {
        Number *next = start_of(additions, cache->filled);
        if (next && cache == &additions->sums) {
            index_sum(additions, next, cache->filled);
        } else if (next) {
            index_states(additions, next, cache->filled);
        }
        number_release(next);
        cache->filled++;
        start = look_up(additions, cache, state);
    }
    return start;
}
