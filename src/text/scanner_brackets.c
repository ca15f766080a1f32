#include "text/scanner_brackets.h"

#include "base/bounds.h"

typedef struct {
    const Source *source;
    char opener;
    bool may_wrap;
    bool needs_commas;
    Atom next;
    size_t read_end;
    bool has_wrapped;
    bool lacks_comma;
    const char *expected; /* set on failure: what `next` should have been */
    size_t failed_pair;   /* set on failure: just inside the innermost unfinished pair */
} PairParser;

static char closer_of(char opener)
{
    return opener == '[' ? ']' : ')';
}

static bool is_bracket(Atom atom, char bracket)
{
    return atom.first == bracket && atom.kind != ATOM_ELLIPSIS;
}

static bool is_numeral(Atom atom)
{
    return atom.kind == ATOM_INTEGER || atom.kind == ATOM_DECIMAL;
}

static bool is_dot(Atom atom)
{
    return atom.kind == ATOM_SIGN && atom.first == '.';
}

static void advance(PairParser *parser)
{
    parser->read_end = parser->next.span.end;
    atom_advance(parser->source, &parser->next);
    while (parser->may_wrap && parser->next.kind == ATOM_LINE_END) {
        parser->has_wrapped = true;
        atom_advance(parser->source, &parser->next);
    }
}

static bool expect(PairParser *parser, bool is_there, const char *expected)
{
    if (is_there) {
        advance(parser);
    } else {
        parser->expected = expected;
    }
    return is_there;
}

static bool parse_separator(PairParser *parser)
{
    Atom next = parser->next;
    bool is_lisp_dot = is_dot(next) && next.span.start > parser->read_end;
    bool is_there = next.kind == ATOM_COMMA || is_lisp_dot;
    parser->lacks_comma |= !is_there;
    return (!is_there && !parser->needs_commas) || expect(parser, is_there, "','");
}

/* number = integer | opener number [ separator ] number closer */
static Number *parse_number(PairParser *parser, int depth)
{
    Atom first = parser->next;
    if (!is_bracket(first, parser->opener)) {
        bool is_leaf = expect(parser, first.kind == ATOM_INTEGER, "a regular number or a pair");
        return is_leaf ? number_leaf(first.value) : NULL;
    }
    Number *left = expect(parser, depth < MAX_NESTING, "a number that is less deeply nested")
                       ? parse_number(parser, depth + 1)
                       : NULL;
    Number *right = left && parse_separator(parser) ? parse_number(parser, depth + 1) : NULL;
    bool fits = right && number_leaf_count(left) + number_leaf_count(right) <= MAX_LEAVES;
    const char *closer = parser->opener == '[' ? "']'" : "')'";
    if (right && expect(parser, fits && is_bracket(parser->next, closer[1]),
                        fits ? closer : "fewer regular numbers")) {
        return number_pair(left, right);
    }
    number_release(left);
    number_release(right);
    parser->failed_pair = parser->failed_pair > 0 ? parser->failed_pair : first.span.end;
    return NULL;
}

/* What follows a bracket, as far as it could belong to one number. */
typedef struct {
    size_t end;
    long depth;
    size_t openers;
    bool ends_with_opener;
    bool has_numeral;
    bool has_comma;
    bool has_ellipsis;
    bool meets_operator;
} Stretch;

static bool extend_stretch(Stretch *stretch, Atom atom, char opener)
{
    bool opens = is_bracket(atom, opener);
    bool closes = is_bracket(atom, closer_of(opener));
    bool separates = atom.kind == ATOM_COMMA || (opener == '(' && is_dot(atom));
    if (!opens && !closes && !separates && !is_numeral(atom) && atom.kind != ATOM_ELLIPSIS) {
        return false;
    }
    stretch->end = atom.span.end;
    stretch->depth += opens - closes;
    stretch->openers += opens;
    stretch->ends_with_opener = opens;
    stretch->has_numeral |= is_numeral(atom);
    stretch->has_comma |= atom.kind == ATOM_COMMA;
    stretch->has_ellipsis |= atom.kind == ATOM_ELLIPSIS;
    return true;
}

/* It ends at the matching bracket, or else at a line end, an operator or prose. A few strange
 * atoms in the place of an element, as in [None,-1] or (nil 7), are damage rather than prose. */
static Stretch measure_damage(const Source *source, Atom opener)
{
    enum { MOST_STRANGERS = 4 };
    Stretch stretch = {0};
    int strangers = 0;
    size_t previous_end = 0;
    for (Atom atom = opener; atom.kind != ATOM_END && atom.kind != ATOM_LINE_END;
         atom = atom_after(source, atom)) {
        bool is_apart = atom.span.start > previous_end;
        previous_end = atom.span.end;
        bool ends_element = atom.kind == ATOM_CLOSE || stretch.ends_with_opener;
        if (strangers > 0 && is_apart && !ends_element) {
            break;
        }
        strangers = extend_stretch(&stretch, atom, opener.first) ? 0 : strangers + 1;
        stretch.meets_operator = atom.kind == ATOM_OPERATOR;
        if (stretch.depth == 0 || stretch.meets_operator || strangers > MOST_STRANGERS) {
            break;
        }
    }
    return stretch;
}

static bool looks_like_pair(const Stretch *stretch, char opener)
{
    bool is_square = opener == '[';
    bool groups_arithmetic = stretch->meets_operator && !(is_square && stretch->has_comma);
    bool has_shape = stretch->openers >= 2 || (is_square && stretch->has_comma);
    return has_shape && !groups_arithmetic && (stretch->has_numeral || stretch->has_ellipsis);
}

static void read_damage(BracketReader *reader, Atom opener, Scanned *item)
{
    Stretch stretch = measure_damage(reader->source, opener);
    reader->damage_from = stretch.end;
    if (looks_like_pair(&stretch, opener.first)) {
        item->kind = SCANNED_DAMAGED_PAIR;
        item->span.end = stretch.end;
        item->is_shortened = stretch.has_ellipsis;
    }
}

/* A number whose first bracket was left out starts with a part that is balanced on its own. */
static void absorb_stray_closers(BracketReader *reader, char opener, Scanned *item)
{
    if (reader->lone_openers > 0 || item->span.end < reader->strays_from) {
        return;
    }
    Stretch rest = {.end = item->span.end};
    long lowest = 0;
    while (extend_stretch(&rest, atom_at(reader->source, rest.end), opener)) {
        if (rest.depth < lowest) {
            lowest = rest.depth;
            item->kind = SCANNED_DAMAGED_PAIR;
            item->span.end = rest.end;
        }
    }
    reader->strays_from = rest.end;
    if (item->kind == SCANNED_DAMAGED_PAIR) {
        number_release(item->pair);
        item->pair = NULL;
    }
}

static void read_pair(BracketReader *reader, Atom opener, Scanned *item)
{
    PairParser parser = {
        .source = reader->source,
        .opener = opener.first,
        .may_wrap = opener.span.start >= reader->wrapped_from,
        .next = opener,
    };
    item->pair = parse_number(&parser, 0);
    if (item->pair) {
        item->kind = SCANNED_PAIR;
        item->span.end = parser.read_end;
        item->lacks_comma = parser.lacks_comma;
        return;
    }
    reader->wrapped_from = parser.may_wrap ? parser.read_end : reader->wrapped_from;

    Atom second = atom_after(reader->source, opener);
    bool starts_like_pair = is_bracket(second, opener.first) || is_numeral(second) ||
                            second.kind == ATOM_ELLIPSIS || second.first == '-';
    if (starts_like_pair && opener.span.start >= reader->damage_from) {
        read_damage(reader, opener, item);
    }
    if (item->kind != SCANNED_DAMAGED_PAIR && !parser.has_wrapped) {
        reader->pairs_from = parser.failed_pair;
    }
}

void bracket_reader_read(BracketReader *reader, Atom atom, Scanned *item)
{
    if (atom.kind == ATOM_LINE_END) {
        reader->lone_openers = 0;
    } else if (atom.kind == ATOM_CLOSE) {
        reader->lone_openers -= reader->lone_openers > 0;
    } else if (atom.kind == ATOM_OPEN) {
        if (atom.first != '{' && atom.span.start >= reader->pairs_from) {
            read_pair(reader, atom, item);
        }
        if (item->kind == SCANNED_SIGN) {
            reader->lone_openers++;
        } else {
            absorb_stray_closers(reader, atom.first, item);
        }
    }
}

void scan_explain_damage(const Scan *scan, const Scanned *item, Error *error)
{
    Source source = scan->source;
    source.length = item->span.end;
    PairParser parser = {
        .source = &source,
        .opener = *item->text,
        .may_wrap = true,
        .needs_commas = item->kind == SCANNED_PAIR,
        .next = atom_at(&source, item->span.start),
    };
    number_release(parse_number(&parser, 0));
    Span span = parser.next.span;
    if (!parser.expected) {
        span = (Span){item->span.end - 1, item->span.end};
        error_set(error, ERROR_SYNTAX, "this '%c' has no '%c' to close", closer_of(parser.opener),
                  parser.opener);
    } else if (parser.next.kind == ATOM_END) {
        error_set(error, ERROR_SYNTAX, "the number is cut short: expected %s", parser.expected);
    } else {
        enum { MOST_QUOTED = 24 };
        size_t length = span.end - span.start;
        error_set(error, ERROR_SYNTAX, "expected %s, found '%.*s'", parser.expected,
                  length < MOST_QUOTED ? (int)length : MOST_QUOTED, source.text + span.start);
    }
    error_locate(error, &scan->source, span);
}
