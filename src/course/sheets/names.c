#include "course/sheets/names.h"

#include "base/display.h"

#include <locale.h>
#include <string.h>
#include <wctype.h>

/* The characters from `first` to `last`, which are equally long. UTF-8 sorts as its bytes do. */
typedef struct {
    const char *first;
    const char *last;
} Range;

static const Range blanks[] = {
    {"\x01", " "},          /* controls, and the space */
    {"\x7F", "\x7F"},       /* delete */
    {"\xC2\x80", "\u00A0"}, /* more controls, and the no-break space */
    {"\u2000", "\u200B"},   /* a typesetter's spaces */
    {"\u202F", "\u202F"},   /* the narrow no-break space */
    {"\uFEFF", "\uFEFF"},   /* the byte-order mark */
};

static const Range accents = {"\u0300", "\u036F"};

/* The bytes of the first character of `text` if it is in the range, or else 0. */
static size_t length_in(const Range *range, const char *text, size_t length)
{
    size_t size = strlen(range->first);
    bool is_in = size <= length && memcmp(text, range->first, size) >= 0 &&
                 memcmp(text, range->last, size) <= 0;
    return is_in ? size : 0;
}

static size_t blank_length(const char *text, size_t length)
{
    if (*text > ' ' && *text <= '~') {
        return 0; /* nearly every byte of a sheet, so this keeps marking quick */
    }
    size_t size = 0;
    for (size_t i = 0; size == 0 && i < COUNT_OF(blanks); i++) {
        size = length_in(&blanks[i], text, length);
    }
    return size;
}

char *name_squeeze(const char *text, size_t length)
{
    Buffer name = {0};
    bool owes_space = false;
    for (size_t offset = 0; offset < length;) {
        size_t blank = blank_length(text + offset, length - offset);
        if (blank > 0) {
            owes_space = name.length > 0;
            offset += blank;
        } else {
            if (owes_space) {
                buffer_append_char(&name, ' ');
            }
            buffer_append_char(&name, text[offset++]);
            owes_space = false;
        }
    }
    return buffer_take(&name);
}

/* A class gets the same files in every locale, so the user's is set aside. */
wchar_t *name_fold(const char *text)
{
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t users = uselocale(utf8);
    size_t room = strlen(text) + 1;
    wchar_t *folded = memory_zeroed(room, sizeof *folded);
    if (mbstowcs(folded, text, room) == (size_t)-1) {
        free(folded);
        folded = NULL;
    }
    for (wchar_t *letter = folded; letter && *letter; letter++) {
        *letter = (wchar_t)towlower((wint_t)*letter);
    }
    uselocale(users);
    if (utf8) {
        freelocale(utf8);
    }
    return folded;
}

char *name_clean(const char *text, size_t length)
{
    char *squeezed = name_squeeze(text, length);
    wchar_t *folded = name_fold(squeezed);
    Buffer name = {0};
    for (const char *byte = squeezed; *byte; byte++) {
        if (folded || (unsigned char)*byte < 0x80) {
            buffer_append_char(&name, *byte);
        } else {
            buffer_append(&name, NAME_UNREADABLE);
        }
    }
    free(folded);
    free(squeezed);
    return buffer_take(&name);
}

bool name_equal(const char *a, const char *b)
{
    wchar_t *first = name_fold(a);
    wchar_t *second = name_fold(b);
    bool is_equal = first && second ? wcscmp(first, second) == 0 : strcmp(a, b) == 0;
    free(first);
    free(second);
    return is_equal;
}

size_t name_prefix_length(const char *name, size_t characters)
{
    size_t length = 0;
    for (size_t seen = 0; name[length]; length++) {
        seen += display_character_count(name + length, 1);
        if (seen > characters) {
            break;
        }
    }
    return length;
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
    for (const char *end = name + strlen(name); name < end;) {
        /* pdflatex cannot put an accent on the letter before it. */
        size_t accent = length_in(&accents, name, (size_t)(end - name));
        if (accent > 0) {
            name += accent;
        } else if (strchr("#$%&\\^_{}~<>|\"`", *name)) {
            buffer_printf(buffer, "{\\char%d}", *name++);
        } else {
            buffer_append_char(buffer, *name++);
        }
    }
}

static bool check_name(const Names *names, const char *name, const Source *line, Error *error)
{
    if (strstr(name, NAME_UNREADABLE)) {
        error_set(error, ERROR_SYNTAX, "this name is not in UTF-8");
        error_hint(error,
                   "the list may be in Latin-1 or Windows-1252 (\"ANSI\"); save it as UTF-8");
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
