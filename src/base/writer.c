#include "base/writer.h"

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/source.h"

#include <assert.h>
#include <string.h>

bool writer_flush(Writer *writer, Error *error)
{
    bool is_sent = true;
    if (writer->send && writer->margin == 0) {
        is_sent = writer->send(writer, &writer->text, error);
        buffer_truncate(&writer->text, 0);
    }
    /* Ctrl-C ends a write that is waiting for a slow terminal, so it is the truer cause. */
    return interrupt_check(error) && is_sent;
}

/* Colour codes and the later bytes of a character take no columns. */
static size_t width_of(const char *text, size_t length)
{
    size_t width = 0;
    for (size_t at = 0; at < length; at++) {
        if (text[at] == '\033') {
            at += strcspn(text + at, "m");
        } else {
            width += ((unsigned char)text[at] & 0xC0) != 0x80;
        }
    }
    return width;
}

/* The first line goes on from column `indent`, and the others are indented as far. */
static void append_wrapped(Buffer *buffer, const char *text, size_t indent, size_t columns)
{
    size_t column = indent;
    while (*text) {
        size_t gap = strspn(text, " ");
        size_t word = strcspn(text + gap, " \n");
        size_t width = width_of(text, gap + word);
        bool is_break = text[gap] == '\n';
        if (is_break || (column > indent && column + width > columns)) {
            text += gap + is_break;
            buffer_append_char(buffer, '\n');
            buffer_append_repeated(buffer, " ", *text == '\n' ? 0 : indent);
            column = indent;
        } else {
            buffer_append_bytes(buffer, text, gap + word);
            text += gap + word;
            column += width;
        }
    }
    buffer_append_char(buffer, '\n');
}

/* Removes the text from `start` on, for the caller to lay out and free(). */
static char *take_back(Writer *writer, size_t start)
{
    assert(start <= writer->text.length); /* it has not been flushed since */
    char *text = memory_copy_text(buffer_text(&writer->text) + start, writer->text.length - start);
    buffer_truncate(&writer->text, start);
    return text;
}

static size_t last_line_width(const Buffer *text)
{
    size_t start = text->length;
    while (start > 0 && text->text[start - 1] != '\n') {
        start--;
    }
    return width_of(buffer_text(text) + start, text->length - start);
}

Paragraph writer_begin_paragraph(const Writer *writer)
{
    return (Paragraph){writer->text.length};
}

void writer_end_paragraph(Writer *writer, Paragraph paragraph)
{
    size_t longest = writer->margin < LONGEST_PROSE_LINE ? LONGEST_PROSE_LINE - writer->margin : 0;
    size_t columns = (size_t)writer->style.columns;
    if (writer->style.reflows) {
        buffer_append_char(&writer->text, '\n');
        return;
    }
    char *prose = take_back(writer, paragraph.start);
    append_wrapped(&writer->text, prose, last_line_width(&writer->text),
                   columns < longest ? columns : longest);
    free(prose);
}

void writer_say(Writer *writer, const char *format, ...)
{
    Paragraph paragraph = writer_begin_paragraph(writer);
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&writer->text, format, arguments);
    va_end(arguments);
    writer_end_paragraph(writer, paragraph);
}

Indent writer_indent(Writer *writer, const char *prefix)
{
    Indent indent = {writer->text.length, prefix, writer->style.columns};
    int width = (int)strlen(prefix);
    writer->margin += strlen(prefix);
    writer->style.columns -= writer->style.columns > width ? width : 0;
    return indent;
}

void writer_outdent(Writer *writer, Indent indent)
{
    assert(writer->margin >= strlen(indent.prefix));
    char *lines = take_back(writer, indent.start);
    Source rest = source_from_string("", lines);
    for (Source line; source_take_line(&rest, &line);) {
        /* An empty line gets no trailing blanks. */
        size_t width = line.length > 0 ? strlen(indent.prefix) : strcspn(indent.prefix, " ");
        buffer_append_bytes(&writer->text, indent.prefix, width);
        buffer_append_bytes(&writer->text, line.text, line.length);
        buffer_append_char(&writer->text, '\n');
    }
    free(lines);
    writer->margin -= strlen(indent.prefix);
    writer->style.columns = indent.outer_columns;
}
