/* What an editor asks about a script that it does not run. */
#include "lang/help.h"
#include "lang/interpreter.h"
#include "lang/syntax/token.h"
#include "snailfish.h"

#include <string.h>

ScriptState script_check(const Source *script, Error *error)
{
    Host nowhere = {0};
    Interpreter *interpreter = interpreter_new(&nowhere);
    Program *program = NULL;
    ParseStatus status = interpreter_parse(interpreter, script, &program, error);
    program_release(program);
    interpreter_free(interpreter);
    if (status == PARSE_COMPLETE) {
        return SCRIPT_COMPLETE;
    }
    return status == PARSE_INCOMPLETE ? SCRIPT_INCOMPLETE : SCRIPT_INVALID;
}

static bool is_listed(const Source *script, Span word, HelpSection section)
{
    for (size_t i = 0; help_entry(section, i); i++) {
        if (source_spells(script, word, help_entry(section, i)->name)) {
            return true;
        }
    }
    return false;
}

static LexemeClass classify(const Source *script, Token token)
{
    if (token.kind == TOKEN_NAME || token_is_keyword(token.kind)) {
        if (is_listed(script, token.span, HELP_KEYWORDS)) {
            return LEXEME_KEYWORD;
        }
        return is_listed(script, token.span, HELP_BUILTINS) ? LEXEME_BUILTIN : LEXEME_NAME;
    }
    switch (token.kind) {
    case TOKEN_INTEGER:
        return LEXEME_INTEGER;
    case TOKEN_STRING:
    case TOKEN_OPEN_STRING:
        return LEXEME_STRING;
    case TOKEN_FRACTION:
    case TOKEN_STRAY:
        return LEXEME_INVALID;
    default:
        return strchr("[](){}", script->text[token.span.start]) ? LEXEME_BRACKET : LEXEME_OPERATOR;
    }
}

bool script_next_lexeme(const Source *script, Lexeme *lexeme)
{
    size_t offset = lexeme->span.end;
    Token token = token_scan(script, offset);

    /* Comments are all that the lexer passes over, but for blanks. Those in a row count as one. */
    const char *comment = memchr(script->text + offset, '#', token.span.start - offset);
    if (comment) {
        *lexeme = (Lexeme){LEXEME_COMMENT, {(size_t)(comment - script->text), token.span.start}};
        return true;
    }
    if (token.kind == TOKEN_END_OF_TEXT) {
        return false;
    }
    *lexeme = (Lexeme){classify(script, token), token.span};
    return true;
}
