#include "debug/check/outline.h"

#include "base/bounds.h"
#include "text/scanner.h"
#include "text/scanner_lexer.h"

#include <ctype.h>
#include <string.h>

static const char opening_words[] = "open opening opener begin start push down lb lbr lbracket "
                                    "lbrace lparen openbracket openparen leftbracket left l o";
static const char closing_words[] = "close closing closer end pop up rb rbr rbracket rbrace rparen "
                                    "closebracket closeparen rightbracket right r c";
static const char no_values[] = "nan none null nil undefined";

typedef struct {
    Outline outline;
    ARRAY(size_t) open; /* the groups that are not yet closed */
    Atom previous;
    Span first_word; /* since the last shape or comma */
    Span label;
} Outliner;

bool outline_says(const Outline *outline, Span span, const char *choices)
{
    Scanned item = {.span = span, .text = outline->source->text + span.start};
    return span.end > span.start && scanned_is(&item, choices);
}

static Shape *innermost(const Outliner *outliner)
{
    return &outliner->outline.shapes.items[outliner->open.items[outliner->open.count - 1]];
}

static void forget_label(Outliner *outliner)
{
    outliner->first_word = outliner->label = (Span){0, 0};
}

static void count_into(Shape *group, const Shape *member)
{
    group->size += member->size;
    group->numerals += member->numerals;
    group->groups += member->groups;
    group->words += member->words;
}

static void add_shape(Outliner *outliner, Shape shape)
{
    shape.size = 1;
    shape.label = outliner->label;
    forget_label(outliner);
    if (shape.kind == SHAPE_GROUP) {
        ARRAY_PUSH(&outliner->open, outliner->outline.shapes.count);
    } else {
        count_into(innermost(outliner), &shape);
    }
    ARRAY_PUSH(&outliner->outline.shapes, shape);
}

static void open_group(Outliner *outliner, Atom opener)
{
    Atom name = outliner->previous;
    bool is_joined = name.span.end == opener.span.start;
    bool is_named = opener.kind == ATOM_OPEN && name.kind == ATOM_WORD &&
                    (is_joined || (opener.first == '{' && isupper((unsigned char)name.first)));
    add_shape(outliner, (Shape){
                            .kind = SHAPE_GROUP,
                            .opener = opener.first,
                            .is_named = is_named,
                            .span = {is_named ? name.span.start : opener.span.start, 0},
                            .groups = 1,
                        });
}

static void close_group(Outliner *outliner, size_t end)
{
    Shape *group = innermost(outliner);
    group->span.end = end;
    outliner->open.count--;
    count_into(innermost(outliner), group);
    forget_label(outliner);
}

static void add_numeral(Outliner *outliner, Atom numeral, Atom next)
{
    Atom previous = outliner->previous;
    bool follows_closely = previous.span.end == numeral.span.start;
    bool is_in_name = follows_closely && (previous.kind == ATOM_WORD || previous.first == '_' ||
                                          previous.first == '*'); /* Node writes <ref *1> */
    bool is_address = next.span.start == numeral.span.end && next.first == 'x';
    if (is_in_name || is_address) {
        return;
    }
    bool is_negative =
        follows_closely && previous.first == '-' && previous.span.end - previous.span.start == 1;
    add_shape(outliner, (Shape){
                            .kind = numeral.kind == ATOM_INTEGER && !is_negative ? SHAPE_INTEGER
                                                                                 : SHAPE_NUMERAL,
                            .span = {numeral.span.start - is_negative, numeral.span.end},
                            .value = numeral.value,
                            .numerals = 1,
                        });
}

static void note_word_or_sign(Outliner *outliner, Atom atom)
{
    bool is_word = atom.kind == ATOM_WORD;
    innermost(outliner)->words += is_word || atom.first == '\'' || atom.first == '"';
    if (is_word && outliner->first_word.end == 0) {
        outliner->first_word = atom.span;
    } else if (atom.first == ':' || atom.first == '=') {
        outliner->label = outliner->first_word;
    } else if (atom.kind == ATOM_COMMA) {
        forget_label(outliner);
    }
}

static void note_unmatched(Outliner *outliner, Span bracket)
{
    if (outliner->outline.unmatched.end == 0) {
        outliner->outline.unmatched = bracket;
    }
}

static void read_bracket(Outliner *outliner, Atom bracket, bool opens)
{
    if (opens && outliner->open.count <= MAX_NESTING) {
        open_group(outliner, bracket);
    } else if (!opens && outliner->open.count > 1) {
        close_group(outliner, bracket.span.end);
    } else if (bracket.first != ')' || innermost(outliner)->groups > 1) { /* not the label "1)" */
        note_unmatched(outliner, bracket.span);
    }
}

/* `next` follows the word. */
static bool is_name_or_label(const Outline *outline, Atom next)
{
    bool is_quoted = next.first == '"' || next.first == '\'';
    int sign = is_quoted ? atom_after(outline->source, next).first : next.first;
    return sign == '(' || sign == ':' || sign == '=';
}

/* As in "(, 2)", "(1, )" or "left: ,". A pretty-printer's last comma has a line end after it. */
static bool ends_empty_place(Atom previous, Atom atom)
{
    bool awaits_value =
        previous.kind == ATOM_COMMA || previous.first == ':' || previous.first == '=';
    return (atom.kind == ATOM_COMMA && (awaits_value || previous.kind == ATOM_OPEN)) ||
           (atom.kind == ATOM_CLOSE && awaits_value);
}

static void read_atom(Outliner *outliner, Atom atom, Atom next, bool has_bracket_words)
{
    const Outline *outline = &outliner->outline;
    bool may_be_bracket = has_bracket_words && atom.kind == ATOM_WORD && outliner->open.count > 1 &&
                          !is_name_or_label(outline, next);
    bool opens = may_be_bracket && outline_says(outline, atom.span, opening_words);
    if (opens || (may_be_bracket && outline_says(outline, atom.span, closing_words))) {
        innermost(outliner)->words++;
        read_bracket(outliner, atom, opens);
    } else if (atom.kind == ATOM_OPEN || atom.kind == ATOM_CLOSE) {
        read_bracket(outliner, atom, atom.kind == ATOM_OPEN);
    } else if (atom.kind == ATOM_INTEGER || atom.kind == ATOM_DECIMAL) {
        add_numeral(outliner, atom, next);
    } else if (atom.kind == ATOM_ELLIPSIS) {
        add_shape(outliner, (Shape){.kind = SHAPE_ELLIPSIS, .span = atom.span, .numerals = 1});
    } else if (atom.kind == ATOM_WORD && strchr("NnUu", atom.first) &&
               outline_says(outline, atom.span, no_values)) {
        add_shape(outliner, (Shape){.kind = SHAPE_NO_VALUE, .span = atom.span, .words = 1});
    } else {
        note_word_or_sign(outliner, atom);
    }
}

Outline outline_of(const Source *source, bool has_bracket_words)
{
    Outliner outliner = {.outline.source = source};
    add_shape(&outliner, (Shape){.kind = SHAPE_GROUP, .span = {0, source->length}});
    for (Atom atom = atom_at(source, 0); atom.kind != ATOM_END;) {
        Atom next = atom_after(source, atom);
        if (ends_empty_place(outliner.previous, atom)) {
            add_shape(&outliner, (Shape){.kind = SHAPE_NO_VALUE, .span = atom.span});
        }
        read_atom(&outliner, atom, next, has_bracket_words);
        outliner.previous = atom;
        atom = next;
    }
    if (outliner.open.count > 1) {
        note_unmatched(&outliner, (Span){source->length, source->length});
    }
    while (outliner.open.count > 1) {
        close_group(&outliner, source->length);
    }
    free(outliner.open.items);
    return outliner.outline;
}

void outline_free(Outline *outline)
{
    free(outline->shapes.items);
    *outline = (Outline){0};
}
