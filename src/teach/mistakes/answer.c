#include "teach/mistakes/answer.h"

#include "core/best.h"
#include "core/sum.h"
#include "teach/generator.h"
#include "text/number_reader.h"

Lines lines_from_list(const NumberList *list)
{
    Lines lines = {0};
    for (size_t i = 0; i < number_list_count(list); i++) {
        ARRAY_PUSH(&lines, number_list_get(list, i));
    }
    return lines;
}

Lines lines_from_text(const char *text)
{
    Lines lines = {0};
    Source rest = source_from_string("", text);
    for (Source line; source_take_line(&rest, &line);) {
        ARRAY_PUSH(&lines, number_parse(&line, NOTATION_PUZZLE, &(Error){0}));
    }
    return lines;
}

Lines lines_at_random(Random *random, size_t count)
{
    Lines lines = {0};
    while (lines.count < count) {
        ARRAY_PUSH(&lines, generate_random(random, &puzzle_rules));
    }
    return lines;
}

Lines lines_copy(const Lines *lines)
{
    Lines copy = {0};
    for (size_t i = 0; i < lines->count; i++) {
        ARRAY_PUSH(&copy, number_retain(lines->items[i]));
    }
    return copy;
}

void lines_free(Lines *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        number_release(lines->items[i]);
    }
    free(lines->items);
    *lines = (Lines){0};
}

bool lines_are_distinct(const Lines *lines)
{
    for (size_t i = 0; i < lines->count; i++) {
        for (size_t j = 0; j < i; j++) {
            if (number_equal(lines->items[i], lines->items[j])) {
                return false;
            }
        }
    }
    return true;
}

bool lines_solve(const Lines *lines, int part, int64_t *answer, Error *error)
{
    NumberList *list = number_list_new();
    for (size_t i = 0; i < lines->count; i++) {
        number_list_append(list, lines->items[i]);
    }
    Reducer reducer = {.rules = puzzle_rules};
    Number *sum = part == 1 ? sum_in_order(&reducer, list, error)
                            : best_sum(&reducer, list, &(Best){0}, error);
    bool is_solved = sum && number_magnitude(sum, answer, error);
    number_release(sum);
    number_list_free(list);
    return is_solved;
}

Number *model_sum(const Model *model, const Lines *lines)
{
    Number *sum = number_retain(lines->items[0]);
    for (size_t i = 1; sum && i < lines->count; i++) {
        sum = number_pair(sum, number_retain(lines->items[i]));
        /* A number that has grown too deep is given up by model_reduce(). */
        if (!model->reduces_at_end || number_height(sum) > MAX_NESTING) {
            Number *reduced = model_reduce(model, sum);
            number_release(sum);
            sum = reduced;
        }
    }
    Number *reduced = sum ? model_reduce(model, sum) : NULL;
    number_release(sum);
    return reduced;
}

bool model_tries(const Model *model, size_t first, size_t second)
{
    if (first == second) {
        return model->adds_line_to_itself;
    }
    return model->order == ORDER_BOTH || (model->order == ORDER_EARLIER_FIRST) == (first < second);
}

static bool weigh(const Model *model, Number *sum, int64_t *magnitude)
{
    bool is_weighed = sum && model_magnitude(model, sum, magnitude);
    number_release(sum);
    return is_weighed;
}

bool model_weigh_sum(const Model *model, const Number *a, const Number *b, int64_t *magnitude)
{
    return weigh(model, model_add(model, a, b), magnitude);
}

bool model_answer(const Model *model, const Lines *lines, int part, int64_t *answer)
{
    if (part == 1) {
        return weigh(model, model_sum(model, lines), answer);
    }
    *answer = 0;
    for (size_t first = 0; first < lines->count; first++) {
        for (size_t second = 0; second < lines->count; second++) {
            int64_t magnitude = 0;
            if (model_tries(model, first, second) &&
                !model_weigh_sum(model, lines->items[first], lines->items[second], &magnitude)) {
                return false;
            }
            *answer = magnitude > *answer ? magnitude : *answer;
        }
    }
    return true;
}
