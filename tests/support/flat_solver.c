#include "support/flat_solver.h"

#include "support/testing.h"

#include <string.h>

static void push_leaf(Flat *flat, int64_t value, int depth)
{
    flat->leaves[flat->count].value = value;
    flat->leaves[flat->count++].depth = depth;
}

static void flatten(Flat *flat, const Number *number, int depth)
{
    if (number_is_pair(number)) {
        flatten(flat, number_child(number, SIDE_LEFT), depth + 1);
        flatten(flat, number_child(number, SIDE_RIGHT), depth + 1);
    } else {
        push_leaf(flat, number_value(number), depth);
    }
}

Flat flat_from_number(const Number *number)
{
    Flat flat = {0};
    flatten(&flat, number, 0);
    return flat;
}

Flat flat_pair(const Flat *a, const Flat *b)
{
    Flat pair = *a;
    memcpy(pair.leaves + a->count, b->leaves, b->count * sizeof b->leaves[0]);
    pair.count += b->count;
    for (size_t i = 0; i < pair.count; i++) {
        pair.leaves[i].depth++;
    }
    return pair;
}

static void explode_at(Flat *flat, size_t i)
{
    if (i > 0) {
        flat->leaves[i - 1].value += flat->leaves[i].value;
    }
    if (i + 2 < flat->count) {
        flat->leaves[i + 2].value += flat->leaves[i + 1].value;
    }
    flat->count--;
    memmove(flat->leaves + i, flat->leaves + i + 1, (flat->count - i) * sizeof flat->leaves[0]);
    flat->leaves[i].value = 0;
    flat->leaves[i].depth = 4;
}

static void split_at(Flat *flat, size_t i)
{
    int64_t value = flat->leaves[i].value;
    flat->leaves[i].depth++;
    memmove(flat->leaves + i + 1, flat->leaves + i, (flat->count - i) * sizeof flat->leaves[0]);
    flat->count++;
    flat->leaves[i].value = value / 2;
    flat->leaves[i + 1].value = (value + 1) / 2;
}

bool flat_step(Flat *flat)
{
    for (size_t i = 0; i < flat->count; i++) {
        if (flat->leaves[i].depth == 5) {
            explode_at(flat, i);
            return true;
        }
    }
    for (size_t i = 0; i < flat->count; i++) {
        if (flat->leaves[i].value >= 10) {
            split_at(flat, i);
            return true;
        }
    }
    return false;
}

Flat flat_add(const Flat *a, const Flat *b)
{
    Flat sum = flat_pair(a, b);
    while (flat_step(&sum)) {
    }
    return sum;
}

static int64_t magnitude_from(const Flat *flat, size_t *next, int depth)
{
    if (flat->leaves[*next].depth == depth) {
        return flat->leaves[(*next)++].value;
    }
    int64_t left = magnitude_from(flat, next, depth + 1);
    return 3 * left + 2 * magnitude_from(flat, next, depth + 1);
}

int64_t flat_magnitude(const Flat *flat)
{
    size_t next = 0;
    return magnitude_from(flat, &next, 0);
}

void assert_flat_equal(const Number *number, const Flat *flat)
{
    assert_non_null(number);
    Flat actual = flat_from_number(number);
    assert_int_equal(actual.count, flat->count);
    for (size_t i = 0; i < flat->count; i++) {
        assert_int_equal(actual.leaves[i].value, flat->leaves[i].value);
        assert_int_equal(actual.leaves[i].depth, flat->leaves[i].depth);
    }
}
