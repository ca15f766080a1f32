#include "view/escape.h"

#include "base/memory.h"

#include <stdbool.h>
#include <string.h>

void escape_xml(Buffer *buffer, const char *text)
{
    static const char special[] = "&<>\"";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;", "&quot;"};
    while (*text) {
        size_t plain = strcspn(text, special);
        buffer_append_bytes(buffer, text, plain);
        text += plain;
        if (*text) {
            buffer_append(buffer, entities[strchr(special, *text++) - special]);
        }
    }
}

void json_append_string(Buffer *buffer, const char *text)
{
    buffer_append_char(buffer, '"');
    for (; *text; text++) {
        if ((unsigned char)*text < ' ' || *text == '<') {
            buffer_printf(buffer, "\\u%04x", (unsigned)*text);
        } else {
            buffer_append(buffer, *text == '"' || *text == '\\' ? "\\" : "");
            buffer_append_char(buffer, *text);
        }
    }
    buffer_append_char(buffer, '"');
}

enum { ACCENT_BYTES = 2 };

/* Whether `text` starts with one of the combining accents, U+0300 to U+036F. */
static bool is_accent(const char *text)
{
    return strncmp(text, "\u0300", ACCENT_BYTES) >= 0 && strncmp(text, "\u036F", ACCENT_BYTES) <= 0;
}

/* TeX's command for the accent at the start of `text`, or NULL. */
static const char *accent_command(const char *text)
{
    static const struct {
        const char *accent;
        const char *command;
    } accents[] = {
        {"\u0300", "\\`"}, {"\u0301", "\\'"}, {"\u0302", "\\^"}, {"\u0303", "\\~"},
        {"\u0304", "\\="}, {"\u0306", "\\u"}, {"\u0307", "\\."}, {"\u0308", "\\\""},
        {"\u030A", "\\r"}, {"\u030B", "\\H"}, {"\u030C", "\\v"}, {"\u0323", "\\d"},
        {"\u0327", "\\c"},
    };
    for (size_t i = 0; i < COUNT_OF(accents); i++) {
        if (strncmp(text, accents[i].accent, ACCENT_BYTES) == 0) {
            return accents[i].command;
        }
    }
    return NULL;
}

void escape_tex(Buffer *buffer, const char *text)
{
    for (; *text; text++) {
        bool is_letter = (*text >= 'a' && *text <= 'z') || (*text >= 'A' && *text <= 'Z');
        const char *command = is_letter && is_accent(text + 1) ? accent_command(text + 1) : NULL;
        if (command) {
            buffer_printf(buffer, "%s{%c}", command, *text);
        } else if (is_accent(text)) {
            text += ACCENT_BYTES - 1;
        } else if (strchr("#$%&\\^_{}~<>|\"`", *text)) {
            /* Only the typewriter font has all of these at their codes, in every encoding. */
            buffer_printf(buffer, "\\texttt{\\char%d}", *text);
        } else {
            buffer_append_char(buffer, *text);
        }
    }
}

void escape_dot(Buffer *buffer, const char *text)
{
    for (; *text; text++) {
        buffer_append(buffer, *text == '"' || *text == '\\' ? "\\" : "");
        buffer_append_char(buffer, *text);
        buffer_append(buffer, *text == '&' ? "amp;" : "");
    }
}

/* Mermaid reads HTML, Markdown, formulas, icons and its own directives even within quotes. */
void escape_mermaid(Buffer *buffer, const char *text)
{
    for (; *text; text++) {
        if (strchr("\"#$%&*:;<>\\_`~", *text)) {
            buffer_printf(buffer, "#%d;", *text);
            /* Even as codes, "$$" opens a formula, so an invisible word joiner goes between. */
            buffer_append(buffer, text[0] == '$' && text[1] == '$' ? "#8288;" : "");
        } else {
            buffer_append_char(buffer, *text);
        }
    }
}
