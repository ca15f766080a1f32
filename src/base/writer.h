/* Where all output goes: text with a style, a margin and paragraphs.
 *
 * Append anything to `text`. To wrap or indent some of it, mark where it begins, append it, and
 * end it:
 *
 *     Indent indent = writer_indent(out, "  ");
 *     Paragraph paragraph = writer_begin_paragraph(out);
 *     narrate_weights(&out->text, rules);
 *     writer_end_paragraph(out, paragraph);
 *     writer_outdent(out, indent);
 *     return writer_flush(out, error);
 */
#ifndef BASE_WRITER_H
#define BASE_WRITER_H

#include "base/buffer.h"
#include "base/error.h"
#include "base/style.h"

/* (Writer){.style = style} keeps its text. A writer that sends it somewhere embeds this as its
 * first member. buffer_free(&writer.text) ends either. */
typedef struct Writer Writer;
struct Writer {
    Buffer text; /* written, and not yet sent */
    Style style; /* its columns are those that the margin leaves */
    size_t margin;
    bool (*send)(Writer *writer, const Buffer *text, Error *error);
};

/* Sends the text, unless an indent is open. Fails on Ctrl-C or a failed write, so long output calls
 * this after each piece. Not for the middle of a paragraph. */
bool writer_flush(Writer *writer, Error *error);

typedef struct {
    size_t start;
} Paragraph;

Paragraph writer_begin_paragraph(const Writer *writer);

/* Breaks what was appended since into lines, and ends the last. If it began in the middle of a
 * line, as after a label, the other lines hang from that column. A newline in it is kept, and a
 * word that is too long is not broken. */
void writer_end_paragraph(Writer *writer, Paragraph paragraph);

/* A whole paragraph at once. */
PRINTF_LIKE(2) void writer_say(Writer *writer, const char *format, ...);

typedef struct {
    size_t start;
    const char *prefix;
    int outer_columns;
} Indent;

/* Each line from here to writer_outdent() gets `prefix`, such as "  " or "# ". Indents nest. */
Indent writer_indent(Writer *writer, const char *prefix);
void writer_outdent(Writer *writer, Indent indent);

#endif
