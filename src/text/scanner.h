/* Finding pairs, integers, paths and words in free text: a log, a solver's output or a reply.
 *
 * It says what is there, and leaves what that means to its client. Colour codes are dropped, 5.0
 * is 5, and outside a pair 1,384 is 1384. Time and memory are linear in the text.
 *
 *     Scan scan = scan_text(&reply);
 *     for (const Scanned *item = scan.items; item->kind != SCANNED_END; item++) ...
 *     scan_free(&scan);
 */
#ifndef TEXT_SCANNER_H
#define TEXT_SCANNER_H

#include "base/buffer.h"
#include "core/path.h"

typedef enum {
    SCANNED_END,
    SCANNED_LINE_END,
    SCANNED_PAIR,         /* [1,2], (1, 2), [1 2] or (1 . 2), even if it runs over line ends */
    SCANNED_DAMAGED_PAIR, /* starts like one, but is none: [[1,2],3 or [1,2],3] or [7.5,1] */
    SCANNED_INTEGER,      /* never negative: a minus is a sign before it */
    SCANNED_DECIMAL,      /* any other numeral: 7.5, 1.2.3, or an integer past 64 bits */
    SCANNED_PATH,         /* LLR in either case, or spelt out as in "L R" and "L->R" */
    SCANNED_WORD,         /* letters of any script, and the apostrophe of "I'll"; no digits */
    SCANNED_SIGN          /* "->", "=>", "..." or any other character, such as a lone bracket */
} ScannedKind;

typedef struct {
    ScannedKind kind;
    bool is_joined;    /* no blank or line end parts it from the item before */
    bool is_grouped;   /* an integer with separators: "412,398" may also be two integers */
    bool lacks_comma;  /* a pair in which some two elements have no comma or dot between them */
    bool is_shortened; /* a damaged pair in which a printer put "..." or [Array] for a part */
    Span span;         /* in the scan's source */
    const char *text;  /* where the span starts */
    int64_t value;     /* of an integer */
    Number *pair;      /* of a pair; the scan releases it */
} Scanned;

/* The items end with one SCANNED_END, and a SCANNED_LINE_END stands before the first, so that
 * item[1] and item[-1] can be read of any other. */
typedef struct {
    Source source; /* the text without its colour codes; it may borrow from the original */
    Scanned *items;
    size_t count; /* without the SCANNED_END */
    Buffer plain;
} Scan;

Scan scan_text(const Source *source);
void scan_free(Scan *scan);

/* Whether the item's text is one of `choices`, in either case: "part star" or "* x". */
bool scanned_is(const Scanned *item, const char *choices);

Path scanned_path(const Scanned *item);

/* Says what is wrong with a damaged pair, or where a pair lacks a comma, as an ERROR_SYNTAX with
 * a place. Finding the place takes time, so ask only about an item that will be reported. */
void scan_explain_damage(const Scan *scan, const Scanned *item, Error *error);

#endif
