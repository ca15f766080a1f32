/* Notations that list the leaves from left to right, each with its depth:
 *
 *     [(1, 2), (2, 2), (3, 1)]    [Leaf { value: 1, depth: 2 }, ...]    [1, 2, 3] [2, 2, 1]
 */
#include "debug/check/notation.h"

#include "base/bounds.h"
#include "mistakes/judge/likeness.h"

#include <string.h>

typedef struct {
    const Shape *value;
    const Shape *depth;
} ListedLeaf;

typedef struct {
    const LogNotation *notation;
    ARRAY(ListedLeaf) leaves;
    size_t next;
} LeafList;

static void add_leaf(LeafList *list, const Shape *first, const Shape *second)
{
    ListedLeaf leaf = {first, second};
    ARRAY_PUSH(&list->leaves,
               list->notation->has_depth_first ? ((ListedLeaf){second, first}) : leaf);
}

/* The part of the number that lies inside `depth` pairs and starts with the next leaf. */
static Number *build_part(LeafList *list, int depth)
{
    if (list->next == list->leaves.count) {
        return NULL;
    }
    ListedLeaf leaf = list->leaves.items[list->next];
    int64_t deeper = leaf.depth->value - (depth - 1 + list->notation->top_depth);
    if (leaf.value->kind != SHAPE_INTEGER || leaf.depth->kind != SHAPE_INTEGER ||
        leaf.depth->value >= MAX_NESTING) {
        return NULL;
    }
    if (deeper <= 0) {
        list->next += deeper == 0;
        return deeper == 0 ? number_leaf(leaf.value->value) : NULL;
    }
    Number *left = build_part(list, depth + 1);
    return pair_if_both(left, left ? build_part(list, depth + 1) : NULL);
}

/* Empties the list. If its leaves make no number, the fault is in `whole`, which may be NULL. */
static void sight_leaves(LeafList *list, const Outline *outline, Span span, const Shape *whole,
                         Sightings *found)
{
    list->next = 0;
    Number *number = list->leaves.count > 1 ? build_part(list, 0) : NULL;
    if (number && list->next == list->leaves.count) {
        sight_number(found, span, number_retain(number));
    } else if (whole && list->leaves.count > 1) {
        ListedLeaf leaf = list->leaves.items[list->next - (list->next == list->leaves.count)];
        bool is_regular = leaf.value->kind == SHAPE_INTEGER;
        sight_fault(found, outline, whole, is_regular ? leaf.depth->span : leaf.value->span,
                    is_regular ? "no tree has leaves at these depths"
                               : "this is no regular number");
    }
    number_release(number);
    list->leaves.count = 0;
}

static bool has_two_numerals(const Shape *shape)
{
    return shape->groups == 1 && shape->numerals == 2 && shape->size == 3;
}

/* A program may also name two neighbours, which make no number and are no fault. */
static void find_leaves_in(LeafList *list, const Outline *outline, const Shape *group,
                           Sightings *found)
{
    enum { FEWEST_IN_A_STATE = 3 };
    const Shape *end = shape_after(group);
    bool is_state = group != outline->shapes.items && group->groups > FEWEST_IN_A_STATE &&
                    group->numerals + 2 >= 2 * (group->groups - 1);
    Span run = {0, 0};
    for (const Shape *member = group + 1; member < end; member = shape_after(member)) {
        if (has_two_numerals(member)) {
            run = (Span){list->leaves.count > 0 ? run.start : member->span.start, member->span.end};
            add_leaf(list, member + 1, member + 2);
        } else {
            sight_leaves(list, outline, run, is_state ? group : NULL, found);
            find_leaves_in(list, outline, member, found);
        }
    }
    sight_leaves(list, outline, run, is_state ? group : NULL, found);
}

void find_leaf_lists(const LogNotation *notation, const Source *record, Sightings *found)
{
    Outline outline = outline_of(record, false);
    LeafList list = {.notation = notation};
    if (!sight_unmatched(found, &outline)) {
        find_leaves_in(&list, &outline, outline.shapes.items, found);
    }
    free(list.leaves.items);
    outline_free(&outline);
}

/* Not a timestamp such as [12:00:01]. */
static bool is_long_flat_list(const Outline *outline, const Shape *shape)
{
    return shape->numerals > 1 && shape->groups == 1 &&
           !memchr(outline->source->text + shape->span.start, ':',
                   shape->span.end - shape->span.start);
}

void find_twin_lists(const LogNotation *notation, const Source *record, Sightings *found)
{
    Outline outline = outline_of(record, false);
    LeafList list = {.notation = notation};
    const Shape *whole = outline.shapes.items;
    const Shape *end = sight_unmatched(found, &outline) ? whole : shape_after(whole);
    for (const Shape *first = whole + 1; first < end; first++) {
        const Shape *second = shape_after(first);
        if (!is_long_flat_list(&outline, first) || second == end ||
            !is_long_flat_list(&outline, second)) {
            continue;
        }
        if (first->size != second->size) {
            sight_fault(found, &outline, first, second->span, "the two lists differ in length");
        }
        for (size_t i = 1; first->size == second->size && i < first->size; i++) {
            add_leaf(&list, first + i, second + i);
        }
        sight_leaves(&list, &outline, (Span){first->span.start, second->span.end},
                     first->numerals > 2 ? first : NULL, found);
        first = shape_after(second) - 1;
    }

    free(list.leaves.items);
    outline_free(&outline);
}
