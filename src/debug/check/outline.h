/* The brackets and numerals of some text, with no view yet of what they stand for.
 *
 *     Pair(left=Leaf(1), right=Leaf(2))    is a group of two groups, each of one integer
 */
#ifndef DEBUG_CHECK_OUTLINE_H
#define DEBUG_CHECK_OUTLINE_H

#include "base/memory.h"
#include "base/source.h"

#include <stdint.h>

typedef enum {
    SHAPE_GROUP, /* in brackets of any kind */
    SHAPE_INTEGER,
    SHAPE_NUMERAL, /* negative, fractional or too large */
    SHAPE_ELLIPSIS,
    SHAPE_NO_VALUE /* None, NaN and the like, or nothing where a value was due */
} ShapeKind;

typedef struct {
    ShapeKind kind;
    char opener;
    bool is_named; /* by a constructor before its bracket */
    Span span;     /* with that name */
    Span label;    /* the field that holds it, as in "left: ..."; or empty */
    int64_t value;

    /* These count all that is inside it, and itself. */
    size_t size;
    size_t numerals;
    size_t groups;
    size_t words; /* quotation marks too */
} Shape;

/* The shapes stand in reading order, so a group's members follow it. The first is the whole. */
typedef struct {
    const Source *source;
    ARRAY(Shape) shapes;
    Span unmatched; /* a bracket with no partner; or empty */
} Outline;

/* Words such as Open and Close are brackets if `has_bracket_words`. */
Outline outline_of(const Source *source, bool has_bracket_words);

void outline_free(Outline *outline);

/* for (const Shape *member = group + 1; member < shape_after(group); member = shape_after(member))
 */
static inline const Shape *shape_after(const Shape *shape)
{
    return shape + shape->size;
}

/* Whether the text in `span` is one of `choices`, as scanned_is() has it. */
bool outline_says(const Outline *outline, Span span, const char *choices);

#endif
