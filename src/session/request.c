#include "session/request.h"

#include "base/spelling.h"
#include "lang/syntax/token.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *word;
    const char *directive;
    bool takes_topic;
} Alias;

static const Alias aliases[] = {
    {"help", ":help", true},  {"clear", ":clear", false}, {"quit", ":quit", false},
    {"exit", ":quit", false}, {"?", ":help", true},
};

const char *request_word(size_t index)
{
    /* The last is a sign. */
    return index < COUNT_OF(aliases) - 1 ? aliases[index].word : NULL;
}

static char *copy_span(const Source *line, Span span)
{
    return memory_copy_text(line->text + span.start, span.end - span.start);
}

static const Alias *find_alias(const Source *line, Token token)
{
    for (size_t i = 0; i < COUNT_OF(aliases); i++) {
        if (source_spells(line, token.span, aliases[i].word)) {
            return &aliases[i];
        }
    }
    return NULL;
}

/* The span without `open` and `close` at its ends, if it has them. */
static Span unwrapped(const Source *line, Span span, char open, char close)
{
    bool is_wrapped = span.end - span.start >= 2 && line->text[span.start] == open &&
                      line->text[span.end - 1] == close;
    return is_wrapped ? (Span){span.start + 1, span.end - 1} : span;
}

static Span unquoted(const Source *line, Span span)
{
    return unwrapped(line, unwrapped(line, span, '"', '"'), '\'', '\'');
}

/* The tokens after the first, without round brackets or quotes around them. */
static Span topic_of(const Source *line)
{
    Token token = token_scan(line, token_scan(line, 0).span.end);
    Span topic = token.span;
    for (; token.kind != TOKEN_END_OF_TEXT; token = token_scan(line, token.span.end)) {
        topic.end = token.span.end;
    }
    if (source_spells(line, topic, "(0)")) {
        topic.end = topic.start; /* Python's exit(0) */
    }
    return unquoted(line, unwrapped(line, topic, '(', ')'));
}

/* From the first token up to the next blank. */
static Span first_word(const Source *line)
{
    Span word = token_scan(line, 0).span;
    while (word.end < line->length && !isspace((unsigned char)line->text[word.end])) {
        word.end++;
    }
    return word;
}

const Directive *request_directive(const Source *line)
{
    return directive_find(line, first_word(line));
}

static bool is_users_code(const Source *line, const Symbol *first)
{
    if (!symbol_is_users(first)) {
        return false;
    }
    Error error = {0};
    ScriptState state = script_check(line, &error);
    error_clear(&error);
    return state != SCRIPT_INVALID;
}

bool request_is_made_by(const Source *line, const Session *session)
{
    Token first = token_scan(line, 0);
    const Alias *alias = find_alias(line, first);
    if (!alias) {
        return first.kind != TOKEN_END_OF_TEXT && line->text[first.span.start] == ':';
    }
    Span topic = topic_of(line);
    return (alias->takes_topic || topic.start == topic.end) &&
           !is_users_code(line, session_find(session, alias->word));
}

/* What to write here for a command of GHCi's. */
static const char *advice_for(const char *name)
{
    static const char *const advice[][3] = {
        {":type", ":t", "type(x) gives the type of a value"},
        {":info", ":i", "`help NAME` explains a name"},
        {":browse", ":show", "`:vars` lists your names, and `help` the built-ins"},
        {":set", ":s", "`set` has no colon: set depth = 2"},
    };
    for (size_t i = 0; i < COUNT_OF(advice); i++) {
        if (strcmp(name, advice[i][0]) == 0 || strcmp(name, advice[i][1]) == 0) {
            return advice[i][2];
        }
    }
    return NULL;
}

static void refuse_name(const Source *line, Span word, Error *error)
{
    char *name = copy_span(line, word);
    Spelling spelling = {.typed = name};
    for (size_t i = 0; directive_at(i); i++) {
        spelling_offer(&spelling, directive_at(i)->name);
    }
    error_set(error, ERROR_USAGE, "there is no command '%.40s'", name);
    if (advice_for(name)) {
        error_hint(error, "%s", advice_for(name));
    } else if (spelling.closest) {
        error_hint(error, "did you mean '%s'?", spelling.closest);
    } else {
        error_hint(error, "`help` lists the commands");
    }
    free(name);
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

/* The name may stand in quotes. */
static char *copy_file_name(const Source *line, Span span, const Frontend *frontend)
{
    char *typed = copy_span(line, unquoted(line, span));
    if (!frontend->expand_path) {
        return typed;
    }
    char *name = frontend->expand_path(typed);
    free(typed);
    return name;
}

static bool check_operand(const Directive *directive, bool is_given, Error *error)
{
    OperandKind kind = directive->operand;
    bool is_optional = kind == OPERAND_TOPIC || kind == OPERAND_ANY_FILE;
    if (is_optional || is_given == (kind != OPERAND_NONE)) {
        return true;
    }
    Buffer usage = {0};
    directive_append_usage(&usage, directive);
    error_set(error, ERROR_USAGE, "this command is written `%s`", buffer_text(&usage));
    buffer_free(&usage);
    return false;
}

bool request_read(const Source *line, const Frontend *frontend, Request *request, Error *error)
{
    Token first = token_scan(line, 0);
    const Alias *alias = find_alias(line, first);
    Span operand = trimmed(line, (Span){first_word(line).end, line->length});
    Source named = *line;
    if (alias) {
        named = source_from_string("", alias->directive);
        operand = topic_of(line);
    }
    const Directive *directive = request_directive(&named);
    if (!directive) {
        refuse_name(line, first_word(line), error);
        return false;
    }
    if (!check_operand(directive, operand.start < operand.end, error)) {
        return false;
    }
    request->directive = directive;
    request->operand = directive_takes_file(directive) ? copy_file_name(line, operand, frontend)
                                                       : copy_span(line, operand);
    return true;
}
