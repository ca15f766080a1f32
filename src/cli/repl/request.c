#include "cli/repl/request.h"

#include "base/spelling.h"
#include "lang/syntax/token.h"

#include <ctype.h>
#include <readline/tilde.h>
#include <string.h>

typedef struct {
    const char *word;
    const char *directive;
    bool takes_topic;
} Alias;

static const Alias aliases[] = {{"help", ":help", true},
                                {"?", ":help", true},
                                {"quit", ":quit", false},
                                {"exit", ":quit", false}};

static bool spells(const Source *line, Span span, const char *word)
{
    size_t length = span.end - span.start;
    return length == strlen(word) && memcmp(line->text + span.start, word, length) == 0;
}

static char *copy_span(const Source *line, Span span)
{
    return memory_copy_text(line->text + span.start, span.end - span.start);
}

static const Alias *find_alias(const Source *line, Token token)
{
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (spells(line, token.span, aliases[i].word)) {
            return &aliases[i];
        }
    }
    return NULL;
}

/* topic = [ "(" ] [ [ ":" ] word ] [ ")" ], up to the end of the line */
static bool read_topic(const Source *line, size_t offset, Span *topic)
{
    Token token = token_scan(line, offset);
    if (token.kind == TOKEN_OPEN_ROUND) {
        token = token_scan(line, token.span.end);
    }
    *topic = (Span){token.span.start, token.span.start};
    if (spells(line, token.span, ":")) {
        token = token_scan(line, token.span.end);
    }
    if (token.kind == TOKEN_NAME || token_is_keyword(token.kind)) {
        topic->end = token.span.end;
        token = token_scan(line, token.span.end);
    }
    if (token.kind == TOKEN_CLOSE_ROUND) {
        token = token_scan(line, token.span.end);
    }
    return token.kind == TOKEN_END_OF_TEXT;
}

bool request_starts_with_colon(const Source *line)
{
    return spells(line, token_scan(line, 0).span, ":");
}

bool request_is_made_by(const Source *line, const Workspace *workspace)
{
    Token first = token_scan(line, 0);
    const Alias *alias = find_alias(line, first);
    Span topic;
    if (!alias || !read_topic(line, first.span.end, &topic)) {
        return request_starts_with_colon(line);
    }
    const Symbol *symbol = workspace_find(workspace, alias->word);
    TokenKind second = token_scan(line, first.span.end).kind;
    bool is_users = (second == TOKEN_OPEN_ROUND && symbol->function) ||
                    (second == TOKEN_END_OF_TEXT && value_exists(symbol->value));
    return !is_users && (alias->takes_topic || topic.start == topic.end);
}

static const Directive *find_directive(const char *name, Error *error)
{
    Spelling spelling = {.typed = name};
    const Directive *directive = NULL;
    for (size_t i = 0; (directive = directive_at(i)); i++) {
        if (strcmp(name, directive->name) == 0 ||
            (directive == &quit_directive && strcmp(name, ":q") == 0)) {
            return directive;
        }
        spelling_offer(&spelling, directive->name);
    }
    error_set(error, ERROR_USAGE, "there is no command '%.40s'", name);
    if (spelling.closest) {
        error_hint(error, "did you mean '%s'?", spelling.closest);
    } else {
        error_hint(error, "`help` lists the commands");
    }
    return NULL;
}

static Span trimmed(const Source *line, Span span)
{
    while (span.start < span.end && isspace((unsigned char)line->text[span.start])) {
        span.start++;
    }
    while (span.start < span.end && isspace((unsigned char)line->text[span.end - 1])) {
        span.end--;
    }
    return span;
}

/* The name may stand in quotes, and may start with ~ as in a shell. */
static char *copy_file_name(const Source *line, Span span)
{
    char quote = line->text[span.start];
    if ((quote == '"' || quote == '\'') && span.end - span.start >= 2 &&
        line->text[span.end - 1] == quote) {
        span = (Span){span.start + 1, span.end - 1};
    }
    char *typed = copy_span(line, span);
    char *name = tilde_expand_word(typed);
    free(typed);
    return name;
}

static bool read_operand(const Source *line, Span span, Request *request, Error *error)
{
    OperandKind kind = request->directive->operand;
    bool is_given = span.start < span.end;
    if (kind != OPERAND_TOPIC && is_given != (kind != OPERAND_NONE)) {
        Buffer usage = {0};
        directive_append_usage(&usage, request->directive);
        error_set(error, ERROR_USAGE, "this command is written `%s`", buffer_text(&usage));
        buffer_free(&usage);
        return false;
    }
    request->operand = kind == OPERAND_FILE ? copy_file_name(line, span) : copy_span(line, span);
    return true;
}

bool request_read(const Source *line, Request *request, Error *error)
{
    Token first = token_scan(line, 0);
    const Alias *alias = find_alias(line, first);
    Span operand = {0};
    if (alias) {
        request->directive = find_directive(alias->directive, error);
        read_topic(line, first.span.end, &operand);
    } else {
        Span word = first.span;
        while (word.end < line->length && !isspace((unsigned char)line->text[word.end])) {
            word.end++;
        }
        char *name = copy_span(line, word);
        request->directive = find_directive(name, error);
        free(name);
        operand = trimmed(line, (Span){word.end, line->length});
    }
    return request->directive && read_operand(line, operand, request, error);
}
