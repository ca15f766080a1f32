#include "teach/sheets/names.h"

#include "base/display.h"
#include "base/utf8.h"

#include <string.h>

static bool is_blank(uint32_t code)
{
    bool is_control = code <= ' ' || (code >= 0x7F && code <= 0x9F);
    return is_control || code == 0xA0 || code == 0xFEFF;
}

char *name_clean(const char *text, size_t length)
{
    Buffer name = {0};
    bool owes_space = false;
    for (size_t offset = 0; offset < length;) {
        uint32_t code = utf8_next(text, length, &offset);
        if (is_blank(code)) {
            owes_space = name.length > 0;
        } else {
            if (owes_space) {
                buffer_append_char(&name, ' ');
            }
            utf8_append(&name, code);
            owes_space = false;
        }
    }
    return buffer_take(&name);
}

void name_append_csv(Buffer *buffer, const char *name)
{
    /* Spreadsheets in many countries part the cells at semicolons. */
    const char *quote = strpbrk(name, ",;\"") ? "\"" : "";
    bool looks_like_formula = strspn(name, "=+-@") > 0;
    buffer_printf(buffer, "%s%s", quote, looks_like_formula ? "'" : "");
    for (; *name; name++) {
        buffer_append(buffer, *name == '"' ? "\"" : "");
        buffer_append_char(buffer, *name);
    }
    buffer_append(buffer, quote);
}

void name_append_html(Buffer *buffer, const char *name)
{
    for (; *name; name++) {
        const char *entity = *name == '&' ? "&amp;" : *name == '<' ? "&lt;" : "&gt;";
        if (strchr("&<>", *name)) {
            buffer_append(buffer, entity);
        } else {
            buffer_append_char(buffer, *name);
        }
    }
}

void name_append_tex(Buffer *buffer, const char *name)
{
    for (size_t offset = 0, length = strlen(name); offset < length;) {
        uint32_t code = utf8_next(name, length, &offset);
        /* pdflatex cannot put an accent on the letter before it. */
        bool is_combining = code >= 0x300 && code < 0x370;
        if (code < 0x80 && strchr("#$%&\\^_{}~<>|\"`", (int)code)) {
            buffer_printf(buffer, "{\\char%u}", code);
        } else if (!is_combining) {
            utf8_append(buffer, code);
        }
    }
}

static bool check_name(const Names *names, const char *name, const Source *line, Error *error)
{
    if (strstr(name, UTF8_REPLACEMENT_TEXT)) {
        error_set(error, ERROR_SYNTAX, "this name is not in UTF-8");
        error_hint(error, "save the list as UTF-8");
    } else if (display_character_count(name, strlen(name)) > MAX_NAME_CHARACTERS) {
        error_set_limit(error, "this name has", MAX_NAME_CHARACTERS, "character");
    } else if (names->count == MAX_NAMES) {
        error_set_limit(error, "the list has", MAX_NAMES, "name");
    } else {
        return true;
    }
    error->class = ERROR_SYNTAX;
    error_locate(error, line, (Span){0, line->length});
    return false;
}

bool names_read(const Source *source, Names *names, Error *error)
{
    *names = (Names){0};
    Source rest = *source;
    for (Source line; source_take_line(&rest, &line);) {
        char *name = name_clean(line.text, line.length);
        if (*name == '\0' || *name == '#') {
            free(name);
        } else if (check_name(names, name, &line, error)) {
            ARRAY_PUSH(names, name);
        } else {
            free(name);
            names_free(names);
            return false;
        }
    }
    if (names->count == 0) {
        error_set(error, ERROR_SYNTAX, "'%s' holds no names", source->name);
        error_hint(error, "write one name on each line");
    }
    return names->count > 0;
}

void names_free(Names *names)
{
    for (size_t i = 0; i < names->count; i++) {
        free(names->items[i]);
    }
    free(names->items);
    *names = (Names){0};
}
