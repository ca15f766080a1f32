#include "text/scanner.h"

#include "base/memory.h"
#include "text/scanner_brackets.h"

#include <assert.h>
#include <ctype.h>
#include <string.h>

static size_t length_of(Span span)
{
    return span.end - span.start;
}

static size_t count_digits(const Source *source, Span integer)
{
    const char *digits = source->text + integer.start;
    const char *point = memchr(digits, '.', length_of(integer));
    return point ? (size_t)(point - digits) : length_of(integer);
}

/* Goes on with an integer such as 1,384. */
static void read_thousands(const Source *source, Scanned *item)
{
    enum { GROUP = 3, THOUSAND = 1000 };
    if (length_of(item->span) > GROUP || *item->text == '0') {
        return;
    }
    while (item->value < INT64_MAX / THOUSAND) {
        Atom comma = atom_at(source, item->span.end);
        Atom group = atom_after(source, comma);
        if (comma.kind != ATOM_COMMA || group.kind != ATOM_INTEGER ||
            group.span.start != item->span.end + 1 || count_digits(source, group.span) != GROUP) {
            return;
        }
        item->value = item->value * THOUSAND + group.value;
        item->span.end = group.span.end;
        item->is_grouped = true;
    }
}

static bool is_path_word(const Source *source, Atom atom)
{
    Path path;
    return atom.kind == ATOM_WORD &&
           path_from_text(source->text + atom.span.start, length_of(atom.span), &path);
}

/* Goes on with a path that is spelt out. */
static void read_more_turns(const Source *source, Scanned *item)
{
    for (int turns = 1; turns < MAX_NESTING; turns++) {
        Atom next = atom_at(source, item->span.end);
        if (next.first != '\0' && strchr(",.->", next.first)) {
            next = atom_after(source, next);
        }
        if (length_of(next.span) != 1 || !is_path_word(source, next)) {
            return;
        }
        item->span.end = next.span.end;
    }
}

static ScannedKind kind_of(const Source *source, Atom atom)
{
    switch (atom.kind) {
    case ATOM_END:
        return SCANNED_END;
    case ATOM_LINE_END:
        return SCANNED_LINE_END;
    case ATOM_INTEGER:
        return SCANNED_INTEGER;
    case ATOM_DECIMAL:
        return SCANNED_DECIMAL;
    case ATOM_WORD:
        return is_path_word(source, atom) ? SCANNED_PATH : SCANNED_WORD;
    default:
        return SCANNED_SIGN;
    }
}

static Scanned read_item(BracketReader *brackets, const Scanned *previous)
{
    const Source *source = brackets->source;
    Atom atom = atom_at(source, previous->span.end);
    Scanned item = {
        .kind = kind_of(source, atom),
        .span = atom.span,
        .text = source->text + atom.span.start,
        .value = atom.value,
    };
    item.is_joined = item.span.start == previous->span.end && previous->kind != SCANNED_LINE_END &&
                     item.kind != SCANNED_LINE_END && item.kind != SCANNED_END;
    if (item.kind == SCANNED_INTEGER) {
        read_thousands(source, &item);
    } else if (item.kind == SCANNED_PATH && length_of(item.span) == 1) {
        read_more_turns(source, &item);
    } else {
        bracket_reader_read(brackets, atom, &item);
    }
    return item;
}

Scan scan_text(const Source *source)
{
    Scan scan = {0};
    scan.source = source_without_colours(source, &scan.plain);
    BracketReader brackets = {.source = &scan.source};
    ARRAY(Scanned) items = {0};
    Scanned item = {.kind = SCANNED_LINE_END, .text = scan.source.text};
    ARRAY_PUSH(&items, item);
    while (item.kind != SCANNED_END) {
        item = read_item(&brackets, &item);
        ARRAY_PUSH(&items, item);
    }
    scan.items = items.items + 1;
    scan.count = items.count - 2;
    return scan;
}

void scan_free(Scan *scan)
{
    for (size_t i = 0; i < scan->count; i++) {
        number_release(scan->items[i].pair);
    }
    free(scan->items ? scan->items - 1 : NULL);
    buffer_free(&scan->plain);
    *scan = (Scan){0};
}

static bool is_same_text(const char *a, const char *b, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (tolower((unsigned char)a[i]) != tolower((unsigned char)b[i])) {
            return false;
        }
    }
    return true;
}

bool scanned_is(const Scanned *item, const char *choices)
{
    while (*choices) {
        size_t length = strcspn(choices, " ");
        if (length > 0 && length == length_of(item->span) &&
            is_same_text(choices, item->text, length)) {
            return true;
        }
        choices += length + (choices[length] == ' ');
    }
    return false;
}

Path scanned_path(const Scanned *item)
{
    assert(item->kind == SCANNED_PATH);
    Path path = {0};
    for (size_t i = 0; i < length_of(item->span); i++) {
        int letter = toupper((unsigned char)item->text[i]);
        if (letter == 'L' || letter == 'R') {
            path_push(&path, letter == 'L' ? SIDE_LEFT : SIDE_RIGHT);
        }
    }
    return path;
}
