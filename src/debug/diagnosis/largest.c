/* One sum above the answer rules a theory out, so the heaviest lines are tried first. And unless a
 * mistake inflates them, no step raises the total of the leaves, so lines that are too light to
 * reach the answer need not be tried at all, and a sum can be dropped once it has become so. */
#include "debug/diagnosis/largest.h"

/* Totals stop here, so that adding two of them is safe. */
static const int64_t HEAVY = INT64_MAX / 4;

typedef struct {
    size_t index;
    int64_t total;
} Line;

int64_t leaf_total(const Number *number)
{
    int64_t total = number_is_pair(number) ? leaf_total(number_child(number, SIDE_LEFT)) +
                                                 leaf_total(number_child(number, SIDE_RIGHT))
                                           : number_value(number);
    return total < HEAVY ? total : HEAVY;
}

static int heavier_first(const void *a, const void *b)
{
    int64_t first = ((const Line *)a)->total;
    int64_t second = ((const Line *)b)->total;
    return (first < second) - (first > second);
}

/* The least total with which a reduced number can reach `magnitude`: it fills the places that
 * weigh most first. A place with k turns to the right is one of (depth choose k) alike. */
static int64_t least_total(const Rules *rules, int64_t magnitude)
{
    int64_t weight = 1;
    for (int level = 0; level < rules->depth; level++) {
        weight *= puzzle_rules.weights[SIDE_LEFT];
    }
    int64_t total = 0;
    int64_t places = 1;
    for (int turns = 0; turns <= rules->depth; turns++) {
        for (int64_t room = places * (rules->threshold - 1); room > 0 && magnitude > 0; room--) {
            magnitude -= weight;
            total++;
        }
        weight = weight / puzzle_rules.weights[SIDE_LEFT] * puzzle_rules.weights[SIDE_RIGHT];
        places = places * (rules->depth - turns) / (turns + 1);
    }
    return magnitude > 0 ? INT64_MAX : total;
}

static int64_t total_needed(MistakeSet theory, const Rules *rules, int64_t answer)
{
    int64_t least = least_total(rules, answer);
    for (size_t i = 0; i < MISTAKE_COUNT; i++) {
        if (mistake_is_in(theory, i) && mistakes[i].can_inflate && least < INT64_MAX) {
            return 0;
        }
    }
    return least;
}

/* The magnitude of a + b, or -1 as soon as too much has been lost. False if the run gives up. */
static bool weigh_sum(const Rules *rules, const Number *a, const Number *b, int64_t to_spare,
                      int64_t *magnitude)
{
    Number *pair = number_pair(number_retain(a), number_retain(b));
    Run run = run_start(pair);
    number_release(pair);
    while (to_spare >= 0 && run_step(&run, rules)) {
        for (Side side = SIDE_LEFT; run.last.action == ACTION_EXPLODE && side <= SIDE_RIGHT;
             side++) {
            to_spare -= run.carry[side].is_delivered ? 0 : run.carry[side].value;
        }
    }
    *magnitude = -1;
    bool is_weighed =
        to_spare < 0 || (run.state && rules_try_magnitude(rules, run.state, magnitude));
    run_free(&run);
    return is_weighed;
}

AnswerMatch answer_match(int64_t given, int64_t answer)
{
    return given < answer ? ANSWER_TOO_LOW : given == answer ? ANSWER_MATCHES : ANSWER_TOO_HIGH;
}

typedef struct {
    Rules rules;
    Habit habits;
    int64_t answer;
    int64_t needed;    /* the least total that can reach it */
    bool is_known_low; /* in all the sums that a solver with no habit tries */
} SumSearch;

static bool is_worth_adding(const SumSearch *search, const Line *a, const Line *b)
{
    return habits_try(search->habits, a->index, b->index) &&
           !(search->is_known_low && habits_try(HABIT_NONE, a->index, b->index));
}

static AnswerMatch search_sums(const SumSearch *search, const Lines *lines, const Line *sorted)
{
    const Line *end = sorted + lines->count;
    int64_t largest = INT64_MIN;
    for (const Line *a = sorted; a < end; a++) {
        for (const Line *b = sorted; b < end && a->total + b->total >= search->needed; b++) {
            if (!is_worth_adding(search, a, b)) {
                continue;
            }
            int64_t to_spare =
                search->needed > 0 ? a->total + b->total - search->needed : INT64_MAX;
            int64_t magnitude = 0;
            if (!weigh_sum(&search->rules, lines->items[a->index], lines->items[b->index], to_spare,
                           &magnitude) ||
                magnitude > search->answer) {
                return ANSWER_TOO_HIGH;
            }
            largest = magnitude > largest ? magnitude : largest;
        }
    }
    return answer_match(largest, search->answer);
}

AnswerMatch largest_sum_match(MistakeSet theory, const Lines *lines, int64_t answer,
                              MistakeSet too_low)
{
    SumSearch search = {mistake_rules(theory), mistake_habits(theory), .answer = answer};
    /* Such a solver's sums depend on the order in which it takes them. */
    if (search.habits & HABIT_MUTATES_OPERANDS) {
        int64_t largest = 0;
        return mistakes_largest_sum(theory, lines, answer, &largest) ? answer_match(largest, answer)
                                                                     : ANSWER_TOO_HIGH;
    }
    search.needed = total_needed(theory, &search.rules, answer);
    MistakeSet of_choice = mistakes_of_pieces(PIECE_ORDER, PIECE_PARTNERS);
    search.is_known_low = theory & of_choice && theory & too_low & ~of_choice;

    Line *sorted = memory_zeroed(lines->count, sizeof *sorted);
    for (size_t i = 0; i < lines->count; i++) {
        sorted[i] = (Line){i, leaf_total(lines->items[i])};
    }
    qsort(sorted, lines->count, sizeof *sorted, heavier_first);
    AnswerMatch match = search_sums(&search, lines, sorted);
    free(sorted);
    return match;
}
