#include "base/source.h"

#include <string.h>

Source source_from_string(const char *name, const char *text)
{
    return (Source){.name = name, .text = text, .length = strlen(text), .first_line = 1};
}

bool source_spells(const Source *source, Span span, const char *word)
{
    size_t length = span.end - span.start;
    return length == strlen(word) && memcmp(source->text + span.start, word, length) == 0;
}

bool source_take_line(Source *rest, Source *line)
{
    if (rest->length == 0) {
        return false;
    }
    const char *text = rest->text;
    size_t length = 0;
    while (length < rest->length && text[length] != '\n' && text[length] != '\r') {
        length++;
    }
    *line = *rest;
    line->length = length;

    size_t taken = length;
    if (taken < rest->length && text[taken] == '\r') {
        taken++;
    }
    if (taken < rest->length && text[taken] == '\n') {
        taken++;
    }
    rest->text += taken;
    rest->length -= taken;
    rest->first_line++;
    return true;
}

Source source_line_at(const Source *source, size_t offset)
{
    Source rest = *source;
    Source line = *source;
    while (source_take_line(&rest, &line)) {
        if (rest.text > source->text + offset) {
            break;
        }
    }
    return line;
}
