#include "session/entry.h"

#include "lang/syntax/token.h"

enum { SHORT_ENTRY_BYTES = 4096 };

static const struct {
    int opens;
    bool can_be_last;
    bool is_in_homework;
} roles[TOKEN_STRAY + 1] = {
    [TOKEN_OPEN_SQUARE] = {.opens = 1, .is_in_homework = true},
    [TOKEN_OPEN_ROUND] = {.opens = 1},
    [TOKEN_OPEN_CURLY] = {.opens = 1},
    [TOKEN_DO] = {.opens = 1},
    [TOKEN_CLOSE_SQUARE] = {.opens = -1, .can_be_last = true, .is_in_homework = true},
    [TOKEN_CLOSE_ROUND] = {.opens = -1, .can_be_last = true},
    [TOKEN_CLOSE_CURLY] = {.opens = -1, .can_be_last = true},
    [TOKEN_END] = {.opens = -1, .can_be_last = true},
    [TOKEN_COMMA] = {.is_in_homework = true},
    [TOKEN_INTEGER] = {.can_be_last = true, .is_in_homework = true},
    [TOKEN_STRING] = {.can_be_last = true},
    [TOKEN_NAME] = {.can_be_last = true},
    [TOKEN_TRUE] = {.can_be_last = true},
    [TOKEN_FALSE] = {.can_be_last = true},
    [TOKEN_PRINT] = {.can_be_last = true},
    [TOKEN_SEMICOLON] = {.can_be_last = true},
};

static int opens(Entry *entry, TokenKind previous, TokenKind kind)
{
    bool goes_on = kind == TOKEN_DO && entry->is_in_else_if;
    if (kind == TOKEN_IF || kind == TOKEN_THEN || kind == TOKEN_DO) {
        entry->is_in_else_if = previous == TOKEN_ELSE && kind == TOKEN_IF;
    }
    return goes_on ? 0 : roles[kind].opens;
}

static void scan(Entry *entry, const Source *text)
{
    entry->could_end_here = false;
    TokenKind previous = TOKEN_END_OF_TEXT;
    for (Token token = token_scan(text, 0); token.kind != TOKEN_END_OF_TEXT;
         token = token_scan(text, token.span.end)) {
        entry->has_tokens = true;
        bool is_in_pair = entry->open_blocks > 0 || token.kind == TOKEN_OPEN_SQUARE;
        entry->has_code = entry->has_code || !is_in_pair || !roles[token.kind].is_in_homework;
        entry->open_blocks += opens(entry, previous, token.kind);
        previous = token.kind;
        entry->could_end_here = roles[token.kind].can_be_last;
    }
    entry->has_code = entry->has_code || entry->open_blocks != 0;
}

void entry_add_line(Entry *entry, const Source *line)
{
    buffer_append_bytes(&entry->text, line->text, line->length);
    buffer_append_char(&entry->text, '\n');
    entry->lines++;
    scan(entry, line);
}

bool entry_is_worth_parsing(const Entry *entry)
{
    return entry->text.length <= SHORT_ENTRY_BYTES ||
           entry->text.length >= 2 * entry->parsed_length ||
           (entry->open_blocks <= 0 && entry->could_end_here);
}

bool entry_looks_like_homework(const Source *text)
{
    Entry alone = {0};
    scan(&alone, text);
    return !alone.has_code;
}

void entry_clear(Entry *entry)
{
    buffer_free(&entry->text);
    *entry = (Entry){0};
}
