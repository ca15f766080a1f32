/* Notations whose brackets nest as the pairs do, once all that wraps a single thing is ignored:
 *
 *     Pair(Leaf(1), Leaf(2))    {"left": 1, "right": 2}    P (R 1) (R 2)    ['[', 1, 2, ']']
 */
#include "debug/check/notation.h"

#include "mistakes/judge/likeness.h"
#include "text/scanner_lexer.h"

#include <ctype.h>

static const char bookkeeping[] = "depth level lvl nesting height parent id index idx step pos "
                                  "position size magnitude mag time timestamp";
static const char sides[] = "left right l r lhs rhs first second";
static const char values[] = "value val v data num number n";

typedef struct {
    const Outline *outline;
    Span fault;
    const char *message;
} TreeReader;

enum { MOST_MEMBERS = 3 };

typedef struct {
    const Shape *items[MOST_MEMBERS];
    size_t count; /* it may be more than fit */
    size_t gaps;  /* places for a side that hold no numeral */
} Members;

/* Those that hold a part of the number. An inner node may have a field for a value as well. */
static Members members_of(const Outline *outline, const Shape *group)
{
    Members members = {0};
    const Shape *end = shape_after(group);
    for (const Shape *member = group + 1; member < end; member = shape_after(member)) {
        if (member->numerals > 0 && !outline_says(outline, member->label, bookkeeping)) {
            members.items[members.count < MOST_MEMBERS ? members.count : MOST_MEMBERS - 1] = member;
            members.count++;
        }
        members.gaps += member->numerals == 0 &&
                        (member->label.end == 0 || outline_says(outline, member->label, sides));
    }
    for (size_t i = 0; members.count == MOST_MEMBERS && i < MOST_MEMBERS; i++) {
        if (outline_says(outline, members.items[i]->label, values)) {
            for (members.count--; i < members.count; i++) {
                members.items[i] = members.items[i + 1];
            }
        }
    }
    return members;
}

/* One member beside one gap is rather a pair that has lost a side. */
static bool is_wrapper(const Outline *outline, const Members *members)
{
    return members->count == 1 &&
           (members->gaps != 1 || outline_says(outline, members->items[0]->label, values));
}

static const Shape *unwrap(const Outline *outline, const Shape *shape, Members *members)
{
    for (*members = members_of(outline, shape); is_wrapper(outline, members);) {
        shape = members->items[0];
        *members = members_of(outline, shape);
    }
    return shape;
}

/* Inside a number it is that of a pair, and wraps nothing. */
static bool is_bare_bracket(const Shape *shape)
{
    return !shape->is_named && (shape->opener == '[' || isalpha((unsigned char)shape->opener));
}

static Number *read_tree(TreeReader *reader, const Shape *shape);

static Number *read_both(TreeReader *reader, const Shape *first, const Shape *second)
{
    Number *left = read_tree(reader, first);
    return pair_if_both(left, left ? read_tree(reader, second) : NULL);
}

static Number *read_tree(TreeReader *reader, const Shape *shape)
{
    Members members = members_of(reader->outline, shape);
    if (!is_bare_bracket(shape)) {
        shape = unwrap(reader->outline, shape, &members);
    }
    if (shape->kind == SHAPE_INTEGER) {
        return number_leaf(shape->value);
    }
    if (members.count == 2) {
        bool is_swapped = outline_says(reader->outline, members.items[0]->label, "right r rhs");
        return read_both(reader, members.items[is_swapped], members.items[!is_swapped]);
    }
    reader->fault = shape->span;
    reader->message =
        shape->kind == SHAPE_GROUP ? "a pair has two elements" : "this is no regular number";
    return NULL;
}

/* Any bracket may stand around the whole, such as that of a list of tokens. */
static Number *read_whole_tree(TreeReader *reader, const Shape *shape)
{
    Members members = members_of(reader->outline, shape);
    return read_tree(reader, is_wrapper(reader->outline, &members) ? members.items[0] : shape);
}

/* `number` is what the reader made of `whole`. */
static void sight_tree(const TreeReader *reader, const Shape *whole, Number *number,
                       Sightings *found)
{
    if (number && number_is_pair(number)) {
        sight_number(found, whole->span, number);
        return;
    }
    if (!number && whole->groups > 2 && whole->numerals > 0) {
        sight_fault(found, reader->outline, whole, reader->fault, reader->message);
    }
    number_release(number);
}

/* Haskell shows a tree as its constructor and two arguments, with no brackets around them all. */
static bool is_argument(const Outline *outline, const Shape *shape)
{
    return shape->opener == '(' && !shape->is_named && shape->numerals > 0 &&
           atom_at(outline->source, shape->span.start + 1).kind == ATOM_WORD;
}

static bool are_arguments(const Outline *outline, const Shape *first, const Shape *second)
{
    return is_argument(outline, first) && is_argument(outline, second) &&
           second->span.start == first->span.end + 1;
}

static void sight_application(TreeReader *reader, const Shape *first, Sightings *found)
{
    const Shape *second = shape_after(first);
    Shape whole = {
        .span = {first->span.start, second->span.end},
        .size = 1,
        .numerals = first->numerals + second->numerals,
        .groups = first->groups + second->groups + 1,
    };
    sight_tree(reader, &whole, read_both(reader, first, second), found);
}

/* A bare tuple around a tree holds other things too, and so may an object. */
static bool is_tree(const Outline *outline, const Shape *group)
{
    Members members;
    const Shape *root = unwrap(outline, group, &members);
    bool is_tuple = group->opener == '(' && !group->is_named && !is_argument(outline, group);
    return !is_tuple && (root->words > 0 || root->is_named || root->opener == '{') &&
           (members.count <= 2 || root != group || group->is_named);
}

static void find_trees_in(TreeReader *reader, const Shape *group, Sightings *found)
{
    const Outline *outline = reader->outline;
    const Shape *end = shape_after(group);
    for (const Shape *member = group + 1; member < end; member = shape_after(member)) {
        if (shape_after(member) < end && are_arguments(outline, member, shape_after(member))) {
            sight_application(reader, member, found);
            member = shape_after(member);
        } else if (member->kind == SHAPE_GROUP && is_tree(outline, member)) {
            sight_tree(reader, member, read_whole_tree(reader, member), found);
        } else if (member->words > 0) {
            find_trees_in(reader, member, found);
        }
    }
}

void find_trees(const LogNotation *notation, const Source *record, Sightings *found)
{
    Outline outline = outline_of(record, notation->has_bracket_words);
    if (!sight_unmatched(found, &outline)) {
        find_trees_in(&(TreeReader){.outline = &outline}, outline.shapes.items, found);
    }
    outline_free(&outline);
}

/* The list's own brackets wrap those of the number, which stand in quotes, as words, or apart. */
static bool is_token_list(const LogNotation *notation, const Outline *outline, const Shape *list)
{
    if (list->kind != SHAPE_GROUP || list->groups < 2 || list[1].kind != SHAPE_GROUP) {
        return false;
    }
    Atom first = atom_at(outline->source, list->span.start + 1);
    bool is_quoted = first.first == '\'' || first.first == '"';
    bool is_apart = outline->source->text[first.span.end] == ' ' && list->words == 0 &&
                    list[1].size + 1 == list->size;
    return notation->has_bracket_words ? isalpha((unsigned char)list[1].opener)
                                       : list[1].opener == '[' && list[1].label.end == 0 &&
                                             list->opener == '[' && (is_quoted || is_apart);
}

void find_token_lists(const LogNotation *notation, const Source *record, Sightings *found)
{
    Outline outline = outline_of(record, notation->has_bracket_words);
    TreeReader reader = {.outline = &outline};
    const Shape *whole = outline.shapes.items;
    const Shape *end = sight_unmatched(found, &outline) ? whole : shape_after(whole);
    for (const Shape *shape = whole + 1; shape < end; shape++) {
        if (is_token_list(notation, &outline, shape)) {
            sight_tree(&reader, shape, read_whole_tree(&reader, shape), found);
            shape = shape_after(shape) - 1;
        }
    }
    outline_free(&outline);
}
