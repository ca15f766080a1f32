/* What an editor asks about a text. */
#include "web/calls.h"

void web_tokens(void)
{
    static const char *const kinds[] = {
        [LEXEME_KEYWORD] = "keyword", [LEXEME_BUILTIN] = "builtin",   [LEXEME_NAME] = "name",
        [LEXEME_INTEGER] = "integer", [LEXEME_STRING] = "string",     [LEXEME_COMMENT] = "comment",
        [LEXEME_BRACKET] = "bracket", [LEXEME_OPERATOR] = "operator", [LEXEME_INVALID] = "invalid",
    };
    Source script = bridge_take_source("");
    Buffer json = {0};
    buffer_append_char(&json, '[');
    for (Lexeme lexeme = {0}; script_next_lexeme(&script, &lexeme);) {
        json_begin_item(&json);
        buffer_printf(&json, "{\"from\":%zu,\"to\":%zu,\"kind\":\"%s\"}", lexeme.span.start,
                      lexeme.span.end, kinds[lexeme.class]);
    }
    buffer_append_char(&json, ']');
    bridge_send_result(&json);
}

void web_examine(void)
{
    Source script = bridge_take_source("");
    Error error = {0};
    ScriptState state = script_check(&script, &error);
    Buffer json = {0};
    buffer_printf(&json,
                  "{\"isIncomplete\":%s,\"faults\":", json_boolean(state == SCRIPT_INCOMPLETE));
    json_append_faults(&json, &error, &script);
    buffer_append_char(&json, '}');
    bridge_send_result(&json);
    error_clear(&error);
}
